"""A crew's own keywords on its Objective cards, which only the printed card shows."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import objectives

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def only_with(script: Script, who: str, keyword: Any) -> None:
    """Later ops run only if the card being scored or used has it. A name is asked about once."""
    game, side, word = script.draft, script.side(), script.amount(keyword)
    unlisted = objectives.listed(game, side)[objectives.UNLISTED][objectives.NAME]
    name, told = script.event.get("card_name", unlisted), list(game.items(side, "card_words"))
    has = [name, word, 1] in told
    if not has and [name, word, 0] not in told:
        question = Choice("card_word", side, name, [(0, "No", ""), (1, "Yes", "")])
        question.text = "Does it have %s?" % word
        has = game.ask(question)
        if name != unlisted:
            game.set(side, "card_words", told + [[name, word, has]])
    if not has:
        script.rest = []
