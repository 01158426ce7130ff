"""How long the emulated box takes to resume a game, and to hand one over."""

import os
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from batbox.archive import Archive
from batbox.archive.sync import sync
from batbox.link import Box
from batbox.link.channel import Channel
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

    Only the box's time to each reply counts, and that of USB.
    """
    alone = flash.with_suffix(".alone.bin")
    with changed_copy(flash, alone) as files:
        names = files.volume.listdir("/data/games")
        newest = max(name.split(".")[0] for name in names if name[0].isdigit())
        for name in names:
            if name[0].isdigit() and not name.startswith(newest):
                files.volume.remove("/data/games/" + name)
    os.environ["BATBOX_HOME"] = str(flash.with_suffix(".home"))  # a sync also learns card terms
    with EmulatedBox(alone) as box, Archive() as archive:
        began = box.now
        report = sync(Box(Channel(_Cable(box), "emulator", now=lambda: box.now / 1000)), archive)
        if len(report.games) != 1:
            raise RuntimeError(f"the sync did not fetch one game: {report}")
        return float(
            sum(
                then.ms - first.ms + 2 * USB_FRAME_MS * (first.kind == "from_host")
                for first, then in pairwise(box.since(began, "from_host", "to_host"))
                if then.kind == "to_host"
            )
        )


class _Cable:
    """The chip runs only while the laptop reads, so a busy computer cannot time a request out."""

    def __init__(self, box: EmulatedBox) -> None:
        self._box = box
        self.write = box.send

    def read(self, size: int) -> bytes:
        seen = len(self._box.events)
        self._box.run(USB_FRAME_MS)
        return b"".join(each.data for each in self._box.events[seen:] if each.kind == "to_host")
