"""The request `play`, heard by the whole firmware."""

import json

import pytest

from tests.batbox.web.decks import dealing, until
from tests.link_rig import line

POINT = {"do": ["score.gain", "A", "vp", 1], "label": "+1 VP"}


def ask(player, name="play", **arguments):
    now = {"game": player.game.header.id, "after": player.game.records}
    player.box.serial.write(line({"id": 1, "ask": name, **now, **arguments}))
    player.box.wait(200)
    reply = json.loads(player.box.serial.read().strip()[9:])
    assert reply.pop("re") == 1
    return reply


def test_watch_names_the_game_and_counts_its_records(playing):
    assert ask(playing, "watch") == {
        "game": playing.game.header.id,
        "records": len(playing.records()),
    }


@pytest.mark.parametrize(("name", "stays_busy"), [("watch", False), ("status", True)])
def test_only_a_watch_lets_the_main_loop_rest_at_once(playing, name, stays_busy):
    playing.box.serial.write(line({"id": 1, "ask": name}))
    busy = [playing.box.app.link.poll() for _ in range(5)]
    assert playing.box.serial.read()
    assert busy[-1] == stays_busy


def test_a_repeat_does_nothing_even_after_a_reboot_and_a_press(playing):
    after = playing.game.records
    assert ask(playing, **POINT) == {}
    playing.box.power_cycle()
    playing.press("next")
    assert ask(playing, after=after, **POINT) == {}
    assert (playing.get("A", "vp"), playing.game.records) == (1, after + 2)


def test_a_repeated_answer_does_nothing():
    player = dealing()
    after = player.game.records
    for _ in range(2):
        assert ask(player, after=after, answer=["mulligan", "A", 1]) == {}
    assert player.game.records == after + 1


@pytest.mark.parametrize("wrong", [{"after": 2}, {"after": 999}, {"game": "another"}])
def test_it_must_follow_the_last_record_of_the_game_in_play(playing, wrong):
    assert ask(playing, **POINT, **wrong) == {"error": "moved-on"}
    assert not playing.get("A", "vp")


@pytest.mark.parametrize(
    "step",
    [
        {},
        {"do": 7},
        {"do": []},
        {"do": ["deck_effects.steal", "B"]},
        {"do": ["score.gain", "A", "hand", 1]},
        {"do": ["score.gain", "A", "vp", 1.5]},
        {"do": ["score.gain", "A", "vp"]},
        {"do": ["score.correct", "game", [["done", 1]]]},
        {"do": ["score.correct", "A", [["name", 1]]]},
        {"do": ["score.correct", "A", [["held", 1], ["name", 1]]]},
        {"do": ["score.correct", "A", []]},
        {"do": ["score.correct", "A", 1]},
        {"do": ["damage.correct", "A9", [["stun", 1]]]},
        {"do": ["damage.correct", "A1", [["stun", "x"]]]},
        {"do": ["damage.correct", "A1", [["ko", 1]]]},
        {"do": ["damage.correct", "A1", [["suspects", 1]]]},
        {"do": ["effects.correct", "A1", "No such", 0, 1]},
        {"do": ["effects.correct", "A1", ["Poison"], 0, 1]},
        {"do": ["effects.correct", "A1", "Master Fighter", 0, 1]},
        {"do": ["effects.correct", "A1", "Knocked Down", 0, 0]},
        {"do": ["effects.correct", "A1", "Slow", 13, 1]},
        {"do": ["objectives.play", "A", 99], "overrule": True},
        {"answer": ["mulligan", "A", 0]},
        {**POINT, "label": 5},
        {**POINT, "after": "x"},
    ],
)
def test_anything_else_is_refused_and_changes_nothing(step):
    player = until(dealing())
    before = player.position(), player.game.records
    assert ask(player, **{"label": "x", **step}) == {"error": "bad-request"}
    assert (player.position(), player.game.records) == before


def test_the_rules_refuse_unless_overruled():
    player = until(dealing())
    first, second = (["objectives.play", "A", card] for card in player.get("A", "hand")[:2])
    assert ask(player, do=first, label="x") == {}
    assert ask(player, do=second, label="x") == {"error": "against-the-rules"}
    assert ask(player, do=second, label="x", overrule=True) == {}
    assert player.records()[-1].marks == ["override"]


def test_the_screen_moves_on_when_its_question_is_answered_from_the_laptop():
    player = dealing()
    ask(player, answer=["mulligan", "A", 0])
    player.box.wait(5000)
    assert "Only Theirs may see" in player.text


def test_a_resource_played_into_an_attack_leaves_its_screen_as_it_was():
    player = until(dealing()).press("ok").choose("Attack").press("a")
    screen = player.box.app.screen
    assert ask(player, do=["objectives.spend", "A", player.get("A", "hand")[0]], label="x") == {}
    assert player.box.app.screen is screen
    assert player.press("roll").get("A1", "stun") == 1  # the Effort that was set before the card
