from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, pair
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model


def poison(table, who):
    return table.marks(who).get("Poison", 0)


@story("Bio-Chemical Barrel")
def test_the_barrel_poisons_friend_and_foe_who_test_at_once(table):
    table.seat([model("Bio-Chemical Barrel"), model()])
    roll(roll(table.use("A1", "Bio-Chemical Barrel").pick("A2", "B1"), 2, 3), 3, 3)
    assert (poison(table, "A2"), table.damage("A2"), table.damage("B1")) == (1, (0, 0), (1, 0))
    assert table.refusal("A1", "Bio-Chemical Barrel")


@story("Bio-Chemical Recharge")
def test_recharge_may_use_the_rounds_barrel_on_an_enemy_for_free(table):
    table.seat(model("Bio-Chemical Recharge", "Bio-Chemical Barrel"), pair())
    roll(table.use("A1", "Bio-Chemical Recharge").take("B2").take("Use the Barrel"), *HIGH)
    roll(table.pick("B1"), *LOW)
    assert (table.damage("B2"), poison(table, "B2"), poison(table, "B1")) == ((1, 0), 1, 1)
    assert table.refusal("A1", "Bio-Chemical Barrel")
    assert table.refusal("A1", "Bio-Chemical Recharge")


@story("Deadliest Man on Earth")
def test_the_deadliest_man_poisons_any_target_and_damage_brings_a_test(table):
    table.seat(model("Deadliest Man on Earth", weapons=[blade(), gun()]))
    assert (poison(table.attack("A1", "B1", *MISS), "B1"), table.question) == (1, None)
    roll(table.attack("A1", "B1", *SHOT_HIT, weapon=1), 2, 3)  # against 6 - 2
    assert (poison(table, "B1"), table.damage("B1")) == (2, (2, 0))


@story("Flaming Wave")
def test_a_flaming_wave_no_longer_stuns_its_user(table):
    table.seat(model("Flaming Wave"), pair())
    table.use("A1", "Flaming Wave").pick("B1", "B2", faces=(2, 3))
    assert (table.damage("B1"), table.damage("B2"), table.damage("A1")) == ((0, 0), (1, 0), (0, 0))
    assert table.marks("B2") == {"Fire": 0}


@story("Poison Catalyst")
def test_a_poison_catalyst_brings_a_test_that_a_toxicologist_worsens(table):
    table.seat(model("Poison Catalyst", "Toxicologist"))
    assert table.refusal("A1", "Poison Catalyst")
    roll(table.give("B1", "Poison").use("A1", "Poison Catalyst"), *HIGH).take("Toxicologist")
    assert (table.damage("B1"), poison(table, "B1")) == ((2, 0), 1)


@story("Poison Master")
def test_poison_masters_make_an_enemy_add_up_three_dice(table):
    table.seat([model("Poison Master"), model("Poison Master")]).give("B1", "Poison")
    assert roll(table.give("B1", "Poison test").take("No"), 2, 2).damage("B1") == (0, 0)
    assert roll(table.give("B1", "Poison test").take("Yes"), 2, 2, 2).damage("B1") == (1, 0)
    roll(table.give("B1", "Poison test").take("Yes"), 6, 1, 2, 2, effort=1)
    assert table.damage("B1") == (1, 1)
    assert roll(table.give("A2", "Poison").give("A2", "Poison test"), *LOW).damage("A2") == (0, 0)


@story("Protected Lips")
def test_protected_lips_stop_poison_and_a_mortal_kiss(table):
    table.seat(model("Mortal Kiss", weapons=[blade("Poison")]), [model("Protected Lips"), model()])
    table.use("A1", "Mortal Kiss").attack("A1", "B1", 3, 3, 3, 1, 1, 1, 1)
    assert (table.get("B1", "casualty"), poison(table, "B1")) == (0, 0)
    assert table.attack("A1", "B2", 3, 3, 3, 1, 1, 1, 1).get("B2", "casualty")


@story("Pyromania")
def test_a_pyromaniac_defends_better_while_it_sees_fire(table):
    table.seat(model("Pyromania", alias="Pyro"))
    sees = {"Pyro sees Fire": 1}
    assert table.plan("B1", "A1", facts=sees).defense_dice == 3
    assert table.give("B1", "Fire").plan("B1", "A1", facts=sees).defense_dice == 4
    assert table.plan("B1", "A1").defense_dice == 3
    assert table.set("A1", defense_markers=3).plan("B1", "A1", facts=sees).defense_dice == 6


@story("Sewer Swarm")
def test_swarms_are_poison_masters_that_take_hits_and_come_back(table):
    table.seat(model("Sewer Swarm 2", "Poison Master"), reserves=(model(alias="Sewer Swarm"),))
    table.give("B1", "Poison")
    assert roll(table.give("B1", "Poison test").take("Yes"), 1, 2, 2).damage("B1") == (0, 0)
    roll(table.give("B1", "Poison test").take("No").take("Yes"), 2, 2, 2)
    assert table.damage("B1") == (1, 0)
    table.attack("B1", "A1", *ONE_HIT).take("Sewer Swarm").take("A3")
    assert (table.damage("A1"), table.damage("A3")) == ((0, 1), (0, 1))
    passes = table.use("A3", "Casualty").get("B", "passes")
    table.use("A1", "Sewer Swarm")
    assert (table.get("A", "models"), table.get("B", "passes")) == (4, passes + 1)


@story("Void Priest")
def test_a_void_priest_trades_a_suspect_for_poison_as_often_as_it_likes(table):
    table.seat([model("Void Priest", alias="Eve"), model()]).set("A", suspects=2)
    paid = {"Poison: Eve": 1}
    assert poison(table.attack("A2", "B1", *ONE_HIT), "B1") == 0
    for attacker in ("A1", "A2", "A2"):
        table.attack(attacker, "B1", *ONE_HIT, facts=paid)
    assert (poison(table, "B1"), table.get("A", "suspects")) == (2, 0)
