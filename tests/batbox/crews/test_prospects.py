"""The first look never turns away a card that the whole check would let in."""

from dataclasses import replace

import pytest

from batbox.crews.building.offers import Offers
from batbox.crews.building.prospects import Prospects
from batbox.crews.crew import Hire
from batbox.crews.legality import links
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, real_library
from tests.soak.real_crews import real_crew

SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 40))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("file", [REAL_CARDS, TODAYS_CARDS], ids=["2022", "today"])
def test_no_card_that_is_turned_away_could_have_been_hired(file, seed):
    library = real_library(file)
    offers, full = Offers(library), real_crew(seed, "Ours", file, deck=False)
    crew = replace(full, models=full.models[: max(2, len(full.models) - seed % 4)])
    crew = replace(crew, boss=None, affiliation="") if seed % 3 == 2 else crew
    verdict = offers.verdict(crew)
    prospects = Prospects(verdict)
    turned_away = [card for card in library.characters if not prospects.might_join(card)]
    assert turned_away
    for card in turned_away:
        larger = links.completed(replace(crew, models=(*crew.models, Hire(card))), library)
        assert set(offers.verdict(larger).problems) - set(verdict.problems), card.title
