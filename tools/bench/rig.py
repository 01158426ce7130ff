"""What several figures share. Each part is made when it is first wanted."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from batbox.sim.autoplayer import play_full_game
from batbox.sim.box import SimulatedBox
from batbox.sim.script import GAME, full_game
from tests.batbox.crews.hiring_hall import REAL_CARDS
from tests.board.emulated_box import flashed_image
from tests.board.emulated_files import with_crews_of
from tests.board.emulated_pico import urandom_after_boot
from tests.soak.real_crews import heavy_box
from tools.bench.evening import SEED, Evening, play


class Rig:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def flashed(self) -> Path:
        """The flash of a newly installed box."""
        return Path(flashed_image(self.folder))

    def evenings(self) -> Iterator[tuple[str, Evening]]:
        """Each workload, after the prefix of its figures. The targets are for the one with none."""
        if REAL_CARDS.exists():
            yield "", self._heaviest
        yield "starter_", self._starter
        yield "rounds_", self._rounds

    @cached_property
    def _heaviest(self) -> Evening:
        scout, twin = (heavy_box(urandom_after_boot(SEED)) for _ in range(2))
        flash = with_crews_of(twin, self.flashed, self.folder / "heaviest.bin")
        games = [play_full_game(scout, "left") for _ in range(3)]
        return play(flash, twin, games, self.folder / "heaviest")

    @cached_property
    def _starter(self) -> Evening:
        twin = SimulatedBox(entropy=urandom_after_boot(SEED))
        games = [full_game(urandom_after_boot(SEED))]
        return play(self.flashed, twin, games, self.folder / "starter")

    @cached_property
    def _rounds(self) -> Evening:
        twin = SimulatedBox(entropy=urandom_after_boot(SEED))
        return play(self.flashed, twin, [GAME], self.folder / "rounds")
