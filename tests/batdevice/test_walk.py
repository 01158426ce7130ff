import random
from collections import Counter

import pytest

from batbox.crews.packing.starter_packs import starter_packs
from batbox.sim.files import MemoryFiles
from tests.batdevice.player import Player
from tests.batdevice.walk import Walk

MUST_REACH = """
    phase:setup phase:lead phase:plan phase:execute phase:recount end:last end:left end:conceded
    step:tray.roll step:tray.reroll step:recovery step:activation.pass_turn step:audacity.take
    step:condition.drop step:condition.wake step:condition.arrive step:condition.leave
    step:condition.come_back step:score.gain step:score.last_round
    step:score.pause mark:undo mark:redo mark:override mark:correction mark:hand snapshot
"""


@pytest.mark.parametrize("seeds", [(1,), pytest.param((2, 3, 4), marks=pytest.mark.soak)])
def test_a_hundred_thousand_random_presses(seeds):
    seen = Counter()
    for seed in seeds:  # one walk can miss a rare ending
        roomy = MemoryFiles(capacity=10**8)  # it plays more games than a Pico holds
        seen += Walk(Player(seed, roomy), seed).run(100_000)
    assert [name for name in MUST_REACH.split() if not seen[name]] == []


MUST_REACH_WITH_CREWS = """
    phase:execute phase:recount step:aim step:attack step:move step:rolled step:turn.finish
    step:damage.correct step:effects.correct mark:undo mark:override snapshot
"""


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 9))]
)
def test_random_presses_with_crews(seed):
    seen, choices = Counter(), random.Random(seed)
    for game in range(16):  # a walk soon leaves a game, so each starts a new one
        player = Player(100 * seed + game, MemoryFiles(capacity=10**8))
        player.box.give_starters(starter_packs())
        form = "".join(" ok" + " right" * choices.randrange(4) for _ in range(6))
        player.press(f"next right {form} next")
        seen += Walk(player, 100 * seed + game).run(1500)
    assert [name for name in MUST_REACH_WITH_CREWS.split() if not seen[name]] == []
