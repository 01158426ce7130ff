"""What a laptop can ask. Each request is safe to repeat."""

from __future__ import annotations

from binascii import a2b_base64, crc32

from batdevice.link import replies
from batdevice.link.errors import Refused
from batdevice.storage import confirmed, pack_reader, tail
from batdevice.storage.stored_games import is_cold, journal_size
from batrules import VERSION
from batrules.fields import Named, Party, Progress
from batrules.formats.packs import LARGEST_PACK
from batrules.game import SIDES
from batrules.shapes import Unchecked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, BinaryIO

    from batdevice.board import Board, Files
    from batdevice.link.delivery import Delivery
    from batdevice.storage.cold import Reader
    from batdevice.table import Table
    from batrules.game import Game

    Fields = dict[str, Any]


PROTOCOL = 1

# These bound the time that one request can take from the players.
PAGE = 8
READ_LIMIT = 1440
CHECK_LIMIT = 16384

FILE_LIMIT = 1 << 20

_PIECE = 480  # a multiple of 3, so that pieces of base64 join up


class Requests:
    def __init__(self, board: Board, table: Table) -> None:
        self._board = board
        self._table = table
        self._paths: dict[str, str] = {}  # of the last page, since a look-up lists the folder
        self.reader: Reader | None = None  # of the cold game last read
        self._failures = 0  # reads of one in a row that ran out of memory
        self._restart = False
        self._arriving: Delivery | None = None

    def answer(self, request: Any, outbox: memoryview) -> int:
        """Put the reply in the outbox and return its length: 0 if this was no request."""
        try:
            id, ask = _number(request, "id"), _text(request, "ask")
        except Refused:
            return 0
        try:
            if ask not in _HANDLERS:
                raise Refused("unknown-request")
            fields = _HANDLERS[ask](self, request)
            fields["re"] = id
            length, self._failures = replies.build(outbox, fields), 0
            return length
        except Refused as refusal:
            error = refusal.args[0]
        except MemoryError:
            if not self.reader:
                raise
            self.rest()
            self._failures += 1
            self._table.heap.after_failing_to_inflate(self._failures)  # the laptop will ask again
            raise
        except OSError:
            self._paths = {}
            dropped = "game" in request and ask != "restore"
            dropped = dropped and request["game"] not in self._table.stored_games.ids()
            error = "no-such-game" if dropped else "storage"
        return replies.build(outbox, {"re": id, "error": error})

    def after_reply(self) -> None:
        if self._restart:
            self._restart = False
            self._board.clock.sleep(100)  # the reply is still in the USB buffer
            self._board.system.restart_for_maintenance()

    def rest(self) -> None:
        """Close any cold game that is being read."""
        if self.reader:
            self.reader.close()
            self.reader = None

    def hello(self, request: Fields) -> Fields:
        system = self._board.system
        return {
            "protocol": PROTOCOL,
            "version": VERSION,
            "box": system.identity,
            "runtime": system.runtime,
        }

    def status(self, request: Fields) -> Fields:
        board, game = self._board, self._table.game
        return {
            "time": board.clock.now(),
            "uptime": board.clock.millis() // 1000,
            "free_flash": board.files.free_bytes(),
            "free_heap": board.system.free_heap(),
            "playing": _outline(game) if game and game.records else None,
        }

    def watch(self, request: Fields) -> Fields:
        self.rest()  # a watched link never falls quiet, which is when this is otherwise done
        game = self._table.game
        return {"game": game.header.id, "records": game.records} if game else {}

    def clock(self, request: Fields) -> Fields:
        self._board.clock.set(_number(request, "time"))
        return {}

    def games(self, request: Fields) -> Fields:
        stored, after = self._table.stored_games, request.get("after")
        paths, held = stored.paths(), confirmed.sizes(stored)
        ids = sorted(paths, key=lambda id: paths[id])
        start = ids.index(after) + 1 if after in ids else 0
        page = ids[start : start + PAGE]
        self._paths = {id: paths[id] for id in page}
        games = [[id, journal_size(stored.files, paths[id]), held.get(id, 0)] for id in page]
        return {"games": games, "more": start + PAGE < len(ids)}

    def crews(self, request: Fields) -> Fields:
        files, start = self._board.files, _number(request, "start")
        page = sorted(pack_reader.paths(files))[start : start + PAGE]
        return {
            "crews": [[pack_reader.id_of(path), files.size(path), int(path[6:12])] for path in page]
        }

    def read(self, request: Fields) -> Fields:
        return {"data": self._pieces(*self._extent(request, READ_LIMIT))}

    def check(self, request: Fields) -> Fields:
        path, start, count, after = self._extent(request, CHECK_LIMIT)
        crc = self._cold(path).known_crc(start, count) if is_cold(path) else None
        if crc is None:
            crc = 0
            for piece in self._pieces(path, start, count, after):
                crc = crc32(piece, crc)
        return {"crc": crc, "count": count}

    def confirm(self, request: Fields) -> Fields:
        self.rest()
        from batdevice.link.confirming import confirm

        size = _number(request, "size")
        path, _ = self._locate(request)
        confirm(self._table, request["game"], path, size, bool(request.get("unfinished")))
        return {}

    def maintenance(self, request: Fields) -> Fields:
        table, self._restart = self._table, True
        self.rest()
        try:  # an update has just synced, so old games can make way for it
            playing = table.game.header.id if table.game else ""
            from batdevice.storage.room import for_update, make

            make(table.stored_games, playing, for_update(table.stored_games.files))
        except (OSError, MemoryError):
            pass
        return {}

    def put(self, request: Fields) -> Fields:
        try:
            data = a2b_base64(_text(request, "data")) if request.get("data") != "" else b""
        except ValueError:
            raise Refused("bad-request")
        size, start = _number(request, "size"), _number(request, "start")
        kind, limit = ("file", FILE_LIMIT) if "file" in request else ("pack", LARGEST_PACK)
        if size > limit:
            raise Refused("bad-request")
        return {"held": self._delivery().put(_text(request, kind), size, start, data)}

    def restore(self, request: Fields) -> Fields:
        kind = _text(request, "as")
        game = _text(request, "game") if kind == "game" else ""
        self._delivery().restore(_text(request, "file"), kind, game)
        self._paths = {}
        if kind == "settings":  # which come last
            self._arriving = None
        return {}

    def keep(self, request: Fields) -> Fields:
        self._delivery().keep(_text(request, "pack"))
        return {}

    def pair(self, request: Fields) -> Fields:
        self._delivery().pair(self._table.settings, _text(request, "a"), _text(request, "b"))
        self._arriving = None  # it would keep its modules on the heap through the game
        return {}

    def _delivery(self) -> Delivery:
        self.rest()
        if not self._arriving:
            from batdevice.link.delivery import Delivery

            self._arriving = Delivery(self._table)
        return self._arriving

    def _extent(self, request: Fields, limit: int) -> tuple[str, int, int, bytes]:
        """The file that a request names, where to start, how many bytes, and any from the tail."""
        files, start = self._board.files, _number(request, "start")
        if "pack" in request:
            try:
                path = pack_reader.path_of(files, _text(request, "pack"))
            except pack_reader.MissingPack:
                raise Refused("no-such-pack")
            size = files.size(path)
        elif "settings" in request or "starters" in request:
            path = "settings" if "settings" in request else "starters"
            size = files.size(path) if path in files.names("") else 0
        else:
            path, size = self._locate(request)
        count, after = min(_number(request, "count"), limit), b""
        if is_cold(path):
            size = journal_size(files, path)
        elif start + count > size:
            after = tail.of(files, path)[max(0, start - size) :]
        return path, min(start, size), min(count, max(0, size - start) + len(after)), after

    def _pieces(self, path: str, start: int, count: int, after: bytes) -> Iterator[bytes]:
        if is_cold(path):
            yield from _stretch(self._cold(path), start, count, after)
        elif count:
            self.rest()
            with self._board.files.open(path, "rb") as file:
                yield from _stretch(file, start, count, after)

    def _cold(self, path: str) -> Reader:
        reader = self.reader
        if not reader or reader.path != path:
            self.rest()
            self._table.stop_compressing()  # the heap has no room for both
            from batdevice.storage.cold import Reader

            reader = self.reader = Reader(self._board.files, path)
        return reader

    def _locate(self, request: Fields) -> tuple[str, int]:
        """The path of a game's file, and that file's size."""
        id, files = _text(request, "game"), self._board.files
        path = self._paths.get(id, "")  # it may since have been dropped, compressed or inflated
        inflated = is_cold(path) and _size(files, path.split(".")[0] + ".log") >= 0
        size = _size(files, path) if path and not inflated else -1
        if size >= 0:
            return path, size
        try:
            self._paths = {id: self._table.stored_games.path(id)}
        except KeyError:
            raise Refused("no-such-game")
        return self._paths[id], files.size(self._paths[id])


