"""The step engine, on a toy game whose rules are the functions in this file."""

import pytest

from batrules import ids, steps
from batrules.draft import BadAnswer, Refused
from batrules.questions import Choice, Numbers, Picks, Question, Roll
from tests.batrules.driver import Driver


def bet(game):
    game.add("pot", "bets", 1)
    game.note("A bet")
    (stake,) = game.ask(
        Numbers("stake", "A", "Stake", [("Coins", 1, 5 - game.get("pot", "tax"), 1)])
    )
    (face,) = game.ask(Roll("die", "A", "Die", ["plain"]))
    game.add("pot", "coins", stake * face)


def say(game, word, *later):
    game.note(word)
    for words in later:
        game.then(say, *words)


def tax(game, amount):
    game.refuse("Too steep" if amount > 3 else "")
    game.set("pot", "tax", amount)


def fall(game):
    game.set("pot", "coins", 9)
    raise ZeroDivisionError


@pytest.fixture
def toy(monkeypatch):
    table = {"toy.bet": bet, "toy.say": say, "toy.tax": tax, "toy.fall": fall}
    monkeypatch.setitem(ids.TABLES, "toy", table)
    monkeypatch.setitem(ids.ID_OF, say, "toy.say")
    return Driver("toy")


def test_a_step_counts_once_however_often_it_is_run_again(toy):
    toy.do("toy.bet")
    toy.answer([2])
    assert (toy.get("pot", "bets"), toy.question.key) == (0, "die")
    toy.answer([5])
    assert toy.position() == {"pot": {"bets": 1, "coins": 10}}
    assert [record.notes for record in toy.records] == [[], [], ["A bet"]]
    assert toy.question is None


def test_a_roll_that_follows_on_shares_the_record(toy):
    toy.do("toy.bet")
    record = steps.answer(toy.game, toy.question, [2], dice=lambda roll: [4])
    assert record.answers == [["stake", "A", [2]], ["die", "A", [4], 6]]
    assert ["pot", "coins", 0, 8] in record.changes


def test_steps_run_in_order_and_ahead_of_those_waiting(toy):
    record = toy.do("toy.say", "a", ["b", ["c"], ["d"]], ["e"])
    assert record.notes == list("abcde")


def test_an_action_may_interrupt_a_question(toy):
    toy.do("toy.bet")
    toy.answer([2])
    toy.do("toy.tax", 1)
    assert (toy.get("pot", "tax"), toy.question.key) == (1, "die")


def test_an_answer_that_a_correction_rules_out_is_asked_for_again(toy):
    toy.do("toy.bet")
    toy.answer([5])
    toy.do("toy.tax", 1)
    assert toy.question.key == "stake"


def test_a_refusal_can_be_overruled_and_is_then_marked(toy):
    with pytest.raises(Refused, match="Too steep"):
        toy.do("toy.tax", 4)
    assert toy.do("toy.tax", 4, overrule=True).marks == ["override"]
    assert toy.do("toy.tax", 2, overrule=True).marks == []


def test_a_rule_that_fails_leaves_the_game_as_it_was(toy):
    with pytest.raises(ZeroDivisionError):
        toy.do("toy.fall")
    assert toy.game.state == {}


def test_only_the_pending_question_can_be_answered(toy):
    toy.do("toy.bet")
    stale = toy.question
    with pytest.raises(BadAnswer):
        toy.answer([6])
    toy.answer([2])
    with pytest.raises(BadAnswer):
        steps.answer(toy.game, stale, [2])


@pytest.mark.parametrize(
    ("question", "good", "bad"),
    [
        (Question("k", "", "T"), 1, [0, "1"]),
        (Choice("k", "", "T", [("A", "", ""), ("B", "", "")]), "B", ["C", 0]),
        (Picks("k", "", "T", ["x", "y", "z"], 2), ["z"], [["x", "x"], ["w"], list("xyz"), "x"]),
        (Roll("k", "", "T", ["plain"] * 2), [1, 6], [[1], [0, 1], [1, 7], [True, 2], [1.0, 2], 3]),
    ],
)
def test_a_question_takes_only_its_own_answers(question, good, bad):
    assert question.accepts(good)
    assert [value for value in bad if question.accepts(value)] == []
