"""A club night in Chromium, from an empty data folder. Nothing is done but what a person can do.

With BATBOX_SCREENSHOTS set to a folder, it leaves a picture of each page there, light and dark.
"""

import os
import re
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from batbox.crews.files import plain_list
from batbox.crews.legality.check import judged
from batbox.link import ports
from batbox.sim import live
from batbox.sim.autoplayer import Autoplayer
from batbox.sim.box import seeded_entropy
from tests.batbox.crews.hiring_hall import TODAYS_CARDS, todays_library
from tests.batbox.sim.browser import KEYBOARD
from tests.batbox.web.club import BOX_RUNS_DECKS
from tests.batbox.web.table_rig import serving
from tests.batbox.web.test_journey import SIZES, says, tap
from tests.soak.real_crews import real_crew

LEAGUE = (r"1\s*Right\s+1-0-0\s+\d+:\d+\s+3", r"2\s*Left\s+0-0-1\s+\d+:\d+\s+0")


def shared_list(seed, name):
    """A legal crew of today's cards with its deck, as a friend would send it."""
    verdict = judged(real_crew(seed, name, TODAYS_CARDS), todays_library())
    return "\n".join(plain_list.lines(verdict))


class Night:
    def __init__(self, browser, guard, size, usb):
        self.usb, self.errors = usb, []
        self._browser, self._guard, self._size = browser, guard, size
        self.host = self.device(guard.url)

    def device(self, link):
        """Whatever address a link has, the browser goes by way of loopback."""
        page = self._browser.new_page(**SIZES[self._size], color_scheme="dark")
        page.set_default_timeout(30_000)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.goto(urlsplit(link)._replace(netloc=f"127.0.0.1:{self._guard.port}").geturl())
        return page

    def look(self, page, name):
        page.wait_for_load_state()  # a click returns before the next page has its styles
        width = SIZES[self._size]["viewport"]["width"]
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        for scheme in ("light", "dark") if os.environ.get("BATBOX_SCREENSHOTS") else ():
            page.emulate_media(color_scheme=scheme)
            file = Path(os.environ["BATBOX_SCREENSHOTS"], f"{self._size}-{name}-{scheme}.png")
            page.screenshot(path=file, full_page=True)


@contextmanager
def opened(browser, size, home, monkeypatch, lan=True):
    """As `batbox serve` opens it, with nothing plugged in and seeded dice."""
    todays_library()  # skips the test if the app's file is not at hand
    usb = {}
    monkeypatch.setenv("BATBOX_HOME", str(home))
    monkeypatch.setattr(ports, "plugged_in", usb.copy)
    monkeypatch.setattr(live, "simulator", partial(live.simulator, entropy=seeded_entropy(1)))
    with serving(lan=lan) as guard:
        night = Night(browser, guard, size, usb)
        try:
            yield night
            assert night.errors == []
        finally:
            for context in browser.contexts:
                context.close()


def go(page, name):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=name, exact=True).click()


class AtTheSimulator(Autoplayer):
    """Works the simulated box's page by keyboard, going by what its screen says."""

    def __init__(self, page):
        super().__init__(None)
        self._page = page
        self._rows = page.frame_locator("#simulator").locator("#rows")
        expect(self._rows).not_to_be_empty()

    @property
    def lines(self):
        return self._rows.text_content().strip().split("\n")

    def press(self, script):
        for key in script.split():
            before, seen = self._rows.text_content(), None
            self._page.keyboard.press(KEYBOARD[key])
            with suppress(AssertionError):  # a key may do nothing
                expect(self._rows).not_to_have_text(before, timeout=3000)
            while seen != (seen := self.lines):  # until the screen is still
                self._page.wait_for_timeout(700 if key == "roll" else 150)

    def choose(self, label):
        for _ in range(30):
            if self._highlighted().startswith(label):
                return self.press("ok")
            self.press("right")
        raise AssertionError(self.lines)

    def play_until(self, holds):
        for presses, _ in zip(self.presses(), range(90), strict=False):
            if holds():
                return
            self.press(presses)
        raise AssertionError(self.lines)


def import_cards(night):
    host = night.host
    night.look(host, "first-visit")
    host.get_by_role("link", name="Get the cards").click()
    night.look(host, "cards-none")
    host.get_by_label("Choose a file").set_input_files(TODAYS_CARDS)
    says(host, "#imported", "are imported")
    night.look(host, "cards")


