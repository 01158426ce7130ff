"""Over random presses with real crews: BACK changes no state but the open action's."""

from collections import Counter
from copy import deepcopy

import pytest

from batrules.draft import Draft
from batrules.game import Game
from tests.soak.at_the_box import Wanderer, real_box


class BackWatcher:
    """Keeps its own list of the steps that count."""

    def __init__(self, player):
        self.player, self.seen = player, Counter()
        self._steps, self._undone = [], []

    def press(self, key):
        player = self.player
        before, count = player.position(), player.game.records
        player.press(key)
        if player.game.records == count:
            assert player.position() == before
            return
        record = player.box.app.table.journal.last
        if key == "back":
            self._check(before)
        if "undo" in record.marks:
            self._undone += self._steps[-1:]
            del self._steps[-1:]
        elif "redo" in record.marks:
            self._steps.append(self._undone.pop())
        else:
            self._steps.append(record)

    def _check(self, before):
        after, stack = self.player.position(), before["stack"]
        top = ["stack", str(len(stack) - 1)]
        places = [n for n, step in enumerate(self._steps) if top in _fields(step)]
        opener = self._steps[places[-1]]
        since = [field for step in self._steps[places[-1] + 1 :] for field in _fields(step)]
        assert opener.action, "BACK took back an answer"
        assert not opener.answers, "BACK took back a roll"
        shared = [field for field in _fields(opener) if field in since and field[0] != "stack"]
        expected = self._without(opener, shared, before)
        assert after.get("stack") == expected.get("stack"), "BACK left the action open"
        for entity in {*after, *expected} - {"history"}:
            now, right = after.get(entity, {}), expected.get(entity, {})
            for field in {*now, *right}:
                if [entity, field] not in shared:
                    assert now.get(field) == right.get(field), f"BACK has {entity}'s {field} wrong"
        self.seen["after other steps" if since else "at once"] += 1

    def _without(self, opener, shared, before):
        """The position less what only the opener changed.

        A step that waited beneath goes on, if what was done meanwhile leaves it nothing to ask.
        """
        twin = Game(self.player.game.header)
        twin.state, twin.packs = deepcopy(before), self.player.game.packs
        draft = Draft(twin, lambda _: None)
        for entity, field, old, _ in opener.changes:
            if [entity, field] not in shared:
                draft.set(entity, field, old)
        draft.run()
        return twin.state


def _fields(record):
    return [[entity, field] for entity, field, _, _ in record.changes]


def wander(seed, errands):
    watcher = BackWatcher(real_box(seed))
    wanderer = Wanderer(watcher.player, seed, watcher.press)
    wanderer.reach_the_board()
    for _ in range(errands):
        wanderer.run_an_errand()
    return watcher.seen


@pytest.mark.parametrize(
    ("seeds", "errands"),
    [(range(4), 150), pytest.param(range(4, 104), 400, marks=pytest.mark.soak)],
)
def test_back_changes_no_state_but_the_open_actions(seeds, errands):
    seen = sum((wander(seed, errands) for seed in seeds), Counter())
    assert min(seen["at once"], seen["after other steps"]) >= len(seeds), seen
