"""How long the emulated box takes to resume a game, and to hand one over."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tests.board.emulated_box import EmulatedBox
from tests.board.emulated_files import changed_copy
from tools.bench.figure import Figure
from tools.bench.rig import Rig
from tools.bench.workloads import THE_THREE

WORKLOADS = THE_THREE
USB_FRAME_MS = 1


def measure(rig: Rig) -> Iterator[Figure]:
    for prefix, evening in rig.evenings(WORKLOADS):
        resuming = rig.cores.map(resume_ms, [game.cuts for game in evening.games])
        syncing = rig.cores.map(sync_ms, [game.flash for game in evening.games])
        yield Figure("resume_ms", max(resuming), at_most=1500).of(prefix)
        yield Figure("sync_game_ms", max(syncing), at_most=5000).of(prefix)


def resume_ms(cuts: list[Path]) -> float:
    """The slowest start from any of these."""
    with EmulatedBox(cuts[0]) as box:
        times = [box.since(0, "screen")[-1].ms]
        for flash in cuts[1:]:
            began = box.now
            box.power_on_with(flash)
            times.append(box.since(began, "screen")[-1].ms - began)
    return float(max(times))


def sync_ms(flash: Path) -> float:
    """For the newest game alone, to a laptop that has never seen the box.

    The chip idles on while this computer thinks, so only the time to each reply counts.
    """
    alone = flash.with_suffix(".alone.bin")
    with changed_copy(flash, alone) as files:
        names = files.volume.listdir("/data/games")
        newest = max(name.split(".")[0] for name in names if name[0].isdigit())
        for name in names:
            if name[0].isdigit() and not name.startswith(newest):
                files.volume.remove("/data/games/" + name)
    with EmulatedBox(alone) as box:
        began = box.now
        box.batbox(flash.with_suffix(".home"), "sync")
        return float(
            sum(
                then.ms - first.ms + 2 * USB_FRAME_MS * (first.kind == "from_host")
                for first, then in pairwise(box.since(began, "from_host", "to_host"))
                if then.kind == "to_host"
            )
        )
