"""One game's journal. Records are only ever appended; the snapshot is a cache to resume from."""

from __future__ import annotations

from binascii import crc32

from batdevice import watchdog
from batdevice.storage import documents, tail
from batdevice.storage.pack_reader import open_pack
from batrules import GAMES
from batrules.fields import Progress
from batrules.formats.lines import DamagedLine, checksum, seal
from batrules.formats.records import FORMAT, PROFILES, Header, NewerFormat, Record
from batrules.game import SIDES, Game, apply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import BinaryIO

    from batdevice.board import Files
    from batrules.formats.packs import Pack

# Replaying this much is quick, and snapshots add few erases.
SNAPSHOT_RECORDS = 64
SNAPSHOT_BYTES = 8 * 1024

_TAIL_HEADING = 48  # bytes, at most


class Journal:
    """Opening one reads it into `game`. Raises DamagedLine, NewerFormat or MissingPack.

    `packs` are the game's own, if they are open already.
    """

    def __init__(self, files: Files, path: str, packs: dict[str, Pack] | None = None) -> None:
        self._files = files
        self._path = path
        self.last: Record | None = None
        self.damaged = 0  # lines passed over
        self.roomy: bool | None = None  # whether flash surely has room to take the tail in later
        self.midway = False  # flash may hold a record that `game` has not wholly taken in
        self.snapshot_due = False  # whoever appends calls `save_snapshot` when there is time
        self._unfinished_line, self._last_length = False, 0
        self._records_since = self._bytes_since = 0  # the snapshot
        owner, held = tail.read(files)
        self._tail = held if owner == path else b""
        self._heading = tail.heading(files, path) if self._tail else b""
        self._tail_taken = owner not in ("", path)  # by the game before
        with files.open(path, "rb") as file:
            self.game = Game(read_header(file))
            ids = self.game.header.packs
            self._packs = packs or {side: open_pack(files, id) for side, id in zip(SIDES, ids)}
            self._start = file.tell()
            self._restore_snapshot(file)
            self._replay(file)
        self._note_level()

    def append(self, record: Record) -> None:
        """Store the record, then apply it: nothing is shown that a power cut could lose."""
        files, pieces, self.snapshot_due = self._files, record.pieces(), False
        length = sum(map(len, pieces))
        if self._tail and self._heading != tail.heading(files, self._path):
            self._tail = b""  # it has been folded in
        fits = len(self._tail) + length + _TAIL_HEADING <= getattr(files, "inline_limit", 0)
        in_tail = fits and self.roomy and not self._unfinished_line
        if in_tail:
            self._add_to_tail(b"".join(pieces))
        else:
            with files.open(self._path, "ab") as file:
                self.midway = True
                file.write(self._tail + b"\n" if self._unfinished_line else self._tail)
                for piece in pieces:
                    file.write(piece)
            self._tail = b""
        self._unfinished_line = False
        self._apply(record, length)
        self._note_level()
        self.midway = False
        due = self._records_since >= SNAPSHOT_RECORDS or self._bytes_since >= SNAPSHOT_BYTES
        self.snapshot_due = due and not in_tail

    def save_snapshot(self) -> None:
        game, self._records_since, self._bytes_since = self.game, 0, 0
        self.snapshot_due = False
        try:
            fields = {"format": FORMAT, "id": game.header.id, "records": game.records}
            fields["last_at"] = self._files.size(self._path) - self._last_length
            fields["state"] = game.state
            documents.write(self._files, "snapshot", fields)
        except (OSError, MemoryError):
            pass  # with no room for a cache, the journal alone will do

    def find(self, number: int) -> Record | None:
        """Look a record up by bisecting the file, which needs no index in memory."""
        if self.last and self.last.number == number:
            return self.last
        lines = iter(self._tail.split(b"\n"))
        while found := _next_record(lines):
            if found.number == number:
                return found
        low, high, reach = self._start, self._files.size(self._path), 1024
        with self._files.open(self._path, "rb") as file:
            while low < high:  # the record's line starts in [low, high)
                middle = max((low + high) // 2, high - reach)  # an undo's is near the end
                reach *= 4
                skip_to(file, middle - 1)
                for _ in line_pieces(file):
                    pass
                found = _next_record(file)
                if found and found.number == number:
                    return found
                if found and found.number < number:
                    low = file.tell()
                else:
                    high = middle
        return None

    def _add_to_tail(self, line: bytes) -> None:
        if self._tail_taken:
            tail.fold(self._files)
            self._tail_taken = False
        if not self._tail:
            self._heading = tail.heading(self._files, self._path)
        held = self._tail + line
        whole = self._heading + held  # first, as opening the file empties it
        with self._files.open(tail.PATH, "wb") as file:
            self.midway = True
            file.write(whole)
        self._tail = held

    def _apply(self, record: Record, length: int) -> None:
        apply(self.game, record)
        self.last, self._last_length = record, length
        self._records_since += 1
        self._bytes_since += length

    def _note_level(self) -> None:
        self.game.packs = self._packs if self.game.text("game", Progress.level) == "full" else {}

    def _replay(self, file: BinaryIO) -> None:
        for line in lines_of(file, self._tail):
            watchdog.feed()  # a long game with no snapshot takes many seconds
            self._unfinished_line = not line.endswith(b"\n")
            try:
                self._apply(Record.decode(line), len(line))
            except DamagedLine:
                self.damaged += 1

    def _restore_snapshot(self, file: BinaryIO) -> None:
        """Leave the file at the snapshot's last record: applying that one again changes nothing."""
        saved, start = documents.read(self._files, "snapshot"), self._start
        if saved.get("format") == FORMAT and saved.get("id") == self.game.header.id:
            at, state = saved.get("last_at"), saved.get("state", {})
            if isinstance(at, int) and 0 < at < 1 << 30 and _is_state(state):
                skip_to(file, at)
                last = _next_record(file)
                if last and last.number == saved.get("records"):
                    self.game.state, start = state, at
        skip_to(file, start)


def read_header(file: BinaryIO) -> Header:
    """Without its profiles, which are checked a piece at a time and let go."""
    start, opening, crc = file.read(9), b"", 0
    for piece in line_pieces(file):
        opening, crc = opening or piece, crc32(piece, crc)
    if start != checksum(crc):
        raise DamagedLine("the checksum does not match")
    end = opening.find(PROFILES)
    header = Header.decode(seal((opening if end < 0 else opening[:end] + b"}").decode()))
    if header.game not in [game for game, _ in GAMES]:
        raise NewerFormat("this release does not play " + header.game)
    return header


def lines_of(file: BinaryIO, after: bytes = b"") -> Iterator[bytes]:
    """The rest of a file and then of `after`. MicroPython's readline takes a byte at a time."""
    line = b""
    while True:
        piece, start = file.read(512), 0
        if not piece:
            piece, after = after, b""
        if not piece:
            break
        while end := piece.find(b"\n", start) + 1:
            yield line + piece[start:end]
            line, start = b"", end
        line += piece[start:]
    if line:
        yield line


def skip_to(file: BinaryIO, offset: int) -> None:
    """Seek in a file that has been read from.

    If that read ended with a block, older littlefs takes its cache for that of the next block.
    """
    file.flush()  # which drops the cache
    file.seek(offset)


def line_pieces(file: BinaryIO) -> Iterator[bytes]:
    """The rest of a line without its ending, which leaves the file at the start of the next."""
    while piece := file.read(512):
        end = piece.find(b"\n")
        if end >= 0:
            file.seek(file.tell() - len(piece) + end + 1)
            yield piece[:end].rstrip(b"\r")
            return
        yield piece


def _is_state(state: object) -> bool:
    return isinstance(state, dict) and set(map(type, state.values())) == {dict}


def _next_record(lines: Iterable[bytes]) -> Record | None:
    """Damaged lines are passed over whole: not even their numbers can be trusted."""
    for line in lines:
        try:
            return Record.decode(line)
        except DamagedLine:
            pass
    return None
