"""A seeded walk of random presses, from any starting point, that checks the box as it goes."""

import random
from collections import Counter

from batdevice import keys
from batdevice.ui.text import BIG_BOTTOM, BIG_TOP, INVERT, RULED, WIDTH

# Even odds would seldom get past setup.
MOODS = (
    {"next": 60, "roll": 12, "ok": 10, "right": 8},  # getting on with the game
    {"next": 30, "roll": 8, "ok": 25, "right": 25, "left": 8},  # knocking models out
    {"next": 5, "ok": 25, "right": 25, "left": 15, "menu": 10, "back": 5},  # in the menus
    {"ok": 20, "left": 60, "menu": 10},  # far down the menus, and fielding tiny crews
    {"ok": 20, "right": 60, "menu": 10},
    {"next": 3, "roll": 20, "ok": 15, "right": 30, "menu": 6},  # at the dice
    {"next": 10, "undo": 15, "menu": 6, "ok": 8},  # second thoughts
    {},  # any key at all
)
MOOD_ODDS = (9, 4, 2, 3, 2, 2, 1, 2)
MOOD_PRESSES = 40

RESUME_EVERY = 100
RECOVER_EVERY = 250
FINISH_EVERY = 2500
# How the hint row ends, and the key that then moves the game on.
_ASKED_FOR = (("ROLL roll", "roll"), ("ROLL", "roll"), ("BACK no", "back"))


class Walk:
    """`seen` counts what the random presses reached, by phase, step, mark and ending."""

    def __init__(self, player, seed):
        self.player = player
        self.seen = Counter()
        self._random = random.Random(seed)
        self._trail = []
        self._weights = []

    def run(self, presses):
        for number in range(1, presses + 1):
            try:
                self._step(number)
            except Exception as error:
                error.add_note(f"At press {number}, after: {' '.join(self._trail[-40:])}")
                error.add_note("\n".join(self.player.lines))
                raise
        return self.seen

    def _step(self, number):
        if number % MOOD_PRESSES == 1:
            (mood,) = self._random.choices(MOODS, MOOD_ODDS)
            self._weights = [mood.get(key, 1) for key in keys.ALL]
        record = self._press(*self._random.choices(keys.ALL, self._weights))
        if record:
            self._count(record)
        if self._random.random() < 1 / RESUME_EVERY:
            self._check_resuming()
        if number % RECOVER_EVERY == 0:
            self._recover(to_the_end=number % FINISH_EVERY == 0)

    def _press(self, key):
        """Returns the record that the press wrote, if any."""
        table = self.player.box.app.table
        journal, count = table.journal, table.game.records
        self._trail.append(key)
        self.player.box.press(key)
        check_rows(self.player.box.app.rows)
        if table.journal and table.game.records == (count + 1 if table.journal is journal else 1):
            return table.journal.last
        return None

    def _count(self, record):
        self.seen[f"phase:{self.player.get('game', 'phase')}"] += 1
        self.seen.update(f"step:{step}" for step in record.action[:1])
        self.seen.update(f"step:{answer[0]}" for answer in record.answers)
        self.seen.update(f"mark:{mark}" for mark in record.marks)
        for entity, field, _, new in record.changes:
            if (entity, field) == ("game", "over") and new:
                self.seen["end:" + new.split()[-1]] += 1

    def _check_resuming(self):
        player = self.player
        cached, replayed = player.rebooted(), player.rebooted(without=["snapshot"])
        assert _state(cached) == _state(player), "resumed elsewhere"
        assert _state(replayed) == _state(player), "resumed elsewhere without the snapshot"
        assert cached.lines == replayed.lines
        self.seen["snapshot"] += "snapshot" in player.box.files.contents
        if self._random.random() < 0.3:
            self._trail.append("(power cut)")
            player.box.power_cycle()

    def _recover(self, to_the_end):
        """BACK until it says to hold it, then NEXT, or the key that the screen asks for."""
        player = self.player
        for _ in range(30):
            self._press("back")
            if "Hold BACK to undo" in player.lines:
                break
        else:
            raise AssertionError("BACK never reached the game")
        idle = 0
        for _ in range(2000):
            if player.title.startswith("Enter:"):
                self._press("right")  # or a roll-off would tie for ever
            asked = [key for hint, key in _ASKED_FOR if player.lines[7].endswith(hint)]
            record = self._press(asked[0] if asked else "next")
            if asked == ["roll"] and player.lines[7].endswith("BACK no"):  # a refused attack
                record = self._press("ok")
            if record and (not to_the_end or player.get("game", "over")):
                return
            idle = 0 if record else idle + 1
            assert idle < 8, "stuck"
        raise AssertionError("the game never ended")


def check_rows(rows):
    assert len(rows) == 8
    assert rows[7].strip(), "the screen does not say what the buttons do"
    for row in rows:
        big = row[:1] in (BIG_TOP, BIG_BOTTOM)
        shown = row[1:] if big else row.removeprefix(RULED).replace(INVERT, "")
        assert len(shown) <= (WIDTH // 2 if big else WIDTH), f"too wide: {row!r}"
        assert all("\x10" <= char < "\x7f" for char in shown), f"not in the font: {row!r}"


def _state(player):
    return player.game.header.id, player.game.records, player.game.state
