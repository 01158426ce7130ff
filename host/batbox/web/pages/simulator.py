"""The simulated box, as a page of the app. It shows hands as a box does, so it is the laptop's."""

from aiohttp import web

from batbox.errors import Failed
from batbox.sim.face import Face
from batbox.web.live.tables import TABLES
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role, allow_own_frame

routes = web.RouteTableDef()


@routes.get("/simulator")
async def page(request: web.Request) -> web.Response:
    _face(request)
    return render(request, "pages/simulator.html")


@routes.get("/simulator/{name:.*}")
async def box(request: web.Request) -> web.StreamResponse:
    return allow_own_frame(await _face(request).respond(request))


def _face(request: web.Request) -> Face:
    require(request, Role.OWNER)
    if face := request.app[TABLES].face:
        return face
    raise Failed(
        "This app is not running the simulated box.",
        "It leaves that to `batbox sim` while that runs, and has none when it is given --port.",
    )
