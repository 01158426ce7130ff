"""Whole games on one emulated box, without a reboot, with all that it did at each press."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from batbox.sim.box import SimulatedBox
from batrules.fields import Progress
from tests.board.emulated_box import EmulatedBox, Press

SEED = 1
_LONGEST_WAIT_MS = 120_000  # a new game may have to wait while an earlier one is compressed


@dataclass
class Evening:
    after_one_game: Path  # the box's flash
    in_round_four: list[Path] = field(default_factory=list)  # after each record, in the first game
    presses: list[Press] = field(default_factory=list)
    heaps: list[dict[str, int]] = field(default_factory=list)  # after each press
    deepest_stack: int = 0


def play(
    flash: Path,
    twin: SimulatedBox,
    games: Sequence[Sequence[str]],
    folder: Path,
) -> Evening:
    """`twin` has the same crews and dice. It says where the game is, which the wires do not."""
    folder.mkdir()
    evening = Evening(folder / "one-game.bin")
    with EmulatedBox(flash, SEED) as box:
        for number, keys in enumerate(games, 1):
            print(f"{folder.name}: game {number} of {len(games)}", file=sys.stderr, flush=True)
            for key in keys:
                before = twin.app.table.game.header.id, twin.app.table.game.records
                twin.press(key)
                game, press = twin.app.table.game, box.press(key, limit_ms=_LONGEST_WAIT_MS)
                stored = before != (game.header.id, game.records)
                if (stored and not press.times("program")) or box.since(press.ms, "boot"):
                    raise RuntimeError(f"the box lost its way at press {len(evening.presses)}")
                evening.presses.append(press)
                evening.heaps.append(box.heap())
                if number == 1 and stored and game.get("game", Progress.round) == 4:
                    path = folder / f"{len(evening.presses)}.bin"
                    evening.in_round_four.append(box.save_flash(path))
            if not twin.app.table.game.text("game", Progress.over):
                raise RuntimeError("the script no longer plays a game to its end")
            if number == 1:
                box.save_flash(evening.after_one_game)
        evening.deepest_stack = box.stack()["deepest"]
    return evening
