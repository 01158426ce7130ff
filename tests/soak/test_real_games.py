"""Whole games between crews of the official app's cards."""

import functools

import pytest

from batbox.crews.edition import book_with_packs
from tests.batbox.crews.hiring_hall import real_library
from tests.soak.player import play
from tests.soak.real_crews import real_rosters


@functools.cache
def book(edition):
    return book_with_packs(edition, real_library())


def check(seeds):
    matches = [play(seed, real_rosters(seed), book) for seed in seeds]
    assert all(match.game.get("game", "winner") for match in matches)
    assert {crew.edition for match in matches for crew in match.rosters} == {"app"}


def test_a_few_games_between_real_crews_end_with_a_clean_audit():
    check(range(3))


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_games_between_real_crews_end_with_a_clean_audit(first):
    check(range(first, first + 100))
