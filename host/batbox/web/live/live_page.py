"""A page that follows a box, at one address.

A GET gives the page, a WebSocket its new inside after every change, and a POST makes one of the
moves that it offers.
"""

import asyncio
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from markupsafe import Markup

from batbox.errors import Failed
from batbox.web.club.players import PLAYERS
from batbox.web.live import card_terms
from batbox.web.live.first_steps import first_steps
from batbox.web.live.moves import Move, Request
from batbox.web.live.position import Position
from batbox.web.live.seating import Seat, seat_of
from batbox.web.live.tables import TABLES
from batbox.web.server.frame import fragment, render
from batrules.game import SIDES, opponent

TERMS = web.AppKey("terms", card_terms.Keeper)
SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])


@dataclass
class View:
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)


Viewer = Callable[[Position, Seat], View]


async def serve(request: web.Request, title: str, viewer: Viewer) -> web.StreamResponse:
    if request.method == "POST":
        await _play(request, viewer)
        return web.Response(status=204)
    if request.method not in ("GET", "HEAD"):
        raise web.HTTPMethodNotAllowed(request.method, ("GET", "HEAD", "POST"))
    seat = seat_of(request)
    socket = web.WebSocketResponse(max_msg_size=64, heartbeat=10, timeout=1, compress=False)
    if not socket.can_prepare(request):
        return render(request, "live/page.html", title=title, inside=_inside(request, seat, viewer))
    await socket.prepare(request)
    request.app[SOCKETS].add(socket)
    showing = asyncio.create_task(_show(request, viewer, socket))
    try:
        async for _ in socket:
            pass
    finally:
        showing.cancel()
        request.app[SOCKETS].discard(socket)
    return socket


def _inside(request: web.Request, seat: Seat, viewer: Viewer) -> Markup:
    position = seat.table.follower.position
    view = viewer(position, seat) if position else View("live/inside.html")
    is_idle = not (position and position.has_sides)
    page = fragment(
        view.template,
        seat=seat,
        tables=request.app[TABLES].listed() if request.path == "/" else [],
        steps=first_steps(seat.table, request.app[PLAYERS]) if seat.is_laptop and is_idle else None,
        moment=_moment(seat, position) if position else "",
        trouble=seat.table.follower.trouble,
        unsaved=request.app[TERMS].catch_up() if seat.may_correct else "",
        **view.context,
    )
    return Markup(page)


def _redrawn(request: web.Request, seat: Seat, viewer: Viewer) -> Markup:
    """After a crash, the page must not go on showing an earlier position as if it were live."""
    try:
        return _inside(request, seat, viewer)
    except Exception as crash:  # whose words might name a hidden card
        traceback.print_exception(crash)
        return Markup('<p class="notice bad">batbox could not draw this. Play on at the box.</p>')


def _moment(seat: Seat, position: Position, records: int = 0) -> str:
    """Goes out with the page and comes back with a move, which must fit what the player saw."""
    return f"{position.id} {records or position.records} {seat.side}"


async def _show(request: web.Request, viewer: Viewer, socket: web.WebSocketResponse) -> None:
    """A slow phone skips positions. It never holds up the box or another page."""
    tables = request.app[TABLES]
    shown, drawn_from = "", None
    with suppress(ConnectionError):
        while True:
            news, seat = tables.news.next, seat_of(request)
            follower = seat.table.follower
            now = seat, follower.position, follower.trouble, follower.players, tables.listed()
            if now != drawn_from and (inside := _redrawn(request, seat, viewer)) != shown:
                shown = inside
                await socket.send_str(inside)
            drawn_from = now
            await news.wait()


async def _play(request: web.Request, viewer: Viewer) -> None:
    form = await request.post()
    async with seat_of(request).table.follower.moving:
        seat = seat_of(request)  # a new game may have begun meanwhile, with other players
        follower, side = seat.table.follower, seat.side
        position = follower.position
        if not position or form.get("moment") not in _moments(request, seat, position):
            raise Failed("The game has moved on, so nothing was changed.", "Look again.")
        offered = viewer(position, seat).moves
        move = next((move for move in offered if move.key == form.get("move")), None)
        if not move:
            raise Failed("That is not on offer, so nothing was changed.", "Look again.")
        # This move may let the other side's card go ahead, if that has been waiting for it.
        sides = [side] + [each for each in SIDES if each != side and position.is_playing(each)]
        await _send(seat, position, move.request)
        request.app[TERMS].learn(follower)
        while (now := follower.position) and now.records > position.records:
            follow_ups = (card_terms.follow_up(now, each) for each in sides)
            if known := next(filter(None, follow_ups), None):
                await _send(seat, now, known)
            position = now


def _moments(request: web.Request, seat: Seat, position: Position) -> list[str]:
    """When a move may have been chosen. A hand's still holds if only the other phone has moved."""
    movers, records = seat.table.follower.movers, position.records
    found, other = [_moment(seat, position)], opponent(seat.side)
    while request.path == "/hand" and movers.get((position.id, records)) == other:
        records -= 1
        found.append(_moment(seat, position, records))
    return found


async def _send(seat: Seat, position: Position, arguments: Request) -> None:
    table = seat.table
    await table.cable.use(lambda box: box.play(position.id, position.records, **arguments))
    table.follower.movers[position.id, position.records + 1] = seat.side
    await table.follower.look()
