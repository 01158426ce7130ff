"""Whole games between generated crews, which between them use every rule."""

import itertools
import math

import pytest

from batbox.compendium.book import version_1_4
from batbox.crews.packing import starter_packs
from batbox.crews.packing.crew_pack import traits_of
from tests.soak.crews import TRAITS_A_GAME
from tests.soak.player import play


def names(*kinds):
    return {rule.short for rule in version_1_4().rules if rule.kind in kinds}


def play_all(seeds):
    """The traits that took the table, the rules attacked with, and the kinds of record made."""
    fielded, wielded, made = set(), set(), set()
    for match in map(play, seeds):
        for profile in (profile for crew in match.rosters for profile in crew.models):
            fielded.update(rule.short for rule, _ in traits_of(profile, version_1_4()))
        wielded |= match.wielded
        for record in match.records:
            made.update(record.marks, record.action[:1])
            made.update("split" for a in record.answers if a[0] == "aim" and a[2][2][1:])
    return fielded, wielded, made


def check(seeds):
    fielded, wielded, made = play_all(seeds)
    assert names("trait") - fielded == set()
    assert names("weapon", "effect") - wielded == set()
    assert made >= {"undo", "redo", "correction", "override", "split", "objectives.play"}


def test_a_few_games_use_the_whole_compendium():
    once_round = math.ceil(len(names("trait")) / TRAITS_A_GAME)
    check(range(once_round + 12))  # a weapon can go unused in its one game


def test_the_practice_crews_finish_a_game():
    assert play(0, starter_packs.rosters()[:2]).game.get("game", "winner")


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_games_use_the_whole_compendium(first):
    check(range(first, first + 100))


@pytest.mark.soak
@pytest.mark.parametrize("pair", list(itertools.product(range(4), repeat=2)), ids=str)
def test_every_pair_of_practice_crews_finishes_its_games(pair):
    rosters = [starter_packs.rosters()[place] for place in pair]
    assert all(play(seed, rosters).game.get("game", "winner") for seed in range(3))
