"""An update and a rollback in the middle of a game on MicroPython, whole and with power cuts."""

import random
from types import SimpleNamespace

import pytest

from batbox.archive import Archive
from batbox.flash.installing.micropython import FILESYSTEM_AT
from batbox.link import connect
from batbox.sim.script import GAME
from tests.board.emulated_box import EmulatedBox
from tests.power.flash import LittleFiles, Operation, cuts

pytestmark = [pytest.mark.board, pytest.mark.xdist_group("story")]  # one worker plays it


def running(box):
    """The slot, with any trial, and the game, as the firmware tells them."""
    with box.plugged_in() as url, connect(url) as linked:
        return linked.runtime.partition("slot ")[2], linked.status().playing


def journals(flash):
    files = LittleFiles(flash.read_bytes()[FILESYSTEM_AT:])
    return [files.journal(f"games/{name}") for name in files.names("games")]


@pytest.fixture(scope="module")
def story(flashed, tmp_path_factory):
    """Each command's output, the flash before it, its flash operations, and what then ran."""
    folder, story = tmp_path_factory.mktemp("story"), SimpleNamespace()
    with EmulatedBox(flashed) as box:
        presses = iter(GAME)
        box.press(*(next(presses) for _ in range(30)))
        while (game := running(box)[1])["midway"]:
            box.press(next(presses))
        for name, options in (("update", []), ("rollback", ["--rollback"])):
            before, began = box.save_flash(folder / name), box.now
            done = box.batbox(folder, "flash", *options)
            operations = list(map(Operation.of, box.since(began, "erase", "program")))
            step = {"before": before, "operations": operations, "after": running(box)}
            setattr(story, name, SimpleNamespace(said=done.stdout, **step))
        story.end = box.save_flash(folder / "end")
        story.box, story.game, story.home = box, game, folder
        yield story


def test_the_game_is_synced_and_resumes_in_each_slot(story, monkeypatch):
    assert "slot b" in story.update.said
    assert story.update.after == ("b", story.game)
    assert story.rollback.after == ("a", story.game)
    monkeypatch.setenv("BATBOX_HOME", str(story.home))
    with Archive() as archive:
        assert [archive.raw(story.game["id"])] == journals(story.update.before)
    assert journals(story.end) == journals(story.update.before)


def test_the_operations_that_are_cut_are_all_that_the_chip_did(story):
    flash = bytearray(story.update.before.read_bytes())
    for operation in story.update.operations + story.rollback.operations:
        operation.finish(flash)
    assert flash == story.end.read_bytes()


def boots_after_cuts(story, step, chosen, rng, folder):
    """Returns the slot that each cut left running."""
    box, slots = story.box, []
    for number, torn in cuts(step.before.read_bytes(), step.operations, chosen, rng):
        (flash := folder / "torn").write_bytes(torn)
        box.power_on_with(flash)
        slot, game = running(box)
        assert game == story.game, f"cut {number}"
        assert any(map(any, box.pixels())), f"cut {number}"
        assert journals(box.save_flash(flash)) == journals(step.before), f"cut {number}"
        slots.append(slot)
    return slots


@pytest.mark.parametrize(("name", "early", "late"), [("update", 3, 4), ("rollback", 0, 3)])
def test_a_sample_of_torn_writes_leaves_the_game_playing(story, name, early, late, tmp_path):
    step, rng = getattr(story, name), random.Random(1)
    numbers = range(len(step.operations))
    chosen = {*rng.sample(numbers[:-9], early), *rng.sample(numbers[-9:], late)}
    assert len(boots_after_cuts(story, step, chosen, rng, tmp_path)) == early + late


@pytest.mark.soak
@pytest.mark.parametrize("name", ["update", "rollback"])
def test_every_torn_write_of_the_switch_leaves_the_game_playing(story, name, tmp_path, capsys):
    step, rng = getattr(story, name), random.Random(2)
    numbers = range(len(step.operations))
    slots = boots_after_cuts(story, step, {*numbers[::20], *numbers[-20:]}, rng, tmp_path)
    counts = {slot: slots.count(slot) for slot in slots}
    with capsys.disabled():
        print(f"\nemulated {name}: {len(slots)} cuts in {len(numbers)} operations: {counts}")
    assert {slot[0] for slot in slots} == {"a", "b"}
