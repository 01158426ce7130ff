"""The host's page of QR codes: one for all players, and others for spectators and for each side."""

import asyncio
from dataclasses import dataclass

import segno
from aiohttp import web
from markupsafe import Markup

from batbox.listening import LOOPBACK, lan_addresses
from batbox.web.club.players import PLAYERS
from batbox.web.live.tables import TABLES
from batbox.web.pages.posted import posted
from batbox.web.server.frame import render, require
from batbox.web.server.guard import GUARD, Role
from batbox.web.server.running import SERVER

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Invitation:
    name: str
    link: str

    @property
    def code(self) -> Markup:
        return Markup(segno.make(self.link).svg_inline(omitsize=True, dark="#000", light="#d9dce3"))


@routes.get("/join")
async def join(request: web.Request) -> web.Response:
    """A code that opens a hand is drawn only once it is asked for, by `show`."""
    require(request, Role.OWNER)
    guard, club, tables = request.app[GUARD], request.app[PLAYERS], request.app[TABLES].listed()
    addresses = lan_addresses() if guard.lan else [LOOPBACK]
    address = request.query["at"] if request.query.get("at") in addresses else addresses[0]
    others = {"spectators": Invitation("Spectators", guard.link(Role.SPECTATOR, address))}
    for table in tables:
        for side in (Role.A, Role.B):
            name = f"Side {side}" + f", {table.name}" * (len(tables) > 1)
            link = guard.link(side, address, "/hand", table.key)
            others[f"{table.key}{side}"] = Invitation(name, link)
    own = {
        player.id + "p": Invitation(
            player.name, guard.link(Role.PLAYER, address, f"/welcome/{player.key}")
        )
        for player in club.all()
    }
    everyone = Invitation("Players", guard.link(Role.PLAYER, address, "/crews"))
    return render(
        request,
        "pages/join.html",
        lan=guard.lan,
        shown=(others | own).get(request.query.get("show", ""), everyone),
        everyone=everyone,
        others=others,
        club=club,
        address=address,
        other_addresses=[other for other in addresses if other != address],
    )


@routes.post("/join")
async def change(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    form, guard, club = await posted(request), request.app[GUARD], request.app[PLAYERS]
    if "remove" in form:
        await asyncio.to_thread(club.remove, club.find(form["remove"]))
    elif not guard.lan:
        await request.app[SERVER].let_phones_in()
        raise guard.sent_on_as(Role.OWNER, "/join")  # from now on the laptop needs a token too
    raise web.HTTPSeeOther("/join")


@routes.post("/leave")
async def leave(request: web.Request) -> web.Response:
    """This makes the laptop's browser the laptop's again, after it has opened someone's link."""
    guard = request.app[GUARD]
    if guard.is_at_the_laptop(request):
        raise guard.sent_on_as(Role.OWNER, "/")
    onward = web.HTTPSeeOther("/")
    onward.del_cookie(guard.cookie)
    raise onward
