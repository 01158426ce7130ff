"""The app finds its boxes: a simulated one of its own, and each real one that is plugged in."""

from contextlib import closing

import pytest
from click.testing import CliRunner

from batbox.cli import main
from batbox.link import connect, ports
from batbox.web.live import tables
from tests.batbox.sim.browser import running
from tests.batbox.web.club import eventually, soon
from tests.batbox.web.pages.visitor import Visitor
from tests.batbox.web.table_rig import Bench, serving
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD, Player


@pytest.fixture(autouse=True)
def usb(tmp_path, monkeypatch):
    """What is plugged in, as {serial number: port}."""
    plugged = {}
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    monkeypatch.setattr(ports, "plugged_in", plugged.copy)
    monkeypatch.setattr(tables, "_LOOK_SECONDS", 0.05)
    return plugged


@pytest.fixture
def host():
    with serving() as guard:
        yield Visitor(guard.url)


def is_told_that_all_is_safe(bench):
    with connect(bench.url) as box:
        return all(game.confirmed == game.size for game in box.games())


def test_with_no_box_the_app_has_a_simulated_one_and_leads_the_way(host):
    page = soon(host, "/", "1. Get the cards")
    assert "Simulator" in page
    assert "Done" not in page
    assert "Cut the power" in host.get("/simulator/")
    host.post("/crews/starters")
    assert "2. Make two crews Done" in host.get("/")
    assert "Loaded" in host.post("/crews/load", a="dock-rats.toml", b="sideshow.toml")
    status = CliRunner().invoke(main, ["status"])
    assert "simulator" in status.output


def test_a_real_box_takes_over_and_is_synced(host, usb, playing):
    playing.press("menu").choose("New game").press("ok ok").press("next")
    with closing(Bench(playing)) as bench:
        soon(host, "/", "Open the simulated box")
        usb["e661"] = bench.url
        assert "Simulator" not in soon(host, "/", "Batman")
        games = len(playing.box.app.table.stored_games.ids())
        assert games == 2
        eventually(lambda: is_told_that_all_is_safe(bench))
        assert host.get("/games").count("save as") == games


def test_each_box_is_a_table_and_keeps_its_number_on_another_port(host, usb, playing):
    with closing(Bench(Player())) as idle:
        usb["first"] = idle.url
        soon(host, "/", "Choose New game on the box, and it shows here.")
        with closing(Bench(playing)) as busy:
            usb["second"] = busy.url
            assert "No game in play" in soon(host, "/", "Table 1 Table 2")
            soon(host, "/", "Round 1", table=2)
            del usb["second"]
        assert "Round 1" in soon(host, "/", "Waiting for it to come back", table=2)
        with closing(Bench(playing)) as busy:
            usb["second"] = busy.url
            busy.press("ok").choose("KO")
            assert "Table 3" not in soon(host, "/", "KO", table=2)
    assert "no table '9'" in host.get("/", 400, table=9)


def test_the_simulated_box_comes_back_when_the_real_one_has_gone(host, usb):
    with closing(Bench(Player().load(*OPENING_FACES).press(TO_THE_BOARD))) as bench:
        usb["e661"] = bench.url
        soon(host, "/", "Round 1")
        usb.clear()
    assert "Round 1" in soon(host, "/", "Table 1 Simulated box")


def test_batbox_sim_can_be_started_beside_the_app_which_then_follows_it(host, tmp_path):
    soon(host, "/", "Open the simulated box")
    with running(tmp_path / "sim") as live:
        assert "`batbox sim`" in host.get("/simulator", 409)
        with connect() as box:
            assert box.port == live.serial_url
        eventually(lambda: "Waiting" not in host.get("/"))
    eventually(lambda: ports.simulator_url() not in (None, live.serial_url))
    assert "Cut the power" in host.get("/simulator/")
