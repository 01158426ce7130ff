"""Where a player gives a name, or comes back as themselves on another phone."""

import asyncio

from aiohttp import web

from batbox.archive import Archive
from batbox.archive.club import LONGEST_NAME
from batbox.archive.summary import name_key
from batbox.errors import Failed
from batbox.web.club import players
from batbox.web.club.players import PLAYERS, Player, Players
from batbox.web.live.tables import TABLES, Tables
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
    name = form.get("name", "")
    if not club.called(name):
        _refuse_a_seated_name(request.app[TABLES], name)
    named = await asyncio.to_thread(_named, club, player, name)
    raise players.sent_on_as(named, "/crews")


@routes.get("/welcome/{key}")
async def come_back(request: web.Request) -> web.Response:
    require(request, Role.PLAYER)
    if player := request.app[PLAYERS].with_key(request.match_info["key"]):
        raise players.sent_on_as(player, "/crews")
    raise Failed("That code is no player's.", "Scan the players' code, and give a name.")


def _refuse_a_seated_name(tables: Tables, name: str) -> None:
    """The host typed it for a game, or has removed its player. Taking it would open their hand."""
    seated = (each for table in tables.all() if table.is_in_use for each in table.follower.players)
    if name_key(name) in map(name_key, filter(None, seated)):
        raise Failed(
            "Someone is playing under that name.",
            "If that is you, ask the host for your side's code, and join after the game.",
        )


def _named(club: Players, player: Player | None, name: str) -> Player:
    if not player:
        return club.join(name)
    with Archive() as archive:
        if not player.is_called(name) and archive.club.has_played(player.name):
            raise Failed(f"Games are filed under {player.name}, so that name stays.")
    return club.rename(player, name)
