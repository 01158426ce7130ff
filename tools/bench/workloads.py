"""The crews and players that the emulated box is measured with. docs/figures.md describes them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from batbox.sim.box import SimulatedBox, seeded_entropy
from tests.batbox.crews.hiring_hall import TODAYS_CARDS
from tests.soak.crews_of_twenty import legal_packs
from tests.soak.real_crews import heavy_box
from tools.bench.players import CardPlayers, RoundsPlayers

if TYPE_CHECKING:
    from batdevice.board import Files

SEEDS = (1, 2, 3)  # one for each game


@dataclass(frozen=True)
class Workload:
    name: str
    players: type[CardPlayers]
    models: int = 0  # a side, in the heaviest crews of today's cards; 0 for a box as installed

    @property
    def prefix(self) -> str:
        """Of its figures' names."""
        return "" if self == HEAVIEST else self.name + "_"

    @property
    def possible(self) -> bool:
        return not self.models or TODAYS_CARDS.exists()

    def box(self, files: "Files | None" = None) -> SimulatedBox:
        if not self.models:
            return SimulatedBox(entropy=seeded_entropy(0), files=files)
        return heavy_box(seeded_entropy(0), files, packs=legal_packs(self.models))


HEAVIEST = Workload("heaviest", CardPlayers, models=12)
STARTER = Workload("starter", CardPlayers)
ROUNDS = Workload("rounds", RoundsPlayers)
TWENTY = Workload("twenty", CardPlayers, models=20)
THE_THREE = (HEAVIEST, STARTER, ROUNDS)
