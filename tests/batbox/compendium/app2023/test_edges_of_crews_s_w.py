"""Edges of the crews from Scarecrow to the Watchmen, of Quarry, and of the Speed Powers."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import MISS, said
from tests.batbox.compendium.app2023.crew_table import options, remove, seat
from tests.batbox.compendium.app2023.moves import HIGH, roll
from tests.batbox.compendium.app2023.test_speed_force import why_not
from tests.batbox.compendium.table import Table, blade, model


@pytest.fixture
def table():
    return Table(app_2023())


def labels(table):
    return [label for _, label, _ in table.question.options]


def charmed(table, **how):
    """A1 attacks B1, and fails the roll for its Charm."""
    table.attack("A1", "B1", **how)
    return table.go_on(None, *HIGH)


# Nightmares


def test_a_fallen_small_nightmare_has_audacity_but_no_turn_until_it_is_back(table):
    seat(table, "The Fear", [model(), model("Nightmare", "Small Nightmare", alias="Imp")])
    remove(table.use("A1", "Set a Suspect"), "A2")
    for _ in range(2):
        assert "A2" in table.next_round(stop="audacity").question.models
        assert table.go_on().get("A2", "away")
    table.use("A1", "Fear card to deck").use("A1", "Fear card comes up").take("Imp comes back")
    assert (table.get("A2", "audacity"), table.marks("A2")) == (1, {})
    assert not table.finish("A1").refusal("A2", "Attack")


def test_a_nightmare_that_cannot_attack_casts_no_fear(table):
    table.seat([model("Casting Fears"), model("Nightmare")]).give("A2", "Knocked Down")
    assert table.refusal("A1", "Casting Fears")


def test_fear_does_not_move_a_nightmare(table):
    table.seat(model("Control Through Fear"), model("Nightmare")).give("B1", "Scared")
    assert table.use("A1", "Control Through Fear").get("A", "Terror pile") == 1
    assert not said(table, '4"')


def test_the_fear_master_cannot_hide_behind_a_plant_that_has_not_grown(table):
    table.seat([model("The Fear Master"), model("Plant")]).set("A", **{"Terror pile": 1})
    assert not table.attack("B1", "A1", *MISS).question


def test_terror_cards_may_follow_an_opposed_willpower_roll(table):
    table.seat(model("Working in Advance"), model("Confusion"))
    assert roll(table.use("B1", "Confusion").go_on("effort"), 1, 1).offers == [
        "Reveal Terror cards"
    ]


# Actions that could change nothing


def test_inspire_fear_needs_an_enemy_that_is_no_vehicle(table):
    assert table.seat(model("Inspire Fear"), model(rank="Vehicle")).refusal("A1", "Inspire Fear")


def test_an_argument_needs_an_enemy_with_audacity(table):
    seat(table, "The Coin", model("Counter Argument")).set("B1", audacity=0)
    assert table.refusal("A1", "Counter Argument")


def test_blood_money_needs_an_attack_to_come(table):
    table.seat([model("Gangsters")] * 2, counting=True).attack("A1", "B1", *MISS)
    assert table.refusal("A1", "Spend Blood Money")


def test_a_card_infects_only_a_model_without_a_counter(table):
    seat(table, "Infection").use("A1", "Infect, by a card")
    assert table.refusal("A1", "Infect, by a card")


def test_dark_influence_passes_over_a_plant_that_has_not_grown(table):
    seat(table, "", [model("Dark Influence"), *[model()] * 5, model("Plant")])
    assert options(table.use("A1", "Dark Influence").take("A friend acts")) == ["A5", "A6"]


@pytest.mark.parametrize("power", ["Super Speed", "Molecular Control"])
def test_a_power_for_a_move_needs_a_move_to_come(table, power):
    assert table.seat(model(f"{power} 1"), counting=True).move("A1").refusal("A1", power)


def test_speed_buys_no_marker_past_the_limit(table):
    table.seat(model("Speed Force Master (old)"))
    table.set("A1", power=2, attack_markers=3, defense_markers=3)
    assert table.refusal("A1", "Speed: a marker")


# An attack that is called off was still performed


def test_a_charmed_attack_still_earns_a_counter_argument(table):
    seat(table, "The Coin", model("Counter Argument"), model("Charm"))
    assert "manipulate" in charmed(table.use("A1", "Counter Argument")).get("A1", "slots")


def test_a_charmed_attack_still_places_a_gangster(table):
    table.seat([model("Gangsters")] * 2, model("Charm")).use("A1", "Spend Blood Money")
    assert said(table.use("A1", "Attack"), 'up to 4"')
    assert said(table.aim("B1").go_on(None, *HIGH), "the attack fails")


@pytest.mark.parametrize("power", ["Fast Combo 1", "Speed Attack 1"])
def test_a_charmed_attack_still_uses_its_speed_power(table, power):
    table.seat(model(weapons=[blade(power)]), model("Charm"))
    assert said(charmed(table), "Speedforce")
    assert why_not(table, "A1")


# Out of turn


@pytest.mark.parametrize(
    ("trait", "label"),
    [
        ("Reckless Leader", "Reckless Leader"),
        ("Honor among Thieves", "Honor among Thieves"),
        ("Gangsters", "Spend Blood Money"),
        ("Speed Force Master (old)", "Speed: a marker"),
    ],
)
def test_what_is_for_its_own_activation_is_not_offered_out_of_turn(table, trait, label):
    crew = [model("Coordination"), *[model("Gangsters")] * 3, model(trait)]
    seat(table, "Cranial Bomb", crew).set("A", **{"Bomb pile": 3}).set("A5", power=2)
    assert not table.refusal("A5", label)
    assert label not in labels(table.use("A1", "Coordination").take("A5"))


def test_an_argument_under_hypnosis_takes_its_extra_action_at_once(table):
    seat(
        table,
        "The Coin",
        model("Mind Control"),
        [model("Counter Argument"), model()],
        counting=True,
    )
    roll(table.use("A1", "Mind Control").take("B1"), *HIGH).take("Counter Argument")
    table.take("Attack").aim("B2", *MISS)
    assert "Set a Suspect" in labels(table)


# Quarry and the Speed Force


def test_the_good_command_leaves_a_quarry_from_another_rule(table):
    card_table.seat(table, model("The Good Command"), [model(), model()], decks=False)
    card_table.play(table, "A", "Quick").take("The Good Command").take("B1")
    table.attack("A1", "B1", *MISS).attack("A1", "B1", *MISS).give("B1", "Quarry 2")
    card_table.play(table, "A", "Big", overrule=True).take("The Good Command").take("B2")
    assert table.marks("B1").get("Quarry") == 2


def test_the_good_command_is_not_offered_against_a_model_that_resists_it(table):
    card_table.seat(table, model("The Good Command"), model("Intel Support 4"), decks=False)
    assert not card_table.play(table, "A", "Quick").offers


def test_two_masters_of_one_name_each_choose_to_draw(table):
    table.seat(model("Speed Force Master 1"), model("Speed Force Master 1"))
    table.attack("A1", "B1", *MISS, 1, facts={"Speed to attack": 1})
    assert sum("Speedforce" in note for note in table.notes) == 1
