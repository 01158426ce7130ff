"""A side's points, and who has won by them."""

from __future__ import annotations

from batrules.game import SIDES, opponent
from batrules.skirmish.engine.state import Match, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.shapes import Field


def gain(game: Draft, side: str, field: Field[int], amount: int) -> None:
    """Add to a side's VP, Resource points or passes. A negative amount spends them."""
    game.refuse("Not enough" if game.get(side, field) + amount < 0 else "")
    game.add(side, field, amount)
    if field == Side.passes or (field == Side.vp and amount < 0):
        game.mark()
    if game.text("game", Match.over):
        name_winner(game)


def name_winner(game: Draft) -> None:
    a, b = game.get("A", Side.vp), game.get("B", Side.vp)
    winner = "draw" if a == b else "A" if a > b else "B"
    for side in SIDES:
        if game.get(side, Side.conceded):
            winner = opponent(side)
    game.set("game", Match.winner, winner)
