"""What something costs, when only the players have the price list."""

from __future__ import annotations

from batrules.questions import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def ask(script: Script, who: str, text: Any, step: int, most: Any) -> None:
    """In dollars, by this step. Later ops know the price as `roll`."""
    highest = max(step, script.amount(most))  # the players may have overruled an empty purse
    options = [(price, "$%d" % price, "") for price in range(step, highest + 1, step)]
    question = Choice("price", script.side(), script.title(), options)
    question.text = script.amount(text)
    script.roll = script.draft.ask(question)
