"""A live simulator in a thread, and Chromium to look at it. The screenshot tool uses both too."""

import asyncio
import re
import shutil
import threading
from contextlib import contextmanager
from types import SimpleNamespace

from playwright.sync_api import expect, sync_playwright

from batbox.listening import listen
from batbox.sim.box import seeded_entropy
from batbox.sim.live import simulator
from batbox.sim.speech import spoken
from batbox.web.box_alone import box_alone

_BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]
NO_CHROMIUM = f"Chromium is not on PATH (as any of {', '.join(_BROWSERS)})"

KEYBOARD = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "ok": "Enter",
    "roll": "r",
    "next": "n",
    "back": "Escape",
    "undo": "u",
    "menu": "m",
    "a": "a",
    "b": "b",
}


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        browser.close()


@contextmanager
def running(folder, seed=1, http_port=0, lan=False):
    with (
        simulator(folder, entropy=seeded_entropy(seed)) as face,
        listen(http_port, "--http-port", lan) as listener,
    ):
        live = SimpleNamespace(server=box_alone(face, listener, lan), serial_url=face.serial_url)
        thread = threading.Thread(target=asyncio.run, args=[live.server.run()])
        thread.start()
        try:
            yield live
        finally:
            live.server.stop()
            thread.join()


def expect_same_screen(page, twin):
    """Wait until the page says what a headless twin shows, but for the clock and any banner."""
    said = re.escape(" ".join(spoken(twin.app.rows[:5])))
    pattern = re.sub(r"\d:\d\d", r"\\d:\\d\\d", said.replace(r"\ ", r"\s"))
    expect(page.locator("#rows")).to_have_text(re.compile(f"^{pattern}"), timeout=20_000)


def play(page, twin, presses, press):
    """Make each press on the page and on its twin, and let every tumble land."""
    for key in presses:
        twin.press(key)  # first, so that two threads never load the same rules at once
        press(key)
        if key in ("roll", "undo"):
            expect_same_screen(page, twin)
    expect_same_screen(page, twin)
