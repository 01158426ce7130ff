"""Two real crews on a box that runs their decks, and someone who wanders about its screens."""

import random
from dataclasses import replace

from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Objective
from batbox.sim.files import MemoryFiles
from batrules import steps
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS
from tests.batdevice.crews import store
from tests.batdevice.player import Player
from tests.batdevice.walk import check_rows
from tests.soak.real_crews import real_rosters
from tests.soak.test_real_games import book

# The app's cards have copies, and crews share some. Here each has a name of its own, so that a
# name on a screen gives one card away. Like the app's, they have no VP, cost or text.
DECKS = {side: [f"Q{side.lower()}{n}z" for n in range(10, 30)] for side in "AB"}
NAMES = {"A": "Ours", "B": "Theirs"}


def real_box(seed):
    """A new game: of today's cards for an odd seed, and of those of 2022 for an even one."""
    player, chance = Player(seed, MemoryFiles(capacity=10**8)), random.Random(seed)
    rosters = real_rosters(seed, TODAYS_CARDS if seed % 2 else REAL_CARDS, deck=False)
    for side, roster in zip("AB", rosters, strict=True):
        dealt = replace(roster, objectives=tuple(map(Objective, DECKS[side])))
        store(player.box.files, compile_pack(dealt, book(roster.edition)))
    counting, hidden = chance.randrange(2), chance.randrange(2)
    form = [*NAMES.values(), counting, 0, 1, hidden, 0, 0, 0, rosters[0].rulebook]
    player.box.app.table.settings.change({"level": "full", "crews": form})
    return player.press("next next")


def asked(player):
    question = steps.pending(player.game)
    return question.key if question else ""


class Wanderer:
    """Runs errands at random, but never leaves the game. `press` makes one press."""

    def __init__(self, player, seed, press=None):
        self.player, self.chance = player, random.Random(seed)
        self._press = press or player.press
        self._errands = {
            self.go_on: 8, self.act: 3, self.think_again: 3, self.fiddle: 4,
            self.play_a_card: 4, self.score: 2, self.stop_the_clock: 1, self.back: 5,
            self.undo: 2, self.redo: 1, self.read_the_log: 1,
        }  # fmt: skip

    def run_an_errand(self):
        (errand,) = self.chance.choices(list(self._errands), self._errands.values())
        if self.player.get("game", "over"):
            errand = self.undo
        errand()

    def reach_the_board(self):
        while asked(self.player):
            self.go_on()

    def press(self, script):
        for key in script.split():
            self._press(key)
            check_rows(self.player.box.app.rows)

    def go_on(self):
        hints = self.player.lines[7]
        throws = hints.endswith(("ROLL roll", "ROLL"))
        self.press("roll" if throws else "ok" if hints.endswith("BACK no") else "next")

    def act(self):
        self.press("ok" + " right" * self.chance.choice((0, 0, 1, 2)) + " ok")

    def think_again(self):
        self.act()
        self.chance.choice((self.play_a_card, self.score, self.stop_the_clock))()
        self.back()

    def fiddle(self):
        self.press(self.chance.choice(("right", "left", "ok", "right ok")))

    def back(self):
        self.press("back")

    def undo(self):
        if self.player.get("history", "undo") > 1:
            self.press("undo")

    def redo(self):
        self._from_the_menu("Redo")

    def stop_the_clock(self):
        self._from_the_menu("St" + ("art" if self.player.get("game", "paused") else "op"))

    def read_the_log(self):
        if self._from_the_menu("Log"):
            self.press("ok left " * 8 + "back")

    def score(self):
        side = self.chance.choice("ab")
        self.press(f"{side} ok")

    def play_a_card(self):
        """Or whatever is on the More page."""
        side = self.chance.choice("AB")
        if self._from_the_menu(NAMES[side] + " cards"):
            page = self.chance.choice((0, 0, 1, 1, 2))
            turns = "right " * self.chance.randrange(9)
            self.press("next " + f"{side.lower()} " * page + turns + "ok")

    def _from_the_menu(self, label):
        """False if it has no such entry."""
        self.press("menu")
        labels = [text for _, text, _ in self.player.box.app.screen.options]
        place = next((n for n, text in enumerate(labels) if text.startswith(label)), None)
        if place is None:
            self.press("back")
            return False
        back = len(labels) - place
        self.press(("right " * place if place < back else "left " * back) + "ok")
        return True
