"""Traits that come into play only when the table has what their texts call for."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium import card_table
from tests.batbox.compendium.table import Table, blade, model

SET = "Set a Suspect"
STRENGTH_HIT = (1, 1, 1, 5, 1, 1, 1)


@pytest.fixture
def table():
    return Table(app_2023())


@pytest.mark.parametrize(("face", "returns"), [(2, False), (1, True)])
def test_a_tenacious_bystander_stays_out_only_if_the_bomb_removed_it(table, face, returns):
    crew = [model("Henchman Bomb", rank="Leader"), model(), model("Really Tenacious", endurance=3)]
    table.seat(crew).use("A1", SET).use("A1", "Henchman Bomb").take("A2").pick("A3", faces=[face])
    table.set("A3", injury=3).next_round(stop="plan" if returns else "audacity")
    assert table.offers == ["Really Tenacious"] * returns
    assert ("Really Tenacious*" in table.marks("A3")) != returns


def test_a_plant_may_manipulate_only_to_set_a_suspect(table):
    table.seat(model("Parliament of Flowers", "Plant", rank="Leader"), counting=True)
    table.use("A1", "Manipulate to Set").take("2 Injury: a Suspect")
    assert (table.get("A", "suspects"), table.damage("A1")) == (2, (2, 0))
    assert table.refusal("A1", "Attack")


def test_no_enemy_suspect_means_no_treasure(table):
    table.seat(model("Treasure Hunter", weapons=[blade("Steal")]))
    assert "Reveal a Treasure" not in table.attack("A1", "B1", *STRENGTH_HIT).go_on().labels("A1")


def test_sewers_assault_gives_no_attack_after_one_out_of_turn(table):
    table.seat([model("King of Spades"), model("Sewer's Assault", "Spades")])
    table.use("A1", "King of Spades").take("Attack").aim("B1", *STRENGTH_HIT)
    table.finish("A1").use("A2", "Enter a Sewer")
    assert "Attack" not in [label for _, label, _ in table.question.options]


def test_sewers_assault_gives_no_attack_after_a_streetlamp(table):
    table.seat(model("Sewer's Assault")).use("A1", "Smash a Streetlamp").use("A1", "Enter a Sewer")
    assert "Attack" not in [label for _, label, _ in table.question.options]


@pytest.mark.parametrize("status", ["Pull (4)", "Steal"])
def test_arkhams_scars_stand_in_for_a_status_that_does_not_last(table, status):
    table.seat(model("Arkham's Scars"), model(weapons=[blade(status)]))
    assert table.attack("B1", "A1", *STRENGTH_HIT).offers == ["Scars, not " + status.split()[0]]


@pytest.mark.parametrize("trait", ["Cobras's Burst", "Family Dinner"])
def test_an_action_that_could_gain_nothing_is_refused(table, trait):
    assert table.seat([model(trait), model()]).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Enough Evidence", "Upgrades"])
def test_an_activation_asks_nothing_that_has_no_answer(table, trait):
    assert not card_table.seat(table, [model(trait), model()], [model()]).start("A1").question


def test_no_objection_without_suspects(table):
    card_table.seat(table, [model("Objection!")], [model()], decks=False)
    card_table.spend(table, "B", "Quick")
    assert table.offers == []


def test_a_search_names_each_card_that_would_do(table):
    table.seat(model("Pleasant Surprise")).use("A1", "Pleasant Surprise")
    assert "Take Back What Is Ours or Informant" in table.notes[-1]


def test_tangible_fear_spares_a_model_with_no_willpower(table):
    assert table.seat(model("Tangible Fear"), model(willpower=0)).plan("A1", "B1").defense_dice == 3
