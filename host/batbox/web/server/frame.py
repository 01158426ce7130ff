"""What every page is given: its template, the visitor's role, and the box.

A page module has `routes`, a `web.RouteTableDef`. Its handlers open `Archive()` and
`Library.load()` as a command does, inside `asyncio.to_thread` if that is slow. A `BatboxError`
that they raise becomes an error page, or `{"problem", "fix"}` for a request that accepts JSON.
"""

from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from batbox.link import Box
from batbox.templating import templates
from batbox.web.server.cable import Cable
from batbox.web.server.guard import GUARD, Role, role

T = TypeVar("T")

CABLE = web.AppKey("cable", Cable)

_EVERYONE = tuple(Role)
_NAVIGATION = (
    ("/", "Table", _EVERYONE),
    ("/hand", "Hand", (Role.A, Role.B)),
    ("/crews", "Crews", (Role.OWNER,)),
    ("/odds", "Odds", _EVERYONE),
    ("/games", "Games", _EVERYONE),
    ("/history", "History", _EVERYONE),
    ("/join", "Join", (Role.OWNER,)),
)
_TEMPLATES = templates("batbox.web")


def fragment(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(context)


def render(
    request: web.Request, template: str, status: int = 200, **context: object
) -> web.Response:
    """A page from `templates/`, which extends `base.html`."""
    section = "/" + request.path.split("/")[1]
    links = [(path, name) for path, name, roles in _NAVIGATION if role(request) in roles]
    can_leave = role(request) is not Role.OWNER and not request.app[GUARD].lan
    context |= {"role": role(request), "navigation": links, "section": section}
    page = fragment(template, can_leave=can_leave, **context)
    return web.Response(text=page, status=status, content_type="text/html")


def require(request: web.Request, *roles: Role) -> None:
    if role(request) not in roles:
        text = "Your link does not open this page. The laptop's Join page has each side's link."
        raise web.HTTPForbidden(text=text)


async def with_box(request: web.Request, job: Callable[[Box], T]) -> T:
    return await request.app[CABLE].use(job)
