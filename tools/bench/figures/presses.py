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
from tools.bench.regulars.correcting import Correction, corrections
from tools.bench.regulars.crews import pairs
from tools.bench.regulars.hand import Hand, clicks, presses
from tools.bench.regulars.players import Players
from tools.bench.regulars.tally import shortfalls, tally
from tools.bench.rig import Rig

GAMES = 5


def measure(rig: Rig) -> Iterator[Figure]:
    if not REAL_CARDS.exists():
        print("presses_per_game: skipped, as the app's cards are not in ../shared", file=sys.stderr)
        return
    games, rematches, corrected = [], [], []
    for seed, packs in enumerate(islice(pairs(), GAMES)):
        box = _loaded(packs, seed)
        games.append(checked_game(box, _loaded(packs, seed), seed))
        rematches.append(Players(box, seed).set_up())
        if not seed:
            corrected = checked_corrections(box)
    longest = max(games, key=presses)
    yield Figure("presses_per_game", presses(longest), at_most=400)
    yield Figure("knob_clicks_per_game", clicks(longest), at_most=300)
    yield Figure("presses_per_game_mean", mean(map(presses, games)))
    yield Figure("presses_to_first_activation", max(map(presses, rematches)), at_most=15)
    yield Figure("inputs_per_correction", max(len(each.inputs) for each in corrected), at_most=10)
    on_the_model = max(len(each.on_the_model) for each in corrected)
    yield Figure("inputs_per_correction_from_the_model", on_the_model)


def checked_game(box: SimulatedBox, scout: SimulatedBox, seed: int) -> list[str]:
    """The presses are made again on a second box, so that no uncounted one can have helped."""
    pressed = Players(scout, seed).play()
    box.press(*pressed)
    if missing := shortfalls(tally(box)):
        raise RuntimeError(f"game {seed} is not the workload: it held {'; '.join(missing)}")
    return pressed


def checked_corrections(box: SimulatedBox) -> list[Correction]:
    """From the board. The longest is then made, and has to be what the journal says."""
    found = list(corrections(Hand(box)))
    longest = max(found, key=lambda each: len(each.inputs))
    box.press(*longest.inputs)
    journal = box.app.table.journal
    if not (journal and journal.last and longest.name in journal.last.label):
        raise RuntimeError(f"{' '.join(longest.inputs)} does not give {longest.name}")
    return found


def _loaded(packs: list[bytes], seed: int) -> SimulatedBox:
    box = SimulatedBox(entropy=seeded_entropy(seed))
    with plugged_in(box) as url, connect(url) as linked:
        Matchup([], packs, []).send(linked)
    box.power_cycle()
    return box
