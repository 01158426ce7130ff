"""How long the emulated box takes to resume a game, and to hand one over."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tests.board.emulated_box import EmulatedBox
from tools.bench.figure import Figure
from tools.bench.rig import Rig

USB_FRAME_MS = 1


def measure(rig: Rig) -> Iterator[Figure]:
    for prefix, evening in rig.evenings():
        with EmulatedBox(evening.after_one_game) as box:
            syncing = _sync_ms(box, rig.folder / f"{prefix}home")
            moments = evening.in_round_four[-2::-6]  # the very last record ends the game
            resuming = max(_resume_ms(box, flash) for flash in moments)
        yield Figure("resume_ms", resuming, at_most=1500).of(prefix)
        yield Figure("sync_game_ms", syncing, at_most=5000).of(prefix)


def _sync_ms(box: EmulatedBox, home: Path) -> float:
    """The chip idles on while this computer thinks, so only the time to each reply counts."""
    began = box.now
    box.batbox(home, "sync")
    return float(
        sum(
            then.ms - first.ms + 2 * USB_FRAME_MS * (first.kind == "from_host")
            for first, then in pairwise(box.since(began, "from_host", "to_host"))
            if then.kind == "to_host"
        )
    )


def _resume_ms(box: EmulatedBox, flash: Path) -> float:
    began = box.now
    box.power_on_with(flash)
    return float(box.since(began, "screen")[-1].ms - began)
