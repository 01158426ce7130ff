"""The edges of the Compendium's traits from I to L, and of the Events."""

import pytest

from batbox.compendium.book import version_1_4
from tests.batbox.compendium.table import Table, gun, model

PISTOL = gun("Short Range", "Firearm")


def seat(*crews, **how):
    return Table(version_1_4()).seat(*crews, **how)


@pytest.mark.parametrize(
    "trait", ["Incorporeal", "Instinctive Shooting", "Juggernaut", "KaPow!!!", "Lethal Blow"]
)
def test_a_trait_that_is_in_force_is_not_used_again(trait):
    assert seat(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Intimidate", "Laser Sight"])
def test_a_target_is_not_marked_twice(trait):
    assert seat(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Inspire Fear", "Intimidation", "Lasso of Persuasion"])
def test_a_trait_that_spares_vehicles_needs_another_target(trait):
    table = seat(model(trait), model(rank="Vehicle"))
    assert table.refusal("A1", next(each for each in table.labels("A1") if each[:9] == trait[:9]))


def test_a_lasso_is_not_wasted_on_a_model_that_cannot_be_controlled():
    table = seat(model("Lasso of Persuasion"), [model("Self-Discipline"), model("Bot")])
    assert table.refusal("A1", "Lasso of Persuasion")


def test_a_laugh_needs_a_model_that_has_not_heard_one():
    table = seat(model("Lunatic Laugh")).use("A1", "Lunatic Laugh").pick("B1")
    assert table.refusal("A1", "Lunatic Laugh")


def test_kill_them_needs_room_for_a_marker():
    table = seat([model("Kill Them!"), model()]).set("A2", attack_markers=3)
    assert table.refusal("A1", "Kill Them!")


def test_lets_ride_needs_a_model_that_it_can_change():
    assert seat(model("Let's Ride")).give("B1", "Enervating 2").refusal("A1", "Let's Ride")


def test_a_kite_is_not_asked_about_suspects_when_there_are_none():
    assert seat(model("Kite")).use("A1", "Move").question.key == "move"


def test_a_stunned_henchman_is_not_asked_about_inspire():
    table = seat([model(rank="Leader"), model("Inspire"), model()], counting=True)
    assert not table.give("A3", "Stunned").start("A3").question


def test_interrogation_places_no_ninth_suspect():
    table = seat(model("Interrogation")).set("A", suspects=8)
    table.attack("A1", "B1", 6, 6, 1, 1, 1, 1, 1)
    assert [label for _, label, _ in table.question.options] == ['Move a friend 4"', "Neither"]


def test_an_impetuous_attack_that_charm_stops_still_costs_defense():
    table = seat(model("Charm"), model("Impetuous"))
    table.attack("B1", "A1").go_on(None, 6, 6, 6)
    assert table.skill("B1", "defense") == 2


def test_a_leader_may_keep_a_narrow_failure():
    table = seat(model("Inspire Fear"), model("Leadership")).use("A1", "Inspire Fear")
    table.go_on("fact", 3, 4, 6).take("No")
    assert "Scared" in table.marks("B1")


def test_long_guns_lists_only_henchmen_with_such_a_gun():
    armed = model(weapons=[PISTOL])
    table = seat([model("Long Guns", rank="Leader"), model(), armed, armed], stop="each")
    assert list(table.question.models) == ["A3", "A4"]
    table.pick("A3")
    assert [bool(table.marks(each)) for each in ("A2", "A3", "A4")] == [False, True, False]


def test_delayed_intel_support_does_not_buy_its_way_in():
    with pytest.raises(AssertionError, match="no question 'plan' came"):
        seat([model("Intel Support"), model()], card="Delayed", stop="plan")


def test_an_old_sewer_ends_the_move_of_its_lord():
    table = seat(model("Lord of the Sewers"), card="Old Sewage System")
    assert table.move("A1").use("A1", "Enter a Sewer").refusal("A1", "Finish the Move")


def test_a_lone_model_is_not_named_as_exposed():
    with pytest.raises(AssertionError, match="no question 'each' came"):
        seat(model(), card="Exposed", stop="each")


def test_the_rat_is_not_asked_when_all_suspects_are_placed():
    assert not seat(model(), card="The Rat").set("A", suspects=8).finish("A1").question


def test_flames_do_not_ask_about_a_model_that_cannot_burn():
    assert not seat(model("Fire Immunity"), card="Gotham in Flames").finish("A1").question
