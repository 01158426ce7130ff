"""Reading a cold journal: one that is compressed to spare the flash (docs/formats.md)."""

from __future__ import annotations

from binascii import crc32

from batdevice import watchdog
from batdevice.storage.journal import lines_of, skip_to
from batdevice.storage.stored_games import journal_size
from batrules.formats.lines import DamagedLine, checksum, unseal
from batrules.shapes import Listed, Slot, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any, BinaryIO

    from batdevice.board import Files

SPAN = 16384  # the index has the CRC32 of each, so a laptop's check needs no inflating
SEGMENT = 4 * SPAN  # each is compressed alone, which bounds a seek and the reach of any damage

# How a line of a segment starts, unless it is a shortened record.
WHOLE, UNENDED, NUMBER = b"=", b"+", b"#"
UNDO_STEP = b"\x01"

_WINDOW_BITS = 13
_PIECE = 512


class Entry(Listed):
    """A segment's entry in the index."""

    offset: Slot[int]  # of its compressed bytes
    length: Slot[int]
    crc: Slot[int]
    first_span: Slot[int] = Slot()  # the CRC32 of that span, inflated. Those of the others follow


class Reader:
    """The journal's own bytes, as a file. Seeking back inflates its segment again."""

    def __init__(self, files: Files, path: str, size: int = -1) -> None:
        self.path = path
        self._size = journal_size(files, path) if size < 0 else size
        self._file = files.open(path, "rb")
        self._index = _read_index(self._file, files.size(path), self._size)
        self._lines: Iterator[bytes] | None = None
        self._line, self._line_at = b"", 0
        self._at = 0

    def __enter__(self) -> Reader:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._lines = None
        self._file.close()

    def seek(self, offset: int) -> None:
        self._at = offset

    def read(self, count: int) -> bytes:
        start = self._at
        end, found = min(start + count, self._size), b""
        while start < end:
            at = self._line_at
            lines, self._lines = self._lines, None  # after an error, start again
            if not lines or start < at or start // SEGMENT != at // SEGMENT:
                lines = None  # its window must go before the next is made
                lines = self._segment(start // SEGMENT)
                self._line, self._line_at = b"", start - start % SEGMENT
            while start >= self._line_at + len(self._line):
                watchdog.feed()
                self._line_at += len(self._line)
                self._line = next(lines)
            self._lines = lines
            piece = self._line[start - self._line_at : end - self._line_at]
            found += piece
            start += len(piece)
        self._at = start
        return found

    def known_crc(self, start: int, count: int) -> int | None:
        """Of these bytes, if they are one span and its segment is undamaged."""
        if start % SPAN or not 0 < count == min(SPAN, self._size - start):
            return None
        self._lines = None
        entry = self._sound_entry(start // SEGMENT)
        place = cast("int", Entry.first_span) + start % SEGMENT // SPAN
        return cast("list[int]", entry)[place] if entry else None

    def _sound_entry(self, number: int) -> Entry | None:
        """The segment's entry in the index, with the file at its start. None if it is damaged."""
        if number >= len(self._index):
            return None
        entry = cast("Entry", self._index[number])
        skip_to(self._file, entry[Entry.offset])
        if crc_of(self._file, entry[Entry.length]) != entry[Entry.crc]:
            return None
        self._file.seek(entry[Entry.offset])
        return entry

    def _segment(self, segment: int) -> Generator[bytes, None, None]:
        left, number = min(SEGMENT, self._size - segment * SEGMENT), 0
        entry = self._sound_entry(segment)
        for line in lines_of(inflating(self._file, entry[Entry.length])) if entry else ():
            kind = line[:1]
            if kind == NUMBER:
                number = int(line[1:-1])
                continue
            if kind in (WHOLE, UNENDED):
                line = line[1:] if kind == WHOLE else line[1:-1]
            else:
                start, line = lengthened(number, line)
                number += 1
                left -= len(start)
                yield start
            left -= len(line)
            yield line
        while left > 0:  # what is lost reads as damaged lines, so all else keeps its place
            count = min(left, 4 * _PIECE)
            left -= count
            yield b"?" * (count - 1) + b"\n"


def lengthened(number: int, short: bytes) -> tuple[bytes, bytes]:
    """A shortened record's line: the checksum and number that it lacked, and the rest."""
    start, rest = b'{"n":%d,' % number, short.replace(UNDO_STEP, undo_step(number))
    return checksum(crc32(memoryview(rest)[:-1], crc32(start))) + start, rest


def undo_step(number: int) -> bytes:
    """How most records' change to the undo pointer ends."""
    return b"%d,%d]" % (number - 1, number)


def crc_of(file: BinaryIO, count: int) -> int:
    crc = 0
    for done in range(0, count, _PIECE):
        crc = crc32(file.read(min(_PIECE, count - done)), crc)
    return crc


def _read_index(file: BinaryIO, length: int, size: int) -> list[list[int]]:
    skip_to(file, max(0, length - 200 * (size // SEGMENT + 2)))
    for line in file.read().split(b"\n")[-3:]:  # it is there twice, as all else hangs on it
        try:
            index: list[list[int]] = unseal(line)
        except DamagedLine:
            continue
        return index
    return []


def inflating(file: Any, length: int) -> Any:
    try:
        from deflate import RAW, DeflateIO
    except ImportError:  # on the simulator
        return __import__("io").BytesIO(
            __import__("zlib").decompress(file.read(length), -_WINDOW_BITS)
        )
    return DeflateIO(file, RAW, _WINDOW_BITS)
