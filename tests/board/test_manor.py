"""A mission on the emulated RP2040, press for press with the simulator."""

import json

import pytest

from tests.board.emulated_box import run_batbox
from tests.board.test_playing import assert_stack_has_room
from tests.board.twins import Twins

pytestmark = pytest.mark.board

SETUP = "right next left left next next next next next next"  # Demon Relics, to the heroes' turn
ATTACK = "ok ok right right roll ok roll next next"  # two yellow dice, and a paid reroll
ACTIVATE = "ok ok"
RECOVER = "ok right ok ok ok right right right right right right roll next"  # with six red dice


def test_demon_relics_is_played_to_its_end_and_synced(box, tmp_path):
    twins = Twins(box)

    def state(entity, field):
        return twins.simulated.app.table.game.get(entity, field)

    twins.press(*f"{SETUP} {ATTACK} next {ACTIVATE} {RECOVER} ok".split())
    assert state("count", "Relics") == 1
    twins.power_cycle()
    for _ in range(30):
        if not state("game", "over"):
            twins.press("next")
    assert (state("game", "round"), state("game", "winner")) == (6, "A")
    assert_stack_has_room(box)

    assert "Heroes won in turn 6" in box.batbox(tmp_path, "sync").stdout
    [game] = json.loads(run_batbox(tmp_path, "games", "list", "--json").stdout)
    run_batbox(tmp_path, "games", "audit", game["id"])


def test_crews_after_a_mission_start_on_a_fresh_heap(box):
    twins = Twins(box)
    twins.press(*SETUP.split(), "menu")
    labels = [option[1] for option in twins.simulated.app.screen.options]
    twins.press(
        *["left"] * (len(labels) - labels.index("Play Miniature Game")), "ok", "ok", "right"
    )
    asked = box.now
    box.press("next")
    box.settle(quiet_ms=500)
    twins.simulated.press("next")
    assert len(box.since(asked, "boot")) == 1
    assert "Setup initiative" in twins.simulated.app.rows[0]
    assert box.pixels() == twins.simulated.pixels()
