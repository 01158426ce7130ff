"""Asking for dice, where a side may draw cards for their values instead."""

from __future__ import annotations

from batrules.questions import Roll
from batrules.skirmish.engine.state import Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft


def faces(game: Draft, roll: Roll, owners: Sequence[str]) -> list[int]:
    """`owners` has each die's side. A side that draws cards is asked for its values separately."""
    drawing = [side for side in ("A", "B") if side in owners and game.get(side, Side.draws)]
    if not drawing:
        return game.ask(roll)
    found, kinds = [0] * len(owners), roll.kinds
    drawers = [owner if owner in drawing else "" for owner in owners]
    for side in drawing + [""]:
        places = [place for place, drawer in enumerate(drawers) if drawer == side]
        part = Roll(roll.key, roll.side, roll.title, [kinds[n] for n in places], roll.sides)
        if side:
            part.key, part.side, part.sides = "drawn", side, game.get(side, Side.draws)
            part.held = part.entered = True
            part.text = roll.text
        for place, face in zip(places, game.ask(part) if places else ()):
            found[place] = face
    return found
