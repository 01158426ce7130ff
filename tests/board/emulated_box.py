"""The box on the emulated Pico: keys go in as pin edges, and the picture comes off the wires."""

import os
import random
import subprocess
import sys
from typing import NamedTuple

from batbox.flash import uf2
from batbox.flash.installing.image import build_image
from batbox.sim.leds import LedChain
from batbox.sim.oled import OledController
from tests.batbox.flash.bootrom import burn
from tests.batbox.flash.built import built_release
from tests.board import contacts
from tests.board.contacts import BUTTONS
from tests.board.emulated_pico import EmulatedPico, Event
from tests.board.image import INSTALLED, micropython_image

PACE_MS = 250  # a quick player's time from one press to the next
# An impatient player's next press: at least so long after letting go, and at most so long after
# the last press counted.
_LIFT_MS, _HASTE_MS = 30, 200
_WORK = ("screen", "leds", "erase", "program")


class Press(NamedTuple):
    key: str
    ms: float  # when it began to count
    events: list[Event]
    early: bool = False  # it did not wait for the box to finish with the press before

    def times(self, kind):
        """How long after the press each event of this kind came."""
        return [event.ms - self.ms for event in self.events if event.kind == kind]


class EmulatedBox(EmulatedPico):
    def __init__(self, flash=None, seed=1, version=INSTALLED):
        super().__init__(flash, seed, version)
        self._hand = random.Random(seed)
        self._screen, self._leds = OledController(), LedChain()
        self._decoded = 0
        self.settle()

    def press(self, *keys, limit_ms=10_000):
        """Work each key and let the box finish with it. Returns what the last one did."""
        for key in keys:
            stroke = self._work(key)
            self._rest(key, stroke, limit_ms)
        return Press(key, stroke.ms, self.since(stroke.ms, *_WORK))

    def press_in_haste(self, first, second, limit_ms=10_000):
        """Work the second key without waiting for the box. Returns what each press did.

        All that the box does until it next looks for a key belongs to the first press. If dice are
        tumbling then, the second only lands them, and is made again: that gives a third press.
        """
        one = self._work(first)
        self.run(self._hand.uniform(_LIFT_MS, max(_LIFT_MS, one.ms + _HASTE_MS - self.now)))
        two = self._work(second)
        self._rest(second, two, limit_ms)
        polls = self.since(one.ms, "poll")
        if first != "undo":  # which counts at no edge, so the poll that takes it is not told
            del polls[0]
        taken = next(poll.ms for poll in polls if poll.ms >= two.ms)
        before = [event for event in self.since(one.ms, *_WORK) if event.ms < taken]
        after = self.since(taken, *_WORK)
        early = Press(second, two.ms, after, early=True)
        shown = [event.kind for event in before if event.kind in ("leds", "screen")]
        if shown[-1:] == ["leds"]:  # a screen is drawn as soon as the dice have landed
            again = self.press(second, limit_ms=limit_ms)
            return [Press(first, one.ms, before + after), early, again]
        if not shown:  # one picture answers both
            before += [event for event in after if event.kind == "screen"]
        return [Press(first, one.ms, before), early]

    def _work(self, key):
        stroke = contacts.stroke(key, self.now, self._hand)
        self.plan_edges(stroke.edges)
        self.run(stroke.edges[-1].ms - self.now)
        return stroke

    def _rest(self, key, stroke, limit_ms):
        self.settle(quiet_ms=50, limit_ms=limit_ms)
        if self.now < stroke.ms + PACE_MS:
            self.run(stroke.ms + PACE_MS - self.now)
            self.settle(quiet_ms=10, limit_ms=limit_ms)
        printed = self.printed(stroke.edges[0].ms)
        assert "Traceback" not in printed, f"after {key}: {printed}"

    def power_cycle(self):
        super().power_cycle()
        self.settle()

    def power_on_holding_menu(self):
        self.set_switch(BUTTONS["menu"], True)
        self.power_cycle()
        self.set_switch(BUTTONS["menu"], False)

    def pixels(self):
        self._decode()
        return self._screen.pixels()

    @property
    def leds(self):
        self._decode()
        return self._leds

    def batbox(self, home, *arguments, status=0):
        """Run a `batbox` command on this box's port, and wait for the box to come to rest."""
        with self.plugged_in() as url:
            done = run_batbox(home, *arguments, "--port", url, status=status)
        self.run(100)  # a restart that the command asked for begins within this
        self.settle(limit_ms=120_000)  # it may compress a finished game meanwhile
        return done

    def _decode(self):
        for _, kind, data in self.events[self._decoded :]:
            if kind == "screen":
                self._screen.writeto(self._screen.address, data)
            elif kind == "leds":
                self._leds.send(data)
            elif kind == "boot":
                self._screen.reset()
                self._leds.reset()
        self._decoded = len(self.events)


def run_batbox(home, *arguments, status=0):
    done = subprocess.run(
        [sys.executable, "-c", "from batbox.cli import main; main()", *arguments],
        env=os.environ | {"BATBOX_HOME": str(home)},
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


def flashed_image(folder, version=INSTALLED):
    """The flash of a new box after its first start, as a file. The UF2 is the quick way there."""
    micropython = uf2.paged((micropython_image(version) / "firmware.bin").read_bytes())
    flash = folder / "flashed.bin"
    flash.write_bytes(burn(build_image(micropython, built_release()), b"\xff" * uf2.FLASH_SIZE))
    with EmulatedBox(flash, version=version) as box:
        assert not box.printed(), f"the firmware did not start: {box.printed()}"
        return box.save_flash(flash)
