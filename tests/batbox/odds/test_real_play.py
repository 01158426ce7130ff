"""The odds against the game itself, played once for every way that its dice can fall."""

import itertools
import random
import re
from dataclasses import replace
from functools import cache

import pytest

from batbox.compendium.book import version_1_4
from batbox.errors import Failed, Unusable
from batbox.odds import Reckoning, Stage, declared, endings, own_dice, reckon, reckoning
from batbox.odds.bearing import Bearing
from batrules.skirmish.engine.compiled import Use
from tests.batbox.crews.hiring_hall import TODAYS_CARDS
from tests.batbox.odds.best_play import best_play
from tests.batbox.odds.real_pairs import Pair, pairs
from tests.batbox.odds.situations import staged
from tests.soak.crews import written

ABOUT_ATTACKS = re.compile("attacking|defending|dropping|'(attacks|defense|strength)',|soften|soak")


@cache
def rules(*kinds):
    book = version_1_4()
    found = [rule for rule in book.rules if rule.kind in kinds]
    return [
        r for r in found if r.kind != "trait" or ABOUT_ATTACKS.search(str(book.compiled(r).faces))
    ]


def small_situation(seed, most_dice):
    chance = random.Random(seed)

    def some(count, *kinds):
        return [written(rule, chance) for rule in chance.sample(rules(*kinds), count)]

    while True:
        weapon = {"name": "Blade", "injury": chance.randint(0, 2), "stun": chance.randint(0, 2)}
        weapon |= {"rules": some(2, "weapon") + some(chance.randint(0, 1), "effect")}
        weapon |= {"rof": chance.choice([None, None, 1, 2])}
        attacker = {"attack": chance.randint(1, 3), "strength": chance.randint(2, 6)}
        target = {
            "defense": chance.randint(1, 3),
            "willpower": 4,
            "endurance": chance.randint(1, 4),
        }
        target |= {"stun": chance.randint(0, 4), "effort": chance.randint(0, 1)}
        try:
            stage = staged(
                attacker | {"traits": some(3, "trait")},
                chance.choice([weapon, weapon, {}]),
                target | {"traits": some(3, "trait")},
                {"cover": chance.random() < 0.2},
            )
        except Failed:
            continue
        except Unusable as error:  # traits may have lowered its Willpower or Endurance
            if "[target]" not in str(error):
                raise
            continue
        if 1 < len(stage.shot(stage.efforts).plan.kinds()) <= most_dice:
            return stage


def check(stage):
    hits, ko, casualty = best_play(stage)
    found = reckon(stage)
    assert (found.ko, found.casualty) == (ko, casualty), stage.situation
    packs = stage.game.packs.values()
    ops = str([pack.rule(number) for pack in packs for number in range(len(pack.names))])
    if not re.search(r"saves\.|fight\.change.{0,12}'hits'", ops):
        assert found.hits == hits, stage.situation  # the note comes before hits are ignored


def rolls_of_its_own(stage):
    """Skill rolls multiply the ways by 216 each."""
    situation = stage.situation
    rules = [*situation.attacker.profile.traits, *situation.target.profile.traits]
    rules += [rule[0] for rule in stage.weapon[-1]]
    book = version_1_4()
    return any("dice.skill" in str(book.compiled(book.read(text)[0]).faces) for text in rules)


def small_situations(first, count, most_dice):
    made = (small_situation(seed, most_dice) for seed in itertools.count(1000 * first))
    return itertools.islice((stage for stage in made if not rolls_of_its_own(stage)), count)


@pytest.mark.parametrize("batch", range(3))
def test_small_pools_equal_real_play(batch):
    for stage in small_situations(batch, 6, most_dice=2 + (batch == 0)):
        check(stage)


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(3, 23))
def test_many_small_pools_equal_real_play(batch):
    for stage in small_situations(batch, 10, most_dice=3):
        check(stage)


@pytest.mark.parametrize("trait", ["Energy Field", "Survivor", "Boom!"])
def test_a_trait_that_rolls_dice_equals_real_play(trait):
    check(staged(weapon={"injury": 1, "rof": 1}, target={"traits": [trait], "endurance": 1}))


def test_a_skill_roll_before_the_attack_equals_real_play():
    nervous = {"special": 2, "willpower": 5}
    check(
        staged(
            nervous,
            {"injury": 1},
            {"traits": ["Charm"], "endurance": 1, "effects": ["Knocked Down"]},
        )
    )


@pytest.mark.parametrize(
    ("attacker", "weapon", "target"),
    [
        (["Luck"], {"injury": 1, "rof": 1}, []),
        (["Divination"], {"injury": 1, "rof": 1, "rules": ["Bleed 1"]}, ["Hardened"]),
        (["Takedown"], {"stun": 2, "rof": 1}, ["Power Armor"]),
        ([], {"injury": 1, "rof": 1}, ["Elusive"]),
        pytest.param(["Luck"], {"injury": 1}, ["Luck"], marks=pytest.mark.soak),
    ],
)
def test_reactions_that_are_switched_on_equal_the_best_real_play(attacker, weapon, target):
    frail = {"defense": 1 if "rof" not in weapon else 3, "willpower": 3, "endurance": 2}
    attacker, target = ({"traits": names, "reactions": names} for names in (attacker, target))
    check(staged(attacker, weapon, target | frail))


