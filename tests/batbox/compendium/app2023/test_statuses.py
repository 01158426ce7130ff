from tests.batbox.compendium.app.moves import SHOT_HIT, pair
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import gun, model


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
