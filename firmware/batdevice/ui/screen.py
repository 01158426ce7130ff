"""What every screen is: a title, six rows and a line of hints, awaited for its result."""

from __future__ import annotations

from batdevice.ui.text import BODY, DOWN, RULED, UP, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from batdevice.ui.lights import Die


class Screen:
    """`await screen` shows it until it closes. BACK, where it is offered, gives None."""

    hints = ""
    dice: Sequence[Die] | None = None  # for the LEDs; None leaves them as they are
    corner: Callable[[], str] | None = None  # live text beside the title
    throws: Sequence[str] = ()  # the kinds of the dice that ROLL will throw, if that is known
    can_go_back = True
    closed = False
    result: Any = None
    unfinished = False  # it has slow work for `finish`, once the players pause
    top = 0  # the first row in view

    def __init__(self, title: str) -> None:
        self.title = title

    def __await__(self) -> Generator[Screen, None, Any]:
        self.closed = False
        yield self
        return self.result

    __iter__ = __await__  # MicroPython's name for it

    def close(self, result: Any = None) -> None:
        self.closed, self.result = True, result

    def press(self, key: str) -> bool:
        """Act on the key, or return False to leave it to the box's shortcuts."""
        return False

    def finish(self) -> bool:
        """Do some of the slow part, and say whether it changed the picture."""
        return False

    def body(self) -> list[str]:
        return []

    def rows(self) -> list[str]:
        body = self.body()[:BODY]
        title = RULED + spread(self.title, self.corner() if self.corner else "")
        return [title] + body + [""] * (BODY - len(body)) + [self.hints]

    def paint(self, pages: list[bytearray]) -> list[bytearray]:
        """The pixels to show, given those of `rows`."""
        return pages

    def scroll(self, cursor: int, count: int, height: int) -> range:
        """The rows in view, moved no further than it takes to show the cursor."""
        self.top = max(0, cursor - height + 1, min(self.top, cursor, count - height))
        return range(self.top, min(count, self.top + height))


def more(index: int, view: range, count: int) -> str:
    """The arrow for a row at an edge of the view, if there are rows beyond it."""
    if index == view[-1] < count - 1:
        return DOWN
    return UP if index == view[0] > 0 else " "
