"""A few numbers at once: the knob turns the highlighted one, and a push moves to the next."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.screen import Screen, more
from batdevice.ui.text import BODY, DOWN, KNOB, RULED, UP, WIDTH, fit, lit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from batrules.questions import NumberField

_LONG = 10  # rows; going all the way round one so long is worse than giving up a side button


class Form(Screen[str]):
    """Gives the key that ended it, one of `exits`; the numbers are then in `values`."""

    below: Callable[[], list[str]] | None = None  # live lines under the fields

    def __init__(self, title: str, fields: Sequence[NumberField], action: str, *exits: str) -> None:
        super().__init__(title)
        self.fields = fields
        self.values = [default for _, _, _, default in fields]
        self.words: dict[int, Sequence[str]] = {}  # for fields that show a word for each number
        self.units: dict[int, int] = {}  # for fields that a click changes by more than 1
        self.exits = exits
        self.cursor = 0
        ways = KNOB + " down" if len(fields) > 1 else "Turn knob" if fields else ""
        if len(fields) >= _LONG:
            ways = KNOB + DOWN + "  A" + UP
        self.hints = fit(ways, WIDTH - len(action)) + action

    def press(self, key: str) -> bool:
        if key in self.exits:
            self.close(key)
        elif key in keys.TURNS and self.fields:
            _, low, high, _ = self.fields[self.cursor]
            value = self.values[self.cursor] + keys.TURNS[key] * self.units.get(self.cursor, 1)
            if self.cursor in self.words:
                value %= high + 1
            self.values[self.cursor] = max(low, min(high, value))
        elif key == keys.OK and self.fields:
            self.cursor = (self.cursor + 1) % len(self.fields)
        elif key == keys.SIDE_A and len(self.fields) >= _LONG:
            self.cursor = (self.cursor - 1) % len(self.fields)
        else:
            return False
        return True

    def body(self) -> list[str]:
        below = self.below() if self.below else []
        view, rows = self.scroll(self.cursor, len(self.fields), BODY - len(below)), []
        for index in view:
            label, low, _, _ = self.fields[index]
            value = self.values[index]
            if index in self.words:
                shown = self.words[index][value]
            else:
                shown = "%+d" % value if low < 0 and value else str(value)
            label = fit(label, WIDTH - 1 - len(shown))
            rows.append(
                label + lit(shown, index == self.cursor) + more(index, view, len(self.fields))
            )
        if below:
            rows[-1] = RULED + rows[-1]
        return rows + below
