"""Over random presses with real crews: BACK changes no state but the open action's."""

from collections import Counter

import pytest

from tests.soak.at_the_box import Wanderer, real_box


class BackWatcher:
    """Keeps its own list of the steps that count, each with the position before it."""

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
            self._steps.append((record, before))

    def _check(self, before):
        after, stack = self.player.position(), before["stack"]
        top = ["stack", str(len(stack) - 1)]
        places = [n for n, (step, _) in enumerate(self._steps) if top in _fields(step)]
        opener, start = self._steps[places[-1]]
        since = [field for step, _ in self._steps[places[-1] + 1 :] for field in _fields(step)]
        assert opener.action, "BACK took back an answer"
        assert not opener.answers, "BACK took back a roll"
        left, beneath = after.get("stack", {}), start.get("stack", {})
        if left != beneath and "objectives." in str(beneath.get(str(len(beneath) - 1))):
            return  # a card was waiting beneath, and had nothing more to ask
        assert left == beneath, "BACK left the action open"
        for entity in {*before, *after, *start}:
            was, now, first = (each.get(entity, {}) for each in (before, after, start))
            for field in {*was, *now, *first}:
                if [entity, field] not in _fields(opener):
                    assert now.get(field) == was.get(field), f"BACK changed {entity}'s {field}"
                elif [entity, field] not in since:
                    assert now.get(field) == first.get(field), f"BACK left {entity}'s {field}"
        self.seen["after other steps" if since else "at once"] += 1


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
