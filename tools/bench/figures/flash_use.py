"""What the heaviest games cost the flash: the firmware on real littlefs, with both slots full."""

import sys
from collections.abc import Iterator
from itertools import count

from batbox.backup.taking import take
from batbox.flash.building.release import build_release
from batbox.sim.box import SimulatedBox
from tests.batbox.backup.test_backup import linked
from tests.batbox.flash.littlefs_pico import LittlefsPico
from tests.power.flash import LittleFiles
from tools.bench.figure import Figure
from tools.bench.rig import Rig
from tools.bench.workloads import HEAVIEST


def measure(rig: Rig) -> Iterator[Figure]:
    if not HEAVIEST.possible:
        print("games_stored: skipped, as the app's cards are missing", file=sys.stderr)
        return
    files = _updated_flash()
    box = HEAVIEST.box(files)
    journals, rates = {}, []
    for seed in count(1):
        files.chip.operations.clear()
        if not _stores_a_game(box, seed):
            break
        table = box.app.table
        journals[table.game.header.id] = files.journal(
            table.stored_games.path(table.game.header.id)
        )
        erases = sum(operation.kind == "erase" for operation in files.chip.operations)
        rates.append(erases / table.game.records)
    box.power_cycle()
    fetched = take(linked(box)).games
    if any(fetched.get(id) != journal for id, journal in journals.items()):
        raise RuntimeError("a stored game did not come back as it was played")
    yield Figure("erases_per_record", max(rates), at_most=1.1)
    yield Figure("games_stored", len(journals), at_least=10)


def _updated_flash() -> LittleFiles:
    release, pico = build_release(), LittlefsPico()
    if [pico.install(release).slot for _ in range(2)] != ["a", "b"]:
        raise RuntimeError("two installs no longer fill both slots")
    return LittleFiles(bytes(pico.flash.buffer))


def _stores_a_game(box: SimulatedBox, seed: int) -> bool:
    """False as soon as the flash refuses a step."""
    for key in HEAVIEST.players(box, seed).script():
        box.press(key)
        if any("Not saved" in row for row in box.app.rows):
            return False
    return True
