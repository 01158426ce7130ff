"""The boxes that the web app knows. Each is a table, and one of them may be simulated."""

import asyncio
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from aiohttp import web

from batbox.errors import BatboxError, Unusable
from batbox.home import folder
from batbox.link import ports
from batbox.sim import live
from batbox.sim.face import Face
from batbox.web.live.follower import Follower, News
from batbox.web.live.surveyor import Surveyor
from batbox.web.server.cable import Cable
from batbox.web.server.running import despite_crashes, ended

SIMULATED = "sim"
_LOOK_SECONDS = 1.0


@dataclass(frozen=True)
class Table:
    key: str  # in addresses: its number, or `SIMULATED`
    cable: Cable
    follower: Follower
    surveyor: Surveyor

    @property
    def is_simulated(self) -> bool:
        return self.key == SIMULATED

    @property
    def name(self) -> str:
        return "Simulated box" if self.is_simulated else f"Table {self.key}"

    @property
    def is_here(self) -> bool:
        """A box that a job is restarting leaves USB for a moment, and still counts."""
        return bool(self.cable.port or self.cable.occupied)

    @property
    def is_in_use(self) -> bool:
        """Whether a game was going on there when it was last seen."""
        position = self.follower.position
        return bool(position and position.has_sides and not position.over)


class Tables:
    def __init__(self, given: Sequence[str] = ()) -> None:
        """With ports `given`, those are all the tables that there are."""
        self.news = News()
        self.face: Face | None = None  # unless the simulator is that of a `batbox sim`
        self.installing = False  # a Pico that appears meanwhile belongs to the installer
        self._is_fixed = bool(given)
        self._tables: dict[str, Table] = {}  # by the Pico's serial number, or else the port
        self._following: list[asyncio.Task[None]] = []
        self._simulating: asyncio.Task[None] | None = None
        self._simulator = ExitStack()
        for port in given:
            self._add(port, port)
        if not given:
            self._add(SIMULATED, "")

    def listed(self) -> list[Table]:
        """The first is the one that a page shows unasked. There is always one.

        A real box takes over from the simulated one, but no game in play drops out of the list.
        """
        real = [table for table in self._tables.values() if not table.is_simulated]
        found = [table for table in real if table.is_here or table.is_in_use]
        if simulated := self._tables.get(SIMULATED):
            is_needed = simulated.is_in_use or not any(table.is_here for table in real)
            found += [simulated] * is_needed
        return found

    def all(self) -> list[Table]:
        return list(self._tables.values())

    def find(self, key: str) -> Table:
        """An empty key gives the first."""
        if not key:
            return self.listed()[0]
        for table in self._tables.values():
            if table.key == key:
                return table
        raise Unusable(f"There is no table {key!r:.20}.", "Pick one on the Table page.")

    async def run(self) -> None:
        try:
            await despite_crashes(self._keep_looking, self._follow_new_tables)
        finally:
            await asyncio.gather(*map(ended, self._following))
            await asyncio.gather(*(table.cable.close() for table in self.all()))
            await self._stop_simulating()  # last, as a cable may be waiting for its answer

    async def _keep_looking(self) -> None:
        while True:
            if not self._is_fixed:
                await self._look_for_boxes()
            self._follow_new_tables()
            await asyncio.sleep(_LOOK_SECONDS)

    def _follow_new_tables(self) -> None:
        for table in self.all()[len(self._following) :]:
            self._following.append(asyncio.create_task(table.follower.run()))

    async def _look_for_boxes(self) -> None:
        before = self.listed()
        self._tables[SIMULATED].cable.port = await self._simulator_port()
        plugged = await asyncio.to_thread(ports.plugged_in)
        for serial, port in plugged.items():
            if serial not in self._tables and not self.installing:
                self._add(serial, port)
        for serial, table in self._tables.items():
            if not table.is_simulated and (table.is_here or not self.installing):
                table.cable.port = plugged.get(serial, "")
        if self.listed() != before:
            self.news.tell()

    async def _simulator_port(self) -> str:
        """Run the simulated box here, unless `batbox sim` does."""
        try:
            if live.is_wanted(folder("sim")):
                await self._stop_simulating()
            elif not self.face:
                self.face = self._simulator.enter_context(
                    live.simulator(folder("sim"), yields=True)
                )
                self._simulating = asyncio.create_task(despite_crashes(self.face.run))
        except BatboxError:
            pass  # the table then says that its box is away
        if self.face:
            return self.face.serial_url
        return await asyncio.to_thread(ports.simulator_url) or ""

    async def _stop_simulating(self) -> None:
        if self.face and self._simulating:
            await ended(self._simulating)
            await self.face.close_pages()
        self.face = None
        self._simulator.close()

    def _add(self, name: str, port: str) -> None:
        number = 1 + sum(not table.is_simulated for table in self._tables.values())
        key = SIMULATED if name == SIMULATED else str(number)
        cable = Cable(key, port)
        follower = Follower(cable, self.news)
        self._tables[name] = Table(key, cable, follower, Surveyor(cable, follower))


TABLES = web.AppKey("tables", Tables)
