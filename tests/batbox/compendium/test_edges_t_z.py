"""The edges of traits from 360 Strike and Take Cover! to Wheelchair."""

import pytest

from batbox.compendium.book import version_1_4
from tests.batbox.compendium.table import Table, gun, model

FAIL = (6, 6, 6)  # a skill roll


@pytest.fixture
def table():
    return Table(version_1_4())


def choices(table):
    return [label for _, label, _ in table.question.options]


# Actions that could change nothing.


@pytest.mark.parametrize(
    "trait", ["360 Strike", "Technique", "Tireless", "Unstoppable", "Wheelchair"]
)
def test_a_trait_that_is_on_is_not_used_again(table, trait):
    assert table.seat([model(trait), model()]).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Taunt", "To Prove a Point", "The Fear Master"])
def test_a_trait_that_spares_vehicles_needs_another_target(table, trait):
    assert table.seat(model(trait, "Inspire Fear"), model(rank="Vehicle")).refusal("A1", trait)


def test_no_cover_is_taken_by_a_friend_with_all_its_markers(table):
    table.seat([model("Take Cover!"), model()]).set("A2", defense_markers=3)
    assert table.refusal("A1", "Take Cover!")


def test_telekinetic_aim_needs_something_to_shoot(table):
    assert table.seat(model("Telekinesis")).refusal("A1", "Telekinetic aim")


def test_the_time_has_not_come_once_the_tactical_action_is_spent(table):
    table.seat(model("The Time Has Come", rank="Leader"), counting=True)
    assert not table.refusal("A1", "The Time Has Come")
    assert table.use("A1", "Place a Suspect").refusal("A1", "The Time Has Come")


def test_the_tireless_gain_nothing_once_the_move_is_spent(table):
    assert not table.seat(model("Tireless"), counting=True).refusal("A1", "Tireless")
    assert table.move("A1").refusal("A1", "Tireless")


def test_awesome_sauce_is_not_for_a_ko_friend(table):
    table.seat([model("Awesome-Sauce!"), model()]).set("A2", stun=6)
    assert table.use("A1", "Awesome-Sauce!").question is None


def test_a_void_priest_needs_an_enemy_that_can_be_slowed(table):
    assert table.seat(model("Void Priest"), model("Undead")).refusal("A1", "Void Priest")


def test_a_toxicologist_is_always_near_itself(table):
    table.seat(model("Toxicologist")).give("A1", "Poison").next_round(*FAIL)
    assert table.damage("A1") == (2, 0)


# Removals, targets and placing.


@pytest.mark.parametrize("trait", ["Undead", "Invulnerability 1"])
def test_the_fear_master_removes_a_model_that_resists_effects(table, trait):
    table.seat(model("The Fear Master", "Inspire Fear"), [model(), model(trait)])
    table.use("A1", "The Fear Master").pick("B2").take("No Effort", *FAIL)
    assert table.get("B2", "casualty")


def test_a_360_strike_passes_over_a_model_that_cannot_be_attacked(table):
    table.seat(model("360 Strike"), [model(), model(), model("Intel Support")])
    table.use("A1", "360 Strike").attack("A1", "B1", *[1] * 7)
    assert table.question.models == ["B2"]


def test_a_passenger_cannot_get_out_beside_an_unstoppable_monster(table):
    table.seat([model("Transport 1", rank="Vehicle"), model()], model("Unstoppable Monster"))
    table.use("A1", "Take a passenger").next_round()
    table.use("A2", "Disembark").take("Unstoppable Monster")
    assert "Transport*" in table.marks("A2")


def test_a_vanishing_model_may_stay_where_it_is(table):
    table.seat(model("Vanish", weapons=[gun("Smoke")])).use("A1", "Vanish").pick().take("No")
    assert "place" not in str(table.notes)


def test_a_friend_that_cannot_move_does_not_follow_the_wheelchair(table):
    table.seat([model("Wheelchair"), model("Precise Aim", weapons=[gun()])])
    table.use("A1", "Wheelchair").use("A2", "Precise Aim")
    assert "cannot be moved" in str(table.use("A2", "Push Wheelchair").notes)


# Out of turn, and with other rules.


def commanded(table, *traits):
    """B1, which has these traits, is about to take an action for A1."""
    table.seat(model("Mental Dominance"), model(*traits, weapons=[gun()]))
    return table.use("A1", "Mental Dominance").take("No Effort", *FAIL)


@pytest.mark.parametrize("trait", ["Vertigo Dose", "Telekinesis"])
def test_what_belongs_to_an_activation_is_not_done_on_command(table, trait):
    assert not [label for label in choices(commanded(table, trait)) if label[:7] == trait[:7]]


def test_the_wizard_has_its_good_aim_on_command(table):
    assert "Good Aim*" in commanded(table, "The Wizard", "Good Aim").take("Attack").marks("B1")


def test_vanishing_spends_no_grenade_while_they_are_cheap(table):
    table.seat(model("Vanish", "They're Cheap", weapons=[gun("Smoke")]), stop="planned")
    table.take("They're Cheap").go_on().use("A1", "Vanish").pick().take("No")
    assert not table.get("A1", "fired Gun")
