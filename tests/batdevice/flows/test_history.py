"""Undo, redo and the log, as journeys of presses."""

import pytest

from batbox.sim.script import GAME
from batrules.formats.records import REDO, UNDO
from tests.batdevice.flows.test_cards import at_the_board, hand


def test_a_whole_game_is_undone_to_its_start_and_redone_to_its_end(player):
    positions = {0: {}}
    for key in GAME:
        player.press(key)
        positions[player.get("history", UNDO)] = player.position()
    end, depth = player.position(), 0
    while player.get("history", UNDO):
        player.press("undo")
        assert player.position() == positions[player.get("history", UNDO)]
        depth += 1
    assert depth == len(positions) - 1 > 64
    assert "Nothing to undo" in player.press("undo").lines
    player.box.power_cycle()
    for _ in range(depth):
        player.press("menu ok")
        assert player.position() == positions[player.get("history", UNDO)]
    assert (player.position(), player.get("history", REDO)) == (end, 0)


def test_undo_and_redo_name_the_step(playing):
    assert "Undid: Joker: +1 VP" in playing.press("b ok undo").lines
    assert "Joker: +1 VP" in playing.press("menu").lines
    assert "Redid: Joker: +1 VP" in playing.choose("Redo").lines


def test_an_undone_roll_stays_in_the_log(player):
    player.load(5).press("roll roll undo")
    assert player.faces == []
    assert player.press("menu").choose("Log").lines[1] == "1D6 (undone)"
    assert "Total: 5" in player.press("left").lines


def test_a_long_entry_in_the_log_has_a_second_page(player):
    player.press("roll menu").choose("Melee").press("right " * 6 + "ok ok ok right")
    player.load(*[6] * 14).press("roll next menu").choose("Log")
    assert "blocked" not in player.text
    assert "blocked" in player.press("ok").text


def test_undo_stops_at_a_damaged_record_and_says_why(playing):
    playing.press("a ok b ok")
    contents = playing.box.files.contents
    (path,) = [name for name in contents if name.startswith("games/")]
    contents[path] = contents[path].replace(b"Batman: +1", b"Batman: +7")
    assert "record is damaged" in playing.press("undo undo").text
    assert (playing.get("A", "vp"), playing.get("B", "vp")) == (1, 0)


def test_menu_and_a_push_never_undo(player):
    assert player.load(5).press("roll roll next menu ok").get("tray", "faces") == [5]


@pytest.mark.parametrize("tail", [0, 1000])
def test_the_log_does_not_name_a_card_that_is_back_in_a_hand(tail):
    player = at_the_board(1)
    player.box.files.inline_limit = tail
    name = hand(player, "A")[0]
    assert name in player.press("a next next ok menu").choose("Log").text
    player.press("back undo menu").choose("Log")
    assert [name in player.press(key).text for key in ("right", "left")] == [False, False]
    assert "A hidden step" in player.text


def test_an_undone_step_says_so_in_its_own_entry_until_it_is_redone(playing):
    playing.press("b ok undo menu").choose("Log").press("left")
    assert "Joker: +1 VP (undone later)" in playing.text
    playing.press("back menu").choose("Redo").press("menu").choose("Log").press("left left")
    assert playing.lines[1:3] == ["Joker: +1 VP", ""]


def test_redoing_a_free_roll_shows_its_dice(playing):
    playing.load(5).press("roll roll next undo menu").choose("Redo")
    assert (playing.faces, playing.lines[4:7]) == ([5], ["Redid: 1D6", "Dice 5", "Total: 5"])


def test_a_result_that_fills_the_screen_still_says_that_dice_can_be_rerolled(player):
    player.press("roll menu").choose("Melee").load(*[6] * 7).press("roll")
    assert "blocked" in player.text
    assert "reroll" in player.text
