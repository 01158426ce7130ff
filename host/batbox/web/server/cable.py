"""The web app's connection to one box, which its pages take turns at."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import TypeVar

from batbox.link import Box, LinkLost, NoBox, port_sharing
from batbox.link.channel import Channel
from batbox.link.ports import open_port
from batbox.link.whereabouts import Whereabouts

T = TypeVar("T")


class Occupied(port_sharing.Lent):
    """A long job of the web app's own has the box."""


class Cable:
    def __init__(self, table: str, port: str) -> None:
        self.port = port  # empty while the box is unplugged; it may come back with another
        self.occupied = ""  # what a long job is doing with the box, such as "Backing up"
        self._table = table
        self._worker = ThreadPoolExecutor(1, "cable")  # one thread, so jobs never overlap
        self._held = ExitStack()
        self._box: Box | None = None

    async def use(self, job: Callable[[Box], T]) -> T:
        """Run a job with the box. With no box it raises `Failed`, as `connect` does."""
        self._require_free()
        return await asyncio.wrap_future(self._worker.submit(self._run, job))

    async def occupy(self, doing: str, job: Callable[[Box], T]) -> T:
        """For a long job. Meanwhile any other is refused at once, and does not queue behind it."""
        return await self._alone(doing, lambda: self._run(job))

    async def hand_over(self, doing: str, job: Callable[[str], T]) -> T:
        """The same, with the port closed: a job that restarts the box must open it by name."""
        return await self._alone(doing, lambda: self._run_by_name(job))

    async def close(self) -> None:
        await asyncio.wrap_future(self._worker.submit(self._hang_up))
        self._worker.shutdown()

    def _require_free(self) -> None:
        if self.occupied:
            problem = f"The laptop is busy with this box: {self.occupied.lower()}."
            raise Occupied(problem, "It comes back by itself.")

    async def _alone(self, doing: str, job: Callable[[], T]) -> T:
        self._require_free()
        self.occupied = doing
        try:
            return await asyncio.wrap_future(self._worker.submit(job))
        finally:
            self.occupied = ""

    def _run(self, job: Callable[[Box], T]) -> T:
        # Under the name that this box had, there may by now be another.
        if port_sharing.is_wanted() or (self._box and self._box.port != self.port):
            self._hang_up()
        self._box = self._box or self._connect()
        try:
            return job(self._box)
        except LinkLost:
            self._hang_up()
            raise

    def _run_by_name(self, job: Callable[[str], T]) -> T:
        self._hang_up()
        with port_sharing.holding(self._table):
            where = Whereabouts(name := self._name())
            try:
                return job(name)
            finally:
                with suppress(NoBox):
                    self.port = where.port()

    def _connect(self) -> Box:
        with ExitStack() as stack:
            stack.enter_context(port_sharing.holding(self._table))
            name = self._name()
            box = Box(Channel(stack.enter_context(open_port(name)), name))
            box.set_clock(int(time.time()))
            self._held = stack.pop_all()
        return box

    def _name(self) -> str:
        if not self.port:
            raise NoBox("The box is unplugged.", "Plug it in again.")
        return self.port

    def _hang_up(self) -> None:
        self._box = None
        with suppress(OSError):  # closing a port that has gone
            self._held.close()
