"""A mission on the Table page and in the archive's pages."""

import re
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from batbox.archive import Archive
from batbox.archive.store import archive_path
from batbox.cli import main
from batbox.sim.port import plugged_in
from batbox.web.server.guard import Role
from tests.batbox.web.reading import words
from tests.batbox.web.table_rig import Visitor, at_the_table
from tests.batdevice.flows.chronicles.table import BEST, Manor


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))


def table_page(player):
    with at_the_table(player) as (bench, guard):
        return Visitor(guard, Role.SPECTATOR).current("/", bench)


def batbox(*arguments):
    done = CliRunner().invoke(main, arguments)
    assert done.exit_code == 0, done.output
    return done.output


def test_the_table_has_all_that_the_box_shows():
    table = Manor("Assault").wound("Bruce", "Spend", 3).wound("Bruce", "Take wounds", 1)
    table.press("b").wound("Talon", "Lose life", 6).go_on().end_turn().activate("Prisoners")
    page = table_page(table)
    text = words(page)
    for shown in (
        "Assault on Wayne Manor · 8 turns",
        "Turn 1 · Villain",
        "Objectives 0 Suit 0 Elevator Computer Rm",
        "Bruce Reserve 7 Spent 2 Fatigue 0 Wounds 1",
        "1 of 2 tiles activated Reserve 7 Spent 0 Fatigue 3",
        "1 Thugs 3 of 3 miniatures 2 Talon Neutralized 3 Event",
        "7 Prisoners Acting 3 of 3 miniatures",
    ):
        assert shown in text
    assert "Lock" not in text
    assert "/correct/" not in page


def test_a_relic_changes_the_cost_on_the_table_and_an_early_end_is_told():
    table = Manor("Demon").until(1, "villain").activate("Brutes")
    table.succeed("Brutes", "Recover a relic").choose("Belphegor").go_on()
    table.press("menu").choose("Objectives").fill({"Relics": 3}).go_on()
    text = words(table_page(table))
    assert "8 Brutes Acting 3 of 3 miniatures Belphegor's Scepter" in text
    assert "Ra's Al Ghul has 4 relics. The game ends after this side's turn." in text


def test_each_die_has_its_own_colour_and_a_phone_needs_no_scrolling_sideways(browser):
    table = Manor("Demon").do("Bruce", "Attack")
    table.roll(*[BEST] * 5, yellow=1, orange=1, red=1, white=1, black=1)
    with at_the_table(table, lan=False) as (_, guard):
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.goto(guard.url)
        dice = page.locator("#roll .die")
        expect(dice).to_have_count(5, timeout=20_000)
        expect(page.locator("body")).to_have_attribute("data-live", "yes")
        colours = dice.evaluate_all("dice => dice.map((d) => getComputedStyle(d).backgroundColor)")
        assert len(set(colours)) == 5
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.close()


def test_the_list_and_the_reports_name_the_mission_and_give_its_counters():
    table = Manor("Burglary").until(1, "villain").activate("Tusk").succeed("Tusk", "Pillage")
    with plugged_in(table.to_the_end().box) as url:
        batbox("sync", "--port", url)
    with closing(sqlite3.connect(archive_path())) as archive:
        archive.execute("DROP TABLE missions")  # as release 0.2.0 left it
    assert "Burglary at Wayne Manor: Heroes v Tusk" in batbox("games", "list")
    assert "\nLoot 1, Security 0\n" in batbox("games", "show", "last")
    report = words(batbox("games", "export", "last", "--format", "html"))
    assert "At the end Loot 1 Security 0 Heroes Alfred" in report
    assert "Tokens" not in report


def test_a_game_whose_end_is_undone_is_unfinished_everywhere(playing):
    playing.press("b ok menu").choose("Concede").choose("Joker")  # ahead by 1 VP
    with at_the_table(playing, lan=False) as (bench, guard):
        owner = Visitor(guard)
        assert "0-1" not in owner.sees("/games", "Batman won by concession in round 1")
        assert "Results of 1 finished game." in owner.fetch("/history")[1]
        bench.press("undo")
        assert "0-1 in round 1, unfinished" in owner.fetch("/games")[1]
        assert "0 finished games, leaving out 1 unfinished" in owner.fetch("/history")[1]
        assert "0 finished games" in batbox("stats")
        assert " won" not in words(
            batbox("games", "export", "last", "--format", "html").split("</style>")[1]
        )
        assert re.search(r"Concedes undone", words(owner.current("/", bench)))
    with Archive() as archive:
        assert not archive.find("last").summary.finished
