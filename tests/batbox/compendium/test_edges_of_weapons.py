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
