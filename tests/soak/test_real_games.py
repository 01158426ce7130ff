"""Whole games between crews of the official app's cards."""

import functools
import random

import pytest

from batbox.crews.edition import book_with_packs
from batbox.crews.packing import starter_packs
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, real_library
from tests.soak.player import play
from tests.soak.real_crews import real_rosters

FILES = {"app": REAL_CARDS, "2023": TODAYS_CARDS}


@functools.cache
def book(edition):
    return book_with_packs(edition, real_library(FILES.get(edition, REAL_CARDS)))


def todays_rosters(seed):
    """One game in four is against older cards: the app's of 2022, or a practice crew."""
    if seed % 8 == 3:
        return real_rosters(seed, (REAL_CARDS, TODAYS_CARDS))
    ours, theirs = real_rosters(seed, TODAYS_CARDS)
    return [ours, random.Random(seed).choice(starter_packs.rosters()) if seed % 8 == 7 else theirs]


def editions_played(seeds, rosters):
    matches = [play(seed, rosters(seed), book) for seed in seeds]
    assert all(match.game.get("game", "winner") for match in matches)
    return {crew.edition for match in matches for crew in match.rosters}


def test_a_few_games_between_crews_of_2022_end_with_a_clean_audit():
    assert editions_played(range(3), real_rosters) == {"app"}


def test_a_few_games_with_todays_cards_end_with_a_clean_audit():
    assert editions_played(range(8), todays_rosters) == {"1.4", "app", "2023"}


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_games_between_crews_of_2022_end_with_a_clean_audit(first):
    assert editions_played(range(first, first + 100), real_rosters) == {"app"}


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_games_with_todays_cards_end_with_a_clean_audit(first):
    assert editions_played(range(first, first + 100), todays_rosters) == {"1.4", "app", "2023"}
