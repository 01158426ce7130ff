"""The server of `batbox sim`: a simulated box, and no other page."""

import socket

from aiohttp import web

from batbox.sim.face import Face
from batbox.web.server.guard import Guard
from batbox.web.server.running import Server, keep_running


def box_alone(face: Face, listener: socket.socket, lan: bool) -> Server:
    app = Guard(listener.getsockname()[1], lan).application()
    app.add_routes([web.get("/{name:.*}", face.respond)])
    app.on_shutdown.append(lambda app: face.close_pages())
    keep_running(app, face.run)
    return Server(app, listener)
