"""Marks coming off a card. A skill can fall with them, and the model may then drop."""

from __future__ import annotations

from batrules.skirmish.combat import knockouts
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Mark, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def take_off(game: Draft, model: str, name: str, amount: int = 0) -> None:
    """Remove a mark, or only so much of its value."""
    kept = []
    for mark in game.items(model, Model.marks):
        if mark[Mark.rule] != name:
            kept.append(mark)
        elif 0 < amount < mark[Mark.value]:
            kept.append([name, mark[Mark.value] - amount, mark[Mark.until], mark[Mark.source]])
    if len(kept) < len(game.items(model, Model.marks)):
        knockouts.recheck(game, model)
    game.set(model, Model.marks, kept)


def expire(game: Draft, until: str, becomes: str = "", only: str = "") -> None:
    """End what lasts `until` now, on one model or all; or move it on to a nearer end."""
    for model in [only] if only else lookup.UNCARDED + roster.everyone(game):
        fields = game.state.get(model, ())
        for field in ("marks", "used"):
            entries = game.items(model, field) if field in fields else ()
            if entries and until in [entry[Mark.until] for entry in entries]:
                moved = [
                    [e[Mark.rule], e[Mark.value], becomes, e[Mark.source]]
                    if e[Mark.until] == until
                    else e
                    for e in entries
                ]
                game.set(model, field, [entry for entry in moved if entry[Mark.until]])
                if field == "marks":
                    knockouts.recheck(game, model)
