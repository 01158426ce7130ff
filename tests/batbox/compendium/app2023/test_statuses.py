from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, pair, said
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model


def statuses(table, who):
    """The model's marks, less the Inspire that a Boss bears."""
    return {name: value for name, value in table.marks(who).items() if name != "Inspire"}


@story("Acid Status")
def test_acid_takes_one_from_attacks_and_defense_for_the_round_and_does_not_stack(table):
    table.seat(model()).give("B1", "Acid Status").give("B1", "Acid Status")
    assert (table.skill("B1", "attacks"), table.skill("B1", "defense")) == (2, 2)
    assert statuses(table.next_round(), "B1") == {}


@story("Fire")
def test_fire_is_on_or_off_and_does_nothing_at_the_recount(table):
    table.seat(pair()).give("A1", "Fire").give("A1", "Fire").next_round()
    assert (statuses(table, "A1"), table.damage("A1")) == ({"Fire": 0}, (0, 0))
    assert not table.use("A1", "Set a Suspect").question
    assert not table.use("B1", "Set a Suspect").question
    assert statuses(table.use("A2", "Set a Suspect").take("Put out Fire"), "A1") == {}


@story("Hypnotize")
def test_a_hypnotized_model_spends_no_ammunition(table):
    table.seat(model(), [model(weapons=[gun()]), model()])
    roll(table.give("B1", "Hypnotize"), *HIGH).take("Attack").aim("B2", *SHOT_HIT).take("Stop")
    assert (table.damage("B2"), table.get("B1", "fired Gun")) == ((1, 0), 0)
    assert table.attack("B1", "A1", *SHOT_HIT).get("B1", "fired Gun") == 1


@story("Poison test")
def test_a_poison_test_is_the_recounts_roll_made_at_once(table):
    table.seat(model())
    assert not table.give("B1", "Poison test").question
    table.give("B1", "Poison 2")
    assert roll(table.give("B1", "Poison test"), 2, 2).damage("B1") == (0, 0)
    assert roll(table.give("B1", "Poison test"), 2, 3).damage("B1") == (1, 0)
    table.give("B1", "Poison 4")
    assert roll(table.give("B1", "Poison test"), 1, 2).damage("B1") == (3, 0)
    assert statuses(table, "B1") == {"Poison": 4}


@story("Sonic")
def test_the_enemy_spends_sonic_on_one_skill_roll_after_the_effort(table):
    table.seat(model()).give("B1", "Sonic").give("B1", "Poison")
    roll(table.give("B1", "Poison test"))
    assert getattr(table.question, "side", None) == "A"
    assert statuses(table.take("Save it for later", *LOW), "B1") == {"Sonic": 0, "Poison": 1}
    roll(table.give("B1", "Poison test")).take("Add 2 to the roll", 2, 2)  # 6 against 5
    assert (table.damage("B1"), statuses(table, "B1")) == ((1, 0), {"Poison": 1})


@story("Sonic")
def test_sonic_is_not_offered_on_a_roll_that_it_cannot_change(table):
    for endurance, offered in ((5, False), (6, True)):
        table.seat(model(), model(endurance=endurance)).give("B1", "Sonic").give("B1", "Poison 4")
        assert bool(roll(table.give("B1", "Poison test"), *LOW * (not offered)).question) == offered
    table.seat(model("Canary Cry"), model(endurance=14))
    assert not roll(table.use("A1", "Canary Cry").pick("B1"), *HIGH).question


@story("Enervating")
def test_enervating_waits_out_a_skill_roll_and_goes_with_the_next_melee(table):
    table.seat(model()).give("B1", "Enervating 3").give("B1", "Poison")
    roll(table.give("B1", "Poison test"), 1, 1, 6, effort=1)
    assert (table.damage("B1"), table.shot("A1", "B1").defense_limit) == ((0, 1), 0)
    table.attack("A1", "B1", *MISS, facts={"Let Model off": 1})
    assert "Enervating" in table.marks("B1")
    assert table.attack("A1", "B1", *MISS).efforts("B1") == 3


@story("Smoke", "Smoke marker")
def test_smoke_blinds_whoever_is_near_its_marker_until_the_recount(table):
    table.seat(model(weapons=[gun("Grenade", "Smoke", injury=0, rof=1)]), pair())
    assert "Blind" in table.attack("A1", "B1", 1).marks("B1")
    assert "Blind" not in table.move("B1").take("Smoke").marks("B1")
    assert "Blind" in table.use("B2", "Enter the Smoke").marks("B2")
    table.next_round()
    assert (statuses(table, "B2"), "Enter the Smoke" in table.labels("B2")) == ({}, False)


@story("Smoke marker")
def test_a_model_pushed_into_smoke_is_blind_unless_it_ignores_smoke(table):
    weapons = [gun("Grenade", "Smoke", injury=0, rof=1), gun("Push 2", rof=1, name="Hose")]
    table.seat(model(weapons=weapons), [model(), model(), model("Detective Mode")])
    table.attack("A1", "B1", 1).attack("A1", "B2", 5, 1, weapon=1).take("Smoke marker")
    assert ("Blind" in table.marks("B2"), table.question) == (True, None)
    assert not table.attack("A1", "B3", 5, 1, weapon=1).question
    assert not table.movement("B3").tips
    assert "Blind" not in table.move("B2").take("Smoke").marks("B2")


@story("Steal")
def test_steal_comes_with_any_hit_even_one_that_removes_the_model(table):
    table.seat(model(weapons=[blade("Steal", injury=6)]), pair())
    assert not said(table.attack("A1", "B2", *MISS), "discard")
    assert said(table.attack("A1", "B2", *ONE_HIT), "A sees the hand of B")
    assert table.get("B2", "casualty")
