"""Games with cards, on MicroPython and the simulator at once."""

import pytest

from batbox.crews.files import crew_file
from batbox.crews.packing.crew_pack import compile_pack
from batbox.sim.autoplayer import play_full_game
from batbox.sim.box import SimulatedBox
from batbox.sim.port import plugged_in
from batbox.sim.script import full_game
from tests.batbox.crews.hiring_hall import REAL_CARDS, real_library
from tests.board.emulated_box import EmulatedBox, run_batbox
from tests.board.emulated_files import with_crews_of
from tests.board.emulated_pico import urandom_after_boot
from tests.board.mirror import Mirror
from tests.board.twins import Twins
from tests.soak.real_crews import heavy_box, real_crew
from tests.soak.test_real_games import book, todays_rosters
from tools.bench.players import CardPlayers

pytestmark = pytest.mark.board

WITH_DECKS_AND_SCENARIO = "left ok ok ok ok ok right ok right ok right"


def test_a_full_level_game_gives_the_same_records_on_both(box, tmp_path):
    twins = Twins(box)
    twins.press(*full_game(urandom_after_boot(box.seed)))
    listed = twins.same_game(tmp_path)
    assert (listed["finished"], listed["level"]) == (True, "full")
    run_batbox(tmp_path / "emulated", "games", "audit", listed["id"])


@pytest.mark.soak
def test_real_crews_are_loaded_played_and_synced(box, tmp_path):
    home, files = tmp_path / "emulated", [tmp_path / "Ours.toml", tmp_path / "Theirs.toml"]
    for file in files:
        file.write_text(crew_file.written(real_crew(1, file.stem), real_library()), "utf-8")
    run_batbox(home, "cards", "import", REAL_CARDS)

    twins, scout = Twins(box), SimulatedBox(entropy=urandom_after_boot(box.seed))
    box.batbox(home, "match", "load", *files)
    for simulated in (twins.simulated, scout):
        with plugged_in(simulated) as url:
            run_batbox(home, "match", "load", *files, "--port", url)
    twins.power_cycle()
    scout.power_cycle()

    twins.press(*play_full_game(scout, setup="left"))  # a loaded match is at the full level already
    listed = twins.same_game(tmp_path)
    assert (listed["finished"], listed["level"]) == (True, "full")
    run_batbox(home, "games", "audit", listed["id"])


def weight(packs):
    """What the box holds of two packs all game: their indexes, which list every rule and model."""
    return sum(len(pack.splitlines()[1]) for pack in packs)


@pytest.mark.soak
def test_the_heaviest_of_the_seeded_games_with_todays_cards_keeps_40_kb_free(flashed, tmp_path):
    pairs = (
        [compile_pack(crew, book(crew.edition)) for crew in todays_rosters(seed)]
        for seed in range(1000)
    )
    packs = max(pairs, key=weight)
    twin = heavy_box(urandom_after_boot(1), packs=packs)
    flash = with_crews_of(twin, flashed, tmp_path / "heaviest.bin")
    with EmulatedBox(flash) as box:
        mirror = Mirror(box, twin, flash)
        for key in CardPlayers(twin, seed=1).script():
            mirror.press(key)
            assert box.heap()["free"] >= 40 * 1024
