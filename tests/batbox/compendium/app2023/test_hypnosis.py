"""What a Hypnotized model can and cannot be made to do."""

from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.table import model

NO_FALL = [0, 0, 0, 0]


def hypnotized(table, *traits):
    table.seat(model("Mind Control"), [model(*traits), model()])
    return roll(table.use("A1", "Mind Control").take("B1"), *HIGH)


def choices(table):
    return [label for _, label, _ in table.question.options]


@story("Hypnotize", "Swift")
def test_a_trait_that_costs_no_action_leaves_both(table):
    assert choices(hypnotized(table, "Swift"))[-2:] == ["Stop", "Swift"]
    table.take("Swift").take("Move").answer(NO_FALL).take("Set a Suspect")
    assert (table.get("A", "suspects"), table.question) == (1, None)


@story("Hypnotize")
def test_it_cannot_be_walked_off_a_roof(table):
    assert not hypnotized(table).take("Move").question.accepts([0, 0, 0, 30])
    table.answer(NO_FALL).take("Stop")
    assert table.movement("B1").accepts([0, 0, 0, 30])


@story("Hypnotize", "Weak")
def test_a_weak_model_makes_both_free_efforts(table):
    hypnotized(table, "Weak").take("Attack")
    assert table.shot("B1", "B2").attack_limit == 2
    table.aim("B2", *[1] * 9, effort=2)
    assert (table.damage("B1"), table.efforts("B1")) == ((0, 0), 0)
    assert table.take("Stop").give("B1", "Enervating 1").efforts("B1") == 1


@story("Hypnotize", "Persuasive")
def test_a_trait_for_the_end_of_an_activation_works_as_the_control_ends(table):
    hypnotized(table, "Persuasive").take("Persuasive").take("Stop")
    assert table.get("B2", "goes_next")
    assert "Persuasive*" not in table.marks("B1")


@story("Hypnotize")
def test_one_that_falls_before_its_own_activation_earns_its_owner_a_pass(table):
    table.seat([model("Mind Control"), model()], [model(willpower=3), model("Counter Attack")])
    roll(table.use("A1", "Mind Control").take("B1"), *HIGH).take("Attack").aim("B2")
    table.take("Counter Attack", 5, 5, 5, 1, 6, 6, 6)
    assert (table.get("B1", "ko"), table.get("A", "passes"), table.get("B", "passes")) == (1, 0, 1)


@story("This Is My City", "Undead")
def test_money_buys_no_control_of_a_model_that_is_immune(table):
    purse = {"Black Money": 100, "suspects": 1}
    table.seat(model("This Is My City")).set("A", **purse).use("A1", "This Is My City")
    assert table.take("Yes").get("B1", "controller") == "A"
    table.seat(model("This Is My City"), model("Undead")).set("A", **purse)
    assert table.refusal("A1", "This Is My City")
    assert (table.get("B1", "controller"), table.get("A", "Black Money")) == (0, 100)
