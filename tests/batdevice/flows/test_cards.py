"""Objective cards by the box's buttons."""

import pytest

from batbox.sim.box import SimulatedBox
from batrules import steps
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.objectives import card_list
from tests.batdevice.player import Player


def at_the_board(decks, rulebook="1.4"):
    """Dock Rats as side A, with the starter crews on the box."""
    player = Player(files=SimulatedBox().files)
    player.box.app.table.settings.change(
        {"level": "full", "crews": ["Dock Rats", "Sideshow", 0, 0, decks, 0, 0, 0, 0, rulebook]}
    )
    player.press("next next")
    for _ in range(40):
        if player.get("game", "phase") == "execute" and not steps.pending(player.game):
            return player
        player.press("roll" if "ROLL roll" in player.text else "next")
    raise AssertionError(player.lines)


def hand(player, side):
    faces = card_list.listed(player.game, side)
    return [faces[card][Objective.name] for card in player.game.items(side, "hand")]


def test_a_printed_objective_scores_in_three_presses():
    player = at_the_board(0).press("a right")
    assert "Damage an enemy with a ranged attack." in player.text
    assert player.press("ok").get("A", "vp") == 2
    assert "+2 VP: Warning Shot" in player.text


def test_points_with_no_card_take_the_same_presses_as_at_the_rounds_level():
    player = at_the_board(0).press("a ok b b ok")
    assert (player.get("A", "vp"), player.get("B", "resources")) == (1, 2)
    assert player.press("a a a").choose("Set points").press("right right ok").get("A", "vp") == 4


def test_playing_a_card_keeps_the_place_on_the_board():
    player = at_the_board(0)
    side = player.get("game", "turn")
    player.press("right right a right ok")
    assert player.box.app.screen.chosen == side + "3"


def test_the_side_button_turns_to_resources_and_keeps_the_place():
    player = at_the_board(0).press("a right right right right a")
    assert player.title == "Resource 0 VP 3 RP"
    assert player.press("ok").get("A", "resources") == 1  # Our Waterfront costs 2


def test_a_waiting_card_is_in_the_piles_and_can_be_checked_early():
    player = at_the_board(0).press("a").choose("Contraband").press("a a a")
    assert "WAITING 1 Contraband 2 VP" in player.choose("The piles").text
    player.press("back").choose("Check Contraband").choose("Met")
    assert player.get("A", "vp") == 2


def test_a_second_objective_is_refused_with_the_reason():
    player = at_the_board(0).press("a right ok a right ok")
    assert "One Objective an activation" in player.text
    assert player.press("back").get("A", "vp") == 2


@pytest.mark.parametrize("side", "AB")
def test_a_hand_shows_only_after_the_hand_over(side):
    player = at_the_board(1).press(side.lower() + " next")
    names = hand(player, side)
    assert (player.title, len(names)) == ("Hand it over", 4)
    assert not [name for name in names if name in player.text]
    assert names[0] in player.press("next").text
    player.press("ok")
    assert (hand(player, side)[:3], len(hand(player, side))) == (names[1:], 4)
    assert player.rebooted().position() == player.position()


def test_a_resource_played_into_an_attack_leaves_its_screen_as_it_was():
    player = at_the_board(0)
    player.press("ok").choose("Attack")
    screen = player.box.app.screen
    player.press("menu").choose("Dock Rats cards").press("a right ok")
    assert player.get("A", "resources") == 2
    assert player.box.app.screen is screen


def test_undo_and_redo_do_not_name_a_card_that_is_back_in_the_hand():
    player = at_the_board(1)
    name = hand(player, "A")[0]
    assert "A card as Objective" in player.press("a next next ok undo").text
    assert name not in player.press("menu").text


def test_by_the_2023_book_a_resource_can_be_set_aside_and_no_pile_is_spent():
    player = at_the_board(0, "2023").press("a a").choose("Our Waterfront")
    player.press("a a a").choose("Set aside Our").press("a a a").choose("The piles")
    assert "SET ASIDE 1 Our Waterfront" in player.text
    assert "SPENT" not in player.text
    player.press("back").choose("Discard Our")
    assert not player.get("A", "aside")


def test_a_keyword_is_told_from_the_more_page():
    player = at_the_board(0, "2023").press("a a a").choose("Keywords").choose("Our Waterfront")
    player.choose("Exception").press("a a").choose("Our Waterfront")
    assert "Exception: it is not played from the hand" in player.text
    assert player.press("back").get("A", "resources") == 3
