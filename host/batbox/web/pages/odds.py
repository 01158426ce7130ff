"""The odds of one card attacking another. The address holds the whole question."""

import asyncio
from typing import Any

from aiohttp import web

from batbox.cards.library import Library, handle
from batbox.errors import BatboxError
from batbox.odds import Stage, chart, read_situation, reckon
from batbox.web.pages.posted import Form, whole_number
from batbox.web.server.frame import render

routes = web.RouteTableDef()

# Each field's label, and its table and key in a situation file.
_NUMBERS = {
    "effort": ("Attacker's Effort", "attacker", "effort"),
    "target_effort": ("Target's Effort", "target", "effort"),
    "injury": ("Target's Injury", "target", "injury"),
    "stun": ("Target's Stun", "target", "stun"),
    "contact": ("Enemies on target", "table", "enemies_in_contact"),
}
_TOGGLES = {
    "moved": "Moved first",
    "cover": "Cover",
    "beyond_range": "Beyond range",
    "firing_blind": "Firing blind",
}
_MOST = 40


@routes.get("/odds")
async def show(request: web.Request) -> web.Response:
    asked = dict(request.query)
    found = await asyncio.to_thread(_worked_out, asked)
    return render(
        request,
        "pages/odds.html",
        400 if found["trouble"] else 200,
        asked=asked,
        numbers=_NUMBERS,
        toggles=_TOGGLES,
        handle=handle,
        percent=chart.percent,
        **found,
    )


def _worked_out(asked: Form) -> dict[str, Any]:
    library = Library.load()
    cards = sorted(library.characters, key=lambda card: card.alias.casefold())
    found: dict[str, Any] = {"cards": cards, "weapons": [], "answer": None, "trouble": None}
    try:
        for part in filter(asked.get, ("attacker", "target")):
            asked[part] = handle(library.character(asked[part]))
        if asked.get("attacker"):
            found["weapons"] = [w.name for w in library.character(asked["attacker"]).weapons]
        if asked.get("attacker") and asked.get("target"):
            situation = read_situation(_document(asked, found["weapons"]), "This attack")
            found["answer"] = _answer(Stage(situation))
    except BatboxError as error:
        found["trouble"] = error
    return found


def _document(asked: Form, weapons: list[str]) -> dict[str, Any]:
    document: dict[str, Any] = {part: {"card": asked[part]} for part in ("attacker", "target")}
    document["table"] = {toggle: True for toggle in _TOGGLES if toggle in asked}
    if asked.get("weapon") in weapons:  # it may be left over from the last attacker
        document["weapon"] = {"name": asked["weapon"]}
    for field, (label, table, key) in _NUMBERS.items():
        if asked.get(field):
            document[table][key] = whole_number(asked[field], label, 0, _MOST)
    return document


def _answer(stage: Stage) -> dict[str, Any]:
    odds, (fate, table) = reckon(stage), chart.drop_table(stage)
    return {
        "odds": odds,
        "average": odds.average_hits,
        "pool": list(chart.pool(stage, odds)),
        "reasons": chart.reasons(stage, odds, " (assumed)"),
        "warnings": stage.warnings,
        "efforts": stage.efforts,
        "aim": fate,
        "table": table,
    }
