"""Today's traits from M to Z: idle uses, actions out of turn, and a bearer on each side."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import MISS, slots, toggles
from tests.batbox.compendium.app2023.moves import HIGH, roll
from tests.batbox.compendium.app2023.named_cards import play, with_cards
from tests.batbox.compendium.table import Table, gun, model

SET = "Set a Suspect"
GAS = "Umbrella's Knout Gas"


@pytest.fixture
def table():
    return Table(app_2023())


# Uses that could change nothing.


@pytest.mark.parametrize(
    "name",
    ["Nature's Arm", "Psychiatrist", "Rain of Bullets", "Sewers Nightmare", "Tracking Device"],
)
def test_a_trait_that_is_working_is_not_used_again(table, name):
    table.seat(model(name, "Paranoid", weapons=[gun()]))
    assert table.use("A1", name).refusal("A1", name)


@pytest.mark.parametrize("name", ["Psychiatrist", "Rain of Bullets"])
def test_a_trait_needs_its_patient_or_its_gun(table, name):
    assert table.seat(model(name)).refusal("A1", name)


@pytest.mark.parametrize(("name", "status"), [("Roots", "Slow 4"), (GAS, "Enervating 3")])
def test_a_status_is_not_aimed_at_one_that_has_it_or_is_immune(table, name, status):
    assert not table.seat(model(name), [model(), model("Undead")]).refusal("A1", name)
    assert table.give("B1", status).refusal("A1", name)


def test_natures_arm_asks_about_no_enemy_that_cannot_be_slowed(table):
    table.seat(model("Nature's Arm"), model("Undead")).use("A1", "Nature's Arm")
    assert not table.use("A1", SET).question


def test_tangible_fear_gets_no_empathy_and_no_paramedic(table):
    table.seat([model("Painful Empathy", "Paramedic"), model("Tangible Fear")]).set("A2", injury=2)
    assert table.refusal("A1", "Painful Empathy")
    assert not table.use("A1", SET).offers


def test_a_plant_yet_to_grow_is_under_no_template_and_helps_no_tendrils(table):
    floronic = model("Parliament of Flowers", "Multi-purpose Pills", weapons=[gun(name="Tendrils")])
    table.seat([floronic, model("Plant")])
    assert 'Other Plants, 8"' not in toggles(table, "A1", "B1")
    table.use("A1", "Multi-purpose Pills").take("1 Injury to models")
    assert list(table.question.models) == ["A1", "B1"]


def test_the_princess_is_not_asked_about_a_suspect_that_she_lacks(table):
    table.seat(model(), model("Princess of Tamaran", "Invulnerability 1"))
    assert not table.attack("A1", "B1", 3, 3, *MISS[2:]).offers


@pytest.mark.parametrize("armor", ["Red Hood Armor", "Spiked-Batarmor"])
def test_armor_is_not_offered_against_one_that_it_cannot_hurt(table, armor):
    table.seat(model("Invulnerability 2"), model(armor))
    assert not table.attack("A1", "B1", *[1] * len(table.plan("A1", "B1").kinds())).offers


def test_a_sewers_nightmare_needs_an_attack_to_come(table):
    table.seat(model("Sewers Nightmare", "Sewer's Assault")).use("A1", "Enter a Sewer")
    assert table.take("Attack").aim("B1", *MISS).refusal("A1", "Sewers Nightmare")


def test_a_suggestion_offers_only_what_the_friend_can_do(table):
    table.seat([model("Subliminal Suggestion"), model("The Voices")]).give("A2", "Stunned")
    assert not table.use("A1", "Subliminal Suggestion").question


def test_super_sight_is_refused_while_no_effort_can_be_made(table):
    table.seat(model("Super-Sight")).give("A1", "Knocked Down")
    assert table.refusal("A1", "Super-Sight")


def test_no_point_is_proved_to_a_vehicle_or_twice(table):
    table.seat([model("To Prove a Point")] * 2, [model(), model(rank="Vehicle")])
    assert table.use("A1", "To Prove a Point").refusal("A2", "To Prove a Point")


def test_no_trap_is_wasted_on_intel_support(table):
    table.seat(model("Trap Master"), [model(), model("Intel Support")]).set("A", suspects=1)
    assert not table.use("B2", "Reveal a Suspect").take("A").offers


# A bearer on each side.


def test_each_sides_psychiatrist_has_its_own_toggle(table):
    crew = [model("Psychiatrist"), model("The Voices")]
    table.seat(crew, crew).use("A1", "Psychiatrist").use("B1", "Psychiatrist")
    plans = [table.plan("A2", "B2", facts={f"{who} Psychiatrist": 1}) for who in ("Near", "Foe")]
    assert [(plan.attack_dice, plan.hit_on) for plan in plans] == [(4, 3), (3, 4)]


def test_an_attackers_super_sight_does_not_use_up_the_defenders(table):
    table.seat(model("Super-Sight"), model("Super-Sight"))
    table.attack("A1", "B1", 1, *MISS, effort=1, facts={"Super-Sight": 1})
    assert [bool(table.refusal(who, "Super-Sight")) for who in ("A1", "B1")] == [True, False]


# Out of turn.


@pytest.mark.parametrize("dose", ["Titan Dose", "Protein's Shaker"])
def test_a_dose_is_offered_for_an_attack_out_of_turn(table, dose):
    table.seat([model("Subliminal Suggestion"), model("The Voices", dose)])
    table.use("A1", "Subliminal Suggestion").take("Attack, +1 die")
    assert table.aim("B1").offers == [dose]


def test_an_addict_takes_titan_against_a_trait(table):
    table.seat(model("Multi-purpose Pills"), model("Titan Addict", "Titan Dose (1)", alias="Bane"))
    table.use("A1", "Titan for Bane").use("A1", "Multi-purpose Pills").take("1 Injury to models")
    assert table.pick("B1").damage("B1") == (0, 0)
    assert table.next_round().refusal("B1", "Titan Dose")


def test_a_tracking_device_hears_of_a_move_out_of_turn(table):
    table.seat(model("Tracking Device"), [model("Coordination"), model()])
    table.use("A1", "Tracking Device").use("B1", "Coordination").go_on("command").take("Move")
    assert "Tracking Device" in table.answer([0, 0, 0, 0]).reminders


def test_an_action_out_of_turn_is_no_fun(table):
    enemies = with_cards("B", model("Coordination"), model())
    table.seat(with_cards("A", model("You're Fun")), enemies, stop="target").take("B2").go_on()
    table.use("B1", "Coordination").go_on("command")
    assert slots(play(table, "B", "Errand"), "A1") == []


# Clauses.


def test_a_rain_of_bullets_is_spent_on_a_target_that_disappears(table):
    table.seat(model("Rain of Bullets", weapons=[gun()]), model("Disappearing"))
    table.use("A1", "Rain of Bullets").attack("A1", "B1").take("Disappearing").take("No")
    assert "Rain of Bullets*" not in table.marks("A1")


def test_a_rain_of_bullets_falls_on_the_new_target(table):
    table.seat(model("Rain of Bullets", weapons=[gun()]), [model("Disappearing"), model()])
    table.use("A1", "Rain of Bullets").attack("A1", "B1").take("Disappearing").take("No")
    assert table.take("Another target").aim("B2", 5).damage("B2") == (2, 0)


def test_a_sewers_nightmare_is_spent_on_an_attack_that_charm_cancels(table):
    table.seat(model("Sewers Nightmare"), model("Charm")).use("A1", "Sewers Nightmare")
    roll(table.use("A1", "Enter a Sewer").attack("A1", "B1"), *HIGH)
    assert table.plan("A1", "B1").hit_on == 3


def test_a_model_that_cannot_be_moved_has_no_retreat(table):
    table.seat(model(), model("Sewer's Retreat", "Nightmare"))
    assert not table.attack("A1", "B1", *MISS).offers


def test_vanish_spends_no_magazine_when_theyre_cheap(table):
    grenade = gun("Smoke", "Explosive", injury=0, rof=1, ammo=1)
    table.seat(model("Vanish", "They're Cheap", weapons=[grenade]), stop="planned")
    table.take("They're Cheap").go_on().use("A1", "Vanish").pick().go_on()
    assert not table.next_round().refusal("A1", "Vanish")
