"""Models that are off the table, and marks that outlast or end with something else."""

import pytest

from batbox.compendium.book import Rule
from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import said
from tests.batbox.compendium.app2023 import crew_table
from tests.batbox.compendium.app2023.moves import HIGH, roll
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app_2023())


@pytest.mark.parametrize("trait", ["Nightmare", "Plant"])
def test_a_model_waiting_to_be_set_is_no_target_and_no_bodyguard(table, trait):
    table.seat([model(rank="Leader"), model(trait, "Bodyguard")], model(weapons=[gun()]))
    table.set("A2", injury=6).go_on().next_round()
    assert table.shot("B1", "A2").refusal
    assert not table.attack("B1", "A1", 3, 3, 3, 1).offers


@pytest.mark.parametrize("trait", ["Nightmare", "Plant"])
def test_a_crew_plays_on_if_its_last_model_will_return(table, trait):
    table.seat(model(trait)).set("A1", injury=6).go_on().next_round()
    assert table.get("game", "round") == 2


def test_no_model_sets_a_plants_first_suspect(table):
    with pytest.raises(AssertionError, match="no question 'placed' came"):
        table.seat(model("Magic Tricks"), [model(), model("Plant")], stop="placed")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (0, 1)


def test_an_underworlder_that_falls_again_earns_no_pass(table):
    table.seat([model("Righteous Vengeance"), model(alias="Underworlder 1")])
    passes = table.set("A2", injury=6).get("A", "passes")
    table.use("A1", "Righteous Vengeance").aim("B1", *[1] * 7)
    assert table.get("A2", "casualty")
    assert table.get("A", "passes") == passes


@pytest.mark.parametrize("slow_first", [True, False])
def test_a_brief_slow_and_a_lasting_one_each_run_their_course(table, slow_first):
    table.seat(model("Stop!", weapons=[gun("Slow 2")]))
    if slow_first:
        table.give("B1", "Slow 2")
    roll(table.use("A1", "Stop!"), *HIGH)
    if not slow_first:
        table.attack("A1", "B1", 6, 1, 1, 1)
    assert table.movement("B1").base == 6
    assert table.next_round().movement("B1").base == 8


def test_an_heir_keeps_its_own_longer_inspire(table):
    table.seat([model(rank="Leader"), model("Inspire", rank="Sidekick"), model()], counting=True)
    table.set("A1", injury=6).take("A2").start("A3")
    assert 'Within 8"' in table.question.options[1][2]


@pytest.mark.parametrize("field", ["injury", "stun"])
def test_dampening_ends_when_its_source_drops(table, field):
    table.seat([model(), model("Power Dampening")]).use("A2", "Power Dampening").pick("B1")
    assert "Dampened" in table.marks("B1")
    assert "Dampened" not in table.set("A2", **{field: 6}).marks("B1")


def test_vengeance_and_youre_fun_keep_their_own_enemies(table):
    table.seat(model("Vengeance", "You're Fun"), [model(), model()], stop="target")
    table.take("B1").go_on("target").take("B2")
    assert (table.get("A1", "grudge"), table.get("A1", "link")) == ("B1", "B2")


def test_a_new_status_needs_no_place_in_the_lists_of_immunities():
    chill = Rule("Chill", "effect", {"summary": "Nothing.", "until": "round"}, "")
    table = Table(app_2023().overlaid([chill])).seat([model("Undead"), model()])
    assert "Chill" not in table.give("A1", "Chill").marks("A1")
    assert "Chill" in table.give("A2", "Chill").marks("A2")


def test_the_titan_container_is_remembered_when_its_bearer_is_gone(table):
    crew_table.seat(table, "", [model(), model("Recover the Titan")])
    table.use("B1", "Set a Suspect").take("Recover the Titan").go_on()
    assert said(table.set("A2", injury=6).next_round(stop="objective"), "Container")
