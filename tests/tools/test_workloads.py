"""The bench's scripted players, whose games would otherwise be tried only by `make bench`."""

import pytest

from batrules.fields import Progress
from tools.bench.workloads import HEAVIEST, ROUNDS, SEEDS, STARTER, TWENTY

LONG = [pytest.param(each, SEEDS, marks=pytest.mark.soak) for each in (STARTER, HEAVIEST, TWENTY)]


@pytest.mark.parametrize(("workload", "seeds"), [(ROUNDS, SEEDS), (STARTER, SEEDS[:1]), *LONG])
def test_each_game_is_played_to_its_end_with_every_errand(workload, seeds):
    box = workload.box()
    box.files.capacity -= 320 * 1024  # the firmware's slot
    for seed in seeds:
        players = workload.players(box, seed)
        for key in players.script():
            box.press(key)
            assert "Not saved" not in " ".join(box.app.rows)
        assert box.app.table.game.text("game", Progress.over)
        assert workload == ROUNDS or players.done["ask_why"]
