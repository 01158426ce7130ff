"""Photograph the web app for docs/playing.md: `python -m tools.web_pictures`.

It starts from an empty data folder, so the pictures show only the practice cards.
"""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect

from batbox.sim.autoplayer import Autoplayer
from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.web.server.guard import Role
from tests.batbox.sim.browser import NO_CHROMIUM, chromium, find_chromium
from tests.batbox.web.club import BOX_RUNS_DECKS
from tests.batbox.web.decks import until
from tests.batbox.web.table_rig import at_the_table
from tests.batdevice.player import Player

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images" / "web"
SEED = 1
LAPTOP, PHONE = (800, 620), (360, 620)


def _open(browser: Browser, link: str, size: tuple[int, int]) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, color_scheme="dark")
    page.goto(link)
    return page


def _keep(page: Page, name: str) -> None:
    path = FOLDER / f"{name}.png"
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=path)
    Image.open(path).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(path)


def _tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def _follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name, exact=True).first.click()


def build_and_load(laptop: Page) -> None:
    _tap(laptop, "Copy the starter crews")
    _follow(laptop, "New crew")
    laptop.get_by_label("Name", exact=True).fill("Night Shift")
    _tap(laptop, "Pick The Warden")
    _tap(laptop, "Hire Sparrow")
    expect(laptop.locator("#models")).to_contain_text("Sparrow")
    _keep(laptop, "builder")
    _tap(laptop, "Done")
    laptop.get_by_label("Side A").select_option(label="Sideshow")
    laptop.get_by_label("Side B").select_option(label="Dock Rats")
    _tap(laptop, "Load into the box")
    expect(laptop.locator("#loaded")).to_contain_text("Loaded")


def photograph(browser: Browser) -> None:
    player = Player(SEED)
    player.box = SimulatedBox(entropy=seeded_entropy(SEED))
    with at_the_table(player, lan=False) as (bench, guard):
        laptop = _open(browser, guard.link(Role.OWNER, path="/crews"), LAPTOP)
        build_and_load(laptop)

        with bench:
            until(player.press(f"next {BOX_RUNS_DECKS} next"))
        phone = _open(browser, guard.link(Role("A"), path="/hand"), PHONE)
        expect(phone.get_by_role("button", name="Play as Objective").first).to_be_visible()
        _keep(phone, "hand")

        with bench:
            for presses in Autoplayer(player.box).presses():
                player.press(presses)
        _follow(laptop, "Table")
        _follow(laptop, "Report")
        _keep(laptop, "report")


def main() -> None:
    if not find_chromium():
        sys.exit(NO_CHROMIUM)
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["BATBOX_HOME"] = home
        photograph(browser)


if __name__ == "__main__":
    main()
