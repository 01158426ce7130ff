"""The shipped firmware on MicroPython does what the simulator does, press for press."""

import random

import pytest

from batbox.sim.script import GAME
from batdevice import keys
from tests.board.twins import Twins

pytestmark = pytest.mark.board

STACK_MARGIN = 256  # MicroPython raises RuntimeError this far from the end of its stack


@pytest.fixture
def twins(box):
    return Twins(box)


def assert_stack_has_room(box):
    stack = box.stack()
    assert stack["deepest"] <= stack["size"] - STACK_MARGIN


@pytest.mark.soak
def test_one_script_plays_the_same_game_on_both(twins, tmp_path):
    twins.press(*GAME)
    assert twins.second_looks <= twins.emulated.now // 60_000
    assert_stack_has_room(twins.emulated)

    listed = twins.same_game(tmp_path)
    assert (listed["finished"], listed["rounds"]) == (True, 4)


def test_a_power_cut_between_a_roll_and_its_reroll_resumes_there(twins):
    box = twins.emulated
    twins.press("roll", "right", "right", "roll")
    pixels, dice = box.pixels(), box.leds.dice()
    assert sum(die is not None for die in dice) > 1

    twins.power_cycle()
    assert (box.pixels(), box.leds.dice()) == (pixels, dice)

    twins.press("ok", "roll")
    assert twins.simulated.app.table.journal.last.label == "Reroll 1"
    assert box.leds.dice()[1:] == dice[1:]


def test_the_deepest_screens_fit_the_stack(twins):
    """In mid-game, each entry of the menu, with the side and dice shortcuts laid over it."""
    twins.press(*GAME[:40], "next")
    waiting = None
    while waiting != []:
        twins.press("menu")
        labels = [option[1] for option in twins.simulated.app.screen.options]
        # Putting the game aside ends it, so that comes last.
        waiting = waiting or sorted(labels, key="Put this game aside".__eq__)
        place = labels.index(waiting.pop(0))
        back_turns = len(labels) - place
        twins.press(*min(["right"] * place, ["left"] * back_turns, key=len), "ok", "a", "roll")
        twins.press("back", "back", "back")
    assert_stack_has_room(twins.emulated)


@pytest.mark.soak
@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_random_presses_do_the_same_on_both(twins, seed):
    twins.press(*GAME[:40], *random.Random(seed).choices(keys.ALL, k=100))
    assert_stack_has_room(twins.emulated)


@pytest.mark.soak
def test_an_early_press_is_timed_to_its_own_picture(box):
    box.press("roll")
    throw, landing, again = box.press_in_haste("roll", "menu")
    assert landing.early
    assert not again.early
    assert throw.times("leds")[-1] < 400  # it was cut short
    undo, menu = box.press_in_haste("undo", "menu")
    assert undo.times("program")
    assert not menu.times("program")
    assert undo.ms + undo.times("screen")[-1] < menu.ms + menu.times("screen")[0]
