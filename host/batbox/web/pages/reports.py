"""The list of games, each one's battle report, and who played it."""

import asyncio
import re
from math import ceil

from aiohttp import web

from batbox.archive import Archive, Entry
from batbox.archive.club import LONGEST_NAME
from batbox.archive.journal import Journal, read_or_refuse
from batbox.reports import exports, wording
from batbox.reports.battle import battle_report
from batbox.web.live.tables import TABLES
from batbox.web.pages import catching_up
from batbox.web.pages.posted import posted, whole_number
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role

routes = web.RouteTableDef()

GAMES_A_PAGE = 50
# A report carries its own style, which the other pages' policy would refuse.
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
_DOWNLOADS = {"html": exports.as_html, "csv": exports.as_csv}


@routes.get("/games")
async def games(request: web.Request) -> web.Response:
    await catching_up.with_the_boxes(request)
    entries = await asyncio.to_thread(_newest_first)
    pages = max(1, ceil(len(entries) / GAMES_A_PAGE))
    page = whole_number(request.query.get("page", "1"), "The page", 1, pages)
    return render(
        request,
        "pages/games.html",
        entries=entries[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE],
        page=page,
        pages=pages,
        players=sorted({name for entry in entries for name in entry.players if name}),
        longest_name=LONGEST_NAME,
        wording=wording,
    )


@routes.get("/games/{id}")
async def report(request: web.Request) -> web.Response:
    await catching_up.with_the_boxes(request)
    id = request.match_info["id"]
    page = await asyncio.to_thread(lambda: battle_report(*_read(id), back="/games"))
    headers = {"Content-Security-Policy": _REPORT_POLICY}
    return web.Response(text=page, content_type="text/html", headers=headers)


@routes.get("/games/{id}/report.{format:html|csv}")
async def download(request: web.Request) -> web.Response:
    await catching_up.with_the_boxes(request)
    format = request.match_info["format"]
    entry, journal = await asyncio.to_thread(_read, request.match_info["id"])
    name = re.sub("[^0-9a-z]", "-", entry.id)
    return web.Response(
        body=await asyncio.to_thread(_DOWNLOADS[format], entry, journal),
        content_type=f"text/{format}",
        headers={"Content-Disposition": f'attachment; filename="game-{name}.{format}"'},
    )


@routes.post("/games/{id}/players")
async def name_players(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    form = await posted(request)
    await asyncio.to_thread(_name, request.match_info["id"], form.get("a", ""), form.get("b", ""))
    for table in request.app[TABLES].all():
        await table.follower.seat_players()
    raise web.HTTPSeeOther(request.rel_url.with_path("/games").with_query(request.query))


def _newest_first() -> list[Entry]:
    with Archive() as archive:
        return archive.entries()[::-1]


def _read(id: str) -> tuple[Entry, Journal]:
    with Archive() as archive:
        entry = archive.find(id)
        return entry, read_or_refuse(entry.id, archive.raw(entry.id))


def _name(id: str, a: str, b: str) -> None:
    with Archive() as archive:
        archive.name_players(archive.find(id).id, a, b)
