"""The links at the top of every page."""

from aiohttp import web

from batbox.web.live.tables import TABLES
from batbox.web.server.frame import Link
from batbox.web.server.guard import Role, role

_EVERYONE = tuple(Role)
_LAPTOP = (Role.OWNER,)
_SIMULATOR = Link("/simulator", "Simulator")
_LINKS = {
    Link("/", "Table"): _EVERYONE,
    _SIMULATOR: _LAPTOP,
    Link("/hand", "Hand"): (Role.PLAYER, Role.A, Role.B),
    Link("/cards", "Cards"): _LAPTOP,
    Link("/crews", "Crews"): (Role.OWNER, Role.PLAYER),
    Link("/odds", "Odds"): _EVERYONE,
    Link("/games", "Games"): _EVERYONE,
    Link("/history", "History"): _EVERYONE,
    Link("/box", "Box"): _LAPTOP,
    Link("/join", "Join"): _LAPTOP,
}


def navigation(request: web.Request) -> list[Link]:
    simulates = any(table.is_simulated for table in request.app[TABLES].listed())
    links = [link for link, roles in _LINKS.items() if role(request) in roles]
    return [link for link in links if link != _SIMULATOR or simulates]
