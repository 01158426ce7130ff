"""Whose crews a request is about. No address names an owner, so nobody can reach another's."""

from aiohttp import web

from batbox.web.club import players
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.server.frame import require
from batbox.web.server.guard import Role, role


def own_crews(request: web.Request) -> CrewFolder:
    """A player who has yet to give a name is sent to do that first."""
    require(request, Role.OWNER, Role.PLAYER)
    player = players.visitor(request)
    if role(request) is Role.PLAYER and not player:
        raise web.HTTPSeeOther("/welcome")
    return CrewFolder(player)
