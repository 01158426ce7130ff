"""A box, as the requests that it answers."""

import binascii
import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from batbox.errors import Failed
from batbox.link.channel import Channel, LinkLost, Refused
from batrules.formats.packs import read_title

PROTOCOL = 1

_JOURNAL_LIMIT = 16 << 20  # the most flash that an RP2040 can address
_PACK_PIECE = 288  # as base64, with the other fields, this fits a request's 512 bytes
_TRIES = 3
_LINE_PIECE = 1440  # all that a reply holds
_WORTH_RESENDING = ("no-such-pack", "no-such-file", "bad-pack")
_LAST_STARTER = 50_000  # of the numbers that the box gives its packs
_MOST_PACKS = 4096  # one to a block of the largest flash

T = TypeVar("T")
Kind = Literal["game", "pack", "settings", "starters"]


@dataclass(frozen=True)
class StoredGame:
    """A journal on the box."""

    id: str
    size: int
    confirmed: int  # how many of its bytes some laptop has said that it holds


@dataclass(frozen=True)
class StoredPack:
    """A pack on the box."""

    id: str
    size: int
    starter: bool


@dataclass(frozen=True)
class Status:
    time: int  # 0 until the clock is set
    uptime: int
    free_flash: int
    free_heap: int
    playing: dict[str, Any] | None


