"""A Suspect that no model Sets, and so one that sets off no rule."""

from __future__ import annotations

from batrules.game import opponent
from batrules.skirmish import roster, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def appear(script: Script, who: str) -> None:
    """For the side of `who`. Past its limit, it takes the place of another."""
    game, side = script.draft, roster.side_of(script.game, who)
    if game.get(side, "suspects") < turn.suspect_limit(game, side):
        game.add(side, "suspects", 1)
        script.say(side, "Suspect %d is Set" % game.get(side, "suspects"))
    else:
        script.say(opponent(side), "remove another enemy Suspect that no Objective targets")
