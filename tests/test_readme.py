"""A newcomer types the README's commands, in order, taken from its own text.

Nothing reaches a real host or a real box. The card download goes to a server on this machine, and
each command that talks to a box is given the simulator's port.
"""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from batbox.cards import starter
from tests.manual import README, ROOT, commands

PROGRAMS = Path(sys.executable).parent
REAL_CARDS = ROOT.parent / "shared/cards/gamedata-2022-10-28.json"
SKILLS = dict.fromkeys(("willpower", "endurance", "movement", "attack", "strength", "defense"), 4)
MADE_UP_CARDS = {
    "characters": [{"id": 1, "name": "Unknown", "alias": "Tug", "reputation": 30, **SKILLS}],
    **{kind: [] for kind in ("affiliations", "traits", "weapons", "equipment", "cards")},
}


class Newcomer:
    """Each method after `run` is the command of its name, with what should come of it."""

    def __init__(self, folder, page, running):
        self._folder, self._page, self._running = folder, page, running
        self._environment = os.environ | {
            "BATBOX_HOME": str(folder / "home"),
            "BROWSER": "echo Opened %s",
            "PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}",
            "no_proxy": "127.0.0.1",
        }

    def run(self, words):
        getattr(self, method_for(words))(words)

    def make_play(self, words):
        """In the tests' own environment, which `make test` set up by the same rule."""
        self._open([*words, "-C", ROOT, "--old-file=.venv/.runtime", f"BIN={PROGRAMS}"])
        text = " ".join(README.read_text("utf-8").split())
        name = re.search(r"open its page \*\*(\w+)\*\*", text)[1]
        self._page.get_by_role("link", name=name, exact=True).click()
        box = self._page.frame_locator("#simulator")
        expect(box.locator("body")).to_have_attribute("data-state", "on", timeout=20_000)
        screen = box.locator("#rows")

        def press(pattern, shows):
            self._page.keyboard.press(re.search(pattern, text)[1])
            expect(screen).to_contain_text(shows, timeout=20_000)

        press(r"press \*\*(\w+)\*\* \(NEXT\) twice", "New game")
        press(r"press \*\*(\w+)\*\* \(NEXT\) twice", "ROLL roll")
        press(r"\*\*(\w+)\*\* rolls", re.compile(r"\d to \d"))
        press(r"\*\*(\w+)\*\* undoes", "ROLL roll")
        self._page.get_by_role("link", name="Table").click()
        expect(self._page.locator("main")).to_contain_text("Joker", timeout=20_000)

    def make_test(self, words):
        """This test is a part of it."""
        assert " ".join(words) in run_by_ci()

    def pip_install(self, words):
        """test_install.py takes this line from the README, as it needs a package index."""
        assert "make test-install" in run_by_ci()

    def batbox_demo(self, words):
        assert "after 4 rounds" in self._type(words)

    def batbox_flash(self, words):
        """It builds the firmware and finds no Pico. tests/board runs it on the emulated one."""
        assert "is the simulator" in self._type([*words, *self._port], status=1)
        assert "make test-board" in run_by_ci()

    def batbox_cards_import(self, words):
        *command, address = words
        path = urlsplit(address).path
        cards = (
            REAL_CARDS.read_bytes() if REAL_CARDS.exists() else json.dumps(MADE_UP_CARDS).encode()
        )
        (self._folder / Path(path).name).write_bytes(cards)
        with serving(self._folder) as stand_in:
            said = self._type([*command, stand_in + path])
        assert f"{len(json.loads(cards)['characters'])} character" in said

    def batbox_crew_new(self, words):
        """The first Boss on offer, and the default for all else."""
        assert f"Saved as {words[-1]}" in self._type(words, answers="\n\n1\n" + "\n" * 9)

    def batbox_match_load(self, words):
        """The opponent brings the second file."""
        (self._folder / words[-1]).write_text(starter.crew_files()["sideshow.toml"], "utf-8")
        assert f"Loaded {Path(words[-2]).stem} and Sideshow" in self._type([*words, *self._port])

    def batbox_sync(self, words):
        assert "holds 1 game" in self._type([*words, *self._port])

    @property
    def _port(self):
        return ["--port", (self._folder / "home/sim/port").read_text().strip()]

    def _type(self, words, answers="", status=0):
        process = self._start(words)
        said, _ = process.communicate(answers, timeout=300)
        assert process.returncode == status, said
        return said

    def _open(self, words):
        """Leave it running, and go to the page that it sends the browser to."""
        said = []
        for line in self._start(words).stdout:
            if line.startswith("Opened http://127.0.0.1:"):
                return self._page.goto(line.split()[1])
            said.append(line)
        raise AssertionError(f"{words} opened no browser:\n{''.join(said)}")

    def _start(self, words):
        process = subprocess.Popen(
            words,
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        self._running.enter_context(process)
        self._running.callback(stop, process)
        # A command that never opens its page would otherwise hang the tests.
        watchdog = threading.Timer(600, stop, [process])
        self._running.callback(watchdog.cancel)
        watchdog.start()
        return process


def method_for(words):
    names = ("_".join(words[:count]) for count in (3, 2))
    return next((name for name in names if "_" in name and hasattr(Newcomer, name)), None)


def run_by_ci():
    return (ROOT / ".ci/run").read_text("utf-8").splitlines()


def stop(process):
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGTERM)  # make, and the simulator under it


@contextmanager
def serving(folder):
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_the_newcomer_knows_every_command():
    assert [words for words in commands(README) if not method_for(words)] == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs make and process groups")
def test_the_commands_work_in_the_order_given(browser, tmp_path):
    assert commands(README)[0] == ["make", "play"]
    with browser.new_page() as page, ExitStack() as running:
        newcomer = Newcomer(tmp_path, page, running)
        for words in commands(README):
            newcomer.run(words)
