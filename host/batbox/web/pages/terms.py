"""The laptop's page for what the app's file leaves out of its objective cards."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from typing import get_args

import msgspec
from aiohttp import web

from batbox.archive import card_answers
from batbox.cards import term_sources, terms
from batbox.cards.library import Library, search
from batbox.cards.model import CardType, Objective
from batbox.cards.term_sources import Statement
from batbox.cards.terms import Said, Topic, Value
from batbox.compendium.book import folded
from batbox.crews.packing import known_terms
from batbox.crews.packing.short_names import card_name
from batbox.errors import Failed, Unusable
from batbox.home import folder
from batbox.web.club.gallery import gallery
from batbox.web.club.judge import judge
from batbox.web.live.position import Position
from batbox.web.live.tables import TABLES
from batbox.web.pages.posted import Form, posted, search_words, whole_number
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role
from batrules.skirmish.objectives.keywords import MEANINGS

_TYPES = [(name, name) for name in get_args(CardType) if name]

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Row:
    name: str  # on the box
    cards: list[Objective]  # its printings in the library
    said: Said
    is_shared: bool  # by two different cards

    @property
    def printed_vp(self) -> int | None:
        printed = {card.vp for card in self.cards}
        return printed.pop() if len(printed) == 1 else None

    @property
    def is_known(self) -> bool:
        return self.said != Said()

    @property
    def has_a_type(self) -> bool:
        return bool(self.cards) and all(card.type for card in self.cards)

    @property
    def tags(self) -> list[str]:
        vp, when = self.said.terms or (None, "")
        vp = vp if self.printed_vp is None else self.printed_vp
        timing = {"now": " now", "recount": " at the Recount"}.get(when, "")
        found = [f"{vp} VP{timing}"] * (vp is not None)
        found += [f"Costs {self.said.cost}"] * (self.said.cost is not None)
        found += [self.said.type] * bool(self.said.type)
        return found + [word for word, has in self.said.keywords.items() if has]

    @property
    def stamp(self) -> str:
        """Goes out with the form and comes back, so that it changes only what it showed."""
        return msgspec.json.encode(self.said, order="sorted").decode()


@routes.get("/cards/terms")
async def show(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    words, opened = search_words(request), request.query.get("card", "")
    rows = await asyncio.to_thread(_rows, _in_play(request))
    found = await asyncio.to_thread(_matching, rows, words)
    asked, saved = _asked(request), request.query.get("saved", "")
    if asked["known"]:
        found = [row for row in found if row.is_known or row.name == saved]
    addresses = map(gallery().of, rows[opened].cards if opened in rows else ())
    return render(
        request,
        "pages/terms.html",
        asked=asked,
        rows=found,
        opened=opened,
        address=next(filter(None, addresses), ""),
        saved=saved,
        types=_TYPES,
        keywords=MEANINGS,
        most=known_terms.MOST,
    )


@routes.post("/cards/terms")
async def save(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    form = await posted(request)
    await asyncio.to_thread(_save, form, _in_play(request))
    raise web.HTTPSeeOther(request.rel_url.with_query(_asked(request) | {"saved": form["card"]}))


def _asked(request: web.Request) -> dict[str, str]:
    """Which cards are listed."""
    return {"search": search_words(request), "known": request.query.get("known", "")}


def _in_play(request: web.Request) -> list[Position]:
    tables = [table for table in request.app[TABLES].all() if table.is_in_use]
    return [table.follower.position for table in tables if table.follower.position]


def _rows(in_play: list[Position]) -> dict[str, Row]:
    library, known = judge().library, _fit_to_show(in_play)
    shared, printings = known_terms.shared_names(library), _printings(library)
    return {
        name: Row(name, printings.get(name, []), known.get(name, Said()), name in shared)
        for name in (*printings, *known)
    }


def _printings(library: Library) -> dict[str, list[Objective]]:
    found = defaultdict(list)
    for card in filter(known_terms.lacks_terms, library.objectives):
        found[card_name(card.name)].append(card)
    return found


def _fit_to_show(in_play: list[Position]) -> dict[str, Said]:
    """That a card has been spoken of would give it away, until its game's log has named it."""
    card_answers.known()  # for games that were archived and never read
    logs = {
        position.id: "\n".join(
            str(note) for record in position.journal().records for note in record.notes
        )
        for position in in_play
    }

    def is_secret(said: Statement) -> bool:
        return said.game in logs and said.card not in logs[said.game]

    return term_sources.without(folder(), is_secret)


def _matching(rows: dict[str, Row], words: str) -> list[Row]:
    if not words.strip():
        return sorted(rows.values(), key=lambda row: folded(row.name))
    cards = [card for row in rows.values() for card in row.cards]
    names = [card_name(card.name) for card in search(cards, words)]
    names += [name for name, row in rows.items() if not row.cards and folded(words) in folded(name)]
    return [rows[name] for name in dict.fromkeys(names)]


def _save(form: Form, in_play: list[Position]) -> None:
    row = _rows(in_play).get(form.get("card", ""))
    if not row:
        raise Unusable("There is no such card.", "Reload the page.")
    if form.get("stamp") != row.stamp:
        raise Failed(f"{row.name} has changed since this page was shown.", "Reload the page.")
    given = {} if "forget" in form else terms.by_topic({row.name: _said(form, row)})
    forgotten: dict[Topic, Value | None] = dict.fromkeys(terms.by_topic({row.name: row.said}))
    term_sources.edit(folder(), forgotten | given)


def _said(form: Form, row: Row) -> Said:
    def number(field: str, what: str) -> int | None:
        text = form.get(field, "").strip()
        return whole_number(text, what, 0, known_terms.MOST) if text else None

    typed, when = number("vp", "VP"), form.get("when", "")
    vp = row.printed_vp if typed is None else typed
    if (when and vp is None) or (typed is not None and not when):
        raise Unusable("Give both its VP and when it scores, or neither.")
    words = {word: form[word] == "yes" for word in known_terms.KEYWORDS if form.get(word)}
    said = {"cost": number("cost", "Its cost"), "type": form.get("type", ""), "keywords": words}
    try:
        return msgspec.convert(said | {"terms": (vp, when) if when else None}, Said)
    except msgspec.ValidationError:
        raise Unusable("That is not one of the choices.", "Reload the page.") from None
