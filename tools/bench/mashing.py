"""Bouncing presses, clicks and spikes, made while the box erases flash and collects garbage."""

import random
from collections import deque
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

from batdevice import keys
from batdevice.drivers.controls import (
    CHANGES_KEPT,
    FIRST_PIN,
    PINS,
    TIME_BITS,
    TIME_MASK,
    Controls,
)
from tests.board import contacts
from tests.board.contacts import Edge
from tests.board.emulated_files import changed_copy
from tests.board.emulated_pico import EmulatedPico

# What keeps the firmware from looking: a collection, an erase, the slowest erase, a new game.
STALLS_MS = (30, 45, 45, 45, 400, 1500)
_PAUSE_MS = (30, 150)  # from one press to the next
_START_MS, _END_MS = 100, 3000

# In place of the main loop, this prints each key between one erase or collection and the next.
_BUSY_BOX = """import gc, sys, time
sys.path.insert(0, "/slots/a")
load = __import__("bundle").Bundle("/slots/a").load
poll = load("batdevice.pico").build(load, "").board.controls.poll
feed = __import__("machine").WDT(timeout=8388).feed
def erase():
    with open("/scratch", "wb") as file:
        file.write(bytes(2000))
print("ready")
while True:
    for work in (erase, erase, gc.collect, erase):
        feed()
        work()
        for _ in range(20):
            key = poll()
            if key:
                print(key)
            time.sleep_ms(1)
"""


class Mistakes(NamedTuple):
    false: int
    lost: int


class Stroke(NamedTuple):
    key: str
    edges: list[Edge]


def modelled(count: int, seed: int) -> Mistakes:
    """The driver, on a model of the chip's sampling. Stalls begin all round the presses' edges."""
    hand = random.Random(seed)
    strokes = list(_strokes(count, _START_MS, hand))
    edges = [edge for stroke in strokes for edge in stroke.edges]
    chip = _Sampler(edges)
    controls, heard = Controls(chip.sample), []
    for start, length in [*_stalls(strokes, hand), (edges[-1].ms + _END_MS, 0)]:
        if start > chip.now:
            while chip.now < start:
                heard += iter(controls.poll, None)
                chip.run(1)
            chip.run(length)
    return mistakes([stroke.key for stroke in strokes], heard)


def emulated(flashed: Path, count: int, seed: int, erase_ms: int = 45) -> Mistakes:
    """The firmware's own controls, on the emulated chip."""
    busy = flashed.with_name(f"busy-{erase_ms}.bin")
    with changed_copy(flashed, busy) as files:
        files.write("/main.py", _BUSY_BOX.encode())
    with EmulatedPico(busy) as pico:
        while "ready" not in pico.printed():
            assert pico.now < _END_MS, pico.printed()
            pico.run(100)
        pico.set_erase_ms(erase_ms)
        strokes = list(_strokes(count, pico.now + _START_MS, random.Random(seed)))
        edges = [edge for stroke in strokes for edge in stroke.edges]
        pico.plan_edges(edges)
        pico.run(edges[-1].ms + _END_MS - pico.now)
        return mistakes([stroke.key for stroke in strokes], pico.printed().split()[1:])


def mistakes(meant: list[str], heard: list[str]) -> Mistakes:
    """A key out of its order is both false and lost."""
    if meant == heard:
        return Mistakes(0, 0)
    matched = SequenceMatcher(None, meant, heard, autojunk=False).get_matching_blocks()
    right = sum(block.size for block in matched)
    return Mistakes(len(heard) - right, len(meant) - right)


def _strokes(count: int, ms: float, hand: random.Random) -> Iterator[Stroke]:
    """One in ten has a spike on some pin after it."""
    for key in hand.choices(keys.ALL, k=count):
        edges = contacts.stroke(key, ms, hand).edges
        ms = edges[-1].ms + hand.uniform(*_PAUSE_MS)
        if hand.random() < 0.1:
            edges += contacts.spike(FIRST_PIN + hand.randrange(PINS), ms, hand)
            ms += hand.uniform(*_PAUSE_MS)
        yield Stroke(key, edges)


def _stalls(strokes: list[Stroke], hand: random.Random) -> Iterator[tuple[float, int]]:
    """One for each press, which begins or ends close to one of its edges."""
    for stroke in strokes:
        near, length = hand.choice(stroke.edges).ms + hand.uniform(-2, 2), hand.choice(STALLS_MS)
        yield near - hand.choice((0, length)), length


class _Sampler:
    """Reads the pins each millisecond, into a ring that writes over what was left too long."""

    def __init__(self, edges: list[Edge]) -> None:
        self.now = self._read = self._written = 0
        self._levels = levels = (1 << PINS) - 1
        self._ring = [0] * CHANGES_KEPT
        self._coming: deque[tuple[int, int]] = deque()
        for ms, together in groupby(edges, lambda edge: ceil(edge.ms)):
            before = levels
            for edge in together:
                bit = 1 << edge.pin - FIRST_PIN
                levels = levels & ~bit if edge.closed else levels | bit
            if levels != before:
                self._coming.append((ms, levels))

    def run(self, ms: int) -> None:
        self.now += ms
        while self._coming and self._coming[0][0] <= self.now:
            at, self._levels = self._coming.popleft()
            self._ring[self._written] = self._levels << TIME_BITS | at & TIME_MASK
            self._written = (self._written + 1) % CHANGES_KEPT

    def sample(self) -> int:
        if self._read == self._written:
            return self._levels << TIME_BITS | self.now & TIME_MASK
        change, self._read = self._ring[self._read], (self._read + 1) % CHANGES_KEPT
        return change
