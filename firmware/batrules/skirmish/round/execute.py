"""The start of Execute the Plan: who goes first, and the passes of the smaller crew."""

from __future__ import annotations

from batrules.game import SIDES, opponent
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model
from batrules.skirmish.round import moments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


def execute_the_plan(game: Draft) -> None:
    game.set("game", Match.phase, roster.EXECUTE)
    game.set("game", Match.turn, game.text("game", Match.initiative))
    for side in SIDES:
        short = _counted(game, opponent(side)) - _counted(game, side)
        passes = max(0, short) + moments.bonus(game, side, "passes")
        if passes > 0:
            roster.give_passes(game, side, passes)


def _counted(game: Game, side: str) -> int:
    """The models that bear on passes."""
    return len([m for m in roster.standing(game, side) if not game.get(m, Model.uncounted)])
