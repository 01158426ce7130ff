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

T = TypeVar("T")


class Cable:
    def __init__(self, table: str, port: str) -> None:
        self.port = port  # empty while the box is unplugged; it may come back with another
        self._table = table
        self._worker = ThreadPoolExecutor(1, "cable")  # one thread, so jobs never overlap
        self._held = ExitStack()
        self._box: Box | None = None

    async def use(self, job: Callable[[Box], T]) -> T:
        """Run a job with the box. With no box it raises `Failed`, as `connect` does."""
        return await asyncio.wrap_future(self._worker.submit(self._run, job))

    async def hand_over(self, job: Callable[[str], T]) -> T:
        """Close the port for a job that opens it by name, as one that restarts the box must."""
        return await asyncio.wrap_future(self._worker.submit(self._run_alone, job))

    async def close(self) -> None:
        await asyncio.wrap_future(self._worker.submit(self._hang_up))
        self._worker.shutdown()

    def _run(self, job: Callable[[Box], T]) -> T:
        if port_sharing.is_wanted():
            self._hang_up()
        self._box = self._box or self._connect()
        try:
            return job(self._box)
        except LinkLost:
            self._hang_up()
            raise

    def _run_alone(self, job: Callable[[str], T]) -> T:
        self._hang_up()
        with port_sharing.holding(self._table):
            return job(self._name())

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
