"""Dice on the screen. A hit is highlighted, and a pool of any size shows whole."""

from __future__ import annotations

from batdevice.ui.text import fit, lit
from batrules.chronicles.state import Colour
from batrules.dice import Row
from batrules.fields import Named
from batrules.game import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.game import Game

_LABELS = {"attack": "Atk", "strength": "Str", "defense": "Def"}


def dice_lines(
    game: Game, rows: Sequence[Row], marks: dict[int, str] | None = None, packed: bool = False
) -> list[str]:
    """Nine dice a line. `marks` go before the dice at those places, counted through all rows.

    If `packed`, a Strength die shares the line before it where there is room.
    """
    lines: list[str] = []
    place = beside = 0
    for row in rows:
        kind, faces, hits = row[Row.kind], row[Row.faces], row[Row.hits]
        for index, face in enumerate(faces):
            if packed and kind == "strength" and len(faces) == 1 and 0 < beside < 7:
                lines[-1] += " Str"
            elif index % 9 == 0:
                label = "" if index else _LABELS.get(kind) or game.text(kind, Colour.label)
                lines.append(
                    fit(game.text(kind, Named.name), 10) if kind in SIDES else fit(label, 3)
                )
            lines[-1] += (marks or {}).get(place, " ") + lit(str(face), hits >> index & 1)
            place += 1
        beside = len(faces) if kind == "attack" else 0
    return lines