def join(night, name):
    go(night.host, "Join")
    phone = night.device(night.host.locator("#link").inner_text())
    phone.get_by_label("Your name").fill(name)
    night.look(phone, "welcome")
    tap(phone, "Join")
    says(phone, "h1", f"{name}'s crews")
    says(night.host, "#players", name)
    night.look(night.host, "join")
    return phone


def build_a_crew(night, phone):
    phone.get_by_role("link", name="New crew").click()
    phone.get_by_label("Name", exact=True).fill("Hired Guns")
    with phone.expect_response(re.compile("search=Bane")):
        phone.get_by_label("Search cards").fill("Bane")
    night.look(phone, "new-crew")
    tap(phone, "Pick Bane")
    for size in range(2, 5):
        phone.locator("#candidates li:has-text('Henchman') button").first.click()
        expect(phone.locator("#models li")).to_have_count(size)
    while phone.locator("#objectives button").count():
        held = phone.locator("#deck .held").count()
        phone.locator("#objectives button").first.click()
        expect(phone.locator("#deck .held")).to_have_count(held + 1)
    says(phone, "#budget", "Legal")
    phone.get_by_text("Share as text").click()
    night.look(phone, "crew")
    tap(phone, "Hand in")
    says(phone, "#handed", "The host has Hired Guns")


def paste_a_crew(night, phone, text):
    phone.get_by_label("Paste a list").fill(text)
    tap(phone, "Add it")
    says(phone, "#pasted", "Added")
    tap(phone, "Hand in")
    says(phone, "#handed", "The host has")
    night.look(phone, "crews-player")
    phone.locator("#handed-in a").last.click()
    night.look(phone, "handed-in")
    phone.go_back()
    phone.get_by_role("link", name="My miniatures").click()
    tap(phone, "Add every model in my crews")
    says(phone, "#candidates", "✓ Mine")
    night.look(phone, "miniatures")


def play_a_round(night, phones):
    """Returns the box, in round 2."""
    host = night.host
    for phone in phones:
        go(phone, "Hand")
    night.look(phones[0], "waiting")
    go(host, "Crews")
    tap(host, "Load into the box")
    says(host, "#loaded", "Loaded Hired Guns and")
    night.look(host, "crews-host")
    host.get_by_role("link", name="Open the simulated box").click()
    box = AtTheSimulator(host)
    box.press(f"next {BOX_RUNS_DECKS} next")
    for phone in phones:
        box.play_until(phone.get_by_role("button", name="Keep all").count)
        tap(phone, "Keep all")
        expect(phone.locator("#question")).to_have_count(0)
    box.play_until(lambda: "NEXT done" in box.lines[-1] and "actions" in box.lines[-1])
    night.look(host, "simulator")
    for phone in phones:
        play_a_card(night, phone)
    box.play_until(lambda: "Round 2" in phones[0].locator(".holder").inner_text())
    return box


def play_a_card(night, phone):
    card = phone.locator(".card", has=phone.get_by_role("button", name="Play as Resource")).first
    name = card.locator("h2").inner_text()
    card.get_by_role("button", name="Play as Resource").click()
    expect(phone.locator("#answers")).to_be_visible()  # the app's file gives no card's cost
    night.look(phone, "hand")
    phone.locator("#answers button").first.click()
    expect(phone.locator("#question")).to_have_count(0)
    go(phone, "Table")
    says(phone, "#log", name)
    night.look(phone, "table")
    phone.locator("#A1 .who a").click()
    says(phone, "#sheet", "Willpower")
    night.look(phone, "model")
    phone.go_back()
    go(phone, "Hand")


def play_the_evening(night):
    import_cards(night)
    phones = [join(night, name) for name in ("Left", "Right")]
    build_a_crew(night, phones[0])
    paste_a_crew(night, phones[1], shared_list(6, "Visitors"))
    box = play_a_round(night, phones)
    box.play_until(lambda: "actions" in box.lines[-1])
    box.press("menu")
    box.choose("Concede")
    box.choose("Hired")
    box.press("ok")
    says(phones[1], ".holder", "conceded")
    return phones


def read_the_league(night, phone):
    for page, name in ((phone, "history-player"), (night.host, "history")):
        go(page, "History")
        rows = page.locator("#standings tr")
        expect(rows).to_have_text([re.compile(row) for row in ("Player", *LEAGUE)])
        night.look(page, name)
    for name in ("Games", "Odds"):
        go(night.host, name)
        night.look(night.host, name.lower())
