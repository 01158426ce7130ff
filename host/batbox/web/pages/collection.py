"""The page on which a player says which miniatures they own."""

import asyncio

from aiohttp import web

from batbox.cards.library import search
from batbox.crews.building.offers import price
from batbox.web.club import miniatures
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.club.judge import judge
from batbox.web.pages.own_crews import own_crews
from batbox.web.pages.posted import Form, posted, search_words
from batbox.web.pages.workbench import Candidate
from batbox.web.server.frame import render

routes = web.RouteTableDef()

_MOST_FOUND = 80  # more than any affiliation's usual shelf


@routes.get("/crews/miniatures")
async def show(request: web.Request) -> web.Response:
    owned, words = miniatures.of(own_crews(request).player), search_words(request)
    cards = (await asyncio.to_thread(judge)).library.characters
    if words.strip():
        named = search(cards, words)
        crew = [
            card for card in cards if words.strip().lower() in map(str.lower, card.affiliations)
        ]
        found = crew or named[:_MOST_FOUND]
    else:
        found = sorted(filter(owned.has, cards), key=lambda card: card.alias)
    return render(
        request,
        "pages/miniatures.html",
        search=words,
        owned=owned,
        candidates=[Candidate(card) for card in found],
        affiliations=sorted({name for card in cards for name in card.affiliations}),
        price=price,
    )


@routes.post("/crews/miniatures")
async def change(request: web.Request) -> web.Response:
    await asyncio.to_thread(_change, own_crews(request), await posted(request))
    raise web.HTTPSeeOther(request.rel_url)


def _change(own: CrewFolder, form: Form) -> None:
    match form:
        case {"own": card}:
            miniatures.own(own.player, [judge().library.character(card)])
        case {"disown": card}:
            miniatures.own(own.player, [judge().library.character(card)], owned=False)
        case {"hired": _}:
            verdicts, _ = own.judged()
            crews = (verdict.lineup.crew for verdict in verdicts.values())
            miniatures.own(own.player, (hire.card for crew in crews for hire in crew.models))
