"""The effects, and the rules that the rulebook itself declares."""

import pytest

from batbox.compendium.book import version_1_4
from tests.batbox.compendium.table import Table, blade, gun, model, story

NO_BLOCKS = (1, 1, 1)


def hit_with(table, *rules, target=None, strength=1):
    """B2 takes two harmless hits from a weapon with these rules."""
    table.seat(model(weapons=[gun(*rules, injury=0)]), [model(), target or model()])
    return table.attack("A1", "B2", 4, 4, 1, strength)


def test_no_weapon_rule_or_effect_is_a_mere_reminder():
    book = version_1_4()
    rules = [rule for rule in book.rules if rule.kind in ("weapon", "effect")]
    assert len(rules) == 40 + 18
    assert [rule.name for rule in rules if book.compiled(rule).support == "reminder"] == []


@pytest.mark.parametrize("effect", ["Blind", "Cooled", "Enervating 3", "Knocked Down", "Scared"])
def test_a_weapons_effect_does_not_touch_its_wielder(effect):
    shot = Table(version_1_4()).seat(model(weapons=[blade(effect)])).shot("A1", "B1")
    assert (shot.plan.hit_on, shot.attack_limit) == (3, 3)


@story("Blind")
def test_the_blind_need_sixes_and_cannot_shoot(table):
    table.seat(model(weapons=[gun()])).give("A1", "Blind").set("A1", boost=2)
    assert (table.shot("A1", "B1").refusal, table.movement("A1").base) == ("Blind", 10)
    assert table.attack("A1", "B1", 5, 5, 6, 5, *NO_BLOCKS, weapon=1).damage("B1") == (0, 1)
    assert table.attack("B1", "A1", 3, 3, 3, 1, 5, 5, 6).damage("A1") == (0, 2)
    assert not table.next_round().shot("A1", "B1").refusal


@story("Casualty")
def test_a_critical_casualty_removes_an_unhurt_model(table):
    assert not hit_with(table, "CRT: Casualty").get("B2", "casualty")
    assert hit_with(table, "CRT: Casualty", strength=6).take("Casualty").get("B2", "casualty")


@story("Cooled")
def test_the_cooled_lose_defense_and_effort_for_the_round(table):
    hit_with(table, "Cooled")
    assert (table.skill("B2", "defense"), table.efforts("B2")) == (2, 0)
    assert table.next_round().efforts("B2") == 3


@story("Enervating")
def test_enervating_lowers_the_limit_of_one_effort(table):
    assert hit_with(table, "Enervating 2").next_round().efforts("B2") == 1
    assert table.attack("B2", "A1", *[1] * 8, effort=1).efforts("B2") == 3


@story("Enervating")
def test_enervating_is_shrugged_off_only_by_an_effort_that_it_forbids(table):
    assert hit_with(table, "Enervating 2").refusal("B2", "Try an Effort")
    assert table.set("B2", injury=3).use("B2", "Try an Effort").efforts("B2") == 2


@story("Fire")
def test_fire_burns_and_spreads_until_it_is_put_out(table):
    hit_with(table, "Fire").next_round().next_round()
    assert (table.damage("B2"), table.marks("B2")) == ((3, 0), {"Fire": 3})
    table.use("B2", "Move")
    assert table.reminders == ["Fire"]
    assert table.take("Put out Fire").take("3").question.base == 4
    assert table.go_on().marks("B2") == {}


@story("Freeze")
def test_the_frozen_do_nothing_until_they_pass_an_endurance_roll(table):
    assert hit_with(table, "Freeze").skill("B2", "defense") == 2
    assert table.start("B2", 3, 4, 6).refusal("B2", "Move") == "Freeze"
    assert not table.next_round().start("B2", 3, 3, 6).refusal("B2", "Move")


@story("Hypnotize")
def test_hypnosis_is_no_activation_and_leaves_vehicles_alone(table):
    assert hit_with(table, "Hypnotize", target=model(rank="Vehicle")).question is None
    hit_with(table, "Hypnotize").take("No Effort", 6, 6, 6).take("Move").answer([0, 0, 0, 0])
    assert "Move" not in [label for _, label, _ in table.question.options]
    table.take("Stop")
    assert (table.get("B2", "done"), table.get("B2", "controller")) == (0, 0)


@story("Hypnotize")
def test_a_model_that_falls_while_hypnotized_earns_a_pass_if_it_had_yet_to_act(table):
    for acted in (False, True):
        table.seat([model(), model()], [model(), model(willpower=1)])
        if acted:
            table.finish("B2")
        table.start("A1").give("B2", "Hypnotize", 6, 6, 6).set("B2", stun=1)
        assert (table.get("A", "passes"), table.get("B", "passes")) == (0, int(not acted))


def test_a_ko_model_makes_no_roll_against_hypnosis():
    table = Table(version_1_4()).seat([model(), model()]).set("A2", stun=6)
    assert table.give("A2", "Hypnotize").question is None


