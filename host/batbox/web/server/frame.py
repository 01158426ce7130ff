"""What every page is given: its template, and the visitor's role.

A page module has `routes`, a `web.RouteTableDef`. Its handlers open `Archive()` as a command does,
inside `asyncio.to_thread` if that is slow. A `BatboxError` that they raise becomes an error page,
or `{"problem", "fix"}` for a request that accepts JSON.
"""

from collections.abc import Callable
from typing import NamedTuple

from aiohttp import web

from batbox.templating import templates
from batbox.web.server.guard import GUARD, Role, role


class Link(NamedTuple):
    path: str
    name: str


NAVIGATION = web.AppKey[Callable[[web.Request], list[Link]]]("navigation")

_TEMPLATES = templates("batbox.web")


def fragment(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(context)


def render(
    request: web.Request, template: str, status: int = 200, **context: object
) -> web.Response:
    """A page from `templates/`, which extends `base.html`."""
    page = fragment(
        template,
        role=role(request),
        navigation=request.app[NAVIGATION](request),
        section="/" + request.path.split("/")[1],
        can_leave=role(request) is not Role.OWNER and request.app[GUARD].is_at_the_laptop(request),
        **context,
    )
    return web.Response(text=page, status=status, content_type="text/html")


def require(request: web.Request, *roles: Role) -> None:
    if role(request) not in roles:
        raise refusal()


def refusal() -> web.HTTPForbidden:
    text = "Your link does not open this page. The laptop's Join page has the others."
    return web.HTTPForbidden(text=text)
