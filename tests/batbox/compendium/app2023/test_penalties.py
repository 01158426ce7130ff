"""The markers that take dice from an attack or a defence roll."""

from tests.batbox.compendium.app.moves import MISS, SHOT_MISS
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import gun, model


@story("Attack Penalty")
def test_an_attack_penalty_offsets_a_bonus_and_lasts_for_one_melee_attack(table):
    table.seat(model(attack=5, weapons=[gun()]))
    table.give("A1", "Attack Penalty 2")
    assert table.plan("A1", "B1").attack_dice == 3  # the gun's own
    table.attack("A1", "B1", *SHOT_MISS)
    table.set("A1", attack_markers=1)
    assert table.plan("A1", "B1", weapon=1).attack_dice == 4
    table.attack("A1", "B1", 1, *MISS, weapon=1)
    assert table.plan("A1", "B1", weapon=1).attack_dice == 5


@story("Attack Penalty")
def test_an_attack_penalty_holds_for_every_target_of_a_360_strike(table):
    table.seat(model("360 Strike"), [model(), model()]).give("A1", "Attack Penalty 2")
    assert table.use("A1", "360 Strike").plan("A1", "B1").attack_dice == 1
    table.attack("A1", "B1", 5, 5, 1, 1, 1).pick("B2", faces=(1, 1, 1))
    assert (table.damage("B2"), table.plan("A1", "B1").attack_dice) == ((0, 2), 3)


@story("Defense Penalty")
def test_a_defense_penalty_waits_for_a_defence_roll(table):
    table.seat(model(weapons=[gun()]))
    table.give("B1", "Defense Penalty 2")
    table.attack("A1", "B1", *SHOT_MISS)
    plan = table.plan("A1", "B1", weapon=1)
    assert (plan.hit_on, plan.defense_dice) == (3, 1)
    table.attack("A1", "B1", *MISS[:5], weapon=1)
    assert table.plan("A1", "B1", weapon=1).defense_dice == 3


@story("Defense Penalty")
def test_a_defence_roll_of_no_dice_spends_both_kinds_of_marker(table):
    table.seat(model(), model(defense=2))
    table.give("B1", "Defense Penalty 3").set("B1", defense_markers=1)
    table.attack("A1", "B1", *MISS[:4])
    assert table.plan("A1", "B1").defense_dice == 2
