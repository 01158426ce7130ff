"""A hand shows only to the side that was last handed the box, however the screen was reached."""

import pytest

from tests.batbox.web.decks import CARDS, dealing, until
from tests.batdevice.flows.test_cards import hand
from tests.batdevice.link.test_playing import ask


def named(player):
    return [card for card in CARDS["A"] + CARDS["B"] if card in player.text]


def is_covered_for(player, name):
    return player.title == "Hand it over" and name in player.text and not named(player)


def whole_log(player):
    player.press("menu").choose("Log")
    text = " ".join(player.text + player.press("left").text for _ in range(player.game.records))
    player.press("back")
    return text


def test_a_swap_on_a_phone_leaves_the_box_covered():
    player = dealing()
    assert ask(player, answer=["mulligan", "A", 1]) == {}
    assert is_covered_for(player, "Ours")


def test_one_hand_over_serves_for_every_swap():
    player = dealing()
    assert named(player.press("next right ok")) == sorted(hand(player, "A")[1:])


def test_undoing_into_the_middle_of_the_swaps_asks_for_the_box():
    player = dealing().press("next right ok ok")
    assert is_covered_for(player, "Theirs")
    assert is_covered_for(player.press("undo"), "Ours")
    assert is_covered_for(player.press("menu").choose("Redo").press("next undo"), "Ours")


def test_a_power_cut_in_the_middle_of_the_swaps_asks_for_the_box():
    player = dealing().press("next right ok")
    player.box.power_cycle()
    assert is_covered_for(player, "Ours")


@pytest.mark.parametrize("elsewhere", ["b back", "b next next back", "roll back"])
def test_a_hand_left_open_under_another_screen_is_covered_again(elsewhere):
    player = until(dealing()).press("menu").choose("Ours cards").press("next")
    assert named(player)
    assert is_covered_for(player.press(elsewhere), "Ours")
    assert named(player.press("next"))


def test_back_on_the_cover_closes_the_hand():
    player = until(dealing()).press("a next next menu back back")
    assert "to act" in player.title


def test_a_pick_from_ones_own_cards_needs_no_second_hand_over():
    player = until(dealing()).press("a next next a a").choose("Discard a card")
    assert player.title.startswith("Discard which?")


@pytest.mark.parametrize("answer", ["Costs 4", "It has Exception"])
def test_a_card_that_is_turned_down_is_named_nowhere(answer):
    player = until(dealing(terms={}, rulebook="2023"))
    before = hand(player, "A")
    player.press("a next next a ok")
    assert before[0] in player.title
    assert is_covered_for(player.rebooted(), "Ours")
    assert "the card is not played" in player.choose(answer).text
    assert hand(player, "A") == before
    assert before[0] not in player.text + player.press("menu right").text
    assert before[0] not in whole_log(player.press("back"))
    assert is_covered_for(player.press("undo"), "Ours")


def test_the_log_does_not_show_audacity_that_is_back_under_cover():
    player = until(dealing(hidden=1), "audacity").press("next right ok next next next")
    assert "Audacity: A Thug" in whole_log(player)
    assert "A Thug" not in whole_log(player.press("undo"))
