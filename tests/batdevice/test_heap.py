import importlib.util
import subprocess
import sys

import pytest

from batbox.sim import script
from batbox.sim.box import SimulatedBox, seeded_entropy
from batdevice.heap import at_hand
from batdevice.storage.journal import Journal
from batrules import GAMES, modules
from batrules.formats.records import Header
from batrules.game import Game

KB = 1024

# In a process of its own, so that no earlier test has had the chance to change a module.
SHORT_OF_HEAP = """
import sys
import batdevice.flows.skirmish.menu, batrules.ids
from batbox.sim.box import SimulatedBox, seeded_entropy

def variables():
    return {
        (name, variable): repr(value)
        for name, module in sys.modules.items() if name.startswith(("batrules.", "batdevice."))
        if ".engine." not in name  # which stays loaded
        for variable, value in vars(module).items() if not variable.startswith("__")
    }

before = variables()
box = SimulatedBox(entropy=seeded_entropy(1))
box.board.system.free_heap = lambda: 1000
for key in sys.argv[1:]:
    box.press(key)
    box.wait(200)
print(box.app.table.game.state)
print([name for name, value in variables().items() if before.get(name, value) != value])
"""


@pytest.mark.parametrize("game", ["GAME", "FULL_GAME"])
def test_no_module_keeps_state_and_making_room_does_not_change_the_game(game):
    """The box may unload a module between any two presses."""
    presses = getattr(script, game)
    command = [sys.executable, "-c", SHORT_OF_HEAP, *presses]
    done = subprocess.run(command, capture_output=True, text=True)
    box = SimulatedBox(entropy=seeded_entropy(1))
    box.press(*presses)
    assert done.stdout.splitlines() == [str(box.app.table.game.state), "[]"], done.stderr


@pytest.mark.parametrize(
    ("free_kb", "menu_stays", "rules_stay"),
    [(60, None, True), (45, True, True), (30, False, False)],
)
def test_the_less_is_free_in_a_pause_the_more_gives_way(free_kb, menu_stays, rules_stay):
    box, kept = SimulatedBox(entropy=seeded_entropy(1)), []
    box.press(*script.FULL_GAME[:8])
    pack = box.app.table.game.packs["A"]
    rule = pack.rule(0)
    box.board.system.free_heap = lambda: free_kb * KB
    box.board.system.unload = kept.append
    box.app.table.heap.tidy()
    assert ("batdevice.flows.menu" in kept[-1] if kept else None) == menu_stays
    assert all("batdevice.flows.skirmish.attack" in each for each in kept)
    assert (pack.rule(0) is rule) == rules_stay


def test_a_scattered_heap_makes_the_packs_forget_their_rules():
    box = SimulatedBox(entropy=seeded_entropy(1))
    box.press(*script.FULL_GAME[:8])
    pack = box.app.table.game.packs["A"]
    rule = pack.rule(0)
    box.board.system.has_block = lambda size: False
    box.app.table.heap.tidy()
    assert pack.rule(0) is not rule


@pytest.mark.parametrize("kind", dict(GAMES))
@pytest.mark.parametrize("phase", ["", "recount"])
@pytest.mark.parametrize("packs", [{}, {"A": "a pack"}])
def test_every_module_that_a_game_keeps_at_hand_exists(kind, phase, packs):
    game = Game(Header("", kind))
    game.state, game.packs = {"game": {"phase": phase}}, packs
    assert [name for name in at_hand(game) if not importlib.util.find_spec(name)] == []


def _exhausted(name):
    raise MemoryError


@pytest.mark.parametrize(("load", "more"), [(_exhausted, 0), (lambda name: None, 2)])
def test_code_that_will_not_stay_loaded_is_tried_once_a_pause(monkeypatch, load, more):
    heap = SimulatedBox().app.table.heap
    monkeypatch.setattr("batdevice.heap.at_hand", lambda game: ["one", "another"])
    monkeypatch.setattr(modules, "load", load)
    assert [heap.tidy() for _ in range(more + 1)] == [True] * more + [False]


@pytest.mark.parametrize(("second", "restarted"), [(7, ["restart"]), (8, [])])
def test_the_box_restarts_only_if_memory_runs_out_twice_at_one_record(second, restarted):
    box, restarts = SimulatedBox(), []
    box.board.system.restart = lambda: restarts.append("restart")
    heap = box.app.table.heap
    heap.recover(7, midway=False)
    heap.recover(second, midway=False)
    assert restarts == restarted


def test_a_second_want_of_memory_is_not_tried_again():
    heap, tries = SimulatedBox().app.table.heap, []
    with pytest.raises(MemoryError):
        heap.with_room(lambda name: tries.append(name) or _exhausted(name))("one")
    assert tries == ["one", "one"]


def test_a_screen_made_ahead_is_given_once_and_only_for_its_purpose():
    heap = SimulatedBox().app.table.heap
    heap.keep_ahead("A1", "its menu")
    assert [heap.take_ahead("A1"), heap.take_ahead("A1")] == ["its menu", None]
    heap.keep_ahead("A1", "its menu")
    assert [heap.take_ahead("A2"), heap.take_ahead("A1")] == [None, None]


def test_a_new_game_starts_though_reading_its_first_record_runs_out_of_memory_once(monkeypatch):
    replay, failures = Journal._replay, [MemoryError()]

    def short_once(journal, file):
        if failures:
            raise failures.pop()
        replay(journal, file)

    monkeypatch.setattr(Journal, "_replay", short_once)
    box = SimulatedBox(entropy=seeded_entropy(1))
    box.press("next", "right", "next")
    assert (failures, box.app.table.game.get("game", "phase")) == ([], "setup")
