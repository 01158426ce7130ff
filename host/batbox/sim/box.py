"""The real firmware on modelled hardware."""

import hashlib
import os
import platform
import random
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from batbox.crews.packing.starter_file import starter_file
from batbox.games import bundled_packs
from batbox.sim.cable import cable
from batbox.sim.clocks import VirtualClock
from batbox.sim.files import FolderFiles, MemoryFiles
from batbox.sim.leds import Die, LedChain
from batbox.sim.oled import OledController
from batbox.sim.pins import STILL_MS, Pins
from batdevice import keys
from batdevice.app import App
from batdevice.board import Board
from batdevice.drivers.controls import UNDO_MS, Controls
from batrules.formats import starters

if TYPE_CHECKING:
    from batdevice.board import Files

Entropy = Callable[[int], bytes]

_STEP_MS = 20
_PATIENCE_MS = 30_000


def seeded_entropy(seed: int) -> Entropy:
    """Stands in for `os.urandom`. The stream of bytes is the same however it is asked for."""
    generator = random.Random(seed)
    return lambda count: bytes(generator.getrandbits(8) for _ in range(count))


class Stuck(Exception):
    """The firmware stayed busy for longer than anything it does should take."""


class _System:
    runtime = "simulator"

    def __init__(self, identity: str) -> None:
        self.identity = identity
        self.restart_wanted = False

    def free_heap(self) -> int:
        return 0  # CPython's heap says nothing about the Pico's

    def has_block(self, size: int) -> bool:
        return True

    def unload(self, keep: list[str]) -> None:
        """CPython has the heap for all the code."""

    def restart(self) -> None:
        """CPython has the heap for both games."""

    def restart_for_maintenance(self) -> None:
        self.restart_wanted = True


class SimulatedBox:
    """A box that is switched on. Its flash is `files`, else `folder`, else memory.

    Unless it is given `files`, it has the starter crews, as after `batbox flash`.
    """

    def __init__(
        self,
        folder: Path | None = None,
        *,
        entropy: Entropy | None = None,
        clock: VirtualClock | None = None,
        files: "Files | None" = None,
        identity: str | None = None,
    ) -> None:
        self.files: Files = files or (FolderFiles(folder) if folder else MemoryFiles())
        if not files:
            self.give_starters(bundled_packs())
        self.clock = clock or VirtualClock()
        self.entropy = entropy or os.urandom
        self.screen = OledController()
        self.leds = LedChain()
        self.pins = Pins(self.clock)
        self._serial, self.serial = cable()  # `serial` is the laptop's end
        self._system = _System(identity or _identity(folder))
        self.power_cycle()

    def give_starters(self, packs: dict[str, bytes]) -> None:
        """In place of those that it has, as `batbox flash` does."""
        with self.files.open(starters.PATH, "wb") as file:
            file.write(starter_file(packs.values()))

    def power_off(self) -> None:
        """Lose everything but the flash."""
        self.powered = False
        for part in (self.screen, self.leds):
            part.reset()
        self._serial.read()
        self.serial.read()

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()
        self.settle()

    def power_on(self) -> None:
        self.clock.reset()
        self.pins.reset()
        self._system.restart_wanted = False
        self.board = Board(
            screen=self.screen,
            write_blind=self.screen.write_blind,
            send_leds=self.leds.send,
            controls=Controls(self.pins.sample),
            files=self.files,
            serial=self._serial,
            clock=self.clock,
            entropy=self.entropy,
            system=self._system,
        )
        self.app = App(self.board)
        self.powered = True

    def step(self) -> None:
        """One pass of the firmware's main loop."""
        if self.powered:
            self.app.step()
            if self._system.restart_wanted:  # there is no REPL to stop at
                self.power_cycle()

    def press(self, *presses: str) -> None:
        """Work the pins for each key in turn, and let the box finish with it."""
        for key in presses:
            if key in (keys.LEFT, keys.RIGHT):
                self.pins.turn(clockwise=key == keys.RIGHT)
            elif key == keys.UNDO:
                self.pins.set_button(keys.BACK, True)
                self.clock.sleep(UNDO_MS)
                self.step()
                self.pins.set_button(keys.BACK, False)
            else:
                self.pins.set_button(key, True)
                self.clock.sleep(STILL_MS)
                self.pins.set_button(key, False)
            self.clock.sleep(STILL_MS)
            self.settle()

    def settle(self) -> None:
        """Run until the dice have landed and the screen is drawn."""
        give_up = self.clock.millis() + _PATIENCE_MS
        self.step()
        while self.powered and self.app.busy:
            if self.clock.millis() > give_up:
                raise Stuck(f"still busy after {_PATIENCE_MS} ms, showing {self.app.rows}")
            self.clock.sleep(_STEP_MS)
            self.step()

    def wait(self, millis: int) -> None:
        """Leave the box running for this long."""
        for done in range(0, millis, _STEP_MS):
            self.clock.sleep(min(_STEP_MS, millis - done))
            self.step()

    def pixels(self) -> list[bytes]:
        """The screen, as 64 rows of 128 ones and zeros."""
        return self.screen.pixels()

    def dice(self) -> list[Die | None]:
        return self.leds.dice()


def _identity(folder: Path | None) -> str:
    """A folder is the same box every time. A box in memory is a new one."""
    if folder is None:
        return os.urandom(8).hex()
    place = os.fsencode(f"{platform.node()}:{folder.resolve()}")
    return hashlib.sha256(place).hexdigest()[:16]
