"""The owner's page of QR codes, one for each side and one for spectators."""

import segno
from aiohttp import web
from markupsafe import Markup

from batbox.web.server.frame import render, require
from batbox.web.server.guard import GUARD, Role
from batbox.web.server.listening import LOOPBACK, lan_addresses

_GUESTS = (
    (Role.A, "Side A", "/hand"),
    (Role.B, "Side B", "/hand"),
    (Role.SPECTATOR, "Spectators", "/"),
)

routes = web.RouteTableDef()


@routes.get("/join")
async def join(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    guard = request.app[GUARD]
    addresses = lan_addresses() if guard.lan else [LOOPBACK]
    address = request.query["at"] if request.query.get("at") in addresses else addresses[0]
    links = {name: guard.link(guest, address, path) for guest, name, path in _GUESTS}
    codes = {name: _qr_code(link) for name, link in links.items() if guard.lan}
    others = [other for other in addresses if other != address]
    return render(request, "join.html", links=links, codes=codes, others=others)


@routes.post("/leave")
async def leave(request: web.Request) -> web.Response:
    """Without --lan, this makes a browser that opened a side's link the owner's again."""
    onward = web.HTTPSeeOther("/")
    onward.del_cookie(request.app[GUARD].cookie)
    raise onward


def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link).svg_inline(omitsize=True, dark="#000", light="#d9dce3"))
