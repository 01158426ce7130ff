"""The web app's one connection to the box, which its pages take turns at."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import TypeVar

from batbox.link import Box, LinkLost, find_port, port_sharing
from batbox.link.channel import Channel
from batbox.link.ports import open_port

T = TypeVar("T")


class Cable:
    def __init__(self, port: str | None) -> None:
        self._port = port
        self._worker = ThreadPoolExecutor(1, "cable")  # one thread, so jobs never overlap
        self._held = ExitStack()
        self._box: Box | None = None

    async def use(self, job: Callable[[Box], T]) -> T:
        """Run a job with the box. With no box it raises `Failed`, as `connect` does."""
        return await asyncio.wrap_future(self._worker.submit(self._run, job))

    def close(self) -> None:
        self._worker.submit(self._hang_up)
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

    def _connect(self) -> Box:
        with ExitStack() as stack:
            stack.enter_context(port_sharing.holding())
            name = self._port or find_port()
            box = Box(Channel(stack.enter_context(open_port(name)), name))
            box.set_clock(int(time.time()))
            self._held = stack.pop_all()
        return box

    def _hang_up(self) -> None:
        self._box = None
        with suppress(OSError):  # closing a port that has gone
            self._held.close()
