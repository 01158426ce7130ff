"""Whether one press is one key, through bounce, spikes, erases and collections."""

from collections.abc import Iterator

from tools.bench import mashing
from tools.bench.figure import Figure
from tools.bench.rig import Rig

MODELLED = 10_000
EMULATED = {45: 150, 400: 50}  # presses, by the milliseconds that an erase takes
SEED = 1


def measure(rig: Rig) -> Iterator[Figure]:
    jobs = [
        rig.cores.submit(mashing.emulated, rig.flashed, count, SEED, ms)
        for ms, count in EMULATED.items()
    ]
    runs = [mashing.modelled(MODELLED, SEED), *(job.result() for job in jobs)]
    yield Figure("false_presses", sum(run.false for run in runs), at_most=0)
    yield Figure("lost_presses", sum(run.lost for run in runs), at_most=0)
