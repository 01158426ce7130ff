"""Rules that do nothing, and ask nothing, when what they need is missing."""

from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model


@story("Mine")
def test_a_mine_needs_a_special_action(table):
    table.seat(model("Mine", rank="Leader"), model("Intimidate"), counting=True)
    assert not table.set("A1", audacity=0).use("A1", "Set a Suspect").offers
    assert table.next_round().use("A1", "Set a Suspect").offers == ["Mine"]
    table.decline().next_round().use("B1", "Intimidate")
    assert not table.use("A1", "Set a Suspect").offers


@story("Mine")
def test_a_mine_may_await_a_model_that_comes_out_of_a_sewer(table):
    table.seat(model("Mine")).use("A1", "Set a Suspect").take("Mine")
    assert table.use("B1", "Enter a Sewer").take("Mine", 3).damage("B1") == (2, 0)


@story("Backpack", "Can You Solve This?")
def test_no_suspect_is_revealed_or_moved_with_none_on_the_table(table):
    table.seat(model("Backpack", "Can You Solve This? (2)"))
    labels = ("Backpack", "Can You Solve This?")
    assert all(table.refusal("A1", label) for label in labels)
    table.set("B", suspects=1)
    assert not any(table.refusal("A1", label) for label in labels)


@story("Commissioner")
def test_a_commissioner_who_is_the_boss_asks_about_range_once(table):
    table.seat([model("Commissioner", rank="Leader"), model("Cop")], counting=True)
    assert len(table.start("A2").offers) == 1
    table.seat([model(rank="Leader"), model("Cop"), model("Commissioner")], counting=True)
    assert len(table.start("A2").offers) == 2


@story("Anger Management")
def test_any_effort_or_attack_action_vents_anger(table):
    table.seat(model("Anger Management", "Confusion")).use("A1", "Confusion").answer(1, 1, 1, 1)
    assert table.finish("A1").damage("A1") == (0, 1)
    assert table.next_round().use("A1", "Smash a Streetlamp").finish("A1").damage("A1") == (0, 0)
    assert table.next_round().finish("A1").damage("A1") == (0, 1)


@story("Archie", "Plant")
def test_an_enemy_cannot_pick_a_model_that_is_not_yet_placed(table):
    table.seat(model("Distract"), [model(), model("Archie"), model("Plant"), model()])
    assert [option[0] for option in table.use("A1", "Distract").question.options] == ["B1", "B4"]


@story("Mind Control Device")
def test_the_device_needs_a_suspect_of_either_side(table):
    assert table.seat(model("Mind Control Device")).refusal("A1", "Mind Control Device")
    assert not table.set("B", suspects=1).refusal("A1", "Mind Control Device")
