"""A throw on the screen, with its dice to pick for a reroll."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.screen import Screen
from batdevice.ui.text import BODY, DOT, KNOB, POINTER, REROLL, TICKED, big, fit, spread, wrap
from batrules.dice import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.game import Game


class Rerolls(Screen["list[int] | str"]):
    """A throw and what it came to. ROLL gives the places marked for a reroll, if any are."""

    def __init__(
        self, game: Game, title: str, rows: Sequence[Row], result: str, spent: Sequence[int]
    ) -> None:
        super().__init__(title)
        self.dice = on_leds(rows)
        self._game = game
        self._rows = rows
        self._result = result
        self._spent = spent
        self._free = [
            n for n in range(sum([len(row[Row.faces]) for row in rows])) if n not in spent
        ]
        self._cursor = -1  # nothing is pointed at until the knob moves
        self._marked: list[int] = []

    def press(self, key: str) -> bool:
        if key == keys.ROLL:
            self.close(sorted(self._marked))
        elif key == keys.NEXT:
            self.close(key)
        elif not self._free:
            return False
        elif key in keys.TURNS:
            start = max(0, self._cursor) if key == keys.LEFT else self._cursor
            self._cursor = (start + keys.TURNS[key]) % len(self._free)
        elif key == keys.OK:
            self._cursor = max(0, self._cursor)
            place = self._free[self._cursor]
            (self._marked.remove if place in self._marked else self._marked.append)(place)
        else:
            return False
        return True

    def body(self) -> list[str]:
        marks = dict([(n, DOT) for n in self._spent] + [(n, REROLL) for n in self._marked])
        if self._cursor >= 0:
            place = self._free[self._cursor]
            marks[place] = TICKED if place in self._marked else POINTER
        self.hints = "ROLL again  NEXT done"
        if self._cursor >= 0:
            roll = "ROLL reroll %d" % len(self._marked) if self._marked else "ROLL again"
            self.hints = spread(KNOB + " mark", roll)
        lines = dice_lines(self._game, self._rows, marks)
        headline, _, rest = self._result.partition(", ")
        words = big(headline) + wrap(rest)
        if len(headline) > 10 or len(words + lines) > BODY:
            words = wrap(self._result)
        if len(words + lines) > BODY:
            words = [fit(self._result.rsplit(", ", 1)[0])]
        spare = BODY - len(words + lines)
        if self._free and self._cursor < 0:
            if spare > 0:
                lines += [""] * (spare - 1) + ["Turn to pick rerolls"]
            else:
                self.hints = "Turn: reroll  NEXT ok"
        return words + lines
