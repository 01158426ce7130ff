"""Compressing journals when flash runs short, and inflating one to play on."""

from __future__ import annotations

from binascii import crc32

from batdevice import watchdog
from batdevice.storage import cold, room, tail
from batdevice.storage.cold import Entry
from batdevice.storage.deflater import Deflater
from batdevice.storage.journal import lines_of, read_header
from batdevice.storage.standing import Standing
from batdevice.storage.stored_games import COLD, is_cold
from batrules.formats.lines import DamagedLine, compact, seal
from batrules.formats.records import Record
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import BinaryIO

    from batdevice.board import Files
    from batdevice.storage.stored_games import StoredGames

# The compressed copy while it is being written. It cannot be the usual `part`, since other files
# are written between its slices.
DRAFT = "cooling"
_SMALLEST = 8192  # a shorter journal would free one block of flash at most
_LONGEST_LINE = 1536  # a longer one goes in parts, as a worn heap has few larger blocks
_SHORT_LINE = 256
_PIECE = 512
_LINES_AT_A_TIME = 20  # when they are only searched
_EIO = 5


def compress_oldest(stored: StoredGames, playing: str, wanted: int) -> Generator[int, None, None]:
    """Compress games, oldest first, until `wanted` bytes are free or will be after `playing`.

    It works a line at a time, and yields how far it is through the game in hand, in percent.
    """
    files, paths = stored.files, stored.paths()
    _discard_draft(files)
    room.drop_twins(stored, playing)
    for path in sorted(paths.values()):
        watchdog.feed()
        try:
            if is_cold(path) or files.size(path) < _SMALLEST or room.has_twin(files, path):
                continue
            if files.free_bytes() + room.due(stored, playing) >= wanted:
                return
            # Now, since once the next game has begun there may never be room for this copy.
            room.give_up_rollback(stored, playing, files.size(path) // 4)
            yield from _compress(files, path)
            room.drop_twins(stored, playing)
        except (OSError, ValueError):
            pass  # no room, a later release's game or a damaged header: it stays as it is
        finally:
            _discard_draft(files)


def write_inflated(files: Files, path: str) -> str:
    """Write the journal out again beside its cold copy, and return its path."""
    with cold.Reader(files, path) as reader, files.open("part", "wb") as file:
        while piece := reader.read(_PIECE):
            file.write(piece)
    path = path.split(".")[0] + ".log"
    files.replace("part", path)
    return path


def _compress(files: Files, path: str) -> Iterator[int]:
    """The copy gets its name only once it has been read back, and the journal is not touched."""
    tail.fold(files)
    size = files.size(path)
    if files.free_bytes() < size // 8:
        return
    with files.open(path, "rb") as journal:
        opening = yield from _opening(journal)
        deflater = Deflater()
        with files.open(DRAFT, "wb") as draft:
            draft.write(opening)
            index, at = [], len(opening)
            for start in range(0, size, cold.SEGMENT):
                entry, count = Entry(at, 0, 0), min(cold.SEGMENT, size - start)
                journal.seek(start)
                for done in _write_segment(deflater, journal, count, draft, entry):
                    yield 90 * (start + done) // size
                journal.seek(start)
                for done in range(0, count, cold.SPAN):
                    cast("list[int]", entry).append(
                        cold.crc_of(journal, min(cold.SPAN, count - done))
                    )
                index.append(entry)
                at += entry[Entry.length]
            draft.write(b"\n" + seal(compact(index)) * 2)
        journal.seek(0)
        with cold.Reader(files, DRAFT, size) as reader:
            deflater.release()  # only now, so that the reader's window is next to take its block
            for start in range(0, size, _PIECE):
                if reader.read(_PIECE) != journal.read(_PIECE):
                    raise OSError(_EIO)
                yield 90 + 10 * start // size
    if files.size(path) != size:  # a laptop has restored it meanwhile
        return
    for stale in room.twins(files, path):
        files.remove(stale)
    files.replace(DRAFT, "%s.%d%s" % (path[:-4], size, COLD))


def _opening(journal: BinaryIO) -> Generator[int, None, bytes]:
    """Two lines that list the game, its crews and how it stands, with nothing inflated."""
    header = read_header(journal).encode()
    try:
        line = journal.readline()
        first = Record.decode(line)
    except DamagedLine:
        return header + b"\n"
    standing = Standing()
    try:
        standing.take_in(line)
        for count, line in enumerate(lines_of(journal)):
            standing.take_in(line)
            if not count % _LINES_AT_A_TIME:
                watchdog.feed()
                yield 0
    except MemoryError:  # a line too long to hold must not keep the flash full
        standing = Standing()
    journal.flush()  # the next seek must not meet a stale cache: see `skip_to`
    outline = Record(first.number, first.label)
    outline.dice, outline.changes = first.dice, standing.changes()
    return header + outline.encode()


def _write_segment(
    deflater: Deflater, journal: BinaryIO, count: int, draft: BinaryIO, entry: Entry
) -> Iterator[int]:
    """Yields how many bytes are done, and keeps the length and CRC32 in the index's `entry`."""

    def write(data: bytearray) -> None:
        draft.write(data)
        entry[Entry.length] += len(data)
        entry[Entry.crc] = crc32(data, entry[Entry.crc])

    deflater.start(write)
    start, done, expected = journal.tell(), 0, 0
    while done < count:
        watchdog.feed()
        try:
            line = journal.readline(min(_LONGEST_LINE, count - done))
            number, short = _shortened(line)
        except MemoryError:  # the deflater has left no block for a long line
            journal.seek(start + done)
            line, number = journal.readline(min(_SHORT_LINE, count - done)), 0
        if not line:
            raise OSError(_EIO)
        if number:
            deflater.add(b"" if number == expected else cold.NUMBER + b"%d\n" % number)
            deflater.add(short)
            expected = number + 1
        else:
            ended = line.endswith(b"\n")
            for part in (cold.WHOLE, line) if ended else (cold.UNENDED, line, b"\n"):
                deflater.add(part)
        done += len(line)
        yield done
    deflater.finish()


def _shortened(line: bytes) -> tuple[int, bytes]:
    """A record's number and the rest of it, or 0 if those would not give the line back."""
    comma = line.find(b',"', 14, 24)
    if comma > 0 and line.endswith(b"\n") and line[14:comma].isdigit():
        number = int(line[14:comma])
        short = line[comma + 1 :].replace(cold.undo_step(number), cold.UNDO_STEP)
        start, rest = cold.lengthened(number, short)
        if line.startswith(start) and line.endswith(rest) and len(start) + len(rest) == len(line):
            return number, short
    return 0, b""


def _discard_draft(files: Files) -> None:
    if DRAFT in files.names(""):
        files.remove(DRAFT)
