"""The most that `batbox match load` accepts, played on the box's own heap and then compressed.

Three whole games between the legal crews are played by `make bench FIGURES=twenty`.
"""

import itertools

import pytest

from batbox.sim.autoplayer import Autoplayer
from batbox.sim.speech import spoken
from tests.board.emulated_box import EmulatedBox
from tests.board.emulated_files import changed_copy, cold_games_in
from tests.board.emulated_pico import urandom_after_boot
from tests.board.mirror import Mirror
from tests.board.test_full_level import WITH_DECKS_AND_SCENARIO
from tests.power.flash import BLOCK
from tests.soak import crews_of_twenty
from tests.soak.real_crews import heavy_box

pytestmark = [pytest.mark.board, pytest.mark.soak]

SEED = 1
PICKING_THE_SCENARIO = "left ok ok ok ok ok right ok right right ok right right"


def test_such_a_game_is_resumed_late_and_given_up(flashed, tmp_path):
    """The Recount of round 3 leaves the heap in small pieces."""
    twin = heavy_box(urandom_after_boot(SEED), packs=crews_of_twenty.legal_packs())
    for presses in a_game(twin, WITH_DECKS_AND_SCENARIO, records=445):
        twin.press(*presses.split())
    story = itertools.chain(playing_on(twin, records=472), giving_up(twin))
    assert compressed_after(story, twin, flashed, tmp_path, free_kb=200) == 1


@pytest.mark.parametrize("records", [1, 150])
def test_a_game_between_crews_at_every_limit_is_given_up(records, flashed, tmp_path):
    twin = heavy_box(urandom_after_boot(SEED), packs=crews_of_twenty.packs_at_the_limits())
    story = itertools.chain(a_game(twin, PICKING_THE_SCENARIO, records), giving_up(twin))
    assert compressed_after(story, twin, flashed, tmp_path, free_kb=280) == 1


def a_game(twin, setup, records=None):
    yield f"next right {setup} next"
    yield from playing_on(twin, records)


def playing_on(twin, records):
    """The presses up to the verdict, or until the game has so many records."""
    for presses in Autoplayer(twin).presses():
        yield presses
        if records and twin.app.table.game.records >= records:
            return


def giving_up(twin):
    yield "menu"
    while not any(line.startswith("[New game") for line in spoken(twin.app.rows)):
        yield "left"
    yield "ok ok"


def compressed_after(story, twin, flashed, folder, free_kb):
    """How many games are cold, once a Pico with the twin's files has taken the story's presses."""
    flash = folder / "short.bin"
    with changed_copy(flashed, flash) as files:
        for path, data in twin.files.contents.items():
            files.write("/data/" + path, data)
        free = BLOCK * (files.blocks - files.volume.used_block_count)
        files.write("/filler", bytes(free - 1024 * free_kb))
    with EmulatedBox(flash, SEED) as box:
        mirror = Mirror(box, twin, flash)
        for key in (key for presses in story for key in presses.split()):
            mirror.press(key)
        return cold_games_in(box.save_flash(flash))
