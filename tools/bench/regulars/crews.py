"""Legal crews of eight real cards, each with a legal Objective deck."""

import functools
import itertools
import random
from collections.abc import Iterator

from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew
from batbox.crews.packing.crew_pack import traits_of
from batbox.crews.packing.fielding import Fielded, field
from tests.batbox.crews.hiring_hall import real_library
from tests.soak.real_crews import real_crew

MODELS = 8
_SPECIALISTS = 3  # with fewer a side, a game has no room for 16 Special actions


def pairs() -> Iterator[list[bytes]]:
    """The packs of each next two seeds that give such a crew."""
    for ours, theirs in zip(_crews("Ours"), _crews("Theirs"), strict=True):
        yield [ours.pack(), theirs.pack()]


@functools.cache
def _offers() -> Offers:
    return Offers(real_library())


def _crews(name: str) -> Iterator[Fielded]:
    for seed in itertools.count():
        crew = real_crew(seed, name)
        if len(crew.models) == MODELS:
            verdict = _offers().verdict(_with_a_deck(crew, random.Random(seed)))
            fielded = field(verdict.lineup)
            if (
                verdict.legal
                and fielded.roster.objectives
                and _specialists(fielded) >= _SPECIALISTS
            ):
                yield fielded


def _with_a_deck(crew: Crew, chance: random.Random) -> Crew:
    while offers := list(_offers().objectives(crew)):
        crew = chance.choice(offers).crew
    return crew


def _specialists(fielded: Fielded) -> int:
    """Models with a Special action of their own."""
    return sum(
        any(
            "Special action" in rule.declared["summary"]
            for rule, _ in traits_of(card, fielded.book)
        )
        for card in fielded.roster.models
    )
