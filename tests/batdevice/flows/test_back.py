"""BACK calls off what is on the screen and no more, and an action with no model is dropped."""

import pytest

from batbox.crews.packing.profiles import Profile
from batrules import ids, steps
from batrules.skirmish.combat import interrupted
from tests.batbox.web.decks import dealing, until
from tests.batdevice.crews import seated
from tests.batdevice.flows.test_cards import at_the_board

BOOKS = pytest.mark.parametrize("rulebook", ["1.4", "2023"])


def asked(player):
    question = steps.pending(player.game)
    return question and question.key


def spend_a_card(player):
    return player.press("menu").choose("Dock Rats cards").press("a right ok")


def score_a_point(player):
    return player.press("menu").choose("Dock Rats cards").press("ok")


def score_a_card(player):
    return player.press("menu").choose("Dock Rats cards").press("right ok")


def duel(*traits, theirs=()):
    """Ours acts first. Each model rolls three attack dice, and three in defence."""
    crews = [
        [Profile(f"{name}{n}", 6, 6, 8, 3, 4, 3, traits=held, ranks=("Leader",)) for n in (1, 2)]
        for name, held in (("Ann", traits), ("Bob", theirs))
    ]
    return seated(*crews)


@BOOKS
@pytest.mark.parametrize("action", ["Attack", "Move"])
@pytest.mark.parametrize("meanwhile", [spend_a_card, score_a_point, score_a_card])
def test_back_calls_off_the_action_and_leaves_what_was_done_meanwhile(rulebook, action, meanwhile):
    player, without_it = at_the_board(0, rulebook), meanwhile(at_the_board(0, rulebook))
    meanwhile(player.press("ok").choose(action)).press("back")
    assert "Called off" in player.text
    assert player.position() == without_it.position()
    assert asked(player.press("undo")) == {"Attack": "aim", "Move": "move"}[action]


def test_back_calls_off_an_action_after_a_power_cut_and_after_its_roll_is_undone():
    player = at_the_board(0)
    before = player.position()
    player.press("ok").choose("Attack").press("roll undo").box.power_cycle()
    assert player.press("back").position() == before


def test_back_calls_off_a_card_and_then_the_attack_that_it_was_played_into():
    player = until(dealing(terms={}))
    before = player.position()
    player.press("ok").choose("Attack").press("menu").choose("Ours cards").press("next a ok")
    assert asked(player) == "cost"
    assert asked(player.press("b ok next back")) == "aim"
    before["B"]["vp"] = 1
    assert player.press("back").position() == before


def test_back_does_not_leave_a_recount_in_which_points_have_been_scored():
    player = at_the_board(0).press("menu").choose("End of activations").press("ok a ok back")
    assert "Hold BACK to undo" in player.lines
    assert (player.get("game", "phase"), player.get("A", "vp")) == ("recount", 1)


def set_up_attack(player):
    """At the second enemy, with an Effort on each side."""
    player.press("ok").choose("Attack").press("right a b")
    assert ("Bob2" in player.lines[1], "Effort B1 A1" in player.text) == (True, True)
    return player.lines[1:]


def test_a_target_and_efforts_survive_backing_out_of_real_dice():
    player = duel().press("menu").choose("Roll dice").press("menu").choose("Enter real dice")
    player.press("back")
    before = set_up_attack(player)
    assert player.press("roll").title.startswith("Enter")
    assert player.press("back").lines[1:] == before


@pytest.mark.parametrize("entry", ["Stop the clock", "Ours cards"])
def test_a_target_and_efforts_survive_a_step_taken_elsewhere(entry):
    player = duel()
    before = set_up_attack(player)
    player.press("menu").choose(entry)
    if entry == "Ours cards":
        player.press("right ok ok")  # a card with no name, whose VP is asked
    player.box.wait(5000)  # for the banner to go
    assert player.lines[1:] == before
    player.press("undo").box.wait(5000)
    player.press("back" if asked(player) == "terms" else "").box.wait(5000)
    assert player.lines[1:] == before


def test_a_move_and_a_pick_survive_a_step_taken_elsewhere():
    player = duel().press("ok").choose("Move").press("right menu").choose("Stop the clock")
    assert 'moves up to 4"' in player.press("next").text
    player = until(dealing(), "audacity").press("right ok menu").choose("Stop the clock")
    assert player.press("next").get("A", "picks") == ["A2"]


def test_an_attack_that_was_called_off_leaves_nothing_set():
    player = duel()
    set_up_attack(player)
    assert "Effort B0 A0" in player.press("back ok").choose("Attack").text


@BOOKS
@pytest.mark.parametrize("action", ["Attack", "Move"])
def test_the_end_of_activations_drops_the_open_action(rulebook, action):
    player = at_the_board(0, rulebook).press("ok").choose(action)
    player.press("menu").choose("End of activations").press("ok")
    seen = []
    while asked(player):
        seen.append(asked(player))
        player.press("roll" if "ROLL roll" in player.text else "next")
    assert (seen[0], player.get("game", "round")) == ("recount", 2)
    assert not {"aim", "move"} & set(seen)


def befall(player, label):
    """The first model of side A."""
    return player.press("menu").choose("Models").press("ok").choose(label)


@pytest.mark.parametrize("action", ["Attack", "Move", "Bluff"])
@pytest.mark.parametrize("fate", ["Casualty", "Leaves the table"])
def test_an_action_is_dropped_with_its_model(action, fate):
    player = duel("Bluff").press("ok").choose(action)
    key = asked(player)
    befall(player, fate)
    assert "Ann1: its action is dropped" in player.records()[-1].notes
    assert asked(player) != key
    assert asked(player.press("undo")) == key


def test_an_attack_is_dropped_when_a_correction_knocks_its_model_out():
    player = befall(duel().press("ok").choose("Attack"), "Correct")
    player.press("ok ok" + " right" * 6 + " next")
    assert (player.get("A1", "ko"), asked(player)) == (1, None)


def test_an_attack_stays_open_when_another_model_goes():
    player = duel().press("ok").choose("Attack").press("menu").choose("Models")
    assert asked(player.press("right ok").choose("Casualty")) == "aim"


def test_an_attack_is_dropped_when_the_next_model_acts():
    player = duel().press("ok").choose("Attack").press("menu").choose("Models")
    player.press("right right ok").choose("Move").press("next")
    assert (player.get("B1", "moved"), asked(player)) == (1, None)


def test_an_attack_that_has_been_rolled_lands_before_the_recount():
    player = duel(theirs=("Bodyguard",))
    player.press("ok").choose("Attack").load(6, 6, 6, 5, 1, 1, 1).press("roll")
    assert "Bodyguard" in player.text
    for _ in range(2):
        player.press("menu").choose("End of activations").press("ok")
    assert player.get("game", "phase") == "execute"
    player.press("next")
    assert (player.get("B1", "stun"), player.get("game", "phase")) == (4, "recount")
    assert until(player).get("game", "round") == 2


def test_the_steps_that_can_be_dropped_exist():
    assert {*interrupted.UNBEGUN, interrupted.SCRIPT} <= set(ids.SKIRMISH_STEPS)


def test_an_attack_that_is_declared_but_not_rolled_is_dropped_with_its_model():
    player = duel(theirs=("Counter Attack",)).press("ok").choose("Attack").press("roll")
    assert asked(player) == "targeted"
    befall(player, "Leaves the table")
    assert (asked(player), player.records()[-1].dice) == (None, [])
    assert "e0" not in player.game.state
