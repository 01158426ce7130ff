"""A Resource that is played from outside the hand and deck, and paid for by its own rule."""

from __future__ import annotations

from batrules.skirmish import objectives
from batrules.skirmish.engine import marks
from batrules.skirmish.objectives import RESOURCE, UNLISTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def claim_turn(script: Script, who: str) -> None:
    """It is the side's one Resource of the activation. If that has gone, later ops are dropped."""
    game, side = script.draft, script.side()
    key = "%s card %d" % (side, RESOURCE)
    if marks.times_used(game, "game", key):
        game.note("%s: one Resource card an activation" % script.title())
        script.rest = []
    else:
        marks.use(game, "game", key, "activation")


def use(script: Script, who: str) -> None:
    """Other rules hear of it as they would of any Resource."""
    game, side = script.draft, script.side()
    game.add(side, "spent_cards", 1)
    game.add(side, "played_cards", 1)
    objectives.use(game, side, UNLISTED)
