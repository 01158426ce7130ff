"""The emulated box's heap and stack."""

from collections.abc import Iterator

from batbox.crews.packing.crew_pack import open_pack
from batbox.crews.packing.starter_packs import starter_packs
from batdevice.heap import at_hand
from batrules.formats.records import Header
from batrules.game import Game
from tests.board.emulated_box import EmulatedBox
from tools.bench.evening import Evening
from tools.bench.figure import Figure
from tools.bench.rig import Rig
from tools.bench.workloads import THE_THREE

WORKLOADS = THE_THREE
KB = 1024
_READINGS = ("free", "largest_block")

_IMPORT = """import gc, sys
sys.path.insert(0, "/slots/a")
load = __import__("bundle").Bundle("/slots/a").load
for names in {groups}:
    gc.collect()
    before = gc.mem_alloc()
    for name in names:
        load(name)
    gc.collect()
    print(gc.mem_alloc() - before)"""


def measure(rig: Rig) -> Iterator[Figure]:
    with EmulatedBox(rig.flashed) as box:
        box.power_on_holding_menu()
        groups = [["batdevice.pico", *at_hand(game)] for game in _rounds_then_full()]
        printed = box.mpremote("exec", _IMPORT.format(groups=groups))
    rounds, cards = map(int, printed.split())
    yield Figure("rounds_resident_code_kb", rounds / KB, at_most=90)
    yield Figure("resident_code_kb", (rounds + cards) / KB, at_most=90)

    for prefix, evening in rig.evenings(WORKLOADS):
        for figure in figures(evening):
            yield figure.of(prefix)


def figures(evening: Evening) -> Iterator[Figure]:
    heaps = [heap for game in evening.games for heap in game.heaps]
    free, largest = (min(heap[key] for heap in heaps) for key in _READINGS)
    yield Figure("min_free_heap_kb", free / KB, at_least=40)
    yield Figure("min_largest_block_kb", largest / KB, at_least=16)
    yield Figure("deepest_stack_kb", evening.deepest_stack / KB, at_most=7.75)
    yield Figure("restarts", evening.restarts, at_most=0)


def _rounds_then_full() -> list[Game]:
    rounds, full = Game(Header("", "skirmish")), Game(Header("", "skirmish"))
    rounds.state["game"] = full.state["game"] = {"phase": "execute"}
    full.packs = dict(zip("AB", map(open_pack, starter_packs().values()), strict=False))
    return [rounds, full]
