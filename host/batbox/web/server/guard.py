"""Who may reach a page, and as whom. The web app and the simulator's page share this."""

import secrets
from collections.abc import Iterable
from enum import StrEnum

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from batbox.web.server.listening import LOOPBACK

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Role(StrEnum):
    OWNER = "owner"
    A = "A"
    B = "B"
    SPECTATOR = "spectator"

    @property
    def side(self) -> str:
        """Empty for anyone who holds no cards."""
        return self.value if self in (Role.A, Role.B) else ""


class Guard:
    """A link's token names a role. Without `lan`, whoever brings no token is the owner."""

    def __init__(self, port: int, lan: bool = False, roles: Iterable[Role] = Role) -> None:
        self.port = port
        self.lan = lan
        self._tokens = {role: secrets.token_urlsafe(16) for role in roles}
        self.cookie = f"batbox-{port}"  # a browser shares one host's cookies among its ports

    def link(self, role: Role, host: str = LOOPBACK, path: str = "/") -> str:
        return f"http://{host}:{self.port}{path}?token={self._tokens[role]}"

    @property
    def url(self) -> str:
        """The owner's address."""
        return self.link(Role.OWNER) if self.lan else f"http://{LOOPBACK}:{self.port}/"

    def application(self, *middlewares: Middleware) -> web.Application:
        app = web.Application(middlewares=[self._admit, *middlewares])
        app[GUARD] = self
        app.on_response_prepare.append(_add_headers)
        return app

    def role_of(self, request: web.Request) -> Role:
        """Raises HTTPForbidden if it has none."""
        found = self._holder(request.cookies.get(self.cookie, ""))
        if found is None and self.lan:
            raise web.HTTPForbidden(text="Scan the QR code on the laptop to join.")
        return found or Role.OWNER

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._from_own_page(request):
            raise web.HTTPForbidden(text="Open the address that batbox printed.")
        if "token" in request.query:
            raise self._exchanged(request)
        self.role_of(request)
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
        onward = web.HTTPSeeOther("/" + request.rel_url.raw_path.lstrip("/"))
        onward.set_cookie(self.cookie, token, httponly=True, samesite="Lax")
        return onward

    def _holder(self, token: str) -> Role | None:
        given = token.encode(errors="replace")
        fits = (r for r, own in self._tokens.items() if secrets.compare_digest(given, own.encode()))
        return next(fits, None)


GUARD = web.AppKey("guard", Guard)


def role(request: web.Request) -> Role:
    return request.app[GUARD].role_of(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
