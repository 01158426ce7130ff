"""Three games with twenty models a side, and then a journal compressed on the heap they leave."""

from collections.abc import Iterator

from tools.bench.figure import Figure
from tools.bench.figures import memory, response
from tools.bench.rig import Rig
from tools.bench.workloads import TWENTY

WORKLOADS = (TWENTY,)


def measure(rig: Rig) -> Iterator[Figure]:
    for prefix, evening in rig.evenings(WORKLOADS):
        for figure in (*response.figures(evening), *memory.figures(evening)):
            yield Figure(prefix + figure.name, figure.value)  # the targets are for twelve a side
        yield Figure("games_compressed", evening.compressed, at_least=1).of(prefix)
        yield Figure("compress_s", evening.new_game.times("screen")[-1] / 1000).of(prefix)
