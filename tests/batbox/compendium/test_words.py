"""The words that ask the core rules something, each read by a made-up trait."""

import pytest

from batbox.compendium.book import Rule, version_1_4
from tests.batbox.compendium.table import Table, gun, model


def reading(term, *traits, on=None, counting=False):
    """A table where A1's trait puts the term's value in its Power."""
    do = [{"set": {"power": term}, "who": "me"}]
    use = {"triggers": [on | {"do": do}]} if on else {"actions": [{"spend": "free", "do": do}]}
    gauge = Rule("Gauge", "trait", {"summary": "Reads a word.", **use}, "this test")
    table = Table(version_1_4().overlaid([gauge]))
    ours = model("Gauge", *traits, weapons=[gun(ammo=2, rof=1)])
    return table.seat(ours, [model(rank="Leader"), model("Bodyguard")], counting=counting)


def read(table):
    return table.use("A1", "Gauge").get("A1", "power")


@pytest.mark.parametrize(("stun", "efforts"), [(0, 3), (4, 1), (5, 0)])
def test_efforts_stop_short_of_willpower(stun, efforts):
    assert read(reading("me.efforts").set("A1", stun=stun)) == efforts


def test_a_current_skill_has_its_modifiers():
    assert read(reading("me.current('defense')")) == 3
    assert read(reading("me.current('defense')").give("A1", "Knocked Down")) == 2


def test_modified_asks_whether_a_modifier_applies():
    table = reading("me.modified('cannot_attack', 'cannot_special')")
    assert not read(table)
    assert read(table.give("A1", "Stunned"))


def test_a_model_has_activated_between_its_two_activations():
    table = reading("me.activated", "Living Legend")
    assert not read(table)
    assert read(table.finish("A1").go_on())
    assert not table.get("A1", "done")


@pytest.mark.parametrize("guard", [0, 1])
def test_guarded_says_whether_a_guard_took_the_hits(guard):
    table = reading("1 + guarded + (foe != aimed_at)", on={"on": "resolved", "when": ["attacking"]})
    table.attack("A1", "B1", 4, 1).answer(guard)
    assert table.get("A1", "power") == 1 + 2 * guard


@pytest.mark.parametrize(("counting", "left"), [(True, 0), (False, 1)])
def test_an_attack_is_left_until_the_box_has_counted_it(counting, left):
    table = reading("me.left('attack')", counting=counting)
    assert read(table)
    assert read(table.attack("A1", "B1", 1, 1)) == left


def test_a_gun_is_loaded_until_its_last_magazine_is_fired():
    table = reading("10 * loaded() + me.fired")
    assert [read(table.attack("A1", "B1", 1, 1)) for _ in range(2)] == [11, 2]


def test_resists_says_whether_an_effect_would_do_nothing():
    assert not read(reading("me.resists('Fire')"))
    assert read(reading("me.resists('Fire')", "Fire Immunity"))


def test_asking_about_a_modifier_leaves_other_models_rules_in_force():
    table = reading("me.modified('no_aid')", on={"on": "rolled", "when": ["attacking"]})
    assert table.attack("A1", "B1", 4, 1).offers == ["Bodyguard"]


def test_an_action_cannot_be_both_paid_with_and_left():
    aim = {
        "summary": "Helps an attack.",
        "actions": [{"when": ["me.left('attack')"], "do": [{"dice": 0}]}],
    }
    table = Table(version_1_4().overlaid([Rule("Brace", "trait", aim, "this test")]))
    table.seat([model("Brace", rank="Sidekick")] * 2, counting=True).set("A2", audacity=0)
    assert not table.start("A1").refusal("A1", "Brace")
    assert table.start("A2").refusal("A2", "Brace")
