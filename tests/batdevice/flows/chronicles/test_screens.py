"""What a newcomer reads: whole names, plain words, and what to press next."""

import pytest

from batbox.missions import catalogue, core
from batbox.missions.mission import Condition
from batdevice.storage import documents
from batdevice.ui.text import DOTS, INVERT, wrap
from tests.batdevice.flows.chronicles.table import BEST, Manor

MISSIONS = [source.mission(core.bundled()) for source in catalogue.booklet()]
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.label)


def highlighted(table):
    return next(row for row in table.box.app.rows if row.startswith(INVERT))


@each_mission
def test_no_name_is_cut_from_setup_to_the_second_turn(mission):
    table = Manor(mission.label)
    for _ in range(2):
        table.press("right " * 9).end_turn()
    assert [screen for screen in table.seen if DOTS in screen] == []


@each_mission
def test_an_actions_text_fits_under_the_menu(mission):
    offered = [rule for rule in mission.rules if rule.when[0] in ("action", "event")]
    long = [rule.name for rule in offered if wrap(rule.fields.get("test", "") + rule.text)[3:]]
    assert long == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Suit >= 1 and Clues found<3", "Suit at 1 or more and Clues found below 3"),
        ("Bombs <= 1 or Active > Stacks", "Bombs at 1 or less or Active above Stacks"),
        ("Held = 2 and Bane in play", "Held at 2 and Bane in play"),
    ],
)
def test_a_condition_is_put_in_words(text, words):
    assert Condition(text).words == words


def test_the_first_figures_are_called_guesses_and_later_ones_are_not():
    table = Manor("Party")
    assert table.saw("These are guesses")
    table.seen.clear()
    table.press("menu").choose("New game").press("ok").choose("Party").press("next")
    assert (table.title, table.saw("guesses")) == ("From your diagram", False)


def test_a_figure_stored_under_a_tiles_earlier_label_is_still_offered():
    table = Manor("Party")
    [path] = [name for name in table.box.files.contents if name.startswith("asked-")]
    documents.write(table.box.files, path, {"format": 1, "t7 Riddler's Ga 2 RP": 3})
    table.press("menu").choose("New game").press("ok").choose("Party").press("next next").go_on()
    assert [table.get(tile, "price") for tile in ("t5", "t7")] == [1, 3]


def test_an_attack_leads_to_the_defense_and_each_side_keeps_its_place():
    table = Manor("Demon").do("Julia", "Attack").roll(BEST, red=1).press("next")
    assert "Press B to defend" in table.lines
    table.press("b").do("Prisoners", "Defend").roll(BEST, red=1).press("next")
    assert "Julia" in highlighted(table)
    assert "Prisoners" in highlighted(table.press("b"))


def test_a_refused_action_is_in_brackets_with_its_reason():
    table = Manor("Demon").press("b ok left left")
    assert "(Dredge)" in highlighted(table)
    assert "not neutralized" in table.text


def test_the_acting_tile_is_highlighted_after_a_power_cut():
    table = Manor("Demon").until(1, "villain").activate("Brutes")
    assert "Brutes" in highlighted(table.rebooted())
