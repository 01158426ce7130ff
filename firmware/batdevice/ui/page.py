"""Text to read."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.screen import Screen
from batdevice.ui.text import BODY, DOWN, UP, WIDTH, spread

_MORE = "Turn: more"


class Page(Screen[str]):
    """Scrolls with the knob, and gives the key that ended it, one of `exits`."""

    def __init__(self, title: str, lines: list[str], hints: str, *exits: str) -> None:
        super().__init__(title)
        self.lines = lines
        fits = len(_MORE) + len(hints) < WIDTH
        self.hints = spread(_MORE, hints) if fits and len(lines) > BODY else hints
        self.exits = exits

    def press(self, key: str) -> bool:
        if key in self.exits:
            self.close(key)
        elif key in keys.TURNS:
            self.top = max(0, min(len(self.lines) - BODY, self.top + keys.TURNS[key]))
        else:
            return False
        return True

    def body(self) -> list[str]:
        return self.lines[self.top :]

    def rows(self) -> list[str]:
        rows = super().rows()
        if len(self.lines) > BODY:
            rows[0] = rows[0][:-1] + (DOWN if self.top + BODY < len(self.lines) else UP)
        return rows
