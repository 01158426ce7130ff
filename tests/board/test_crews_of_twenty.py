"""The most that `batbox match load` accepts, played on the box's own heap and then compressed."""

import itertools

import pytest

from batbox.sim.autoplayer import Autoplayer
from batbox.sim.box import seeded_entropy
from batbox.sim.speech import spoken
from batdevice.storage.stored_games import StoredGames, is_cold
from batrules.formats.records import Record
from tests.board.emulated_box import EmulatedBox
from tests.board.emulated_files import changed_copy, files_in
from tests.board.emulated_pico import urandom_after_boot
from tests.board.test_full_level import WITH_DECKS_AND_SCENARIO
from tests.power.flash import BLOCK, LittleFiles
from tests.soak import crews_of_twenty
from tests.soak.real_crews import heavy_box

pytestmark = [pytest.mark.board, pytest.mark.soak]

SEED = 1
PICKING_THE_SCENARIO = "left ok ok ok ok ok right ok right right ok right right"
_LONGEST_WAIT_MS = 240_000  # for a game to be compressed


def test_three_games_between_the_heaviest_legal_crews(flashed, tmp_path):
    twin = heavy_box(urandom_after_boot(SEED), packs=crews_of_twenty.legal_packs())
    games = itertools.chain(*(a_game(twin, WITH_DECKS_AND_SCENARIO) for _ in range(3)))
    story = itertools.chain(games, ["next"])
    assert compressed_after(story, twin, flashed, tmp_path, free_kb=600) == 3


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


def compressed_after(story, twin, flashed, folder, free_kb, watch=lambda box, press: None):
    """How many games are cold, once a Pico with the twin's files has taken the story's presses.

    The twin is given the Pico's dice, since a step that is tried again for memory rolls afresh.
    """
    flash, faces, random_bytes = folder / "short.bin", [], seeded_entropy(SEED)
    with changed_copy(flashed, flash) as files:
        for path, data in twin.files.contents.items():
            files.write("/data/" + path, data)
        free = BLOCK * (files.blocks - files.volume.used_block_count)
        files.write("/filler", bytes(free - 1024 * free_kb))

    def entropy(count):
        if not twin.app.table.journal and not faces:  # a new game's id
            return random_bytes(count)
        return bytes(faces.pop(0) - 1 for _ in range(count))

    twin.entropy = entropy
    twin.power_cycle()
    with EmulatedBox(flash, SEED) as box:
        began, seen = box.now, len(_lines_in(flash))
        for key in (key for presses in story for key in presses.split()):
            press, stored = box.press(key, limit_ms=_LONGEST_WAIT_MS), []
            watch(box, press)
            assert not box.since(began, "boot")
            if press.times("program"):
                lines = _lines_in(box.save_flash(flash))
                stored, seen = list(map(Record.decode, lines[seen:])), len(lines)
            faces[:] = _faces_rolled(stored)
            game, before = twin.app.table.game, twin.app.table.game.records
            twin.press(key)
            table = twin.app.table
            due = table.game.records - (before if table.game is game else 0)
            assert len(stored) == due, f"{key} was refused, before {spoken(twin.app.rows)}"
            assert not stored or stored[-1].label == table.journal.last.label
        return sum(map(is_cold, files_in(box.save_flash(flash)).volume.listdir("/data/games")))


def _lines_in(flash):
    """The records of all its games, in order."""
    files = LittleFiles(bytes(files_in(flash).flash.buffer))
    paths = sorted(StoredGames(files).paths().values())
    return [line for path in paths for line in files.journal(path).splitlines()[1:]]


def _faces_rolled(records):
    answers = [answer for record in records for answer in record.answers]
    return [face for _, _, value, *sides in answers if sides for face in value]
