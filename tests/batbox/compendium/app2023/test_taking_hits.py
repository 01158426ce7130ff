"""Who is hit and on what, and what follows when a model falls."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import ONE_HIT, dice, killer, said, toggles
from tests.batbox.compendium.app2023 import crew_table
from tests.batbox.compendium.table import Table, blade, gun, model


def seat(*crews, **options):
    return Table(app_2023()).seat(*crews, **options)


def test_like_flies_to_me_replaces_defense_whatever_changed_it():
    table = seat(model("Like Flies to Me", "Titan Dose 1"), model(strength=4))
    assert table.use("A1", "Titan Dose").plan("B1", "A1").hit_on == 4
    assert table.plan("B1", "A1", facts={"Enemies in contact": 3}).hit_on == 4


def test_a_shot_that_is_stepped_in_front_of_keeps_its_modifiers():
    guard = model("For My Lords!", "Spades", alias="G", defense=4, weapons=[blade("Protective")])
    table = seat(model(weapons=[gun()]), [model("Spades", "Acrobat"), guard, model()])
    assert "G steps in" not in toggles(table, "A1", "B3")
    order = {"defense_effort": 2, "facts": {"G steps in": 1}}
    plan = table.plan("A1", "B1", **order)
    assert (dice(plan), plan.hit_on) == ((1, 0), 4)
    table.attack("A1", "B1", 4, **order)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 2), (1, 0))


def test_the_mayor_cannot_hide_behind_intel_support():
    crew = [model("Mayor Cobblepot"), model("Intel Support (4)")]
    table = crew_table.seat(Table(app_2023()), "Business Counters", crew)
    assert not table.attack("B1", "A1", *ONE_HIT).offers


def test_luck_is_no_use_against_a_strength_die_alone():
    assert not seat(model(), model("Luck")).attack("A1", "B1", 1, 1, 1, 4, 1, 1, 1).offers
    assert seat(model(), model("Luck")).attack("A1", "B1", 3, 1, 1, 4, 1, 1, 1).offers


def test_a_ko_friend_is_no_part_of_a_death_pack():
    table = seat([model("Death Pack"), model("Death Pack")]).set("A2", stun=6)
    assert "Pack in contact" not in toggles(table, "A1", "B1")


def test_hard_guys_does_nothing_for_claws():
    table = seat([model("Hard Guys", rank="Leader"), model("Reinforced Gloves", "Claws")])
    claws = table.weapons("A2").index("Unarmed (Claws)")
    assert not table.plan("A2", "B1", weapon=claws).total("reroll_strength")


def test_undead_is_immune_to_true_fear():
    table = seat(model(weapons=[blade("CRT (True Fear)")]), model("Undead"))
    table.attack("A1", "B1", 1, 1, 1, 6, 1, 1, 1)
    assert not table.question
    assert "Knocked Down" in table.marks("B1")


def test_poison_says_that_a_vehicle_has_none():
    table = seat(model(weapons=[blade("Poison")]), model(rank="Vehicle"))
    assert said(table.attack("A1", "B1", *ONE_HIT), "none on a Vehicle")


def test_protected_lips_hold_though_the_kiss_knocks_him_out():
    table = seat(model("Mortal Kiss"), [model(), model("Protected Lips")]).set("B2", stun=3)
    table.use("A1", "Mortal Kiss").attack("A1", "B2", 3, 3, 3, 1, 1, 1, 1)
    assert (table.get("B2", "ko"), table.get("B2", "casualty")) == (1, 0)


def test_a_survivor_may_escape_arrest():
    table = seat(model("Arrest"), [model(), model("Survivor")]).set("B2", stun=6)
    assert not table.use("A1", "Arrest", 5).get("B2", "casualty")


def test_knocking_out_a_model_that_a_ko_removes_causes_a_casualty():
    table = seat(model("Death Marks"), [model(), model("Nightmare")]).set("B2", stun=5)
    table.attack("A1", "B2", *ONE_HIT).take("2 Attack markers")
    assert table.get("A1", "attack_markers") == 2


def test_reform_needs_a_suspect():
    assert seat(killer(), model("Reform")).attack("A1", "B1", *ONE_HIT).get("B1", "casualty")


def test_one_clay_marker_averts_both_a_casualty_and_a_ko():
    table = seat(model(weapons=[blade(stun=1)]), model("Reform")).set("B", suspects=2)
    table.set("B1", injury=5, stun=5).attack("A1", "B1", *ONE_HIT).go_on()
    assert (table.damage("B1"), table.get("B", "suspects")) == ((4, 5), 1)


def test_a_model_that_is_pushed_or_pulled_may_fall():
    for rule, inches, injury in (("Push (3)", 10, 1), ("Push (3)", 11, 3), ("Pull (3)", 11, 3)):
        table = seat(model(weapons=[blade(rule)]), model(alias="B")).attack("A1", "B1", *ONE_HIT)
        assert table.use("A1", "B falls").answer([inches]).damage("B1") == (injury, 0)
        assert "B falls" not in table.labels("A1")


@pytest.mark.parametrize(
    ("trait", "friend", "offer"),
    [
        ("Protect Me!", model(), "Protect Me!"),
        ("Disposable Minions", model("He Freed Me"), "Disposable Minions"),
        ("Mayor Cobblepot", model(), "A friend takes it"),
        ("The Untouchable", model("Bodyguard"), "Bodyguard, free"),
    ],
)
def test_a_model_that_became_the_target_before_the_roll_may_pass_the_hits_on(trait, friend, offer):
    table = seat(model(), [model(trait, "Protector (Ward)"), model(alias="Ward"), friend])
    assert offer in table.attack("A1", "B2").take("Protector", *ONE_HIT).offers
