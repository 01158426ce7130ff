"""A flash that is full of unsynced games takes the previous firmware's room, on real littlefs."""

import random

import pytest

from batbox.errors import Failed
from batbox.flash.installing.slots import roll_back
from batdevice.storage.confirmations import Confirmations
from batdevice.storage.stored_games import StoredGames, is_cold
from tests.batbox.flash.littlefs_pico import LittlefsPico, release
from tests.batdevice.player import TO_THE_BOARD, Player
from tests.batdevice.storage.test_room import assert_flash_agrees, fill_up
from tests.link_rig import line, long_journal
from tests.power.cuts import hear, switch_on
from tests.power.flash import BLOCK, TEARS, LittleFiles

OLD, NEW, NEXT = (name.ljust(280_000) for name in (b"old", b"new", b"next"))
GAME = long_journal("a", 700)


def updated(history=(OLD, NEW)):
    """The flash of a box that has run these firmwares, and holds one unsynced game."""
    pico = LittlefsPico()
    for code in history:
        pico.install(release(code))
        pico.power_on()
    files = LittleFiles(bytes(pico.flash.buffer))
    StoredGames(files).add("a", GAME)
    return files


def on_the_board(files):
    return Player(files=files).press(TO_THE_BOARD)


def can_roll_back(files):
    pico = LittlefsPico(files.image)
    try:
        roll_back(pico.prompt())
    except Failed:
        return False
    return pico.power_on() == OLD


@pytest.mark.parametrize("history", [(OLD, NEW), (OLD, OLD, NEW)], ids=["slot b", "slot a"])
def test_a_step_that_does_not_fit_takes_the_room_of_the_previous_firmware(history):
    files = updated(history)
    player = on_the_board(files)
    assert can_roll_back(files)
    assert fill_up(player).press("a ok").get("A", "vp") == 1
    assert "Flash low" not in player.text
    assert_flash_agrees(player)
    assert files.journal(StoredGames(files).path("a")) == GAME
    with pytest.raises(Failed, match=r"no whole firmware.*needs the room for games"):
        roll_back(LittlefsPico(files.image).prompt())
    assert LittlefsPico(files.image).power_on() == NEW
    assert "Not saved" in fill_up(player).press("a ok").text
    assert LittlefsPico(files.image).power_on() == NEW


def test_a_synced_game_goes_before_the_previous_firmware():
    files = updated()
    player = on_the_board(files)
    Confirmations(StoredGames(files)).record("a", len(GAME))
    assert fill_up(player).press("a ok").get("A", "vp") == 1
    assert can_roll_back(files)


def test_firmware_on_trial_keeps_the_one_that_it_may_need():
    files = updated()
    files.write("../slots/active", b"1 b trying\n")
    assert "Not saved" in fill_up(on_the_board(files)).press("a ok").text
    assert LittlefsPico(files.image).power_on() == OLD


@pytest.mark.parametrize(
    ("blocks_free", "synced", "compressed", "kept"),
    [(1, False, True, False), (1, True, False, True), (12, False, True, True)],
)
def test_a_game_with_no_room_to_be_compressed_takes_that_room(
    blocks_free, synced, compressed, kept
):
    files = updated()
    stored = StoredGames(files)
    if synced:
        Confirmations(stored).record("a", len(GAME))
    stored.add("b", long_journal("b", 5))
    player = Player(files=files)
    files.fill(leaving=blocks_free * BLOCK)
    player.press("next")
    assert is_cold(stored.paths().get("a", "")) == compressed
    assert can_roll_back(files) == kept


def test_a_box_boots_with_its_games_after_a_cut_at_any_point():
    files = updated()
    player = fill_up(on_the_board(files))
    image, rng = bytearray(files.image), random.Random(0)
    files.chip.operations.clear()
    player.press("a ok")
    assert not can_roll_back(files)
    for operation in files.chip.operations:
        torn = bytearray(image)
        operation.interrupt(torn, rng.choice(TEARS), rng)
        operation.finish(image)
        assert LittlefsPico(torn).power_on() == NEW
        after = StoredGames(LittleFiles(bytes(torn)))
        assert after.files.journal(after.path("a")) == GAME


def test_an_update_gets_the_room_back_from_the_games_that_it_has_synced():
    files = updated()
    stored, player = StoredGames(files), on_the_board(files)
    fill_up(player).press("a ok")
    stored.add("c", long_journal("c", 1).ljust(250_000))
    with pytest.raises(Failed, match="KB are free"):
        LittlefsPico(files.image).install(release(NEXT))
    for id in "ac":
        Confirmations(stored).record(id, len(files.journal(stored.path(id))))
    hear(switch_on(files), line({"id": 1, "ask": "maintenance"}))
    pico = LittlefsPico(files.image)
    pico.install(release(NEXT))
    assert pico.power_on() == NEXT
    roll_back(pico.prompt())
    assert pico.power_on() == NEW
