"""Where a player gives a name, or comes back as themselves on another phone."""

import asyncio

from aiohttp import web

from batbox.archive import Archive
from batbox.archive.club import LONGEST_NAME
from batbox.errors import Failed
from batbox.web.club import players
from batbox.web.club.players import PLAYERS, Player, Players
from batbox.web.pages.posted import posted
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role

routes = web.RouteTableDef()


@routes.get("/welcome")
async def ask_name(request: web.Request) -> web.Response:
    require(request, Role.PLAYER)
    player = players.visitor(request)
    return render(request, "pages/welcome.html", player=player, longest_name=LONGEST_NAME)


@routes.post("/welcome")
async def give_name(request: web.Request) -> web.Response:
    require(request, Role.PLAYER)
    form, club, player = await posted(request), request.app[PLAYERS], players.visitor(request)
    if "leave" in form:
        raise players.sent_on_as_nobody("/welcome")
    named = await asyncio.to_thread(_named, club, player, form.get("name", ""))
    raise players.sent_on_as(named, "/crews")


@routes.get("/welcome/{key}")
async def come_back(request: web.Request) -> web.Response:
    require(request, Role.PLAYER)
    if player := request.app[PLAYERS].with_key(request.match_info["key"]):
        raise players.sent_on_as(player, "/crews")
    raise Failed("That code is no player's.", "Scan the players' code, and give a name.")


def _named(club: Players, player: Player | None, name: str) -> Player:
    if not player:
        return club.join(name)
    with Archive() as archive:
        if not player.is_called(name) and archive.club.has_played(player.name):
            raise Failed(f"Games are filed under {player.name}, so that name stays.")
    return club.rename(player, name)
