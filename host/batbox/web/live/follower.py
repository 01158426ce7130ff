"""Keeps up with the game on one box, through replugs, and wakes the pages that show it."""

import asyncio
import math
import time
from contextlib import suppress

from batbox.archive import Archive, Entry
from batbox.archive.sync import Report, sync
from batbox.crews.packing.crew_pack import open_pack
from batbox.errors import BatboxError
from batbox.link import Box, NoFirmware, Refused
from batbox.link.box import Kind
from batbox.link.port_sharing import Lent
from batbox.web.live.position import Position
from batbox.web.server.buttons import on_another_page
from batbox.web.server.cable import Cable
from batbox.web.server.running import despite_crashes
from batrules.formats.packs import Pack

_LOOK_SECONDS = 0.025
_RETRY_SECONDS = 0.3
_QUICK_SYNC_SECONDS = 1.0
_SEATING_SECONDS = 2.0
_CRASHED = "batbox itself went wrong, and is trying again. The laptop's terminal says more."
_SYNCING = "The laptop is copying this box's games. It comes back by itself."
_PIECE = 1 << 16  # more than a reply holds


class News:
    """Wakes every live page, which then sees whether its own table has changed."""

    def __init__(self) -> None:
        self.next = asyncio.Event()  # replaced by a new one each time that it is set

    def tell(self) -> None:
        told, self.next = self.next, asyncio.Event()
        told.set()


class Follower:
    def __init__(self, cable: Cable, news: News) -> None:
        self.position: Position | None = None  # the last one seen, also while the box is away
        self.players = ("", "")  # of its sides, as the archive names them
        self.began = 0.0  # or was first seen, if the box's clock was not set
        self.trouble = "Looking for the box."
        self.error: BatboxError | None = None  # what came of the last look, if not an answer
        self.synced = Report()  # the last sync that nobody asked for, with earlier ones' warnings
        self.moving = asyncio.Lock()  # held by the page whose move is on its way to the box
        self.movers: dict[tuple[str, int], str] = {}  # the side whose page made a game's record
        self._cable = cable
        self._news = news
        self._box: Box | None = None
        self._latest: Position | None = None
        self._head = ("", 0)
        self._packs: dict[str, Pack] = {}
        self._unkept: dict[str, bytes] = {}  # packs, which a sync would otherwise fetch again
        self._sync_is_due = True
        self._seat_again_at = math.inf

    @property
    def is_answered(self) -> bool:
        """False while asking the box something would fail, or take long."""
        return not self.error and self.trouble != _SYNCING

    async def run(self) -> None:
        try:
            await despite_crashes(self._keep_up, lambda: self._say(_CRASHED))
        finally:
            _keep(self.position)

    async def _keep_up(self) -> None:
        while True:
            await self.look()
            if time.monotonic() > self._seat_again_at:
                await self.seat_players()
            if self._sync_is_due and not self.trouble:
                await self._sync()
            await asyncio.sleep(_RETRY_SECONDS if self.trouble else _LOOK_SECONDS)

    async def look(self) -> None:
        try:
            position, trouble = await self._cable.use(self._catch_up), ""
            self.error = None
        except BatboxError as error:
            position, trouble = self.position, _in_a_line(error)
            self.error = error
            self._sync_is_due |= not isinstance(error, Lent)
        before = self.position
        is_another_game = (position and position.id) != (before and before.id)
        if position is not before or trouble != self.trouble:
            self.position, self.trouble = position, trouble
            self.players = ("", "") if is_another_game else self.players
            self._news.tell()
        if is_another_game:
            self.began = (position and position.started) or time.time()
            self._sync_is_due |= bool(before)  # which lets the box drop that one, when it is full
            await asyncio.to_thread(_keep, before)
            await self.seat_players()
        # A game whose end has been undone is unfinished again, in the archive too.
        elif position and position is not before and (position.over or (before and before.over)):
            await asyncio.sleep(_RETRY_SECONDS)  # the pages go first
            await self.keep()
            self._sync_is_due |= bool(position.over)  # only a sync tells the box that it is safe

    async def keep(self) -> None:
        """Put the game in the archive, as far as it has been seen."""
        await asyncio.to_thread(_keep, self.position)

    async def seat_players(self) -> None:
        """Archiving a game files it under the players who were paired for it."""
        position = self.position
        # The archive may be busy for a moment, which must not cost the players their hands.
        self._seat_again_at = time.monotonic() + _SEATING_SECONDS if position else math.inf
        players = await asyncio.to_thread(_keep, position)
        if players and position and self.position and position.id == self.position.id:
            self.players, self._seat_again_at = players, math.inf
            self._news.tell()

    async def _sync(self) -> None:
        self._sync_is_due = False
        notice = asyncio.get_running_loop().call_later(_QUICK_SYNC_SECONDS, self._say, _SYNCING)
        try:
            report = await self._cable.use(self._sync_what_is_new)
        except Lent:
            self._sync_is_due = True
            return
        except BatboxError as error:
            report = Report(failures=[f"The box was not synced. {error.problem}"])
        finally:
            notice.cancel()
        report.warnings = list(dict.fromkeys(self.synced.warnings + report.warnings))
        self.synced = report

    def _sync_what_is_new(self, box: Box) -> Report:
        with Archive() as archive:
            while self._unkept:
                archive.keep_pack(*self._unkept.popitem())
            return sync(box, archive, recheck=False)

    def _fetched(self, box: Box, id: str) -> Pack:
        pack = open_pack(data := _rest(box, id, "pack", b""))
        self._unkept[id] = data
        return pack

    def _say(self, trouble: str) -> None:
        self.trouble = trouble
        self._news.tell()

    def _catch_up(self, box: Box) -> Position | None:
        head = box.watch()
        if head != self._head or box is not self._box:
            self._latest = self._read(box, *head) if head[0] else None
            self._head, self._box = head, box
        return self._latest

    def _read(self, box: Box, id: str, records: int) -> Position:
        raw = self._latest.raw if self._latest and self._latest.id == id else b""
        if box is not self._box and not box.starts_with(id, raw):
            raw = b""
        raw = _rest(box, id, "game", raw, b' {"n":%d,' % records)
        position = Position(id, raw, self._latest)
        with suppress(Refused, LookupError, ValueError):  # the table can do without its cards
            self._packs = {
                pack: self._packs.get(pack) or self._fetched(box, pack)
                for pack in position.pack_ids
            }
            position.give_packs([self._packs[pack] for pack in position.pack_ids])
        return position


def archived(position: Position) -> Entry:
    """Put the game so far in the archive."""
    with Archive() as archive:
        return archive.keep(position.id, position.raw)


def _keep(position: Position | None) -> tuple[str, str] | None:
    """Returns its players, if it was kept."""
    with suppress(BatboxError):  # the box still has it, and a sync explains
        if position:
            return archived(position).players
    return None


def _rest(box: Box, id: str, kind: Kind, held: bytes, last: bytes = b"") -> bytes:
    """A whole line that holds `last` ends the file, which spares asking once more."""
    while piece := box.read(id, len(held), _PIECE, kind):
        held += piece
        if last and held.endswith(b"\n") and held.find(last, held.rfind(b"\n", 0, -1) + 1) >= 0:
            break
    return held


def _in_a_line(error: BatboxError) -> str:
    """The usual fix, to run the command again, does not apply: this tries again by itself."""
    fix = on_another_page(error.fix)
    waits = not fix or ("again" in fix and not isinstance(error, NoFirmware))
    return f"{error.problem} {'Waiting for it to come back.' if waits else fix}"
