"""Playing on when the flash is low or full. The table loads this only then."""

from __future__ import annotations

from batdevice.storage import room
from batdevice.storage.stored_games import AMPLE, LOW, ROOM, journal_size
from batrules import tray
from batrules.calls import id_of
from batrules.formats.records import Change
from batrules.shapes import Listed, Slot, Unchecked, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.game import Game

_ENOSPC = 28
_SLACK = 8192  # for the links between a file's blocks, and the end of its last
_TRAY = ("tray", "numbers")  # the entities that free dice change


class _TrayCall(Listed):
    """The start of a call of `tray.roll`."""

    step: Slot[str]
    throw: Slot[str]  # also the field of "numbers" that the roll changes


def compress(table: Table, wanted: int = AMPLE) -> Generator[int, None, None]:
    """Compress games for as long as there is less room than this."""
    if table.board.files.free_bytes() < wanted:
        table.heap.clear()
        try:
            from batdevice.storage.compressing import compress_oldest

            yield from compress_oldest(table.stored_games, table.game.header.id, wanted)
        except OSError:
            pass  # the games stay as they are
        except MemoryError:
            table.heap.cramped = True


def before_new_game(table: Table) -> str:
    """Compress what has yet to be, let synced games go, and return any warning."""
    while table.compress_a_little() >= 0:
        pass
    return relieve(table, True)


def inflate(table: Table, id: str) -> str:
    """Inflate a cold game to play on, and return its path. Raises OSError if it will not fit."""
    stored, playing = table.stored_games, table.game.header.id
    wanted = journal_size(stored.files, stored.path(id)) + _SLACK
    for _ in compress(table, wanted):
        pass
    due = room.due(stored, playing)
    free = room.make(stored, playing, wanted - due, id)
    if free + due < wanted:
        raise OSError(_ENOSPC)
    if free < wanted:
        table.put_away(table.game.header.game)
        room.drop_twins(stored, "")
    table.heap.clear()
    from batdevice.storage.compressing import write_inflated

    return write_inflated(stored.files, stored.path(id))


def relieve(table: Table, leaving: bool = False) -> str:
    """Make room, and return a warning if there is still little, for this game or else the next."""
    stored, playing = table.stored_games, table.game.header.id
    try:
        due = room.due(stored, playing) if leaving else 0
        free = room.make(stored, playing, ROOM - due) + due
    except OSError:
        return "The flash is faulty. Run batbox backup"
    low = free < (ROOM if leaving else LOW)
    return "Flash low: %d KB left. Run batbox sync" % (free // 1024) if low else ""


def commit(table: Table, record: Record) -> str:
    """Store the record if room can be made, and return any warning.

    If not, free dice are shown all the same. Any other step raises OSError, and is not taken.
    """
    warning, game = relieve(table), table.game
    call = cast("_TrayCall", record.action or [""])
    step = call[_TrayCall.step]
    free_dice = step in (id_of(tray.roll), id_of(tray.reroll))
    earlier, table.unsaved = table.unsaved, []
    for change in earlier:
        game._put(change[Change.entity], change[Change.field], change[Change.old])
    if step == id_of(tray.roll):
        earlier = [
            change
            for change in earlier
            if change[Change.entity] == "tray" or change[Change.field] == call[_TrayCall.throw]
        ]
    if free_dice:
        record.changes = _joined(earlier + record.changes)
    elif earlier:
        table.moved = True  # the unsaved throw may still be open underneath
        for change in record.changes:  # an undo took its old values from that throw
            entity = change[Change.entity]
            if entity in _TRAY:
                change[Change.old] = game.get(entity, Unchecked(change[Change.field]))
    # A reroll means nothing to a journal that lacks its roll.
    if not (earlier and step == id_of(tray.reroll)):
        if table.store(record):
            return warning
        if room.give_up_rollback(table.stored_games, game.header.id, LOW) and table.store(record):
            return ""
    if not free_dice:
        raise OSError(_ENOSPC)
    table.unsaved = _show(game, record)
    return "Not saved: flash full"


def _joined(changes: list[Change]) -> list[Change]:
    """One change for each field, from its first value to its last."""
    joined: list[Change] = []
    for change in changes:
        place = change[Change.entity], change[Change.field]
        same = [each for each in joined if (each[Change.entity], each[Change.field]) == place]
        if same:
            same[0][Change.new] = change[Change.new]
        else:
            joined.append(change.copy())
    return [change for change in joined if change[Change.old] != change[Change.new]]


def _show(game: Game, record: Record) -> list[Change]:
    """Change only what the tray's screens read, so that the game stays as flash has it."""
    changes = [change for change in record.changes if change[Change.entity] in _TRAY]
    for change in changes:
        game._put(change[Change.entity], change[Change.field], change[Change.new])
    return changes