def shrunk(pair):
    """The pair's own rules, on pools small enough to play every roll of."""
    situation = pair.situation()
    small = {"attack": 1, "special": 1, "defense": 1, "willpower": 2, "endurance": 2}
    attacker, target = situation.attacker, situation.target
    weapons = [replace(w, rof=w.rof and 1) for w in attacker.profile.weapons]
    profile = replace(attacker.profile, attack=1, special=1, weapons=tuple(weapons))
    attacker = replace(attacker, profile=profile)
    target = replace(target, profile=replace(target.profile, **small))
    return Stage(replace(situation, attacker=attacker, target=target))


@pytest.mark.parametrize("count", [3, pytest.param(100, marks=pytest.mark.soak)])
def test_real_cards_equal_the_best_real_play(count):
    for pair in pairs(count, seed=2):
        stage = shrunk(pair)
        if len(stage.shot(stage.efforts).plan.kinds()) <= 3:
            check(stage)


class EverythingBears(Bearing):
    def __init__(self, reach, reactions):
        super().__init__(reach, reactions)
        self.effects, self.words = reach.effects, {"critical", "strength_missed"}

    def ops_played(self, use):
        return [] if declared.is_idle(use) else use[Use.ops]


def played_in_full(stage, monkeypatch):
    """With no rule passed over, no dice merely counted, and nothing remembered between Efforts."""
    with monkeypatch.context() as patch:
        patch.setattr(endings, "Bearing", EverythingBears)
        patch.setattr(endings, "can_be_counted", lambda *_: False)
        patch.setattr(reckoning, "can_be_counted", lambda *_: False)
        patch.setattr(own_dice, "looks_in_vain", lambda *_: False)
        patch.setattr(endings, "SLOW_STEPS", ())
        patch.setattr(endings.Endings, "_is_idle", lambda _, call: call[0] in endings._SKIPPED)
        return figures(reckon(stage))


def figures(odds):
    """A Takedown of the attacker, after a Counter Attack, is no part of the target's fate."""
    return replace(odds, left_out=odds.left_out - {("B1", "Takedown")}).as_json()


@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 9))]
)
def test_the_short_cuts_change_nothing(batch, monkeypatch):
    for seed in range(40 * batch, 40 * batch + 40):
        stage = small_situation(seed, most_dice=8)
        assert figures(reckon(stage)) == played_in_full(stage, monkeypatch), stage.situation


@pytest.mark.parametrize("count", [12, pytest.param(600, marks=pytest.mark.soak)])
def test_the_short_cuts_change_nothing_for_real_cards(count, monkeypatch):
    for pair in pairs(count, seed=3):
        stage = Stage(pair.situation())
        table = Reckoning(stage).effort_table()
        stage.efforts = len(table) - 1, len(table[0]) - 1  # the last, which recalls the most
        expected = played_in_full(stage, monkeypatch)
        assert figures(reckon(stage)) == expected, str(pair)
        assert figures(table[-1][-1]) | {"left_out": 0} == expected | {"left_out": 0}, str(pair)


@pytest.mark.parametrize(("attacker", "weapon"), [(501, "Hidden Sword"), (638, "Siringe")])
def test_the_short_cuts_change_nothing_for_scars_taken_in_place_of_a_status(
    attacker, weapon, monkeypatch
):
    stage = shrunk(Pair(TODAYS_CARDS, attacker, 881, weapon))
    assert figures(reckon(stage)) == played_in_full(stage, monkeypatch)


@pytest.mark.parametrize("is_on", [False, True])
@pytest.mark.parametrize(
    ("trait", "weapon", "table"),
    [
        ("Luck", {"rof": 3, "rules": ["Red Dot"]}, {"moved": True}),  # no Strength die is left
        ("Luck", {"rof": 3}, {"moved": True}),
        ("Luck", {"rof": 1, "rules": ["Red Dot"]}, {}),
        ("Divination", {"rof": 3, "rules": ["Red Dot"]}, {"moved": True}),
        ("I'm Batman", {"rof": 3}, {"moved": True}),
        ("I'm Batman", {"rules": ["Handy", "Sharp"]}, {}),
    ],
)
def test_the_short_cuts_change_nothing_for_a_reroll_on_both_sides(
    trait, weapon, table, is_on, monkeypatch
):
    model = {"traits": [trait], "reactions": [trait] * is_on}
    target = model | {"defense": 2, "endurance": 2}
    stage = staged(model | {"attack": 1}, weapon | {"injury": 1}, target, table)
    assert figures(reckon(stage)) == played_in_full(stage, monkeypatch)
