"""How many presses a game at the full level takes, on the simulator."""

import sys
from collections.abc import Iterator
from itertools import islice
from statistics import mean

from batbox.crews.packing.matchup import Matchup
from batbox.link import connect
from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.port import plugged_in
from tests.batbox.crews.hiring_hall import REAL_CARDS
from tools.bench.figure import Figure
from tools.bench.regulars.crews import pairs
from tools.bench.regulars.hand import clicks, presses
from tools.bench.regulars.players import Players
from tools.bench.regulars.tally import shortfalls, tally
from tools.bench.rig import Rig

GAMES = 5


def measure(rig: Rig) -> Iterator[Figure]:
    if not REAL_CARDS.exists():
        print("presses_per_game: skipped, as the app's cards are not in ../shared", file=sys.stderr)
        return
    games = [checked_game(packs, seed) for seed, packs in enumerate(islice(pairs(), GAMES))]
    longest = max(games, key=presses)
    yield Figure("presses_per_game", presses(longest), at_most=550)
    yield Figure("knob_clicks_per_game", clicks(longest))
    yield Figure("presses_per_game_mean", mean(map(presses, games)))


def checked_game(packs: list[bytes], seed: int) -> list[str]:
    """The presses are made again on a second box, so that no uncounted one can have helped."""
    pressed = Players(_loaded(packs, seed), seed).play()
    box = _loaded(packs, seed)
    box.press(*pressed)
    if missing := shortfalls(tally(box)):
        raise RuntimeError(f"game {seed} is not the workload: it held {'; '.join(missing)}")
    return pressed


def _loaded(packs: list[bytes], seed: int) -> SimulatedBox:
    box = SimulatedBox(entropy=seeded_entropy(seed))
    with plugged_in(box) as url, connect(url) as linked:
        Matchup([], packs, []).send(linked)
    box.power_cycle()
    return box
