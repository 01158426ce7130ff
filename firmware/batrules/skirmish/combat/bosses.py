"""A crew's Boss, and the Inspire that comes with the post."""

from __future__ import annotations

from batrules.skirmish.engine import marks
from batrules.skirmish.engine.state import Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


INSPIRE = "Inspire"
BOSS_INSPIRES = 8  # inches
HEIR_INSPIRES = 4


def crown(game: Draft, side: str, model: str, inches: int = HEIR_INSPIRES) -> None:
    game.set(side, Side.boss, model)
    if model:
        marks.put(game, model, INSPIRE, inches, "game", "")
