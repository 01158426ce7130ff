"""Single clauses of the traits from P to Z, and of the Events and Encounters."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import book_for
from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.table import Table, blade, gun, model

NO_BLOCKS = (1, 1, 1)
ONE_HIT = (3, 1, 1, 1, *NO_BLOCKS)
SWARM = (model("Swarm", alias="Sewer Swarm"),)


@pytest.fixture
def table():
    return Table(version_1_4())


def said(table, words):
    return any(words in note for note in table.notes)


# Damage and effects.


def test_painful_empathy_marks_no_more_stun_than_its_willpower(table):
    table.seat([model("Painful Empathy"), model()]).set("A1", stun=5).set("A2", stun=2)
    table.use("A1", "Painful Empathy").take("2")
    assert (table.damage("A1"), table.damage("A2")) == ((0, 6), (0, 0))


def test_the_undead_of_2022_ignore_the_effects_that_came_with_its_cards():
    table = Table(book_for("app")).seat(model(weapons=[blade("Pull (2)")]), model("Undead"))
    assert not said(table.attack("A1", "B1", *ONE_HIT), "towards")
    assert said(table.give("B1", "Pull (2)"), "resists")


def test_weakness_to_cold_hurts_a_model_that_the_same_blow_knocks_out(table):
    cold = blade("Cooled", injury=0, stun=6)
    table.seat(model(weapons=[cold]), model("Weakness to Cold")).attack("A1", "B1", *ONE_HIT)
    assert table.damage("B1") == (1, 6)


def test_a_swarm_adds_nothing_to_a_poison_master(table):
    table.seat([model("Sewer Swarm 1"), model("Poison Master")], reserves=SWARM)
    table.give("B1", "Poison").next_round(stop="fact").take("Yes", 1, 1)
    assert table.damage("B1") == (0, 0)


def test_a_time_bomb_ticks_unasked_for_its_own_bearer(table):
    table.seat(model("Time Bomb")).set("A", suspects=1).use("A1", "Time Bomb")
    assert table.use("A1", "Place a Suspect").marks("A1")["Time Bomb*"] == 2


# Attacks.


def test_each_takedown_of_one_attack_costs_an_effort(table):
    table.seat(model("Takedown"), [model(willpower=1), model(willpower=1), model()])
    table.attack("A1", "B1", 3, 3, 1, *NO_BLOCKS, 3, *NO_BLOCKS, also=[("B2", 1, 0)])
    table.take(1).go_on("ko").take(1)
    assert (table.get("B2", "casualty"), table.damage("A1")) == (1, (0, 2))


def test_a_street_fighter_removes_one_suspect_for_a_split_attack(table):
    table.seat(model("Street Fighter"), [model(), model()]).set("A", suspects=3)
    toggle = [["Attacker: Suspect", 1]]
    shots = [["B1", 0, toggle, [], 0, 0], ["B2", 0, toggle, [], 1, 0]]
    table.use("A1", "Attack").answer([0, 2, shots], *[1] * 12)
    assert table.get("A", "suspects") == 2


def guarded():
    return [model(rank="Leader"), model("Bodyguard")]


def test_a_shot_may_ricochet_into_the_guard_that_took_it(table):
    table.seat(model("Ricochet", weapons=[gun()]), guarded()).use("A1", "Ricochet")
    table.attack("A1", "B1", 3, 1, 1, 1).take("Bodyguard").take("Ricochet")
    assert table.question.targets == ["B2"]


def test_a_360_strike_still_reaches_a_guard_that_took_hits(table):
    table.seat(model("360° Strike"), [model("The Untouchable", rank="Leader"), model("Bodyguard")])
    table.use("A1", "360 Strike").attack("A1", "B1", *ONE_HIT).take("Bodyguard, free")
    assert "B2" in table.question.models


def test_a_passenger_cannot_be_made_to_take_hits(table):
    table.seat([model("Protect Me!"), model("Transport 1", rank="Vehicle"), model()])
    table.use("A2", "Take a passenger").take("A3")
    assert not table.attack("B1", "A1", *ONE_HIT).offers


def test_teamwork_gives_no_attack_dice_out_of_turn(table):
    table.seat([model("Teamwork 1 (All)"), model("Teamwork 1 (Robin)")]).start("B1")
    assert table.plan("A1", "B1", facts={'Teammate in 4"': 1}).attack_dice == 3
    assert table.plan("A2", "B1", facts={'Partner in 4"': 1}).attack_dice == 3


def test_a_blast_has_no_toggle_for_revenge_or_performance(table):
    table.seat([model("Self-Destruction"), model("Revenge")], model("Performance"))
    table.use("A1", "Self-Destruction").decline().pick("B1", faces=[2])
    assert table.damage("B1") == (1, 1)


def test_a_blast_does_not_use_up_the_power_for_an_attack(table):
    table.seat(model("Power Supply", "Charge")).use("A1", "Power: 2 blocks a hit")
    table.use("A1", "Charge").move("A1").pick("B1", faces=[1])
    assert table.plan("A1", "B1").total("double_blocks")


def test_a_superior_sense_of_smell_finds_the_stealthy_at_ten_inches(table):
    table.seat(model("Superior Sense of Smell"), model("Stealth"))
    assert sight(table.shot("A1", "B1").scene) == 'Seen within 10", or lit'


# Moving.


def rooted(table, ours, who):
    table.seat(ours, model("Roots"))
    if isinstance(ours, list):
        return table.use("B1", "Roots").take(who, 6, 6, 6)
    return table.use("B1", "Roots", 6, 6, 6)


def test_a_pinned_model_is_offered_no_move(table):
    assert not rooted(table, model("The Hunter"), "A1").move("B1").offers
    assert not said(rooted(table, model("Tracking"), "A1").next_round(), "may move")
    rooted(table, [model("Stay in Formation"), model()], "A2")
    assert table.refusal("A1", "Stay in Formation")
    rooted(table, [model("Wheelchair"), model()], "A1").use("A1", "Wheelchair")
    assert table.refusal("A2", "Push Wheelchair")


def test_vanish_places_no_model_that_came_through_a_sewer(table):
    table.seat(model("Vanish", weapons=[gun("Smoke", injury=0, rof=0)])).use("A1", "Enter a Sewer")
    assert not said(table.use("A1", "Vanish").pick(), "place")


def test_a_sad_life_is_measured_again_after_a_sewer(table):
    table.seat(model(), model("Sad Life")).use("B1", "Enter a Sewer").pick("A1")
    assert table.use("A1", "Enter a Sewer").offers == ["Left Sad Life"]


# Whom a trait reaches.


def test_a_radio_hears_any_friend_that_inspires(table):
    crew = [model(rank="Leader"), model("Inspire", rank="Sidekick"), model("Radio")]
    table.seat(crew, counting=True).set("A1", stun=6).start("A3")
    assert table.get("A3", "slots").count("manipulate") == 1


def test_a_repairman_and_a_rat_tamer_reach_either_side(table):
    table.seat(model("Repairman", "Rat Tamer"), [model(rank="Vehicle"), *SWARM]).set("B1", injury=2)
    assert table.use("A1", "Repairman").damage("B1") == (0, 0)
    assert table.use("A1", "Rat Tamer").pick("B2").get("B2", "attack_markers") == 1


def test_theyre_cheap_reaches_a_friend_that_is_off_the_table(table):
    crew = [model("They're Cheap"), model("Timely Arrival", weapons=[gun()])]
    table.seat(crew, stop="planned").take("They're Cheap")
    assert "They're Cheap*" in table.marks("A2")


def test_a_primary_target_may_spend_an_enemy_suspect(table):
    table.seat(model("Primary Target")).set("B", suspects=1).use("A1", "Spend their Suspect")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (1, 0)


def test_a_tachyon_device_keeps_to_the_reserve(table):
    table.seat(model("Tachyon Device", "Speedster 3")).set("A1", power=2)
    assert table.next_round(stop="plan").take("Tachyon Device").get("A1", "power") == 3
    assert table.go_on().next_round(stop="audacity").get("A1", "power") == 3


# What cannot be done, or would change nothing.


def test_a_model_that_cannot_manipulate_cannot_board(table):
    table.seat([model("Stupid"), model("Transport 1", rank="Vehicle")])
    assert table.refusal("A2", "Take a passenger")


def test_a_paralyzed_model_proves_no_point(table):
    table.seat(model("To Prove a Point")).give("A1", "Paralyze")
    assert table.refusal("A1", "To Prove a Point")


def test_power_dampening_needs_something_to_dampen(table):
    assert table.seat(model("Power Dampening")).refusal("A1", "Power Dampening")


def test_time_is_not_stretched_for_a_ko_friend(table):
    table.seat([model("Time Stretch"), model()]).set("A2", stun=6).use("A1", "Time Stretch")
    assert "Living Legend" in table.marks("A1")


def test_a_puzzle_master_is_offered_no_ninth_suspect(table):
    table.seat(model("Puzzle Master")).set("A", suspects=7)
    assert not table.use("A1", "Place a Suspect").offers


def test_the_dynamic_duo_is_not_offered_with_no_enemy_to_wait_for(table):
    table.seat([model("The Dynamic Duo"), model(alias="Robin (Boy Wonder)")]).finish("B1")
    assert not table.finish("A2").offers


# Events and Encounters.


@pytest.mark.parametrize("card", ["Delayed", "Secure the Area"])
def test_a_model_that_is_held_back_has_its_setup_but_no_swarms(table, card):
    table.seat([model("Power Supply", "Sewer Swarm 2"), model()], card=card, reserves=SWARM)
    assert (table.get("A1", "away"), table.get("A1", "power")) == (1, 3)
    assert table.get("A", "models") == 2


def test_exhausted_takes_only_the_first_strength_die_of_a_template(table):
    table.seat(model("Self-Destruction"), [model(), model()], card="Exhausted")
    table.use("A1", "Self-Destruction").pick("B1", "B2", faces=[2, 2])
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (1, 1))


def test_a_living_legend_cannot_cancel_being_exposed(table):
    table.seat(model(), [model("Living Legend"), model()], card="Exposed", stop="target").take("B1")
    assert table.get("B1", "not_first")
