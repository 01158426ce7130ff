"""Running the web app until it is told to stop."""

import asyncio
import gc
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager

from aiohttp import web

from batbox.link import port_sharing
from batbox.web.app import application
from batbox.web.server.cable import Cable
from batbox.web.server.guard import Guard
from batbox.web.server.listening import listen


class Server:
    def __init__(self, listener: socket.socket, lan: bool, cable: Cable) -> None:
        self.guard = Guard(listener.getsockname()[1], lan)
        self._listener = listener
        self._cable = cable
        self._stopping = False

    def stop(self) -> None:
        """Safe to call from a signal handler or another thread."""
        self._stopping = True

    async def run(self) -> None:
        app = application(self.guard, self._cable)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        gc.freeze()  # a full collection of all that is loaded would hold up a press's update
        try:
            await web.SockSite(runner, self._listener).start()
            while not self._stopping:
                await asyncio.sleep(0.05)
        finally:
            gc.unfreeze()
            await runner.cleanup()


@contextmanager
def web_app(port: str | None, http_port: int = 0, lan: bool = False) -> Iterator[Server]:
    """`port` is the box's. The pages are served while `run()` is awaited."""
    with (
        port_sharing.serving(),
        listen(http_port, "--http-port", lan) as listener,
        closing(Cable(port)) as cable,
    ):
        yield Server(listener, lan, cable)