class Box:
    def __init__(self, channel: Channel) -> None:
        self._ask = channel.ask
        self.port = channel.name
        hello = self._ask("hello")
        self.version = _field(hello, "version", str)
        _check_protocol(_field(hello, "protocol", int), self.version)
        self.identity = _field(hello, "box", str)
        self.runtime = _field(hello, "runtime", str)

    def status(self) -> Status:
        reply = self._ask("status")
        numbers = {n: _field(reply, n, int) for n in ("time", "uptime", "free_flash", "free_heap")}
        playing = _field(reply, "playing", dict) if reply.get("playing") else None
        return Status(playing=playing, **numbers)

    def watch(self) -> tuple[str, int]:
        """The game in play, or "", and its number of records. Cheap enough to ask often."""
        reply = self._ask("watch")
        if not reply.get("game"):
            return "", 0
        return _field(reply, "game", str), _field(reply, "records", int)

    def play(self, game: str, after: int, **step: object) -> None:
        """Have the box make a correction or play a card, as the record that follows `after`."""
        self._ask("play", game=game, after=after, **step)

    def set_clock(self, unix_time: int) -> None:
        self._ask("clock", time=unix_time)

    def games(self) -> list[StoredGame]:
        """Oldest first."""
        return list(self.each_game())

    def each_game(self) -> Iterator[StoredGame]:
        """A page at a time: the box is quickest with the games of the page that it last sent."""
        seen, asked, after = set(), set(), ""
        while after not in asked:
            asked.add(after)
            reply = self._ask("games", after=after)
            for game in map(_stored_game, _field(reply, "games", list)):
                after = game.id
                if game.id not in seen:  # the box starts over if it has since dropped `after`
                    seen.add(game.id)
                    yield game
            if not reply.get("more"):
                return
        raise _nonsense("more")

    def packs(self) -> list[StoredPack]:
        """Oldest first."""
        found: list[StoredPack] = []
        while page := _field(self._ask("crews", start=len(found)), "crews", list):
            found += map(_stored_pack, page)
            if len(found) > _MOST_PACKS:
                raise _nonsense("crews")
        return found

    def read(self, id: str, start: int, count: int, kind: Kind = "game") -> bytes:
        """Up to `count` bytes of a file, as many as fit in a reply; none at its end."""
        reply = self._ask("read", start=start, count=count, **{str(kind): id})
        try:
            return binascii.a2b_base64(_field(reply, "data", str), strict_mode=True)
        except ValueError:
            raise _nonsense("data") from None

    def line(self, id: str, start: int, kind: Kind = "game") -> bytes:
        """A file from this offset to the end of the line."""
        held = b""
        while b"\n" not in held and (piece := self.read(id, start + len(held), _LINE_PIECE, kind)):
            held += piece
        return b"".join(held.partition(b"\n")[:2])

    def fetch(self, kind: Kind, id: str, size: int = _JOURNAL_LIMIT) -> bytes:
        """A whole file, summed again by the box, since it could be replaced between two reads."""
        for _ in range(_TRIES):
            data = b""
            while len(data) < size and (piece := self.read(id, len(data), size - len(data), kind)):
                data += piece
            if self.starts_with(id, data, kind):
                return data
        raise Failed(f"The box's {kind} {id} read differently each time.", "Run `batbox doctor`.")

    def starts_with(self, id: str, opening: bytes, kind: Kind = "game") -> bool:
        """Whether the box's file begins with these bytes, judged by checksums."""
        start = 0
        while start < len(opening):
            reply = self._ask("check", start=start, count=len(opening) - start, **{str(kind): id})
            end = start + _field(reply, "count", int)
            if end <= start or binascii.crc32(opening[start:end]) != reply.get("crc"):
                return False
            start = end
        return True

    def confirm(self, id: str, size: int, unfinished: bool = False) -> None:
        """Tell the box that this much of a journal is safe here. It drops unfinished games last."""
        self._ask("confirm", game=id, size=size, unfinished=unfinished)

    def store(self, pack: bytes) -> str:
        """Make this the box's newest crew, and return its id."""
        id = str(read_title(pack[: pack.index(b"\n") + 1])["id"])
        self._deliver({"pack": id}, pack, "keep")
        return id

    def restore(self, data: bytes, role: str, game: str = "") -> None:
        """Put a file of a backup in place as a "game", "crew", "starter" or the "settings"."""
        name = {"file": hashlib.sha256(data).hexdigest()[:12]}
        self._deliver(name, data, "restore", **{"as": role, "game": game})

    def pair(self, a: str, b: str) -> None:
        """Have New game offer these two stored crews first."""
        self._ask("pair", a=a, b=b)

    def _deliver(self, name: dict[str, str], data: bytes, ask: str, **arguments: str) -> None:
        for tries_left in reversed(range(_TRIES)):
            try:
                if self._put(name, data):
                    self._ask(ask, **name, **arguments)
                    return
            except Refused as refusal:
                if not tries_left or refusal.code not in _WORTH_RESENDING:
                    raise
        raise Failed("The box kept restarting while a file was sent.", "Check its cable.")

    def _put(self, name: dict[str, str], whole: bytes) -> bool:
        """False if the box lost what it had. It may also hold some from an earlier run."""
        held = 0
        while True:
            data = binascii.b2a_base64(whole[held : held + _PACK_PIECE], newline=False).decode()
            reply = self._ask("put", size=len(whole), start=held, data=data, **name)
            before, held = held, _field(reply, "held", int)
            if held >= len(whole) or held <= before:
                return held >= len(whole)

    def restart_for_maintenance(self) -> None:
        """Reboot to MicroPython's prompt. The port goes away, and may come back renamed."""
        with suppress(LinkLost):  # the reboot can overtake the reply
            self._ask("maintenance")


def _stored_game(row: object) -> StoredGame:
    match row:
        case [str(id), int(size), int(confirmed), *_] if 0 <= size <= _JOURNAL_LIMIT:
            return StoredGame(id, size, confirmed)
    raise _nonsense("games")


def _stored_pack(row: object) -> StoredPack:
    match row:
        case [str(id), int(size), int(number), *_] if 0 <= size <= _JOURNAL_LIMIT:
            return StoredPack(id, size, number <= _LAST_STARTER)
    raise _nonsense("crews")


def _check_protocol(protocol: int, version: str) -> None:
    if protocol != PROTOCOL:
        raise Failed(
            f"The box (firmware {version}) speaks protocol {protocol}, and this laptop {PROTOCOL}.",
            "Update the box with `batbox flash`."
            if protocol < PROTOCOL
            else f"Update batbox on this laptop to {version} or later.",
        )


def _field(reply: dict[str, Any], name: str, kind: type[T]) -> T:
    value = reply.get(name)
    if not isinstance(value, kind):
        raise _nonsense(name)
    return value


def _nonsense(name: str) -> Failed:
    return Failed(
        f"The box sent a reply whose '{name}' makes no sense.",
        "Install matching firmware with `batbox flash`.",
    )
