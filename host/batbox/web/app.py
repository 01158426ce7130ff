"""The pages, put together behind the guard."""

import asyncio
from contextlib import suppress
from pathlib import Path

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from batbox.cards.pictures import Fetcher
from batbox.errors import BatboxError, Unusable
from batbox.web.club import handing_in
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.club.judge import judge
from batbox.web.club.players import PLAYERS, Players
from batbox.web.live import card_terms, routes
from batbox.web.live.live_page import SOCKETS, TERMS
from batbox.web.live.tables import TABLES, Tables
from batbox.web.pages import (
    box,
    builder,
    cards,
    collection,
    crews,
    history,
    join,
    odds,
    pictures,
    reports,
    simulator,
    terms,
    welcome,
)
from batbox.web.pages.navigation import navigation
from batbox.web.server.buttons import on_another_page
from batbox.web.server.frame import NAVIGATION, render
from batbox.web.server.guard import Guard
from batbox.web.server.jobs import JOBS, Jobs
from batbox.web.server.running import despite_crashes, keep_running

# `builder` has /crews/{file}, so it follows the other pages under /crews.
PAGES = (
    routes,
    simulator,
    join,
    welcome,
    box,
    cards,
    terms,
    crews,
    collection,
    builder,
    odds,
    reports,
    history,
    pictures,
)


def application(guard: Guard, tables: Tables) -> web.Application:
    app = guard.application(_explained)
    app[TABLES], app[PLAYERS], app[NAVIGATION] = tables, Players(), navigation
    app[SOCKETS], app[TERMS] = set(), card_terms.Keeper()
    keep_running(app, tables.run)
    keep_running(app, lambda: despite_crashes(lambda: app[TERMS].attend(tables)))
    keep_running(app, lambda: asyncio.to_thread(_read_ahead, app[PLAYERS]))
    app[JOBS], app[cards.FETCHER] = Jobs(), Fetcher()
    app.on_shutdown.extend([_close_sockets, app[JOBS].stop_all])
    for page in PAGES:
        app.add_routes(page.routes)
    app.router.add_static("/static", Path(__file__).parent / "static")
    return app


def _read_ahead(players: Players) -> None:
    """Load the cards and judge the crews now, so that the first visitor does not wait for that."""
    with suppress(BatboxError):  # a page will say what is wrong
        library = judge().library
        for card in library.objectives:
            library.among(card.characters)  # the builder asks this of every one
        CrewFolder().judged()
        handing_in.newest_first(players.all())


async def _close_sockets(app: web.Application) -> None:
    for socket in list(app[SOCKETS]):
        await socket.close(code=WSCloseCode.GOING_AWAY, drain=False)
    if face := app[TABLES].face:
        await face.close_pages()


@web.middleware
async def _explained(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPForbidden as refusal:
        if _wants_json(request):
            raise
        return render(request, "error.html", 403, problem=refusal.text, fix="")
    except web.HTTPNotFound:
        if _wants_json(request):
            raise
        problem, fix = "There is no such page.", "Pick one from the menu."
        return render(request, "error.html", 404, problem=problem, fix=fix)
    except BatboxError as error:
        status = 400 if isinstance(error, Unusable) else 409
        # An error for several lines of a list has each line's fix within its problem.
        problem, fix = on_another_page(error.problem), on_another_page(error.fix)
        if _wants_json(request):
            return web.json_response({"problem": problem, "fix": fix}, status=status)
        return render(request, "error.html", status, problem=problem, fix=fix)


def _wants_json(request: web.Request) -> bool:
    return "application/json" in request.headers.get("Accept", "")
