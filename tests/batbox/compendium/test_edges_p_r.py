"""The edges of traits from Panda Costume to Roots."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

FAIL = (6, 6, 6)  # a skill roll


@pytest.fixture
def table():
    return Table(version_1_4())


# Actions and offers that could change nothing.


@pytest.mark.parametrize(
    "trait", ["Power Strike", "Precise Aim", "Precise Blow", "Rapid Fire", "Ricochet"]
)
def test_a_trait_that_is_on_is_not_used_again(table, trait):
    assert table.seat(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Precise Aim", "Rapid Fire", "Ricochet"])
def test_a_model_that_cannot_attack_readies_no_shot(table, trait):
    table.seat(model(trait, "Regrets", weapons=[gun()])).start("A1", *FAIL)
    assert table.refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Persuasive", "Plead", "Possession", "Roots"])
def test_a_plant_that_is_not_placed_is_no_target(table, trait):
    table.seat(model(trait), [model(), model("Plant")]).set("B1", injury=6)
    assert table.go_on().refusal("A1", trait)


def test_a_plea_that_was_heard_is_not_made_again(table):
    table.seat(model("Plead")).use("A1", "Plead").take("No Effort", *FAIL)
    assert table.refusal("A1", "Plead")


def test_power_buys_no_second_boost_and_no_attack_that_is_barred(table):
    table.seat(model("Power Supply")).set("A1", boost=4).give("A1", "Knocked Down")
    assert table.refusal("A1", 'Power: +4" move')
    assert table.refusal("A1", "Power: 2 blocks a hit")


def test_a_patient_is_treated_once(table):
    table.seat([model("Psychiatrist"), model("OCD")]).use("A1", "Psychiatrist").pick("A2")
    assert table.refusal("A1", "Psychiatrist")


def test_a_pyromaniac_that_is_blind_or_has_three_markers_is_not_asked(table):
    table.seat([model("Pyromania")] * 2).give("B1", "Fire").give("A2", "Blind")
    assert table.set("A1", defense_markers=3).start("A1").question is None
    assert table.start("A2").question is None


@pytest.mark.parametrize("trait", ["Psychoanalysis", "Power Dampening"])
def test_a_model_loses_its_trait_only_once(table, trait):
    table.seat(model(trait), model("OCD", "Invulnerability 2")).use("A1", trait)
    if table.question:
        table.pick("B1")
    assert table.refusal("A1", trait)


def test_a_swarm_that_has_it_all_is_not_spurred(table):
    table.seat([model("Rat Tamer"), model(alias="Sewer Swarm")])
    assert table.set("A2", attack_markers=3, boost=2).refusal("A1", "Rat Tamer")


def test_pollination_needs_a_plant_on_the_table(table):
    table.seat([model("Pollination"), model("Plant")])
    assert "Pollination" not in table.use("A1", "Place a Suspect").go_on().reminders


def test_a_ricochet_needs_an_enemy_that_can_be_shot(table):
    table.seat(model("Ricochet", weapons=[gun()]), [model(), model("Intel Support")])
    assert table.use("A1", "Ricochet").attack("A1", "B1", 3, 1, 1, 1).question is None


# Who, and when.


def test_a_ricochet_leaves_the_model_aimed_at_and_may_hit_its_guard(table):
    table.seat(model("Ricochet", weapons=[gun()]), [model("Protect Me!"), model(), model()])
    table.use("A1", "Ricochet").attack("A1", "B1", 3, 1, 1, 1).take("Protect Me!").take("B2")
    assert [option[0] for option in table.take("Ricochet").question.options] == ["B2", "B3"]


def test_a_model_that_has_yet_to_arrive_protects_no_one():
    table = Table(book_for("2023")).seat(model(), [model("Protect Me!"), model("Archie")])
    assert table.attack("A1", "B1", 1, 3, 3, 3, 1, 1, 1).offers == []


def test_a_personality_that_drew_no_card_has_no_weapons(table):
    table.seat([model(), model("Personalities", weapons=[blade()])]).set("A2", stun=6)
    table.next_round(6, 6).set("A2", stun=0)
    assert table.shot("A2", "B1").refusal == "Personalities"


def test_an_action_out_of_turn_grows_no_plant_and_buys_no_boost():
    crew = [model("Penguin Caller"), model("Expendable Penguin 1", "Power Supply")]
    table = Table(book_for("app")).seat([*crew, model("Plant", alias="Vine")])
    labels = {option[1] for option in table.use("A1", "Penguin Caller").question.options}
    assert labels & {"Move", "Plant Vine", 'Power: +4" move'} == {"Move"}


def test_each_attack_has_one_ricochet_however_it_is_split(table):
    table.seat(model("Ricochet", weapons=[gun()]), [model(), model()]).use("A1", "Ricochet")
    table.attack("A1", "B1", 3, 3, 1, 3, also=[("B2", 1, 0)]).take("Ricochet")
    assert table.aim("B2", 1, 1, 1, 1).question is None
    assert table.attack("A1", "B1", 3, 1, 1, 1).offers == ["Ricochet"]


def test_a_possessor_that_comes_out_in_a_later_round_has_not_activated(table):
    table.seat([model("Possession"), model()]).use("A1", "Possession").take("No Effort", *FAIL)
    table.next_round().finish("B1").take("No")
    assert (table.get("A1", "done"), table.get("A1", "sat_out")) == (1, 1)


def test_precise_aim_is_lost_if_the_players_say_that_it_moved(table):
    table.seat(model("Precise Aim", weapons=[gun()]), model(defense=5)).use("A1", "Precise Aim")
    assert table.plan("A1", "B1", facts={"Moved first": 1}).hit_on == 5


def test_a_second_suspect_that_was_declined_does_not_come_with_a_later_rule(table):
    table.seat(model("Puzzle Master", "Sapper")).use("A1", "Place a Suspect").decline()
    assert table.use("A1", "Sapper").offers == []
