"""The list of one's own crews, with pasting a list and handing one in."""

import asyncio
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from aiohttp import web

from batbox import userfiles
from batbox.crews.crew import UNNAMED, tidy_name
from batbox.crews.files import pasted, plain_list
from batbox.crews.legality.check import Verdict
from batbox.errors import Unusable
from batbox.web.club import crew_news, handing_in
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.club.judge import judge
from batbox.web.club.players import PLAYERS
from batbox.web.live.tables import TABLES
from batbox.web.pages import pairing
from batbox.web.pages.own_crews import own_crews
from batbox.web.pages.posted import Form, posted
from batbox.web.server.buttons import on_another_page
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Pasted:
    file: str
    verdict: Verdict
    notes: list[str]  # on whatever was not read as a card


@routes.get("/crews")
async def crews(request: web.Request) -> web.Response:
    return await _listing(request)


@routes.post("/crews/paste")
async def paste(request: web.Request) -> web.Response:
    added = await asyncio.to_thread(_paste, own_crews(request), await posted(request))
    return await _listing(request, added=added)


@routes.post("/crews/load")
async def load(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    form = await posted(request)
    table = request.app[TABLES].find(form.get("table", ""))
    return await _listing(request, form, await pairing.load(form, request.app[PLAYERS], table))


@routes.post("/crews/starters")
async def add_starters(request: web.Request) -> web.Response:
    copied = await asyncio.to_thread(own_crews(request).add_starters)
    raise web.HTTPSeeOther("/crews" if copied else "/crews?starters=held")


@routes.post("/crews/hand-in")
async def hand_in(request: web.Request) -> web.Response:
    require(request, Role.PLAYER)
    own, form = own_crews(request), await posted(request)
    assert own.player
    if "back" in form:
        await asyncio.to_thread(handing_in.take_back, own.player)
    else:
        await asyncio.to_thread(handing_in.hand_in, own.player, own.find(form.get("file", "")))
    raise web.HTTPSeeOther("/crews")


@routes.get("/crews/handed-in/{player}")
async def handed_in(request: web.Request) -> web.Response:
    """Its models and what they carry. The deck stays its owner's secret, here as in the game."""
    own_crews(request)
    player = request.app[PLAYERS].find(request.match_info["player"])
    handed = await asyncio.to_thread(handing_in.required, player)
    without_deck = replace(handed.verdict.lineup.crew, deck=None)
    shown = await asyncio.to_thread(judge().offers.verdict, without_deck)
    text = "\n".join(plain_list.lines(shown))
    return render(request, "pages/handed_in.html", handed=handed, shown=shown, text=text)


async def _listing(
    request: web.Request,
    form: Form | None = None,
    outcome: pairing.Outcome | None = None,
    added: Pasted | None = None,
) -> web.Response:
    own = own_crews(request)
    verdicts, unreadable = await asyncio.to_thread(own.judged)
    handed, spoilt = await asyncio.to_thread(handing_in.newest_first, request.app[PLAYERS].all())
    mine = next((each for each in handed if each.player == own.player), None)
    namesakes = Counter(verdict.lineup.crew.name for verdict in verdicts.values())
    names = {path: _named(path, verdict, namesakes) for path, verdict in verdicts.items()}
    return render(
        request,
        "pages/crews.html",
        own=own,
        verdicts=verdicts,
        names=names,
        unreadable=unreadable,
        news=await asyncio.to_thread(crew_news.of, verdicts) if own.player else [],
        has_starters="starters" in request.query,
        added=added,
        handed=handed,
        spoilt=spoilt,
        mine=mine,
        match=None if own.player else pairing.choices(handed, names, form or {}),
        players=request.app[PLAYERS].all(),
        tables=request.app[TABLES].listed(),
        form=form or {},
        outcome=outcome,
    )


def _named(path: Path, verdict: Verdict, namesakes: Counter[str]) -> str:
    name = verdict.lineup.crew.name
    return f"{name} ({path.name})" if namesakes[name] > 1 else name


def _paste(own: CrewFolder, form: Form) -> Pasted:
    text = userfiles.tidied(form.get("list", ""))
    if not text.strip():
        raise Unusable("There is no list.", "Paste one in first: a model a line.")
    crew, notes = pasted.crew_in(text, "The list", judge().library)
    boss = judge().offers.verdict(crew).lineup.boss
    otherwise = crew.name or (f"{boss.card.alias}'s crew" if boss else UNNAMED)
    name = tidy_name(form.get("name", "")) or tidy_name(otherwise)
    path = own.create(replace(crew, name=name))
    return Pasted(path.name, judge().verdict(path), list(map(on_another_page, notes)))
