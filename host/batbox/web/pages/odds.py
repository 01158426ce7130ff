"""The odds of one card attacking another. The address holds the whole question."""

import asyncio
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from aiohttp import web

from batbox.cards.library import handle
from batbox.cards.model import Character
from batbox.errors import BatboxError
from batbox.odds import Cards, Reckoning, Situation, Stage, between_cards, chart
from batbox.odds.stage import ATTACKER, TARGET
from batbox.web.club.judge import judge
from batbox.web.pages.posted import Form, whole_number
from batbox.web.server.frame import render

routes = web.RouteTableDef()


class _Number(NamedTuple):
    label: str
    table: str  # and its key, in a situation file
    key: str
    most: int


@dataclass(frozen=True)
class _Switch:
    """A paid or limited reaction."""

    field: str
    name: str
    alias: str  # of the model that has it
    is_on: bool


_NUMBERS = {
    "effort": _Number("Attacker's Effort", "attacker", "effort", 9),
    "target_effort": _Number("Target's Effort", "target", "effort", 9),
    "injury": _Number("Target's Injury", "target", "injury", 40),
    "stun": _Number("Target's Stun", "target", "stun", 40),
    "contact": _Number("Enemies on target", "table", "enemies_in_contact", 12),
}
_TOGGLES = {
    "moved": "Moved first",
    "cover": "Cover",
    "beyond_range": "Beyond range",
    "firing_blind": "Firing blind",
}
_REACTIONS = {ATTACKER: "reaction", TARGET: "target_reaction"}  # the field for each model's

Ticked = dict[str, list[str]]  # the reactions that are switched on, by model


@routes.get("/odds")
async def show(request: web.Request) -> web.Response:
    asked = dict(request.query)
    ticked = {model: request.query.getall(field, []) for model, field in _REACTIONS.items()}
    found = await asyncio.to_thread(_worked_out, asked, ticked)
    return render(
        request,
        "pages/odds.html",
        400 if found["trouble"] else 200,
        asked=asked,
        numbers=_NUMBERS,
        toggles=_TOGGLES,
        percent=chart.percent,
        **found,
    )


def _worked_out(asked: Form, ticked: Ticked) -> dict[str, Any]:
    library = judge().library
    cards = _labelled(library.characters)
    found: dict[str, Any] = {"cards": cards, "weapons": [], "answer": None, "trouble": None}
    try:
        for part in filter(asked.get, ("attacker", "target")):
            asked[part] = handle(library.character(asked[part]))
        if asked.get("attacker"):
            found["weapons"] = [w.name for w in library.character(asked["attacker"]).weapons]
        if asked.get("attacker") and asked.get("target"):
            options = _options(asked, found["weapons"])
            situation = between_cards(asked["attacker"], asked["target"], options, Cards(library))
            found["answer"] = _answer(_staged(situation, ticked))
    except BatboxError as error:
        found["trouble"] = error
    return found


def _labelled(cards: list[Character]) -> dict[str, str]:
    """By handle. Namesakes also get their name and crews, and if need be their id."""
    aliases, labels = Counter(card.alias for card in cards), {}
    for card in sorted(cards, key=lambda card: (card.alias.casefold(), card.reputation)):
        details = [f"{card.reputation} Rep"]
        if aliases[card.alias] > 1:
            details += [card.name] * (card.name not in ("Unknown", card.alias))
            details += ["/".join(card.affiliations), "Eternal" * card.eternal]
        labels[handle(card)] = ", ".join(filter(None, [card.alias, *details]))
    alike = Counter(labels.values())
    return {id: f"{text} (card {id})" if alike[text] > 1 else text for id, text in labels.items()}


def _options(asked: Form, weapons: list[str]) -> dict[str, dict[str, Any]]:
    options: dict[str, dict[str, Any]] = {"attacker": {}, "target": {}}
    options["table"] = {toggle: True for toggle in _TOGGLES if toggle in asked}
    if asked.get("weapon") in weapons:  # it may be left over from the last attacker
        options["weapon"] = {"name": asked["weapon"]}
    for field, (label, table, key, most) in _NUMBERS.items():
        if asked.get(field):
            options[table][key] = whole_number(asked[field], label, 0, most)
    return options


def _staged(situation: Situation, ticked: Ticked) -> Stage:
    """A tick may be left over from the last card, too."""
    stage = Stage(situation)
    attacker, target = (
        replace(
            stage.fighter(model),
            reactions=tuple(name for name in ticked[model] if name in stage.reactions_of(model)),
        )
        for model in (ATTACKER, TARGET)
    )
    return Stage(replace(situation, attacker=attacker, target=target))


def _answer(stage: Stage) -> dict[str, Any]:
    reckoning = Reckoning(stage)
    odds, (fate, table) = reckoning.at(stage.efforts), chart.drop_table(stage, reckoning)
    switches = []
    for reaction in sorted({*reckoning.left_out, *stage.switched_on}):
        field, alias = _REACTIONS[reaction.model], stage.fighter(reaction.model).profile.alias
        switches.append(_Switch(field, reaction.name, alias, reaction in stage.switched_on))
    return {
        "odds": odds,
        "average": odds.average_hits,
        "pool": list(chart.pool(stage, odds)),
        "reasons": chart.reasons(stage, odds, " (assumed)"),
        "switches": switches,
        "warnings": stage.warnings,
        "efforts": stage.efforts,
        "aim": fate,
        "table": table,
    }
