"""Marks coming off a card. A skill can fall with them, and the model may then drop."""

from __future__ import annotations

from batrules.shapes import cast
from batrules.skirmish.combat import knockouts
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Bearer, Mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.shapes import Field

# The fields whose entries last for a time. A `Usage` is laid out like a `Mark`.
_TIMED = (Bearer.marks, cast("Field[list[Mark]]", Bearer.used))


def take_off(game: Draft, model: str, name: str, amount: int = 0) -> None:
    """Remove a mark, or only so much of its value."""
    kept = []
    for mark in game.items(model, Bearer.marks):
        value = mark[Mark.value]
        if mark[Mark.rule] != name:
            kept.append(mark)
        elif isinstance(value, int) and 0 < amount < value:
            kept.append(Mark(name, value - amount, mark[Mark.until], mark[Mark.source]))
    if len(kept) < len(game.items(model, Bearer.marks)):
        knockouts.recheck(game, model)
    game.set(model, Bearer.marks, kept)


def expire(game: Draft, until: str, becomes: str = "", only: str = "") -> None:
    """End the marks and uses that last `until` now, on `only` one model or on all.

    Given `becomes`, they last until that instead: "next_round" becomes "round".
    """
    for model in [only] if only else lookup.UNCARDED + roster.everyone(game):
        fields = game.state.get(model, ())
        for field in _TIMED:
            entries = game.items(model, field) if field in fields else ()
            if entries and until in [entry[Mark.until] for entry in entries]:
                kept = []
                for old in entries:
                    if old[Mark.until] != until:
                        kept.append(old)
                    elif becomes:
                        kept.append(
                            Mark(old[Mark.rule], old[Mark.value], becomes, old[Mark.source])
                        )
                game.set(model, field, kept)
                if field == Bearer.marks:
                    knockouts.recheck(game, model)
