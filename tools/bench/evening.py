"""Three games on one emulated box, without a reboot, with all that it did at each press."""

import random
import sys
from dataclasses import dataclass, field
from pathlib import Path

from batdevice import keys
from batrules.fields import Progress
from tests.board.emulated_box import EmulatedBox, Press
from tests.board.emulated_files import cold_games_in, with_crews_of
from tests.board.mirror import Mirror
from tools.bench.workloads import SEEDS, Workload

_HASTY = 0.1  # the chance that the next press does not wait for this one
_RECORDS_A_CUT = 6


@dataclass
class Played:
    """One game, from the press of New game to the verdict."""

    flash: Path  # as the game left it
    presses: list[Press] = field(default_factory=list)
    heaps: list[dict[str, int]] = field(default_factory=list)  # each time the box came to rest
    cuts: list[Path] = field(default_factory=list)  # the flash at moments of round 4


@dataclass(frozen=True)
class Evening:
    games: list[Played]
    deepest_stack: int
    new_game: Press  # after the last verdict
    compressed: int  # how many games that press compressed
    restarts: int  # to find the memory to compress in


def play(workload: Workload, flashed: Path) -> Evening:
    twin, flash = workload.box(), flashed.with_name(f"{workload.name}.bin")
    with EmulatedBox(with_crews_of(twin, flashed, flash)) as box:
        mirror, games = Mirror(box, twin, flash), []
        for seed in SEEDS:
            print(f"{workload.name}: game {seed} of {len(SEEDS)}", file=sys.stderr, flush=True)
            games.append(_game(workload, seed, mirror, flash.with_stem(f"{workload.name}-{seed}")))
        mirror.press(keys.NEXT)
        compressed = cold_games_in(box.save_flash(flash)) - cold_games_in(games[-1].flash)
        deepest = box.stack()["deepest"]
        return Evening(games, deepest, mirror.presses[-1], compressed, mirror.restarts)


def _game(workload: Workload, seed: int, mirror: Mirror, flash: Path) -> Played:
    played, chance, table = Played(flash), random.Random(seed), mirror.twin.app.table
    first, next_cut = len(mirror.presses), 0
    for count, key in enumerate(workload.players(mirror.twin, seed).script()):
        # New game may have to make room first, and ignores any press meanwhile.
        mirror.press(key, hasty=count > 0 and chance.random() < _HASTY)
        if mirror.in_step:
            played.heaps.append(mirror.box.heap())
            game = table.game
            late = game.get("game", Progress.round) == 4 and not game.text("game", Progress.over)
            if late and game.records >= next_cut:
                played.cuts.append(mirror.box.save_flash(flash.with_suffix(f".{count}.bin")))
                next_cut = game.records + _RECORDS_A_CUT
    mirror.catch_up()
    played.presses = mirror.presses[first:]
    mirror.box.save_flash(flash)
    return played
