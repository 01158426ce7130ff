"""An evening in Chromium: a crew is built and loaded, played through a replug, and reported on.

With BATBOX_SCREENSHOTS set to a folder, it leaves a picture of each page there.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from batbox.web.server.guard import Role
from tests.batbox.web.decks import until
from tests.batbox.web.table_rig import at_the_table
from tests.batdevice.player import OPENING_FACES

SIZES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True},
    "sideways": {"viewport": {"width": 640, "height": 360}, "is_mobile": True, "has_touch": True},
}
NAME = "<script>"
BOX_RUNS_DECKS = "ok ok ok ok ok right"


class Devices:
    def __init__(self, browser, guard, size):
        self._browser, self._guard, self._size = browser, guard, size
        self.errors = []

    def open(self, role, path):
        page = self._browser.new_page(**SIZES[self._size])
        page.set_default_timeout(15_000)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.goto(self._guard.link(role, path=path))
        return page

    def look(self, page, name, whole=True):
        page.wait_for_load_state()  # a click returns before the next page has its styles
        width = SIZES[self._size]["viewport"]["width"]
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        if folder := os.environ.get("BATBOX_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{self._size}-{name}.png"), full_page=whole)

    def close(self):
        for context in self._browser.contexts:
            context.close()


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def says(page, selector, text):
    expect(page.locator(selector).first).to_contain_text(text, timeout=15_000)


def caught_up(page, bench):
    with bench as player:
        moment = f'[name=moment][value^="{player.game.header.id} {player.game.records} "]'
    page.wait_for_selector(moment, state="attached")
    return page


def build_and_load(owner, devices):
    tap(owner, "Copy the starter crews")
    owner.get_by_role("link", name="New crew").click()
    owner.locator("[name=name]").fill(NAME)
    tap(owner, "Pick The Warden")
    tap(owner, "Hire Sparrow")
    says(owner, "#models", "Sparrow")
    for card in ("Lights Out", "Booked"):
        tap(owner, f"+ {card}")
        expect(owner.get_by_role("button", name=f"Remove {card}")).to_be_visible()
    devices.look(owner, "crew")
    tap(owner, "Done")
    owner.get_by_label("Side A").select_option(label=NAME)
    owner.get_by_label("Side B").select_option(label="Dock Rats")
    owner.get_by_label("Even if not legal").check()  # its deck is short
    tap(owner, "Load into the box")
    says(owner, "#loaded", f"Loaded {NAME} and Dock Rats")


@pytest.mark.parametrize("size", ["phone", pytest.param("desktop", marks=pytest.mark.soak)])
def test_an_evening(browser, player, size, tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    with at_the_table(player) as (bench, guard):
        devices = Devices(browser, guard, size)
        owner = devices.open(Role.OWNER, "/crews")
        build_and_load(owner, devices)
        owner.get_by_role("link", name="Join", exact=True).click()
        owner.get_by_role("link", name="Side A").click()
        devices.look(owner, "join")
        owner.get_by_role("link", name="Table").click()
        hands = {side: devices.open(Role(side), "/hand") for side in "AB"}

        with bench:
            player.load(*OPENING_FACES).press(f"next {BOX_RUNS_DECKS} next")
            until(player, "mulligan")
        says(owner, "#score-A", NAME)
        devices.look(caught_up(hands["A"], bench), "swap")
        for page in hands.values():
            tap(page, "Keep all")
        expect(hands["B"].locator("#question")).to_have_count(0)
        with bench:
            until(player)
        says(owner, "h1", "Round 1 · Execute the Plan")

        with bench:
            player.box.power_off()
        says(owner, "#trouble", "Waiting for it to come back")
        with bench:
            player.box.power_cycle()
            until(player.press("ok").choose("Attack").press("roll"))
        says(owner, "#reasons", "Attack dice hit on")
        expect(owner.locator("#trouble")).to_have_count(0)

        for side, way in (("A", "Objective"), ("B", "Resource")):
            page, held = caught_up(hands[side], bench), bench.hand(side)
            expect(page.locator(".card h2")).to_have_text(held)
            devices.look(page, f"hand-{side}")
            tap(page, f"Play as {way}")
            says(owner, "#log", f"A card as {way}")
            says(owner, "#log", held[0])
            with bench:
                until(player)
        caught_up(owner, bench).locator("#B2 .who a").click()
        owner.get_by_role("link", name="Correct").click()
        tap(owner, "+1 Injury")
        says(owner, "output", "1")
        devices.look(owner, "correct")
        owner.get_by_role("link", name="Done").click()
        says(owner, "#B2", "Injury 1/")
        devices.look(owner, "table")

        owner.get_by_role("link", name="Report").click()
        says(owner, "h1", NAME)
        says(owner, "body", "as Resource")
        devices.look(owner, "report")
        assert devices.errors == []
        devices.close()
