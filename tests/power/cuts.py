"""Do something once while noting every flash operation, then boot a box from a cut at each."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate

from batbox.sim.box import SimulatedBox, seeded_entropy
from batdevice.storage import documents
from batdevice.storage.stored_games import StoredGames
from tests.link_rig import Wire
from tests.power.flash import TEARS, LittleFiles


def switch_on(files, seed=1):
    return SimulatedBox(files=files, entropy=seeded_entropy(seed), identity="b0")


def position(box):
    game = box.app.table.game
    return game.header.id, game.records, deepcopy(game.state)


def _shelved(files):
    return (
        StoredGames(files).paths() if files.names("games") else {}
    )  # a Shelf would make its folder


@dataclass
class Holdings:
    games: dict  # by id
    packs: set
    settings: dict

    @classmethod
    def of(cls, files):
        games = {id: files.journal(path) for id, path in _shelved(files).items()}
        paths = [f"crews/{name}" for name in files.names("crews")]
        return cls(games, set(map(files.read, paths)), documents.read(files, "settings"))


@dataclass
class Step:
    """A press or a request that wrote to flash."""

    name: str
    operations: list
    positions: tuple  # of the running game, before and after
    holdings: tuple  # the same
    shown_at: int  # how many of the operations were done when the screen first had the new position


class Recording:
    def __init__(self, files):
        self.box = switch_on(files)
        self.steps = []
        self._files, self._start = files, files.image
        self._holdings = Holdings.of(files)
        self._draws = []
        files.chip.operations.clear()
        draw = self.box.screen.writeto

        def watched(address, data):
            self._draws.append((len(files.chip.operations), self.box.app.table.game.records))
            return draw(address, data)

        self.box.screen.writeto = watched

    def press(self, *keys):
        for key in keys:
            self.do(key, lambda key=key: self.box.press(key))
        return self

    def connect(self):
        return Wire(self).connect()

    def hear(self, data):
        return self.do(data[:60], lambda: hear(self.box, data))

    def do(self, name, act):
        before, self._draws = position(self.box), []
        result = act()
        done, self._files.chip.operations = self._files.chip.operations, []
        after = position(self.box)
        assert done or before[:2] == after[:2], f"{name} was shown and never stored"
        if done:
            held, self._holdings = self._holdings, Holdings.of(self._files)
            shown = (count for count, records in self._draws if records == after[1] != before[1])
            pairs = (before, after), (held, self._holdings)
            self.steps.append(Step(name, done, *pairs, next(shown, len(done))))
        return result

    def cut(self, sample=None):
        """Check every cut, or this many of them. Returns the counts."""
        ends = list(accumulate(len(step.operations) for step in self.steps))
        cuts = [(number, tear) for number in range(ends[-1]) for tear in TEARS]
        chosen = set(random.Random(1).sample(cuts, min(sample or len(cuts), len(cuts))))
        image, number, counts = bytearray(self._start), 0, Counter()
        for step in self.steps:
            for done, operation in enumerate(step.operations):
                for tear in (tear for tear in TEARS if (number, tear) in chosen):
                    torn = bytearray(image)
                    operation.interrupt(torn, tear, random.Random(number))
                    try:
                        counts[_check(torn, step, done)] += 1
                    except Exception as error:
                        error.add_note(f"{tear} {operation.kind} {number}, during {step.name}")
                        raise
                    counts.update(["cuts", operation.kind, tear])
                operation.finish(image)
                number += 1
            if not sample:
                assert _check(image, step, len(step.operations)) == "after"
        return counts


def hear(box, data):
    """Everything that a simulated box says in answer to these bytes."""
    box.serial.write(data)
    said = b""
    for _ in range(12):
        box.step()
        said += box.serial.read()
    return said


def _check(image, step, done):
    """Returns whether the box came back from "before" the step or "after" it."""
    files = LittleFiles(image)
    box = switch_on(files, seed=2)
    now, held, (old, new) = position(box), Holdings.of(files), step.holdings
    assert now in (step.positions[1:] if done >= step.shown_at else step.positions)
    assert any(map(any, box.pixels()))
    assert not any(word in "".join(box.app.rows) for word in ("Damaged", "needs the", "Load it"))

    for id in held.games.keys() | old.games.keys():
        assert held.games.get(id) in (old.games.get(id), new.games.get(id)), f"game {id}"
    assert old.packs & new.packs <= held.packs <= old.packs | new.packs
    for name in held.settings.keys() | old.settings.keys():
        either = old.settings.get(name), new.settings.get(name)
        assert held.settings.get(name) in either or name in ("journal", "format"), name

    _check_it_can_write(box, files)
    is_new = (now, held.games, held.packs) == (step.positions[1], new.games, new.packs)
    return "after" if is_new else "before"


def _check_it_can_write(box, files):
    """Half-written cells do their harm only when littlefs next comes to them."""
    records = box.app.table.game.records
    for _ in range(4):
        box.press("roll")
        if box.app.table.game.records > records:
            break
    else:
        box.press("undo")
    assert box.app.table.game.records > records
    assert position(switch_on(LittleFiles(files.image))) == position(box)
