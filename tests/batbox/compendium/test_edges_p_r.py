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


def test_a_suspect_that_was_ordered_brings_no_word_of_a_second(table):
    assert not table.seat([model("Order"), model("Puzzle Master")]).use("A1", "Order").reminders


@pytest.mark.parametrize("trait", ["Precise Aim", "Rapid Fire", "Ricochet"])
def test_a_blind_model_readies_no_shot(table, trait):
    assert table.seat(model(trait, weapons=[gun()])).give("A1", "Blind").refusal("A1", trait)


def test_rapid_fire_needs_a_weapon_that_is_no_template(table):
    table.seat(model("Rapid Fire", weapons=[gun(ammo=1), gun("Explosive", "Grenade", name="Bomb")]))
    assert not table.refusal("A1", "Rapid Fire")
    assert table.attack("A1", "B1", 1, 1, 1, 1).refusal("A1", "Rapid Fire")


def test_a_model_that_came_through_a_sewer_takes_no_precise_aim(table):
    table.seat(model("Precise Aim", weapons=[gun()])).use("A1", "Enter a Sewer")
    assert table.refusal("A1", "Precise Aim")
    assert table.plan("A1", "B1").hit_on == 3


def test_a_precise_blow_is_not_risked_on_armour_that_ignores_criticals(table):
    table.seat(model("Precise Blow"), model("Power Armor MkII")).use("A1", "Precise Blow")
    table.attack("A1", "B1", 1, 1, 1, 5, 1, 1, 1, facts={"Try for Critical": 1})
    assert table.offers == ["Power Armor MkII"]


def test_an_empath_takes_damage_up_to_its_skills_as_they_stand(table):
    table.seat([model("Painful Empathy", "Titan Dose"), model()]).use("A1", "Titan Dose")
    table.set("A1", stun=5).set("A2", stun=2).use("A1", "Painful Empathy").take("2")
    assert table.damage("A1") == (0, 7)
    table.seat([model(), model("Painful Empathy")]).set("A1", injury=2).set("A2", injury=5)
    assert table.use("A2", "Painful Empathy").take("2").damage("A2") == (6, 0)


def test_a_stunned_panda_stands_up_only_with_its_movement_action(table):
    table.seat(model("Panda Costume", rank="Leader"), counting=True).give("A1", "Stunned")
    table.give("A1", "Knocked Down").use("A1", "Stand up")
    assert table.get("A1", "slots") == ["tactical", "special"]
    assert table.give("A1", "Knocked Down").refusal("A1", "Stand up")


def test_no_friend_shields_a_penguin_feeder(table):
    table.seat([model("Penguin Feeder"), model(weapons=[blade("Protective")])])
    assert table.plan("B1", "A1", facts={"Shield: Model 2": 1}).block_on == 3
    assert table.plan("B1", "A2").block_on == 2


def test_a_penguin_feeder_adds_to_the_inspire_that_it_has(table):
    assert table.seat(model("Absolute Power", "Penguin Feeder")).marks("A1")["Inspire"] == 18


def test_a_plant_grows_in_the_activation_of_a_friend_that_hates_humanity(table):
    assert "Plant Model 2" in table.seat([model("Hates Humanity"), model("Plant")]).labels("A1")


def test_poison_taken_while_ko_does_nothing_once_the_immune_model_wakes(table):
    table.seat([model(), model("Poison Immunity")]).set("A2", stun=6).give("A2", "Poison")
    assert table.set("A2", stun=0).next_round().damage("A2") == (0, 0)


@pytest.mark.parametrize("fall", [{"stun": 6}, {"injury": 6}])
def test_a_host_that_falls_as_it_acts_has_used_the_possessors_turn(table, fall):
    table.seat([model("Possession"), model()], [model(), model()])
    table.use("A1", "Possession").take("B2").take("No Effort", *FAIL).finish("A1")
    table.start("B2").set("B2", **fall)
    assert (table.get("A1", "away"), table.damage("A1")) == (0, (2, 0))
    table.finish("B2")
    assert (table.get("game", "turn"), table.get("B2", "controller")) == ("B", 0)
    assert not table.marks("B2")


def test_one_of_the_boys_hears_only_the_boss_on_its_radio(table):
    crew = [model(rank="Leader"), model("Radio", "One of the Boys", rank="Sidekick")]
    table.seat([*crew, model("Inspire")], counting=True).start("A2")
    assert table.get("A2", "slots").count("manipulate") == 1


def test_what_roots_do_is_an_effect_that_can_be_cured(table):
    table.seat(model("Roots"), [model("Cool Under Fire"), model("Veteran")])
    table.use("A1", "Roots").take("B2", 6, 6, 6).finish("A1").start("B2").take("Cool Under Fire")
    assert not table.refusal("B2", "Move")


def test_a_pyromaniac_sees_the_fire_on_a_friend_who_hates_humanity(table):
    table.seat([model("Pyromania"), model("Hates Humanity")]).give("A2", "Fire")
    assert table.start("A1").take("Pyromania").get("A1", "defense_markers") == 1
