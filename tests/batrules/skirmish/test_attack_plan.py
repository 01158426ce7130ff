from fractions import Fraction
from itertools import product

import pytest

from batrules.skirmish.combat import kept_dice
from batrules.skirmish.combat.attack_plan import AttackPlan, Outcome
from batrules.skirmish.engine import rulebooks
from batrules.skirmish.throws import Melee, Ranged


def plan(ranged, dice, strength, defense, *modifiers):
    return AttackPlan(ranged, dice, strength, defense, [("test", *change) for change in modifiers])


def pool(plan):
    return plan.attack_dice, plan.strength_dice, plan.defense_dice


def test_batman_against_the_thug_who_makes_three_efforts():
    """The rulebook's example: 5 - 3 + 2 attack dice, and the Strength die."""
    attack = plan(False, 5, 4, 3, ("attack_dice", -3), ("attack_dice", 2))
    assert pool(attack) == (4, 1, 3)
    assert attack.block_on == 5


def test_three_enemies_in_contact_cost_two_defense_and_two_dice():
    attack = plan(False, 3, 4, 4, ("defense", -2))
    assert (attack.hit_on, attack.defense_dice) == (2, 2)


def test_the_sawed_off_shotgun_against_bat_armor_in_cover():
    """The rulebook's example: the lost Strength die becomes one attack die."""
    assert pool(plan(True, 0, 2, 4, ("strength_dice", -1), ("attack_dice", -1))) == (1, 0, 0)
    assert pool(plan(True, 0, 2, 4)) == (0, 1, 0)


@pytest.mark.parametrize(("lost", "left"), [(0, (3, 1)), (1, (3, 0)), (2, (2, 0)), (9, (0, 0))])
def test_a_shot_loses_its_strength_die_first_and_is_never_blocked(lost, left):
    assert pool(plan(True, 3, 2, 3, ("attack_dice", -lost))) == (*left, 0)


def test_bonus_dice_do_not_shield_a_shots_strength_die():
    assert pool(plan(True, 2, 2, 3, ("attack_dice", 1), ("attack_dice", -1))) == (3, 0, 0)


def test_a_melee_keeps_its_strength_die():
    assert pool(plan(False, 2, 4, 3, ("attack_dice", -3)))[:2] == (0, 1)


def test_no_skill_falls_below_1():
    attack = plan(False, 2, 4, 2, ("defense", -5), ("attacks", -5))
    assert pool(attack) == (1, 1, 1)


@pytest.mark.parametrize(
    ("faces", "summary"),
    [
        ([3, 2, 4, 1, 1, 1], "2 hits"),
        ([3, 3, 3, 2, 1, 1], "1 hit, 1 blocked"),
        ([3, 1, 4, 6, 6, 6], "1 hit, 1 blocked"),  # spare blocks leave the Strength die alone
        ([1, 1, 6, 6, 6, 6], "1 hit, Critical"),
        ([6, 6, 3, 1, 1, 1], "2 hits"),  # only a Strength die is Critical
    ],
)
def test_two_attacks_at_strength_4_against_defense_3(faces, summary):
    assert Outcome(plan(False, 2, 4, 3), faces).summary() == summary


@pytest.mark.parametrize(
    ("bonus", "face", "succeeds"), [(9, 1, False), (-9, 6, True), (1, 3, True)]
)
def test_the_rule_of_1_and_6_on_every_kind_of_die(bonus, face, succeeds):
    rolls = [(name + "_roll", bonus) for name in ("attack", "strength", "defense")]
    outcome = Outcome(plan(False, 4, 4, 4, *rolls), [face] * 9)
    assert [bool(hits) for _, _, hits in outcome.rows] == [succeeds] * 3


def test_every_roll_of_a_small_melee_gives_the_odds_worked_by_hand():
    # The attack die hits on 2+ (5/6) and stands if both defence dice show 1 (1/36).
    attack = plan(False, 1, 5, 2)
    hits = sum(Outcome(attack, faces).hits for faces in product(range(1, 7), repeat=4))
    assert Fraction(hits, 6**4) == Fraction(5, 6) * Fraction(1, 36) + Fraction(2, 6)


def test_typed_in_numbers_reach_the_plan():
    melee = Melee(None, [5, 4, 4, -1, 2, 1, 1, -1, 1, 2, 5]).plan()
    assert pool(melee) == (4, 2, 3)
    assert (melee.hit_on, melee.strength_on, melee.block_on, melee.critical_on) == (3, 3, 4, 5)
    assert pool(Ranged(None, [3, 2, 3, 2, 1, 0, 0, 1, 6]).plan()) == (3, 0, 0)


def test_a_skill_roll_keeps_the_two_dice_that_suit_the_roller():
    assert kept_dice.keep([5, 1, 6, 2]) == (["kept", [5, 1, 6, 2], 0b1010], 3)
    assert kept_dice.keep([5, 1, 6, 2], True) == (["kept", [5, 1, 6, 2], 0b0101], 11)


def test_a_skill_roll_has_at_least_one_die():
    assert len(kept_dice.kinds(rulebooks.named("1.4"), 3, -4)) == 1
    assert kept_dice.keep([4])[1] == 4
