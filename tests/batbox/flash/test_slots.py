"""Updates, rollbacks and the boot code, on littlefs. tests/board runs them on MicroPython."""

from dataclasses import replace

import pytest

from batbox.errors import Failed
from batbox.flash.installing.slots import install, roll_back
from batbox.games import bundled_packs
from tests.batbox.flash.littlefs_pico import BOOT, LittlefsPico, release


def box_with(*codes):
    pico = LittlefsPico()
    for code in codes:
        pico.install(release(code))
        assert pico.power_on() == code
    return pico


def test_updates_alternate_and_leave_nothing_of_the_slots_last_release():
    pico = box_with(b"one", b"two")
    pico.write("/slots/a/stray", b"x")
    assert pico.install(release(b"three")).slot == "a"
    assert (pico.power_on(), pico.power_on(), pico.news) == (b"three", b"three", "")
    assert pico.read("/slots/a/stray") is None


@pytest.mark.parametrize(("code", "note"), [(b"crash", b"ZeroDivisionError"), (b"hang", b"hung")])
def test_an_update_that_fails_its_trial_is_rolled_back_for_good(code, note):
    pico = box_with(b"old")
    pico.install(release(code))
    assert (pico.power_on(), pico.news) == (b"old", "rollback")
    assert note in pico.read("/crash")
    assert b"Slot b never confirmed" in pico.read("/crash")
    assert (pico.power_on(), pico.news) == (b"old", "")


def test_a_confirmed_update_is_not_rolled_back_by_later_trouble():
    pico = box_with(b"old", b"new")
    assert [(pico.restart(), pico.news) for _ in range(5)] == [(b"new", "crash")] * 5


def test_firmware_that_cannot_start_ends_at_the_prompt_and_can_be_replaced():
    pico = LittlefsPico()
    pico.install(release(b"crash"))
    assert (pico.power_on(), pico.news) == (None, "crashes")
    pico.install(release(b"good"))
    assert (pico.restart(), pico.news) == (b"good", "")


def test_menu_reaches_the_prompt_at_power_on_but_not_after_a_crash():
    pico = box_with(b"old")
    pico.held = {9}
    assert pico.restart() == b"old"
    assert pico.power_on() is None


def test_an_update_over_an_untried_one_keeps_the_proven_slot():
    pico = box_with(b"proven")
    pico.install(release(b"crash 1"))
    assert pico.install(release(b"crash 2")).slot == "b"
    assert pico.power_on() == b"proven"


def test_an_update_over_a_damaged_slot_keeps_the_whole_one():
    pico = box_with(b"whole", b"rotten")
    pico.write("/slots/b/code.bin", b"rottem")
    assert pico.install(release(b"crash")).slot == "b"
    assert pico.power_on() == b"whole"


def test_a_rollback_can_be_rolled_back():
    pico = box_with(b"old", b"new")
    for code in (b"old", b"new"):
        roll_back(pico.prompt())
        assert (pico.power_on(), pico.power_on()) == (code, code)


def test_a_rollback_to_an_update_that_failed_comes_back():
    pico = box_with(b"old")
    pico.install(release(b"crash"))
    pico.power_on()
    roll_back(pico.prompt())
    assert pico.power_on() == b"old"


@pytest.mark.parametrize("spoilt", ["code.bin", "manifest.json"])
def test_there_is_no_rollback_to_a_damaged_slot(spoilt):
    pico = box_with(b"old", b"new")
    pico.write(f"/slots/a/{spoilt}", b"[1]")
    with pytest.raises(Failed, match="no whole firmware"):
        roll_back(pico.prompt())
    assert pico.power_on() == b"new"


@pytest.mark.parametrize("base64", ["bmV3", "MSBi"], ids=["firmware", "pointer"])
def test_a_garbled_file_stops_the_switch(base64):
    pico = box_with(b"old")
    pico.garble = lambda code: code.replace(base64, "AAAA")
    with pytest.raises(Failed, match="did not arrive intact"):
        pico.install(release(b"new"))
    assert pico.power_on() == b"old"


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ({"machine": "Raspberry Pi Pico2 with RP2350"}, "needs a Pico with an RP2040"),
        ({"version": (1, 24, 1)}, "1.24.1, and batbox needs 1.25"),
        ({"version": (2, 0, 0), "mpy": 7}, "loads .mpy version 7"),
    ],
)
def test_an_unfit_board_is_refused_before_anything_is_written(board, message):
    pico = LittlefsPico(**board)
    with pytest.raises(Failed, match=message):
        pico.install(release(b"new"))
    assert pico.flash.operations == []


def test_the_idle_slot_counts_as_room_but_is_kept_if_that_is_not_enough():
    pico = box_with(bytes(300_000), b"\1" * 300_000)
    pico.write("/data/games/long", bytes(700_000))
    pico.flash.operations.clear()
    with pytest.raises(Failed, match="KB are free"):
        pico.install(release(bytes(400_000)))
    assert pico.flash.operations == []
    pico.install(release(b"\2" * 300_000))
    assert pico.power_on() == b"\2" * 300_000


def test_a_full_box_is_updated_and_keeps_the_starter_packs_that_it_has():
    pico = box_with(bytes(300_000))
    had = pico.read("/data/starters")
    pico.write("/data/games/long", bytes(738_000))
    assert pico.install(replace(release(b"\1" * 300_000), crews=bundled_packs())).left_out == 11
    assert pico.read("/data/starters") == had
    assert pico.power_on() == b"\1" * 300_000


def test_starter_packs_are_sent_only_if_they_differ_from_the_boxs():
    pico, same = LittlefsPico(), replace(release(b"code"), crews=bundled_packs())
    first = pico.install(same).size
    assert pico.install(same).size == first - len(pico.read("/data/starters"))
    pico.write("/data/starters", b"rotten")
    assert pico.install(same).size == first


def test_the_starter_packs_that_release_0_2_0_never_took_in_give_up_their_room():
    pico = box_with(b"old")
    pico.write("/data/inbox/1.pack", bytes(20_000))
    pico.install(release(b"new"))
    assert pico.volume.listdir("/data") == ["starters"]


def test_a_later_releases_pointer_is_left_alone():
    pico = LittlefsPico()
    pico.write("/slots/active", b"2 c\n")
    pico.flash.operations.clear()
    with pytest.raises(Failed, match="Update batbox"):
        pico.install(release(b"new"))
    assert pico.flash.operations == []


def test_a_damaged_pointer_ends_at_the_prompt_and_is_mended():
    pico = box_with(b"old")
    pico.write("/slots/active", b"\xff\xfe")
    assert pico.power_on() is None
    assert pico.install(release(b"new", **{"main.py": BOOT["main.py"] + b"\n"})).kept_as is None
    assert pico.restart() == b"new"


def test_progress_counts_up_to_the_whole():
    seen = []
    size = install(release(bytes(10_000)), LittlefsPico().prompt(), lambda *s: seen.append(s)).size
    assert seen[:4] == [(2, size), (4098, size), (8194, size), (10_002, size)]
    assert seen[-1] == (size, size)


def test_holding_menu_at_power_on_stops_at_the_prompt_just_once():
    pico = LittlefsPico()
    pico.install(release(b"code"))
    pico.held.add(9)
    assert (pico.power_on(), pico.read("/crash")) == (None, None)
    pico.held.clear()
    assert pico.power_on() == b"code"
