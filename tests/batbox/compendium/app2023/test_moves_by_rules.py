"""Moves that rules give, Sewers and Smoke, and what counts as having moved or activated."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium import card_table
from tests.batbox.compendium.table import Table, gun, model

SEWER = "Enter a Sewer"


@pytest.fixture
def table():
    return Table(app_2023())


@pytest.mark.parametrize("trait", ["King of Spades", "Dark Influence"])
def test_a_move_on_a_friends_order_costs_a_shot_no_dice(table, trait):
    crew = [model(trait), model(), model(), model(), model("Spades", weapons=[gun()])]
    table.seat(crew)
    whole_pool = table.plan("A5", "B1").kinds()
    table.use("A1", trait)
    if trait == "Dark Influence":
        table.take("A friend acts")
    question = table.take("Attack").question
    assert question.shots(question.default)[0].plan.kinds() == whole_pool


@pytest.mark.parametrize("trait", ["Combat Flip", "Super Jump"])
def test_a_traits_move_ends_a_laser_sight(table, trait):
    table.seat(model("Laser Sight"), model(trait)).use("A1", "Laser Sight")
    assert "Laser Sight*" in table.marks("B1")
    assert "Laser Sight*" not in table.use("B1", trait).marks("B1")


@pytest.mark.parametrize("trait", ["Combat Flip", "Super Jump"])
def test_no_trait_moves_a_model_on_from_a_sewer(table, trait):
    assert table.seat(model(trait)).use("A1", SEWER).refusal("A1", trait)
    assert not table.next_round().refusal("A1", trait)


def test_a_trait_that_also_moves_its_bearer_does_the_rest_after_a_sewer(table):
    table.seat(model("Instinctive Shooting", weapons=[gun()])).use("A1", SEWER)
    table.use("A1", "Instinctive Shooting")
    assert any("cannot be moved" in note for note in table.notes)
    assert table.question.text == "It shoots now?"


def test_a_model_that_sends_itself_through_a_sewer_loses_no_dice_and_may_move_on(table):
    table.seat(model("Undercity Command", weapons=[gun()]))
    whole_pool = len(table.plan("A1", "B1").kinds())
    table.use("A1", "Undercity Command")
    assert len(table.plan("A1", "B1").kinds()) == whole_pool
    assert not table.refusal("A1", "Move")


def test_a_sewer_gives_no_inertia(table):
    table.seat(model("Inertia")).use("A1", SEWER)
    assert table.plan("A1", "B1").total("strength_roll") == 0
    assert table.plan("A1", "B1", facts={"Moved first": 1}).total("strength_roll") == 2


def test_a_model_that_came_round_has_not_activated(table):
    table.seat(model("Observation"), [model(), model()]).set("B2", stun=6).use("B2", "Recovers")
    assert table.get("B2", "done")
    assert table.plan("A1", "B2").total("attack_roll") == 0
    assert table.next_round().finish("B2").plan("A1", "B2").total("attack_roll") == 1


def test_an_expendable_penguin_has_not_activated(table):
    table.seat(model("Observation"), [model(), model("Expendable Penguin 1")])
    assert table.get("B2", "done")
    assert table.plan("A1", "B2").total("attack_roll") == 0


@pytest.mark.parametrize("way", [SEWER, "Super Jump"])
def test_smoke_can_be_left_without_a_move(table, way):
    table.seat(model("Super Jump")).give("A1", "Smoke").use("A1", way).answer(1)
    assert "Blind" not in table.marks("A1")


def test_smoke_can_be_left_from_the_menu(table):
    table.seat(model()).give("A1", "Smoke").use("A1", "Leave the Smoke")
    assert "Blind" not in table.marks("A1")


def test_blind_from_elsewhere_outlasts_the_smoke(table):
    table.seat(model()).give("A1", "Smoke").give("A1", "Blind").move("A1")
    assert not table.question
    assert "Blind" in table.marks("A1")


def test_a_model_that_is_never_blind_is_not_asked_about_smoke(table):
    table.seat(model("Parliament of Flowers", "Plant")).give("A1", "Smoke")
    assert "Smoke*" not in table.marks("A1")


def test_an_explosive_arrival_leaves_smoke_with_no_one_near(table):
    card_table.seat(table, [model(), model("Explosive Arrival")], [model()], decks=False)
    card_table.play(table.start("A1"), "A", "Quick")
    table.answer(1).pick().go_on()
    assert "Blind" in table.use("B1", "Enter the Smoke").marks("B1")
