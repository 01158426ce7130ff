"""The Audacity that a side ended its last game with, which its next game starts from."""

from __future__ import annotations

from batrules.game import SIDES
from batrules.skirmish.engine.state import Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table


def last_picks(table: Table) -> dict[str, list[str]]:
    """By the side's letter and its pack's id. The settings have them once a game is put aside."""
    game = table.game
    picks = {
        side + pack: list(game.items(side, Side.picks))
        for side, pack in zip(SIDES, game.header.packs)
    }
    return picks or table.settings["picks"]
