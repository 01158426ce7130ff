"""The starter crews as packs. They are compiled when wanted, so they always have today's rules."""

import functools
from collections.abc import Callable
from typing import Any

from batbox import toml
from batbox.cards import pack_files, starter
from batbox.cards.library import STARTER, find
from batbox.compendium.book import Compendium, version_1_4
from batbox.crews.packing import printed
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Roster


@functools.cache
def starter_packs() -> dict[str, bytes]:
    numbered = enumerate(rosters(), 1)
    return {f"{number}.pack": compile_pack(roster, version_1_4()) for number, roster in numbered}


def _todays_book(edition: str) -> Compendium:
    from batbox.cards.library import Library  # slow to load, and only an audit wants it
    from batbox.crews.edition import book_with_packs

    return book_with_packs(edition, Library.load())


def as_played(profile: Any, books: Callable[[str], Compendium] = _todays_book) -> bytes:
    """A journal's crew, with today's rules."""
    roster = Roster.from_json(profile)
    return compile_pack(roster, books(roster.edition))


def names() -> list[str]:
    return [toml.parse(text)["name"] for text in starter.crew_files().values()]


def rosters() -> list[Roster]:
    return [_roster(toml.parse(text)) for text in starter.crew_files().values()]


def _roster(crew: dict[str, Any]) -> Roster:
    pack = pack_files.bundled(STARTER)
    models = [find(pack.characters, hired["card"]) for hired in crew["models"]]
    deck = [(find(pack.objectives, name), copies) for name, copies in crew["objectives"].items()]
    return Roster(
        name=crew["name"],
        about=f"{crew['name']}: unofficial practice cards",
        models=tuple(map(printed.profile, models)),
        boss=next(place for place, card in enumerate(models, 1) if "Leader" in card.ranks),
        objectives=tuple(printed.objective(card, copies) for card, copies in deck),
    )