# A table, since `getattr` would make MicroPython keep every name that it was ever sent.
_HANDLERS = {
    "hello": Requests.hello,
    "status": Requests.status,
    "watch": Requests.watch,
    "clock": Requests.clock,
    "games": Requests.games,
    "crews": Requests.crews,
    "read": Requests.read,
    "check": Requests.check,
    "confirm": Requests.confirm,
    "put": Requests.put,
    "keep": Requests.keep,
    "pair": Requests.pair,
    "restore": Requests.restore,
    "maintenance": Requests.maintenance,
}


def _outline(game: Game) -> Fields:
    shown = Progress.level, Progress.round, Progress.phase, Progress.over
    fields: Fields = {name: game.get("game", Unchecked(name)) for name in shown}
    fields["id"] = game.header.id
    fields["game"] = game.header.game
    fields["records"] = game.records
    fields["midway"] = "stack" in game.state
    fields["sides"] = [[game.text(side, Named.name), game.get(side, Party.vp)] for side in SIDES]
    return fields


def _stretch(file: BinaryIO | Reader, start: int, count: int, after: bytes) -> Iterator[bytes]:
    """From the file, and from `after` once that has run out."""
    file.seek(start)
    for done in range(0, count, _PIECE):
        wanted = min(_PIECE, count - done)
        piece = file.read(wanted)
        if len(piece) < wanted:
            piece, after = piece + after[: wanted - len(piece)], after[wanted - len(piece) :]
        yield piece


def _size(files: Files, path: str) -> int:
    """-1 if there is no such file."""
    try:
        return files.size(path)
    except OSError:
        return -1


def _number(request: Any, name: str) -> int:
    value = request.get(name) if isinstance(request, dict) else None
    if type(value) is not int or not 0 <= value < 1 << 32:
        raise Refused("bad-request")
    return value


def _text(request: Fields, name: str) -> str:
    value = request.get(name)
    if not isinstance(value, str) or not value:
        raise Refused("bad-request")
    return value
