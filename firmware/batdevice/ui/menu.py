"""Lists: pick one entry, or tick entries off."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.screen import Screen, more
from batdevice.ui.text import BODY, BOX, DOTS, KNOB, RULED, TICKED, WIDTH, fit, lit, wrap
from batrules.shapes import T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.questions import Option

_DRAWS_A_PART = 4  # a screen left alone is drawn once a second


class Menu(Screen[T]):
    """Gives the value of the option picked. The text about the highlighted one shows below.

    Left alone, it shows the rest of a label or a text that is cut, a part at a time.
    """

    hints = KNOB + " pick    BACK close"
    snug = False  # short text leaves its rows to the options
    exits: Sequence[str] = ()  # further keys that pick
    key = ""  # the one that picked
    _draws = 0  # since the last press

    def __init__(self, title: str, options: Sequence[Option[T]], above: Sequence[str] = ()) -> None:
        super().__init__(title)
        self.options = options
        self.cursor = longest = 0
        for _, _, about in options:
            longest = max(longest, len(wrap(about))) if longest < 3 else 3
        self.above = list(above)[: BODY - 1 - min(1, longest)]
        self._about = min(3, BODY - 1 - len(self.above), longest)

    def press(self, key: str) -> bool:
        self._draws = 0
        if key in keys.TURNS:
            self.cursor = (self.cursor + keys.TURNS[key]) % len(self.options)
        elif key in (keys.OK, keys.NEXT) or key in self.exits:
            value, _, _ = self.options[self.cursor]
            self.key = key
            self.close(value)
        else:
            return False
        return True

    def label(self, index: int) -> str:
        _, label, _ = self.options[index]
        return label

    def body(self) -> list[str]:
        _, _, text = self.options[self.cursor]
        about = wrap(text)
        below = min(self._about, max(1, len(about))) if self.snug else self._about
        count, height = len(self.options), BODY - len(self.above) - below
        view = self.scroll(self.cursor, count, height)
        rows, part = [], self._draws // _DRAWS_A_PART
        self._draws += 1
        for index in view:
            label, arrow = self.label(index), more(index, view, count)
            if part & 1 and index == self.cursor and len(label) > WIDTH - (arrow != " "):
                label = DOTS + label[2 - WIDTH :]
            row = fit(label) if arrow == " " else fit(label, WIDTH - 1) + arrow
            rows.append(lit(row, index == self.cursor))
        rows = self.above + rows + [""] * (height - len(rows))
        if self._about:  # a rule keeps the text below from reading as more options
            rows[-1] = RULED + rows[-1]
        if 0 < self._about < len(about):
            last = self._about - 1
            about = about[part % ((len(about) + last) // self._about) * self._about :]
            if len(about) > self._about and not (part and len(about[last]) == WIDTH):
                about[last] = about[last][: WIDTH - 1] + DOTS
        return rows + about


class Ticks(Menu[int]):
    """A checklist. The ticks only keep the players' place: NEXT goes on whatever is ticked."""

    hints = KNOB + " tick  NEXT all done"

    def __init__(self, title: str, items: Sequence[tuple[str, str]]) -> None:
        super().__init__(title, [(1, label, about) for label, about in items])
        self.ticked = [0] * len(items)

    def press(self, key: str) -> bool:
        if key != keys.OK:
            return super().press(key)
        self.ticked[self.cursor] ^= 1
        self.cursor = min(self.cursor + 1, len(self.options) - 1)
        return True

    def label(self, index: int) -> str:
        return (TICKED if self.ticked[index] else BOX) + " " + super().label(index)
