"""The Box page, with Picos on a stand-in for USB."""

import re
import time
from types import SimpleNamespace

import pytest

from batbox.archive import Archive
from batbox.backup.file import read
from batbox.flash.installing import bootsel, micropython, update
from batbox.web.live import tables
from batbox.web.pages import box, box_jobs
from batbox.web.server.guard import Role
from tests.batbox.flash.bootrom import plain_uf2
from tests.batbox.flash.littlefs_pico import release
from tests.batbox.flash.usb import stand_in_usb
from tests.batbox.web.club import Club, at_a_box, eventually, soon
from tests.batbox.web.decks import dealing
from tests.batbox.web.pages.visitor import Visitor
from tests.batbox.web.table_rig import Visitor as Phone
from tests.batbox.web.table_rig import serving
from tests.batdevice.player import OPENING_FACES, TO_THE_PLAN, Player
from tests.link_rig import journal

UF2 = plain_uf2({0: b"MicroPython v1.25.0 on 2025-04-15; Raspberry Pi Pico with RP2040"})
WAITING = "Waiting for the players to finish"


@pytest.fixture(autouse=True)
def usb(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(tables, "_LOOK_SECONDS", 0.05)
    monkeypatch.setattr(bootsel, "_mounts", lambda: list(tmp_path.iterdir()))
    monkeypatch.setattr(micropython, "URL", str(tmp_path / "nothing-to-download.uf2"))
    for module in (update, box_jobs):
        monkeypatch.setattr(module, "build_release", lambda: release(b"new"))
    with stand_in_usb(monkeypatch) as usb:
        yield usb


@pytest.fixture
def guard(usb):
    with serving() as guard:
        yield guard


@pytest.fixture
def host(guard):
    return Visitor(guard.url)


def plugged_in(host, usb, player, **firmware):
    pico = usb.plug_in(player, **firmware)
    soon(host, "/box", f"on {pico.name} ")
    return pico


def done(host, address, wanted, **form):
    host.post(address, **form)
    return soon(host, "/box", wanted)


def midway():
    return Player().load(*OPENING_FACES).press(TO_THE_PLAN)


def test_the_simulated_box_has_a_status_and_a_check_but_no_firmware(host):
    page = soon(host, "/box", "(simulator)")
    assert "Playing nothing Games 0, nothing to sync" in page
    assert "Roll back" not in page
    for action in ("update", "rollback"):
        assert "has no firmware" in host.post(f"/box/sim/{action}", 409)
    assert "ok Firmware" in done(host, "/box/sim/check", "Nothing needs attention")
    assert "no table '7'" in host.post("/box/7/sync", 400)
    assert "Nothing was chosen" in host.post("/box/restore", 400)


def test_sync_fetches_what_the_status_says_is_missing(host, usb, playing):
    pico = plugged_in(host, usb, playing)
    soon(host, "/box", "Batman 0, Joker 0; round 1 Games 1, nothing to sync")
    with pico.bench as player:
        player.press("ok").choose("KO")
    soon(host, "/box", "1 to fetch with “Sync”")
    page = done(host, "/box/1/sync", "which holds 1 game.")
    assert "Updated" in page
    assert "nothing to sync" in page


def test_a_game_that_ends_leaves_nothing_to_sync(host, usb, playing):
    pico = plugged_in(host, usb, playing)
    soon(host, "/box", "round 1 Games 1, nothing to sync")
    with pico.bench as player:
        player.press("menu").choose("Concede").choose("Joker")
    soon(host, "/box", "conce")
    soon(host, "/box", "nothing to sync")


def test_games_has_the_game_in_play_as_it_stands(host, usb, playing):
    pico = plugged_in(host, usb, playing)
    soon(host, "/box", "round 1 Games 1, nothing to sync")
    with pico.bench as player:
        player.press("b ok")
    soon(host, "/games", "0-1 in round 1, unfinished")


def test_the_warnings_of_the_sync_on_plugging_in_show_until_the_next_one(host, usb, player):
    with Archive() as archive:
        archive.keep("g1", journal("g1", {"label": "Here"}))
    player.box.app.table.stored_games.add("g1", journal("g1", {"label": "There"}))
    plugged_in(host, usb, player)
    soon(host, "/box", "game g1 differs from the archive's")
    assert "differs" not in done(host, "/box/1/sync", "Up to date")


def test_a_backup_is_downloaded_and_restored_onto_another_table(host, usb, playing, tmp_path):
    id = playing.game.header.id
    plugged_in(host, usb, playing)
    second = plugged_in(host, usb, at_a_box(2))
    done(host, "/box/1/backup", "Saved 1 game")
    address = re.search('href="(/box/backups/.*?)"', host.source)[1]
    (copy := tmp_path / "copy.zip").write_bytes(host.download(address))
    assert list(read(copy).games) == [id]
    assert "no longer there" in host.get("/box/backups/batbox-1.zip", 409)

    host.upload("/box/restore", "cut.zip", copy.read_bytes()[:-40], table=2)
    page = soon(host, "/box", "cut.zip is damaged, or is not a backup")
    assert "Choose a file that “Back up” gave you" in page
    host.upload("/box/restore", "large.zip", bytes(2 << 20), table=2)
    soon(host, "/box", "large.zip is damaged")
    assert "larger than any box" in host.upload("/box/restore", "film.mp4", bytes(18 << 20), 400)
    host.upload("/box/restore", "copy.zip", copy.read_bytes(), table=2)
    soon(host, "/box", "Restored 1 game and 0 packs to box b2, verified.")
    with second.bench as player:
        assert player.box.app.table.stored_games.ids() == [id]


def test_one_game_goes_back_from_the_archive_or_from_its_log(host, usb, player):
    with Archive() as archive:
        archive.keep("g1", journal("g1", {"label": "Roll"}))
    pico = plugged_in(host, usb, player)
    assert '<option value="g1">' in host.source
    done(host, "/box/restore", "now has game g1", game="g1", table=1)
    host.upload("/box/restore", "g2.log", journal("g2", {"label": "Roll"}), table=1)
    soon(host, "/box", "now has game g2")
    with pico.bench:
        assert player.box.app.table.stored_games.ids() == ["g1", "g2"]


def test_one_of_two_boxes_is_updated_checked_and_rolled_back(host, usb):
    other, own = (plugged_in(host, usb, at_a_box(seed)) for seed in (1, 2))
    page = done(host, "/box/2/rollback", "no whole firmware to go back to")
    assert "press “Update firmware”" in page
    soon(host, "/box", f"on {own.name} ")
    page = done(host, "/box/2/update", "in slot b: 0 KB, verified and running.")
    assert f"b2 on {own.name} Firmware" in page
    assert own.running == b"new"
    own.pico.held = {6}
    page = done(host, "/box/2/check", "These need attention: Buttons.")
    assert "fault Buttons Held down: ROLL (GP6). Free the cap" in page
    assert "Buttons" not in done(host, "/box/2/check", "Nothing needs", **{"no-restart": ""})
    assert "Table 3" not in done(host, "/box/2/rollback", "from slot a.")
    assert (own.running, other.running, other.at_prompt.is_set()) == (b"old", b"old", False)


def test_a_box_that_was_named_by_its_port_is_followed_to_its_next(usb, player):
    pico = usb.plug_in(player)
    with serving(pico.name) as guard:
        page = done(Visitor(guard.url), "/box/1/update", "verified and running")
    assert f"on {pico.name} " in page


def test_an_update_waits_for_an_action_and_can_be_called_off_or_hurried(host, usb):
    pico = plugged_in(host, usb, midway())
    done(host, "/box/1/update", WAITING)
    assert "Updating the firmware has not finished yet" in host.post("/box/1/sync", 409)
    assert "Updating the firmware has not finished yet" in host.post("/box/install", 409)
    done(host, "/box/1/stop", "Updating the firmware was called off.")
    assert not pico.at_prompt.is_set()
    done(host, "/box/1/update", WAITING)
    done(host, "/box/1/hurry", "verified and running")
    done(host, "/box/1/rollback", WAITING)
    pico.bench.press("ok ok ok ok next ok ok ok ok next")
    assert WAITING not in soon(host, "/box", "from slot a.")


def test_phones_still_play_while_an_update_waits(guard, host, usb):
    pico = plugged_in(host, usb, dealing())
    done(host, "/box/1/update", WAITING)
    Phone(guard, Role.A).tap("/hand", pico.bench, "Keep all")
    assert not pico.at_prompt.is_set()


def test_while_a_job_has_the_box_the_table_says_so_and_no_page_waits(host, usb, playing):
    host.post("/crews/starters")
    pico = plugged_in(host, usb, playing)
    pico.may_answer.clear()
    host.post("/box/1/update")
    assert pico.at_prompt.wait(20)
    assert "Round 1" in soon(host, "/", "The laptop is busy with this box: updating the firmware.")
    assert "busy" in host.post("/crews/load", 409, a="dock-rats.toml", b="sideshow.toml")
    assert "Batman v Joker" in host.get("/games")
    host.post("/box/1/stop")
    pico.may_answer.set()
    assert "has none to roll back to" in soon(host, "/box", "was called off")
    assert pico.running == b"old"
    eventually(lambda: "busy" not in host.get("/"))


def test_a_box_unplugged_halfway_stays_on_the_page_with_what_to_do(host, usb, player):
    pico = plugged_in(host, usb, player)
    pico.may_answer.clear()
    host.post("/box/1/update")
    assert pico.at_prompt.wait(20)
    pico.is_plugged_in = False
    time.sleep(0.2)  # as long as a restart keeps it off USB
    assert "Simulated box" not in host.get("/box")
    pico.may_answer.set()
    soon(host, "/box", "Simulated box")
    assert "Check the cable and press “Update firmware” again" in soon(host, "/box", "cut short")
    pico.is_plugged_in = True
    soon(host, "/box", f"on {pico.name} ")
    done(host, "/box/1/update", "verified and running")


def test_a_pico_with_only_micropython_is_offered_the_firmware(host, usb, player):
    pico = usb.plug_in(player, firmware=None)
    assert "Press “Install firmware”." in soon(host, "/box", "is not running batbox")
    assert "Press “Install firmware” on the laptop's Box page" in host.get("/")
    assert "Install firmware Roll back" not in done(host, "/box/1/update", "in slot a")
    assert pico.running == b"new"


@pytest.mark.parametrize("was_a_table", [False, True])
def test_a_pico_in_bootsel_mode_becomes_a_table_only_once_it_is_installed(
    host, usb, player, tmp_path, monkeypatch, was_a_table
):
    pico = usb.plug_in(player, firmware=None, is_plugged_in=was_a_table)
    if was_a_table:
        soon(host, "/box", "Table 1")
        pico.is_plugged_in = False
        soon(host, "/box", "Simulated box")
    quick = SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: time.sleep(0.05))
    monkeypatch.setattr(bootsel, "time", quick)
    done(host, "/box/install", "No Pico in BOOTSEL mode was found")
    (drive := tmp_path / "RPI-RP2").mkdir()
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")
    host.upload("/box/install", "page.html", b"<html>")
    soon(host, "/box", "page.html is not a UF2 file")
    host.upload("/box/install", "mp.uf2", UF2)
    eventually((drive / "micropython.uf2").exists)
    pico.may_answer.clear()
    pico.is_plugged_in = True
    assert pico.at_prompt.wait(20)
    time.sleep(0.2)  # the app looks for boxes several times
    assert "Table 1" not in host.get("/box")
    assert "Installing on the new Pico has not finished" in host.post("/box/sim/sync", 409)
    pico.may_answer.set()
    soon(host, "/box", "in slot a: 0 KB, verified and running")
    assert "Table 1" in soon(host, "/box", f"on {pico.name} ")


def test_every_route_is_the_laptops_alone(usb, player):
    with serving(usb.plug_in(player).name, lan=True) as guard:
        club = Club(guard, [])
        assert 'href="/box"' in club.host.source
        for role in set(Role) - {Role.OWNER}:
            visitor = club.visitor(role)
            assert 'href="/box"' not in visitor.source
            for route in box.routes:
                address = re.sub("{name.*}", "batbox-1.zip", route.path.replace("{table}", "1"))
                getattr(visitor, route.method.lower())(address, 403)
