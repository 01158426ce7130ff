"""Actions that rules give, bar or pay for, and what counts as a model's own activation."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import said, slots
from tests.batbox.compendium.app2023 import crew_table
from tests.batbox.compendium.app2023.moves import HIGH, roll
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app_2023())


def choices(table):
    return [label for _, label, _ in table.question.options]


def test_a_commanded_attack_is_not_in_the_models_activation(table):
    table.seat([model("Coordination"), model("Teamwork (2) (Hawk)"), model(alias="Hawk")])
    table.use("A1", "Coordination").take("A2").take("Attack")
    assert table.plan("A2", "B1", facts={'Partner in 4"': 1}).attack_dice == 3
    table.aim("B1", *[1] * 7).finish("A1").start("A2")
    assert table.plan("A2", "B1", facts={'Partner in 4"': 1}).attack_dice == 5


def test_hypnotized_actions_count_as_an_activation(table):
    table.seat(model(), [model("Teamwork (2) (Hawk)"), model(alias="Hawk")])
    roll(table.give("B1", "Hypnotize"), *HIGH).take("Attack")
    assert table.game.get("game", "active") == "B1"
    assert not table.game.get("game", "commanded")


def test_a_model_that_cannot_move_cannot_use_a_sewer(table):
    table.seat(model("Amphibious", weapons=[gun("Aim")])).attack("A1", "B1", 1, 1, 1, 1)
    assert table.refusal("A1", "Enter a Sewer") == "Aim"
    assert table.refusal("A1", "Swim into a Sewer")


def test_a_penguin_that_has_moved_may_still_use_a_sewer(table):
    table.seat([model("Penguin Caller"), model("Expendable Penguin 1")])
    table.use("A1", "Penguin Caller").take("Move").answer([0, 0, 0, 0])
    table.use("A1", "Penguin Caller")
    assert "Move" not in choices(table)
    assert "Enter a Sewer" in choices(table)


def test_the_player_picks_which_action_pays_for_any(table):
    table.seat([model("Penguin Caller"), model("Expendable Penguin 1")], counting=True)
    table.use("A1", "Penguin Caller").take("Special").take("Stop")
    assert "special" not in slots(table, "A1")
    assert not table.refusal("A1", "Move")


def test_scientifics_second_special_is_a_different_one(table):
    table.seat(model("Scientific", "Distract", "Fly"), [model()] * 2, counting=True)
    table.use("A1", "Distract").take("B1")
    assert table.refusal("A1", "Distract") == "It has to be a different one"
    assert not table.refusal("A1", "Fly")


def test_a_bought_action_may_repeat_a_scientists_special_and_earns_another(table):
    scientist = model(
        "Scientific", "Speed Force Master (old)", "Distract", "Fly", "Taunt", "Tireless"
    )
    table.seat(scientist, [model()] * 3, counting=True).set("A1", power=1)
    table.use("A1", "Distract").take("B1").use("A1", "Speed: extra action")
    table.use("A1", "Distract").take("B2")
    assert table.refusal("A1", "Distract") == "It has to be a different one"
    assert not table.use("A1", "Fly").refusal("A1", "Taunt")  # each Distract has earned one
    assert roll(table.use("A1", "Taunt").take("B3"), 1, 1, 1).refusal("A1", "Tireless")


def test_business_buys_an_action_that_the_model_has_not_taken(table):
    crew = [model("Distract", rank="Free Agent")] * 5
    crew_table.seat(table, "Business Counters", crew, counting=True)
    table.set("A", Business=1).move("A5").use("A5", "Business: action")
    assert choices(table) == ["Attack", "Manipulate", "Special"]
    table.take("Attack").go_on()
    assert table.refusal("A5", "Move")
    assert not table.refusal("A5", "Attack")


def test_a_knocked_down_model_has_no_free_action_from_a_trait(table):
    table.seat(model("Clay Body", "Bio-Chemical Barrel", "Bio-Chemical Recharge"))
    table.give("A1", "Knocked Down")
    assert table.refusal("A1", "Add Clay, up to 3")
    assert not table.use("A1", "Bio-Chemical Recharge").question


def test_a_virus_shot_that_cannot_be_made_still_hurts(table):
    table.seat(model("Interdimensional Virus", weapons=[gun()])).start("A1", 1)
    table.give("A1", "Knocked Down")
    assert table.refusal("A1", "Virus shot")
    assert table.finish("A1").damage("A1") == (1, 1)


def test_other_rules_hear_of_a_free_action(table):
    table.seat(model("Sewer's Assault"), model("Sad Life")).use("A1", "Sad Life on/off")
    table.use("A1", "Enter a Sewer").take('Set within 2"')
    assert table.damage("A1") == (0, 2)


def test_a_lord_of_the_sewers_finishes_its_move_and_has_still_moved(table):
    table.seat(model("Lord of the Sewers", weapons=[gun()]), counting=True).move("A1")
    assert table.refusal("A1", "Finish the Move")
    table.use("A1", "Enter a Sewer").use("A1", "Finish the Move")
    assert table.plan("A1", "B1").attack_dice == 2
    assert table.refusal("A1", "Finish the Move") == "Used up"


def test_carry_comes_only_as_a_move_ends(table):
    table.seat([model("Carry"), model()])
    assert table.move("A1").offers == ["Carry"]
    assert "Carry" not in table.decline().use("A1", "Set a Suspect").labels("A1")


def test_carry_comes_with_a_move_out_of_turn(table):
    table.seat([model("Coordination"), model("Carry")]).use("A1", "Coordination")
    assert table.take("Move").answer([0, 0, 0, 0]).offers == ["Carry"]


def test_a_portal_out_of_turn_has_no_move_to_spend_on_a_friend(table):
    table.seat([model("Coordination"), model("Dimensional Portal")]).use("A1", "Coordination")
    assert table.take("Dimensional Portal").question is None


def test_fast_is_used_in_any_activation_once_a_round(table):
    table.seat(model(), model("Fast (3)", alias="Flash")).start("A1").use("A1", "Fast: Flash")
    assert said(table, 'move Flash 3"')
    assert table.refusal("A1", "Fast: Flash")


def test_detective_reminds_for_suspects_only(table):
    table.seat([model("Order"), model("Detective")])
    assert "Detective" in table.use("A1", "Order").reminders
    assert "Detective" not in table.use("A2", "Enter a Sewer").reminders


def test_the_dude_may_ignore_a_rule_that_targets_several(table):
    table.seat(model("Fear of the Dark"), [model("The Dude"), model()])
    table.use("A1", "Set a Suspect").pick("B1").take("The Dude")
    assert not table.question
    assert table.damage("B1") == (0, 0)


def test_an_enemy_hypnotizing_a_disciplined_model_brings_no_roll(table):
    table.seat(model("Mind Control Device"), model("Self-Discipline")).set("A", suspects=1)
    assert not table.use("A1", "Mind Control Device").question


def test_a_model_that_moves_up_to_a_control_device_is_enervated(table):
    table.seat(model("Control Device")).use("A1", "Control Device").finish("A1")
    table.start("B1").decline().move("B1").take("Control Device")
    assert table.marks("B1")["Enervating"] == 2


def test_the_sides_cards_count_while_an_aloof_model_acts(table):
    crew_table.seat(table, "", [model("Hidden Plans"), model("Hates Humanity")]).start("A2")
    assert crew_table.score(table, "A").take("Hidden Plans").get("A", "resources") == 4


def test_a_bomb_card_reaches_first_to_fall_in_an_enemy_activation(table):
    crew_table.seat(table, "Cranial Bomb", [model(), model("First to Fall")])
    table.set("A", **{"Bomb pile": 5}).finish("A1").start("B1")
    assert table.use("B1", "Cranial Bomb card").take("It removes a model").get("A2", "casualty")


def test_the_lazarus_pit_is_searched_for_in_an_enemy_activation(table):
    crew_table.seat(table, "", model("Lazarus Pit Owner")).finish("A1").start("B1")
    table.use("B1", "Lazarus Pit Owner").go_on()
    assert table.get("game", "active") == "B1"
    assert table.refusal("A1", "Lazarus Pit Owner") == "Used up"
