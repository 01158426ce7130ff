"""The league table, results over all the games, and the verdict on the box's dice."""

import asyncio
from dataclasses import dataclass
from datetime import date

from aiohttp import web

from batbox.archive import Archive
from batbox.archive.club import LONGEST_NAME, Reported
from batbox.crews.crew import tidy_name
from batbox.errors import Unusable
from batbox.reports import wording
from batbox.reports.history import History, history
from batbox.reports.league import Standing, league
from batbox.web.club.players import PLAYERS
from batbox.web.pages import catching_up
from batbox.web.pages.posted import Form, posted, whole_number
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role

routes = web.RouteTableDef()

_MOST_VP = 999
_EARLIEST = date(2000, 1, 1)


@dataclass(frozen=True)
class Results:
    history: History
    league: list[Standing]
    reported: list[Reported]  # in the league's days, the latest first


@routes.get("/history")
async def show(request: web.Request) -> web.Response:
    await catching_up.with_the_boxes(request)
    days = {end: request.query.get(end, "") for end in ("from", "to")}
    first, last = _day(days["from"], date.min), _day(days["to"], date.max)
    demos = "demos" in request.query
    found = await asyncio.to_thread(_results, demos, first, last)
    names = [player.name for player in request.app[PLAYERS].all()]
    return render(
        request,
        "pages/history.html",
        results=found,
        demos=demos,
        days=days,
        today=date.today(),
        names=sorted({*names, *(row.name for row in found.history.players)}, key=str.casefold),
        longest_name=LONGEST_NAME,
        wording=wording,
    )


@routes.post("/history")
async def report(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    await asyncio.to_thread(_report, await posted(request))
    raise web.HTTPSeeOther(request.rel_url)


def _results(demos: bool, first: date, last: date) -> Results:
    with Archive() as archive:
        reported = [game for game in archive.club.reported() if first <= game.day <= last]
        return Results(history(archive, demos), league(archive, first, last), reported[::-1])


def _report(form: Form) -> None:
    with Archive() as archive:
        if "strike" in form:
            archive.club.strike_out(whole_number(form["strike"], "The result", 1, 10**9 - 1))
        else:
            archive.club.report(_reported(form))


def _reported(form: Form) -> Reported:
    day = _day(form.get("day", ""), date.today())
    if not _EARLIEST <= day <= date.today():
        raise Unusable(f"No game can have been played on {day}.", "Check the date.")
    a, b = (whole_number(form.get(f"vp-{side}", ""), "VP", 0, _MOST_VP) for side in "ab")
    by_vp = "A" if a > b else "B" if b > a else "draw"
    winner = form["winner"] if form.get("winner") in ("A", "B", "draw") else by_vp
    players = form.get("player-a", ""), form.get("player-b", "")
    crews = tidy_name(form.get("crew-a", "")), tidy_name(form.get("crew-b", ""))
    return Reported(day, players, crews, (a, b), winner)


def _day(text: str, otherwise: date) -> date:
    try:
        return date.fromisoformat(text.strip()) if text.strip() else otherwise
    except ValueError:
        raise Unusable(f"{text!r:.40} is not a date.", "Write it as 2026-12-31.") from None
