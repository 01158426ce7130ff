"""Undo and redo, to any depth, as further records: nothing is ever taken out of a journal.

The entity `history` holds the number of the record that each would take back. Every record
changes those fields along with the rest, so its inverse restores the pointer to the one before.
The chain lives in the journal and takes no memory.
"""

from __future__ import annotations

from batrules.fields import History
from batrules.formats.records import REDO, UNDO, Change, Record
from batrules.shapes import Unchecked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game


def stack_on(game: Game, record: Record) -> None:
    """Make a new record the next to undo, with nothing to redo."""
    record.changes.append(Change("history", UNDO, target(game, UNDO), record.number))
    if target(game, REDO):
        record.changes.append(Change("history", REDO, target(game, REDO), 0))


def target(game: Game, way: str) -> int:
    """The number of the record that UNDO or REDO would take back, or 0."""
    return game.get("history", History.undo if way == UNDO else History.redo)


def revert(game: Game, way: str, past: Record) -> Record:
    """Take back `past`, which is record `target(game, way)`. A redo takes back an undo."""
    record = Record(game.records + 1, past.label)
    record.marks = [way]
    record.reverts = past.number
    record.secret = past.secret
    for change in past.changes:
        entity, field = change[Change.entity], change[Change.field]
        if way == REDO or (entity, field) != ("history", REDO):
            now = game.get(entity, Unchecked(field))
            record.changes.append(Change(entity, field, now, change[Change.old]))
    if way == UNDO:
        record.changes.append(Change("history", REDO, target(game, REDO), record.number))
    return record
