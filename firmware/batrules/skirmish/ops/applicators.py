"""Giving another model one of the Doses on the bearer's own card."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import effects
from batrules.skirmish.engine import cards, marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def inject(script: Script, who: str, rationed: Any, *others: Any) -> None:
    """The players pick one of the Doses named. `who` may have the `rationed` one once a game."""
    game, me, once = script.draft, script.me, script.amount(rationed)
    options = []
    for dose in [script.amount(other) for other in others] + [once] * bool(once):
        carried = max(1, cards.value_of(game, me, dose)) + game.get(me, "doses")
        left = cards.has(game, me, [dose]) and marks.times_used(game, me, dose) < carried
        if left and not (dose == once and marks.times_used(game, who, dose)):
            options.append((dose, dose, ""))
    if not options:
        script.say(me, "has no Dose that it can give")
        return
    dose = game.choose(Choice("dose", script.side(), script.title(), options))
    marks.use(game, me, dose, "game")
    marks.use(game, who, cards.DOSE, "round")
    if dose == once:
        marks.use(game, who, dose, "game")
    effects.give(game, who, dose + cards.MARK, 0, "", {"actor": me})
