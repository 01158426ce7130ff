"""The web page of a simulated box, and the loop that keeps the box running behind it."""

import asyncio
import json
from contextlib import suppress
from importlib import resources

from aiohttp import WSCloseCode, WSMsgType, web

from batbox.sim.box import SimulatedBox
from batbox.sim.panel import Panel, read_move
from batbox.sim.port import SerialPort
from batdevice.drivers.controls import BUTTON_PINS

_TICK_SECONDS = 0.008
_FILES = {
    "index.html": "text/html",
    "box.css": "text/css",
    "room.css": "text/css",
    "box.js": "text/javascript",
    "controls.js": "text/javascript",
    "display.js": "text/javascript",
    "icon.svg": "image/svg+xml",
}


def _file(name: str) -> web.Response:
    if name not in _FILES:
        raise web.HTTPNotFound
    body = (resources.files("batbox.sim") / "page" / name).read_bytes()
    return web.Response(body=body, content_type=_FILES[name], charset="utf-8")


class Face:
    def __init__(self, box: SimulatedBox, serial: SerialPort) -> None:
        self.serial_url = serial.url
        self.screen = box.screen
        self._panel = Panel(box)
        self._serial = serial
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}

    async def respond(self, request: web.Request) -> web.StreamResponse:
        """For a route that ends in `{name:.*}`: the page, its files, and `box`, its WebSocket."""
        name = request.match_info["name"] or "index.html"
        return await self._connect(request) if name == "box" else _file(name)

    async def close_pages(self) -> None:
        for page in list(self._pages):
            await page.close(code=WSCloseCode.GOING_AWAY, drain=False)

    async def run(self) -> None:
        """Until it is cancelled."""
        shown = None
        while True:
            self._panel.work()
            self._serial.run_box()
            if (signature := self._panel.signature()) != shown:
                shown = signature
                for changed in self._pages.values():
                    changed.set()
            await asyncio.sleep(_TICK_SECONDS)

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(max_msg_size=256, heartbeat=20, timeout=1)
        await page.prepare(request)
        self._pages[page] = asyncio.Event()
        showing = asyncio.create_task(self._show(page, self._pages[page]))
        held: dict[str, bool] = {}
        try:
            async for message in page:
                control, state = read_move(
                    json.loads(message.data) if message.type is WSMsgType.TEXT else None
                )
                held[control] = state
                self._panel.add((control, state))
        except ValueError:
            await page.close(code=WSCloseCode.UNSUPPORTED_DATA)
        finally:
            showing.cancel()
            del self._pages[page]
            # A page that goes away with BACK held must not undo the whole game.
            for key in BUTTON_PINS:
                if held.get(key):
                    self._panel.add((key, False))
        return page

    async def _show(self, page: web.WebSocketResponse, changed: asyncio.Event) -> None:
        """A slow page skips frames. It never holds up the box or another page."""
        shown = None
        with suppress(ConnectionError):
            while True:
                changed.clear()
                if (view := self._panel.view()) != shown:
                    shown = view
                    await page.send_json(view)
                await changed.wait()
