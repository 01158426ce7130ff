"""Filling in what a crew's objective cards lack, from what was said of them in earlier games."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from batbox.cards import model
from batbox.cards.library import Library
from batbox.cards.terms import Said
from batbox.crews.packing.profiles import Objective, Roster
from batbox.crews.packing.short_names import card_name
from batrules.skirmish.objectives.keywords import MEANINGS

KEYWORDS = [word for word, _ in MEANINGS]
MOST = 99  # VP or Resource points


def lacks_terms(card: model.Objective) -> bool:
    return card.vp is None or card.cost is None or not card.when


@lru_cache(1)
def shared_names(library: Library) -> frozenset[str]:
    """Those that two different cards have. A game does not record which of them it was."""
    counts = Counter(card.name for card in library.objectives if lacks_terms(card))
    return frozenset(card_name(name) for name, count in counts.items() if count > 1)


def usable(known: Mapping[str, Said], library: Library) -> dict[str, Said]:
    shared = shared_names(library)
    return {name: said for name, said in known.items() if name not in shared}


def filled_in(roster: Roster, known: Mapping[str, Said]) -> Roster:
    cards = (_filled(card, known.get(card_name(card.name), Said())) for card in roster.objectives)
    return replace(roster, objectives=tuple(cards))


def _filled(card: Objective, said: Said) -> Objective:
    """What its pack gives stands, and the box still asks for whatever no one has said."""
    vp, when = said.terms or (None, "")
    filled = replace(
        card,
        vp=_first(card.vp, vp),
        when=card.when or when,
        cost=_first(card.cost, said.cost),
        type=card.type or said.type,
    )
    if card.cost is not None or card.keywords or (filled.cost is None and not said.keywords):
        return filled
    return replace(
        filled,
        keywords=tuple(word for word in KEYWORDS if said.keywords.get(word)),
        unsure=" ".join(word for word in KEYWORDS if word not in said.keywords),
    )


def _first(printed: int | None, said: int | None) -> int | None:
    return said if printed is None and said is not None and 0 <= said <= MOST else printed
