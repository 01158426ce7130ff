"""Reactions: the free ones at their owner's best, and the others named. All worked by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest
from icepool import d6

from batbox.errors import Unusable
from batbox.odds import Cards, Reckoning, Stage, read_situation, reckon, trial
from batrules.skirmish.odds import chance_to_drop
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, real_library
from tests.batbox.odds import reference
from tests.batbox.odds.real_pairs import bearers, can_fight, pairs
from tests.batbox.odds.situations import odds_of, sixths, staged

PISTOL = {"injury": 1, "rof": 1, "rules": ["Firearm"]}  # hits on 3+, and its Strength die on 2+
SPRAY = {"injury": 1, "rof": 0}  # one Strength die, on 4+


def using(*names):
    return {"traits": names, "reactions": names}


def left_out(**tables):
    return odds_of(**tables).as_json()["left_out"]


def real(attacker, target, file=REAL_CARDS, **tables):
    document = {"attacker": attacker, "target": target, **tables}
    return Stage(read_situation(document, "it", cards=Cards(real_library(file))))


def test_a_kevlar_vest_ignores_the_stun_if_that_keeps_its_wearer_up():
    vest = {"traits": ["Kevlar Vest"], "willpower": 1, "endurance": 2}
    found = odds_of(weapon=SPRAY | {"stun": 1}, target=vest)
    assert (found.ko, found.casualty, found.left_out) == (0, 0, frozenset())


def test_todays_hardened_has_no_limit_and_so_is_counted():
    [hardened, *_] = bearers(TODAYS_CARDS)["Hardened"]
    situation = real({"strength": 4}, {"card": hardened.card}, TODAYS_CARDS, weapon=SPRAY).situation
    profile = replace(situation.target.profile, traits=("Hardened",), weapons=(), endurance=1)
    found = reckon(Stage(replace(situation, target=replace(situation.target, profile=profile))))
    assert (found.ko, found.casualty, found.left_out) == (0, 0, frozenset())


def test_the_attacker_picks_the_critical_that_does_the_most():
    weapon = SPRAY | {"rules": ["CRT: Stunned", "Bleed 2"]}
    assert odds_of(weapon=weapon, target={"endurance": 3}).casualty == sixths(1)


def test_a_try_for_a_critical_is_made_only_where_it_helps():
    def casualty(endurance):
        attacker, table = {"active": ["Precise Blow"]}, {"facts": {"Try for Critical": True}}
        weapon, target = SPRAY | {"rules": ["Bleed 2"]}, {"endurance": endurance}
        return odds_of(attacker=attacker, weapon=weapon, target=target, table=table).casualty

    assert casualty(3) == 1 - sixths(5, 5)  # only a 6 will do, so all else is rolled again
    assert casualty(1) == 1 - sixths(3, 3)  # any hit will, so a hit is kept


def test_paid_and_limited_reactions_are_declined_and_named():
    lucky = {"traits": ["Luck", "Power Armor", "Hardened"], "endurance": 2}
    found = odds_of(weapon=PISTOL | {"rof": 2}, target=lucky)  # the armour takes the Strength die
    assert found.casualty == sixths(4, 4)
    assert found.as_json()["left_out"] == ["Hardened", "Power Armor"]  # it has no die for its Luck


def test_a_reaction_is_named_only_if_it_can_come_up():
    assert left_out(target={"traits": ["Elusive", "Protect Me!", "Bodyguard"]}) == []
    assert left_out(weapon=PISTOL, target={"traits": ["Elusive"]}) == ["Elusive"]
    assert left_out(attacker={"traits": ["Takedown"]}) == []  # two hits cannot knock it out
    assert left_out(attacker={"traits": ["Takedown"]}, target={"willpower": 2}) == ["Takedown"]
    assert left_out(target={"traits": ["Jump Up"]}) == ["Jump Up"]


def test_each_models_luck_is_switched_on_by_itself():
    found = odds_of(attacker=using("Luck"), target={"traits": ["Luck"]})
    assert found.left_out == {("B1", "Luck")}


def test_luck_rerolls_one_die_that_missed():
    found = odds_of(attacker=using("Luck"), weapon=PISTOL, target={"endurance": 2})
    both, attack_die_again, strength_die_again = sixths(4, 5), sixths(2, 5, 4), sixths(4, 1, 5)
    assert (found.casualty, found.left_out) == (both + attack_die_again + strength_die_again, set())


def test_power_armor_makes_no_effort_that_it_cannot_spare():
    def casualty(willpower):
        armoured = using("Power Armor") | {"endurance": 1, "willpower": willpower}
        return odds_of(weapon=PISTOL | {"rof": 4}, target=armoured).casualty

    assert casualty(3) == 0  # two Efforts stop all four hits
    assert casualty(2) == sixths(4, 4, 4, 4) + 4 * sixths(4, 4, 4, 2)  # one stops only two


def test_a_takedown_turns_each_ko_into_a_casualty():
    found = odds_of(attacker=using("Takedown"), weapon={"stun": 6, "rof": 0})
    assert (found.ko, found.casualty) == (0, sixths(3))


def test_a_reaction_that_costs_power_is_named_though_no_power_is_given():
    supplied = {"traits": ["Power Supply"], "endurance": 1}
    assert left_out(weapon=SPRAY, target=supplied) == ["Power Supply"]
    assert odds_of(weapon=SPRAY, target=supplied | using("Power Supply")).casualty == 0


def test_a_weakness_counts_when_its_effect_lands():
    weak = {"traits": ["Weakness to Cold"], "endurance": 2}
    assert odds_of(weapon=SPRAY | {"rules": ["Cooled"]}, target=weak).casualty == sixths(3)


@pytest.mark.parametrize("stun", range(3))
def test_hardened_in_a_large_melee_equals_icepool(stun):
    attack = reference.Attack(
        7, 3, 4, 6, 5, 1, stun, 2, 1, ("Handy",), target_traits=("Hardened",), reacting=True
    )
    found = reckon(Stage(read_situation(attack.document(), "it")))
    assert (found.hits, found.ko, found.casualty) == reference.odds(attack)


def main_man(facts=(), **target):
    """One attack die and the Strength die, on Defense 3 and a card with room for one Stun."""
    [lobo, *_] = bearers(TODAYS_CARDS)["The Main Man"]
    target |= {"card": lobo.card, "traits": ["The Main Man"], "defense": 3, "willpower": 2}
    attacker = {"attack": 1, "strength": 4}
    return real(attacker, target, TODAYS_CARDS, table={"facts": dict(facts)})


def test_a_limited_toggle_is_named_until_it_is_switched_on():
    off, on = reckon(main_man()), reckon(main_man(reactions=["the main man"]))
    assert (off.left_out, on.left_out) == ({("B1", "The Main Man")}, set())
    # Both must hit. A defence die fails only on a 1, and the rule gives +1 Defense.
    assert (off.ko, on.ko) == (sixths(4, 3, 1, 1, 1), sixths(3, 3, 1, 1, 1, 1))
    as_a_fact = reckon(main_man({"The Main Man": True}))
    assert (as_a_fact.ko, as_a_fact.left_out) == (on.ko, set())


def test_a_toggle_that_is_switched_on_brings_its_free_efforts():
    stage = main_man(reactions=["The Main Man"], effort=3)
    assert (stage.efforts, reckon(stage).ko) == ((0, 3), 0)  # Strength alone deals one Stun


def test_a_toggle_with_a_number_spends_all_that_it_can_unless_told():
    holding = {"traits": ["Hold Breath"], "attack_markers": 2}
    tables = {"weapon": PISTOL, "target": {"defense": 5}}
    assert left_out(attacker=holding, **tables) == ["Hold Breath"]
    holding |= using("Hold Breath")
    assert odds_of(attacker=holding, **tables).plan.hit_on == 3
    one = {"facts": {"Markers to spend": 1}}
    assert odds_of(attacker=holding, table=one, **tables).plan.hit_on == 4


def test_a_toggle_that_is_free_or_cannot_come_up_is_not_named():
    assert left_out(attacker={"traits": ["Sneak Attack"]}) == []
    further = {"facts": {"Was the nearest": False}}
    assert left_out(attacker={"traits": ["Impetuous"]}, table=further) == []
    assert left_out(attacker={"traits": ["Hold Breath"]}, weapon=PISTOL) == []  # it has no markers


@pytest.mark.parametrize("count", [60, pytest.param(2000, marks=pytest.mark.soak)])
def test_a_chance_that_the_box_shows_as_exact_is_so_with_every_reaction_on(count):
    compared = 0
    for pair in pairs(count):
        stage = Stage(pair.situation())
        percent, is_exact = chance_to_drop(stage.shot((0, 0)))
        if is_exact:
            attacker, target = (
                replace(stage.fighter(model), reactions=tuple(stage.reactions_of(model)))
                for model in ("A1", "B1")
            )
            eager = Stage(replace(stage.situation, attacker=attacker, target=target))
            for found in map(reckon, [stage, eager] if eager.facts == stage.facts else [stage]):
                assert abs(100 * (found.ko + found.casualty) - percent) < 1, str(pair)
            compared += 1
    assert compared


def test_a_reaction_that_the_model_lacks_is_refused():
    with pytest.raises(Unusable, match=r"(?s)\[target\], reactions: .*'Luck'.*It has: Hardened"):
        staged(target={"traits": ["Hardened"], "reactions": ["Luck"]})


def test_bane_on_hawkman_says_that_hardened_is_left_out():
    assert reckon(real({"card": 28}, {"card": 148})).as_json()["left_out"] == ["Hardened"]


@pytest.fixture
def taken(monkeypatch):
    """An entry for each step of the game that the odds run."""
    steps, take = [], trial.Trial.take
    monkeypatch.setattr(trial.Trial, "take", lambda *a, **k: steps.append(1) or take(*a, **k))
    return steps


def test_luck_is_not_tried_on_every_roll_when_the_weapon_leaves_it_no_die(taken):
    joker, batman = {"card": 772}, {"card": 880}  # whose armour takes away the Strength dice
    reckoning = Reckoning(real(joker, batman, TODAYS_CARDS, weapon={"name": "Candy Cane"}))
    reckoning.effort_table()
    assert reckoning.left_out == [("B1", "Spiked-Batarmor")]  # Handy has rerolled every miss
    assert len(taken) < 20 * 20  # steps, for the whole table


def test_charm_is_one_roll_before_an_attack_that_is_then_counted(taken):
    stage = real({"card": 28}, {"card": 164})
    table = Reckoning(stage).effort_table()
    bane, mage = stage.situation.attacker.profile, stage.situation.target.profile
    passes = d6.pool(3).lowest(2).sum().probability("<=", bane.willpower)
    for effort, target_effort in [(0, 0), (3, 2)]:
        skills = bane.attack, bane.strength, mage.defense, mage.willpower, mage.endurance
        _, ko, _ = reference.odds(reference.Attack(*skills, 0, 2, effort, target_effort))
        assert table[effort][target_effort].ko == passes * ko
    assert len(taken) < 100 * 16  # steps, for the whole table


def test_todays_cards_make_a_skill_roll_by_todays_rulebook():
    [charming, *_] = bearers(TODAYS_CARDS)["Charm"]
    attacker, target = {"attack": 1, "strength": 4, "willpower": 3}, {"card": charming.card}
    target |= {"traits": ["Charm"], "willpower": 1, "effects": ["Knocked Down"], "defense": 2}
    # Two dice come to 3 or less once in 12. Then the attack die misses on a 1, and Strength on 3.
    assert reckon(real(attacker, target, TODAYS_CARDS)).ko == Fraction(1, 12) * (1 - sixths(1, 3))


@pytest.mark.parametrize(
    "lancehead",
    [
        {"endurance": 5, "injury": 3},  # Poison 1, for 1 Injury
        {"endurance": 8, "injury": 5, "effects": ["Poison 3"]},  # Poison 4, for 2 Injury
    ],
)
def test_the_poison_test_that_kobras_damage_forces_can_make_a_casualty(lancehead):
    kobra = {"card": 501, "strength": 4}
    found = reckon(real(kobra, {"card": 510} | lancehead, TODAYS_CARDS, weapon=SPRAY))
    assert found.casualty == sixths(3) * Fraction(30, 36)  # a hit, then more than 4 on two dice


def test_the_attackers_armour_is_named_when_the_target_hurts_it_in_reply():
    march, tiger = {"card": 435}, {"card": 497}  # Power Armor, and Offensive Defense
    found = reckon(real(march, tiger, TODAYS_CARDS, weapon={"name": "Owl Knife"}))
    assert found.left_out == {("A1", "Power Armor"), ("B1", "Counter Attack")}


def test_a_reply_is_not_played_for_armour_that_the_attacker_has_already_used(taken):
    def named(**kobra):
        tiger, weapon = {"card": 497}, {"name": "Kobra's Attack"}  # it has Offensive Defense
        found = reckon(real({"card": 501} | kobra, tiger, TODAYS_CARDS, weapon=weapon))
        return ("A1", "Kobra Armor") in found.left_out

    assert not named(active=["Kobra Armor"])
    assert len(taken) < 500
    assert named()


def test_terror_cards_revealed_after_the_attack_are_named_until_they_are_counted():
    def clawed(*reactions):
        fearbeast = {"card": 792, "attack": 1, "reactions": reactions}
        poisoned = {"card": 809, "endurance": 8, "injury": 4, "effects": ["Poison 3"]}
        return reckon(real(fearbeast, poisoned, TODAYS_CARDS, weapon={"name": "Terrorific Claws"}))

    off, on = clawed(), clawed("Terror")
    assert (off.casualty, off.left_out) == (0, {("A1", "Terror")})
    # Two hits leave it 2 Injury short. One card makes Poison 4, which it fails on more than 4.
    assert (on.casualty, on.left_out) == (off.hits[2] * Fraction(30, 36), set())
    assert on.casualty > 0


@pytest.mark.soak
def test_the_benchmarks_pairs_have_every_rule_that_steps_in():
    drawn = pairs(2000)
    for file in (REAL_CARDS, TODAYS_CARDS):
        seen = set()
        for pair in [pair for pair in drawn if pair.file == file]:
            for role in ("attacker", "target"):
                card, [active] = getattr(pair, role), pair.active.get(role, [""])
                weapons = {"", pair.weapon if role == "attacker" else ""}
                seen |= {(card, weapon, its) for weapon in weapons for its in ("", active)}
        for rule, its_bearers in bearers(file).items():
            is_drawn = any((b.card, b.weapon, b.active) in seen for b in its_bearers)
            assert is_drawn or not any(can_fight(file, b) for b in its_bearers), rule
