"""Serving an application until it is told to stop."""

import asyncio
import gc
import socket
import traceback
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress

from aiohttp import web

from batbox.listening import lan_addresses, listen_at
from batbox.web.server.guard import GUARD

Work = Callable[[], Coroutine[None, None, None]]

_AGAIN_SECONDS = 1.0


class Server:
    def __init__(self, app: web.Application, listener: socket.socket) -> None:
        self.guard = app[GUARD]
        self._app = app
        self._listener = listener
        self._stopping = False
        app[SERVER] = self

    def stop(self) -> None:
        """Safe to call from a signal handler or another thread."""
        self._stopping = True

    async def run(self) -> None:
        self._runner = web.AppRunner(self._app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        gc.freeze()  # a full collection of all that is loaded would hold up a press's update
        try:
            await web.SockSite(self._runner, self._listener).start()
            while not self._stopping:
                await asyncio.sleep(0.05)
        finally:
            gc.unfreeze()
            await self._runner.cleanup()

    async def let_phones_in(self) -> None:
        """As `--lan` does at the start. Loopback is taken, so each other address is listened on."""
        listeners = listen_at(lan_addresses(), self.guard.port)
        self.guard.lan = True
        # The address that was printed at the start has no token, and so no longer opens anything.
        print(f"Phones are let in. The table is now at {self.guard.url}", flush=True)
        for listener in listeners:
            await web.SockSite(self._runner, listener).start()


SERVER = web.AppKey("server", Server)


def keep_running(app: web.Application, work: Work) -> None:
    """Have this run beside the pages, for as long as they are served."""

    async def beside(app: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(work())
        yield
        await ended(task)

    app.cleanup_ctx.append(beside)


async def despite_crashes(work: Work, on_crash: Callable[[], None] = lambda: None) -> None:
    """Nobody awaits work that runs all evening, so a crash would end it without a word."""
    reported = ""
    while True:
        try:
            return await work()
        except Exception as crash:
            if reported != (reported := repr(crash)):
                traceback.print_exception(crash)
            on_crash()
        await asyncio.sleep(_AGAIN_SECONDS)


async def ended(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
