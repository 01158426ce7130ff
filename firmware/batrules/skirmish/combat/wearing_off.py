"""Marks coming off a card. A skill can fall with them, and the model may then drop."""

from __future__ import annotations

from batrules.skirmish.combat import knockouts
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.marks import RULE, SOURCE, UNTIL, VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def take_off(game: Draft, model: str, name: str, amount: int = 0) -> None:
    """Remove a mark, or only so much of its value."""
    kept = []
    for mark in game.items(model, "marks"):
        if mark[RULE] != name:
            kept.append(mark)
        elif 0 < amount < mark[VALUE]:
            kept.append([name, mark[VALUE] - amount, mark[UNTIL], mark[SOURCE]])
    if len(kept) < len(game.items(model, "marks")):
        knockouts.recheck(game, model)
    game.set(model, "marks", kept)


def expire(game: Draft, until: str, becomes: str = "", only: str = "") -> None:
    """End what lasts `until` now, on one model or all; or move it on to a nearer end."""
    for model in [only] if only else lookup.UNCARDED + roster.everyone(game):
        fields = game.state.get(model, ())
        for field in ("marks", "used"):
            entries = game.items(model, field) if field in fields else ()
            if entries and until in [entry[UNTIL] for entry in entries]:
                moved = [
                    [e[RULE], e[VALUE], becomes, e[SOURCE]] if e[UNTIL] == until else e
                    for e in entries
                ]
                game.set(model, field, [entry for entry in moved if entry[UNTIL]])
                if field == "marks":
                    knockouts.recheck(game, model)