@story("Knocked Down")
def test_the_knocked_down_are_helpless_until_they_stand(table):
    hit_with(table, target=model("Precise Blow"), strength=6)
    plan = table.plan("A1", "B2", weapon=1)
    assert (plan.hit_on, plan.defense_dice, table.efforts("B2")) == (2, 0, 0)
    assert table.refusal("B2", "Attack") == table.refusal("B2", "Precise Blow") == "Knocked Down"
    assert table.next_round().movement("B2").base == 6
    assert not table.move("B2").refusal("B2", "Attack")


@story("Paralyze")
def test_the_paralyzed_lose_two_defense_and_the_round(table):
    hit_with(table, "Paralyze", target=model(defense=4))
    assert (table.skill("B2", "defense"), table.refusal("B2", "Move")) == (2, "Paralyze")
    assert not table.next_round().refusal("B2", "Move")


@story("Poison")
def test_poison_builds_to_four_and_then_injures_twice(table):
    assert hit_with(table, "Poison").marks("B2") == {"Poison": 1}
    assert table.next_round(2, 3, 6).damage("B2") == (0, 0)
    assert table.next_round(3, 3, 6).damage("B2") == (1, 0)
    for _ in range(4):
        table.attack("A1", "B2", 3, 1, 1, 1)
    assert table.next_round(1, 2, 6).damage("B2") == (3, 0)
    assert hit_with(table, "Poison", target=model(rank="Vehicle")).marks("B2") == {}


@story("Push")
def test_a_push_is_an_inch_a_hit_unless_it_has_a_value(table):
    assert 'Model 2: pushed 2"' in hit_with(table, "Push").notes
    assert 'Model 2: pushed 5"' in hit_with(table, "Push 5").notes


@story("Scared")
def test_the_scared_roll_worse_and_cannot_dodge(table):
    assert hit_with(table, "Scared", target=model("Dodge")).shot("A1", "B2").defense_limit == 0
    assert (table.plan("B2", "A1").hit_on, table.plan("A1", "B2", weapon=1).block_on) == (4, 4)
    assert hit_with(table, "Scared", target=model(rank="Vehicle")).marks("B2") == {}


@story("Slow")
def test_the_higher_slow_shortens_one_move(table):
    assert hit_with(table, "Slow 4").give("B2", "Slow 4").next_round().movement("B2").base == 6
    assert table.move("B2").movement("B2").base == 10
    assert hit_with(table, "Slow 2", "Slow 4", "Cold").movement("B2").base == 6


@story("Smoke")
def test_smoke_blinds_those_in_it_whatever_the_die(table):
    table.seat(model(weapons=[gun("Smoke", "Grenade", injury=0, rof=1)]), [model(), model()])
    assert "Blind" in table.attack("A1", "B2", 1).marks("B2")


@story("Smoke")
def test_a_model_that_leaves_the_smoke_sees_again(table):
    table.seat(model(weapons=[gun("Smoke", "Grenade", injury=0, rof=1)])).attack("A1", "B1", 1)
    assert table.move("B1").take("Smoke").marks("B1").get("Blind") is None


@story("Stunned")
def test_the_stunned_can_only_move(table):
    hit_with(table, "Stunned", target=model("Precise Blow"))
    labels = ("Move", "Attack", "Place a Suspect", "Precise Blow")
    assert [table.refusal("B2", label) for label in labels] == ["", *["Stunned"] * 3]


@story("Terror")
def test_terror_saps_effort_and_willpower_and_then_actions(table):
    table.seat(model(rank="Leader"), model(rank="Vehicle"), counting=True).give("A1", "Terror 2")
    assert table.give("A1", "Hypnotize", 2, 3, 6).take("Stop").efforts("A1") == 1
    assert table.move("A1").efforts("A1") == 3
    assert table.refusal("A1", "Attack")
    assert "Terror" not in table.finish("A1").marks("A1")
    assert "Terror" not in table.give("B1", "Terror 1").marks("B1")


@story("Terror")
def test_terror_is_recalled_on_activating_where_actions_are_not_counted(table):
    assert "Terror" in hit_with(table, "Terror 2").start("B2").reminders


@story("Toxic")
def test_toxic_injures_once_however_many_hits(table):
    assert hit_with(table, "Toxic 3").damage("B2") == (3, 0)


@story("Heavy Rain")
def test_heavy_rain_takes_a_die_from_every_shot_on_a_four(table):
    table.seat(model(weapons=[gun()]), model(weapons=[gun()]), rain=True, faces=[4])
    assert [len(table.plan(*pair).kinds()) for pair in (("A1", "B1"), ("B1", "A1"))] == [3, 3]
    assert table.plan("A1", "B1", weapon=1).attack_dice == 3
    assert len(table.next_round(3).plan("A1", "B1").kinds()) == 4


@story("Strength X", "Area")
def test_a_blast_has_its_own_strength_and_loses_nothing_to_moving(table):
    plan = table.seat(model(weapons=[gun("Strength 3", "Area", rof=0)])).move("A1").plan("A1", "B1")
    assert (plan.kinds(), plan.strength_on) == (["strength"], 3)
