"""The box offers the likeliest thing first, and asks nothing that it has no use for."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import model
from tests.batdevice.crews import seated

COUNTING = "ok ok ok right"


def crews(*traits):
    ours = [model(*traits, alias="Bat"), model(alias="Robin"), model(alias="Cop")]
    return seated(ours, [model(alias="Thug"), model(alias="Goon"), model(alias="Clown")])


def turning(player, clicks):
    return " ".join(player.press("right").box.app.screen.chosen for _ in range(clicks))


def test_the_knob_comes_first_to_those_that_could_go_next_and_then_to_all_the_rest():
    player = crews().press("right next")
    assert turning(player, 6) == "B2 B3 A1 A2 A3 B1"
    player.press("ok").choose("Place a Suspect")
    assert turning(player, 6) == "A1 A3 A2 B2 B3 B1"


def test_a_model_that_must_go_next_is_highlighted_and_says_so():
    player = crews("Persuasive").press("ok").choose("Persuasive").press("next").choose("Clown")
    player.press("right left")  # which clears the banner
    assert player.lines[6] == "goes next"
    assert player.press("next").get("B3", "done")


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_inspire_is_asked_only_of_a_henchman_that_takes_an_action(edition):
    ours = [model(alias="Bat", rank="Leader"), model(alias="Cop", rank="Henchman")]
    player = seated(ours, [model(alias="Thug")], COUNTING, book=book_for(edition))
    assert player.press("right next").get("A2", "done")
    assert 'Within 8" of' in player.press("undo right ok ok").text


def rematch(setup=""):
    """Both sides gave Audacity to one model in the game before."""
    player = crews().press("undo undo right ok next right right ok next")
    player.press("menu").choose("Concede").press("ok")
    return player.load(6, 1, 6, 1).press(f"next {setup} next roll next next roll next next next")


def with_audacity(player):
    return [name for name in sorted(player.game.state) if player.get(name, "audacity")]


def test_a_rematch_starts_from_the_last_games_audacity():
    assert with_audacity(rematch()) == ["A2", "B3"]


def test_a_side_with_another_crew_starts_with_no_audacity():
    assert with_audacity(rematch("ok ok left")) == ["A2"]


def test_the_last_entries_of_a_models_menu_correct_it():
    player = crews().press("ok left ok ok b right next")
    assert player.get("A1", "defense_markers") == 1
    assert player.press("ok left left ok").title == "Add an effect"
    names = [name for name, _, _ in player.box.app.screen.options]
    player.press("b b a right ok")
    assert names[6] in player.text
