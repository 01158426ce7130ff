"""Weapon rules and effects at their edges: nothing lingers, and nothing idle is offered."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

ICE = gun("Ice Template", "Short Range", rof=1)


def seated(ours, theirs=None):
    return Table(book_for("1.4")).seat(ours, theirs)


def iced():
    return seated(model(weapons=[ICE])).attack("A1", "B1", 1)


def test_an_ice_template_is_never_beyond_its_range():
    plan = seated(model(weapons=[ICE])).plan("A1", "B1", facts={"Beyond range": 1})
    assert plan.kinds() == ["strength"]


def test_ice_hinders_one_move_and_none_in_a_later_activation():
    table = seated(model(weapons=[ICE]), [model(), model()]).attack("A1", "B1", 1)
    table.use("B1", "Cross the Ice")
    assert table.movement("B1").base == 6
    assert table.move("B1").movement("B1").base == 10
    assert table.use("B1", "Cross the Ice").finish("B1").movement("B1").base == 10


def test_a_model_that_cannot_move_cannot_cross_the_ice():
    assert iced().give("B1", "Paralyze").refusal("B1", "Cross the Ice")


def test_an_effort_may_be_tried_whatever_else_has_lowered_the_limit():
    table = seated(model()).give("A1", "Enervating 2").give("A1", "Terror 1")
    assert not table.refusal("A1", "Try an Effort")


def test_a_knocked_down_model_cannot_try_an_effort():
    table = seated(model()).give("A1", "Enervating 3").give("A1", "Knocked Down")
    assert table.refusal("A1", "Try an Effort")


@pytest.mark.parametrize("effect", ["Scared", "Terror 1"])
def test_the_players_are_told_that_a_vehicle_is_spared(effect):
    table = seated(model(weapons=[gun(effect)]), model(rank="Vehicle"))
    assert "none on a Vehicle" in table.attack("A1", "B1", 4, 1, 1, 1).notes[-1]


def test_a_pushed_model_with_a_bat_cape_has_no_fall_to_enter():
    table = seated(model(weapons=[gun("Push 2")]), model("Bat Cape", alias="Foe"))
    assert table.attack("A1", "B1", 4, 1, 1, 1).refusal("A1", "Foe falls")


def test_no_shield_is_offered_against_a_weapon_that_ignores_cover():
    guard = model(alias="Cop", weapons=[blade("Protective")])
    for rule, offered in (("Firearm", True), ("Beam", False)):
        table = seated(model(weapons=[gun(rule)]), [model(), guard])
        assert ("Shield: Cop" in str(table.shot("A1", "B1").scene.facts)) == offered


def test_assault_costs_nothing_after_instinctive_shooting():
    table = seated(model("Instinctive Shooting", weapons=[gun("Assault")]))
    table.use("A1", "Instinctive Shooting").move("A1")
    assert table.plan("A1", "B1", facts={"Use Assault": 1}).hit_on == 3


def test_a_living_legend_reloads_in_the_one_activation_before_its_ko():
    table = seated([model("Living Legend", weapons=[gun("Reload")]), model()])
    table.attack("A1", "B1", 1, 1, 1, 1).next_round().go_on()
    table.finish("A1").go_on().set("A1", stun=6).next_round(1, 1)
    assert not table.get("A1", "used")


def test_assault_is_one_choice_for_all_the_targets_of_split_dice():
    table = seated(model(weapons=[gun("Assault")]), [model(), model()]).move("A1")
    table.attack("A1", "B1", 1, 1, 1, 3, facts={"Use Assault": 1}, also=[("B2", 1, 0)])
    assert table.damage("B2") == (0, 0)
    assert table.next_round().plan("A1", "B2").hit_on == 3


@pytest.mark.parametrize("edition", ["1.4", "app"])
@pytest.mark.parametrize("template", ["Expansive", "Explosive", "Grenade"])
@pytest.mark.parametrize("face", [1, 6])
def test_a_template_that_deals_no_damage_only_applies_its_effects(edition, template, face):
    gas = gun(template, "Poison", injury=0, rof=1)
    table = Table(book_for(edition)).seat(model(weapons=[gas]), [model(), model()])
    assert table.attack("A1", "B2", face).marks("B2") == {"Poison": 1}


def test_a_spray_does_not_cover_its_firer():
    table = seated(model(weapons=[gun("Expansive", rof=1)]))
    assert (table.shot("A1", "A1").refusal, table.shot("A1", "B1").refusal) == ("Expansive", "")


@pytest.mark.parametrize("template", ["Expansive", "Explosive"])
def test_the_template_of_a_blow_covers_only_models_on_the_table(template):
    theirs = [model(), model("Plant"), model("Intel Support (4)")]
    table = seated(model(weapons=[blade(template)]), theirs)
    assert not {"B2", "B3"} & set(table.attack("A1", "B1", 5, 1, 1, 1, 1, 1, 1).question.models)


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_no_grenade_follows_a_melee_attack_in_one_activation(edition):
    thrower = model("Unpredictable", weapons=[gun("Grenade", "Smoke", injury=0, rof=1)])
    table = Table(book_for(edition)).seat([thrower, model()], counting=True)
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1, 1, weapon=1)
    assert not table.refusal("A1", "Attack")
    assert table.refusal("A1", "Grenade at no model")


SHIELD = {"Shield: Cop": 1}


def beside_a_shield(edition, friend):
    cop = model(alias="Cop", weapons=[blade("Protective")])
    return Table(book_for(edition)).seat(model(weapons=[gun()]), [friend, cop, model()])


@pytest.mark.parametrize("edition", ["1.4", "app"])
def test_a_shield_covers_a_ko_friend_that_has_its_own(edition):
    table = beside_a_shield(edition, model(weapons=[blade("Protective")])).set("B1", stun=6)
    assert table.plan("A1", "B1", facts=SHIELD).strength_dice == 0


@pytest.mark.parametrize("edition", ["1.4", "app"])
def test_a_shield_is_not_spent_on_an_attack_that_is_called_off(edition):
    table = beside_a_shield(edition, model("Charm"))
    table.attack("A1", "B1", weapon=1, facts=SHIELD).take("No Effort", 6, 6, 6)
    assert table.plan("A1", "B3", facts=SHIELD).strength_dice == 0


def test_a_shield_is_not_spent_on_a_friend_that_rolls_no_defence():
    table = beside_a_shield("app", model()).give("B1", "Knocked Down")
    table.attack("A1", "B1", 1, 1, 1, 1, weapon=1, facts=SHIELD)
    assert table.plan("A1", "B3", facts=SHIELD).strength_dice == 0


def test_a_weapon_fired_at_a_streetlamp_is_not_reloaded_while_ko():
    table = seated([model(weapons=[gun("Reload")]), model()])
    table.use("A1", "Smash a Streetlamp").take("Gun").next_round()
    assert table.set("A1", stun=6).next_round(1, 1).get("A1", "used")
