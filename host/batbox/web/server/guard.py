"""Who may reach a page, and as whom. The web app and the simulator's page share this."""

import secrets
from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from batbox.listening import LOOPBACK

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors '{}'"
_HEADERS = {
    "Content-Security-Policy": _POLICY.format("none"),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Role(StrEnum):
    OWNER = "owner"
    PLAYER = "player"
    A = "A"
    B = "B"
    SPECTATOR = "spectator"

    @property
    def side(self) -> str:
        """Empty for anyone who holds no cards."""
        return self.value if self in (Role.A, Role.B) else ""


class Ticket(NamedTuple):
    """What a token stands for."""

    role: Role
    table: str = ""  # a side's link is for one table, or it would open other players' hands


class Guard:
    """A link's token names a role. Without `lan`, whoever brings no token is the owner."""

    def __init__(self, port: int, lan: bool = False) -> None:
        self.port = port
        self.lan = lan
        self._tokens = defaultdict[Ticket, str](lambda: secrets.token_urlsafe(16))
        self.cookie = f"batbox-{port}"  # a browser shares one host's cookies among its ports
        self._laptops_cookie = f"{self.cookie}-laptop"  # outlasts a look at another role's link

    def link(self, role: Role, host: str = LOOPBACK, path: str = "/", table: str = "1") -> str:
        token = self._tokens[Ticket(role, table if role.side else "")]
        return f"http://{host}:{self.port}{path}?token={token}"

    @property
    def url(self) -> str:
        """The owner's address."""
        return self.link(Role.OWNER) if self.lan else f"http://{LOOPBACK}:{self.port}/"

    def sent_on_as(self, role: Role, address: str) -> web.HTTPSeeOther:
        return self._sent_on(self._tokens[Ticket(role)], address)

    def is_at_the_laptop(self, request: web.Request) -> bool:
        """Whatever role the browser has taken since."""
        held = self._holder(request.cookies.get(self._laptops_cookie, ""))
        return not self.lan or held == Ticket(Role.OWNER)

    def application(self, *middlewares: Middleware) -> web.Application:
        app = web.Application(middlewares=[self._admit, *middlewares])
        app[GUARD] = self
        app.on_response_prepare.append(_add_headers)
        return app

    def _ticket_of(self, request: web.Request) -> Ticket:
        """Raises HTTPForbidden if it has none."""
        found = self._holder(request.cookies.get(self.cookie, ""))
        if found is None and self.lan:
            raise web.HTTPForbidden(text="Scan the QR code on the laptop to join.")
        return found or Ticket(Role.OWNER)

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._from_own_page(request):
            raise web.HTTPForbidden(text="Open the address that batbox printed.")
        if "token" in request.query:
            raise self._exchanged(request)
        request[_TICKET] = self._ticket_of(request)
        return await handler(request)

    def _from_own_page(self, request: web.Request) -> bool:
        """Another site must not get in, by a script or by pointing its own name at this machine."""
        host = request.headers.get("Host", "").lower()
        own = f"http://{host}"
        reached = request.get_extra_info("sockname", (LOOPBACK,))[0]
        named = host.partition(":")[0] in (LOOPBACK, "localhost", reached)
        return named and request.headers.get("Origin", own) == own

    def _exchanged(self, request: web.Request) -> web.HTTPException:
        """The token moves into a cookie, out of sight of scripts and of the other player."""
        token = request.query["token"]
        if self._holder(token) is None:
            return web.HTTPForbidden(text="That link is out of date. Scan the QR code again.")
        return self._sent_on(token, "/" + request.rel_url.raw_path.lstrip("/"))

    def _sent_on(self, token: str, address: str) -> web.HTTPSeeOther:
        onward = web.HTTPSeeOther(address)
        onward.set_cookie(self.cookie, token, httponly=True, samesite="Lax")
        if self._holder(token) == Ticket(Role.OWNER):
            onward.set_cookie(self._laptops_cookie, token, httponly=True, samesite="Lax")
        return onward

    def _holder(self, token: str) -> Ticket | None:
        given = token.encode(errors="replace")
        for ticket, own in list(self._tokens.items()):
            if secrets.compare_digest(given, own.encode()):
                return ticket
        return None


GUARD = web.AppKey("guard", Guard)
_TICKET = web.RequestKey("ticket", Ticket)


def ticket(request: web.Request) -> Ticket:
    """As it was when the request came in, even if phones have since been let in."""
    return request[_TICKET]


def role(request: web.Request) -> Role:
    return ticket(request).role


def allow_own_frame(response: web.StreamResponse) -> web.StreamResponse:
    response.headers["Content-Security-Policy"] = _POLICY.format("self")
    return response


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
