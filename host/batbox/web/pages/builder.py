"""The crew builder. Every change is saved to the crew's file at once, so it keeps no state."""

import asyncio
from pathlib import Path

from aiohttp import web

from batbox.crews.building.offers import price
from batbox.crews.crew import Crew, Hire
from batbox.crews.files import plain_list
from batbox.crews.legality import deck
from batbox.crews.legality.check import cost
from batbox.errors import Failed
from batbox.web.club import handing_in, miniatures
from batbox.web.club.crew_folder import WRITING, CrewFolder, revision
from batbox.web.club.gallery import gallery
from batbox.web.club.judge import judge
from batbox.web.pages import workbench
from batbox.web.pages.own_crews import own_crews
from batbox.web.pages.posted import Form, posted, search_words
from batbox.web.server.frame import render

routes = web.RouteTableDef()


@routes.get("/crews/new")
async def choose_boss(request: web.Request) -> web.Response:
    owned, words = miniatures.of(own_crews(request).player), search_words(request)
    found = await asyncio.to_thread(lambda: workbench.bosses(judge().library, words, owned))
    return render(
        request,
        "pages/new_crew.html",
        crew=Crew("My crew"),
        search=words,
        owned=owned,
        candidates=found[: workbench.MOST_SHOWN],
        more=max(0, len(found) - workbench.MOST_SHOWN),
        price=price,
    )


@routes.post("/crews/new")
async def create(request: web.Request) -> web.Response:
    own, form = own_crews(request), await posted(request)
    if "only" in form:
        miniatures.offer_only_these(own.player, form["only"] == "mine")
        raise web.HTTPSeeOther(request.rel_url)
    path = await asyncio.to_thread(_create, own, form)
    raise web.HTTPSeeOther(request.rel_url.with_name(path.name))


@routes.get("/crews/{file}")
async def show(request: web.Request) -> web.Response:
    own = own_crews(request)
    path = own.find(request.match_info["file"])
    model = request.query.get("model", "")
    shown = await asyncio.to_thread(_shown, own, path, search_words(request), model)
    return render(request, "pages/crew.html", 200, **shown)


@routes.post("/crews/{file}")
async def change(request: web.Request) -> web.Response:
    own = own_crews(request)
    path, form = own.find(request.match_info["file"]), await posted(request)
    if "delete" in form:
        await asyncio.to_thread(own.discard, path)
        raise web.HTTPSeeOther("/crews")
    if "only" in form:
        miniatures.offer_only_these(own.player, form["only"] == "mine")
    else:
        await asyncio.to_thread(_change, own, path, form)
    if own.player and "hand-in" in form:
        await asyncio.to_thread(handing_in.hand_in, own.player, path)
    raise web.HTTPSeeOther("/crews" if _leaves(form) else request.rel_url)


def _leaves(form: Form) -> bool:
    return "done" in form or "hand-in" in form


def _create(own: CrewFolder, form: Form) -> Path:
    led = Crew("", (Hire(judge().library.character(form.get("hire", ""))),), boss=0)
    return own.create(workbench.with_terms(led, form))


def _change(own: CrewFolder, path: Path, form: Form) -> None:
    with WRITING:
        if form.get("revision") != revision(path):
            raise Failed(f"{path.name} has changed since this page was shown.", "Reload the page.")
        bench = workbench.Workbench(judge().crew(path), judge())
        changed = bench.changed(form)
        if not _leaves(form) or changed != bench.crew:  # only looking leaves the file as it is
            own.save(path, changed)


def _shown(own: CrewFolder, path: Path, words: str, model: str) -> dict[str, object]:
    stamp, owned = revision(path), miniatures.of(own.player)
    bench = workbench.Workbench(judge().crew(path), judge())
    lineup = bench.verdict.lineup
    candidates, more = bench.candidates(words, owned)
    opened = {str(place): place for place in range(len(lineup.members))}.get(model)
    return {
        "file": path.name,
        "revision": stamp,
        "crew": bench.crew,
        "verdict": bench.verdict,
        "costs": [price(*cost(lineup, member)) for member in lineup.members],
        "search": words,
        "owned": owned,
        "candidates": candidates,
        "more": more,
        "opened": opened,
        "purchases": [] if opened is None else bench.purchases(opened),
        "weapons_for": workbench.weapons_for,
        "deck": deck.cards(lineup),
        "deck_held": deck.held(lineup),
        "deck_size": deck.size(lineup),
        "objectives": bench.objectives(),
        "price": price,
        "picture_of": gallery().of,
        "as_text": "\n".join(plain_list.lines(bench.verdict)),
    }
