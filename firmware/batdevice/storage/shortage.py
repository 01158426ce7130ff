"""Playing on when the flash is low or full. The table loads this only then."""

from __future__ import annotations

from batdevice.storage import room
from batdevice.storage.stored_games import LOW, ROOM, journal_size
from batdevice.table import NO_JOURNAL
from batrules import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.game import Game

_COOLING = "batdevice.storage.compressing"
_ENOSPC = 28
_SLACK = 8192  # for the links between a file's blocks, and the end of its last
_TRAY = ("tray", "numbers")  # the entities that free dice change


def cool(table: Table, wanted: int = ROOM) -> Generator[int, None, None]:
    """Compress games for as long as there is less room than this."""
    if table.board.files.free_bytes() < wanted:
        table.heap.clear()
        try:
            yield from modules.load(_COOLING).cool(table.shelf, table.game.header.id, wanted)
        except OSError:
            pass  # the games stay as they are
        except MemoryError:
            table.cramped = True


def before_new_game(table: Table) -> str:
    """Compress what has yet to be, let synced games go, and return any warning."""
    while table.cool() >= 0:
        pass
    if table.cramped and table.journal:  # a heap that has held no game has the blocks for it
        table.settings.change({"journal": NO_JOURNAL})
        table.board.system.restart()
    return relieve(table, True)


def warm(table: Table, id: str) -> str:
    """Inflate a cold game to play on, and return its path. Raises OSError if it will not fit."""
    shelf, playing = table.shelf, table.game.header.id
    wanted = journal_size(shelf.files, shelf.path(id)) + _SLACK
    for _ in cool(table, wanted):
        pass
    due = room.due(shelf, playing)
    free = room.make(shelf, playing, wanted - due, id)
    if free + due < wanted:
        raise OSError(_ENOSPC)
    if free < wanted:
        table.put_away(table.game.header.game)
        room.drop_twins(shelf, "")
    table.heap.clear()
    path: str = modules.load(_COOLING).warm(shelf.files, shelf.path(id))
    return path


def relieve(table: Table, leaving: bool = False) -> str:
    """Make room, and return a warning if there is still little, for this game or else the next."""
    shelf, playing = table.shelf, table.game.header.id
    try:
        due = room.due(shelf, playing) if leaving else 0
        free = room.make(shelf, playing, ROOM - due) + due
    except OSError:
        return "The flash is faulty. Run batbox backup"
    low = free < (ROOM if leaving else LOW)
    return "Flash low: %d KB left. Run batbox sync" % (free // 1024) if low else ""


def commit(table: Table, record: Record) -> str:
    """Store the record if room can be made, and return any warning.

    If not, free dice are shown all the same. Any other step raises OSError, and is not taken.
    """
    warning, game = relieve(table), table.game
    step = record.action[0] if record.action else ""
    earlier, table.unsaved = table.unsaved, []
    for entity, field, old, _ in earlier:
        game._put(entity, field, old)
    if step == "tray.roll":
        earlier = [each for each in earlier if each[0] == "tray" or each[1] == record.action[1]]
    if step.startswith("tray."):
        record.changes = _joined(earlier + record.changes)
    elif earlier:
        table.moved = True  # the unsaved throw may still be open underneath
        for change in record.changes:  # an undo took its old values from that throw
            change[2] = game.get(change[0], change[1]) if change[0] in _TRAY else change[2]
    # A reroll means nothing to a journal that lacks its roll.
    if not (earlier and step == "tray.reroll") and table.store(record):
        return warning
    if not step.startswith("tray."):
        raise OSError(_ENOSPC)
    table.unsaved = _show(game, record)
    return "Not saved: flash full"


def _joined(changes: list[list[Any]]) -> list[list[Any]]:
    """One change for each field, from its first value to its last."""
    joined: list[list[Any]] = []
    for change in changes:
        same = [earlier for earlier in joined if earlier[:2] == change[:2]]
        if same:
            same[0][3] = change[3]
        else:
            joined.append(list(change))
    return [change for change in joined if change[2] != change[3]]


def _show(game: Game, record: Record) -> list[list[Any]]:
    """Change only what the tray's screens read, so that the game stays as flash has it."""
    changes = [change for change in record.changes if change[0] in _TRAY]
    for entity, field, _, new in changes:
        game._put(entity, field, new)
    return changes
