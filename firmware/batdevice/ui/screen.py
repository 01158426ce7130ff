"""What every screen is: a title, six rows and a line of hints, awaited for its result."""

from __future__ import annotations

from batdevice.ui.text import BANNER, BIG_TOP, BODY, DOWN, INVERT, RULED, UP, fit, lit, spread
from batrules.shapes import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from batdevice.ui.lights import Die

_BLANK, _PLAIN, _VITAL, _LIT = range(4)  # how much a row would be missed


class Screen(Generic[T]):
    """`await screen` shows it until it closes. BACK, where it is offered, gives None."""

    hints = ""
    dice: Sequence[Die] | None = None  # for the LEDs; None leaves them as they are
    corner: Callable[[], str] | None = None  # live text beside the title
    throws: Sequence[str] = ()  # the kinds of the dice that ROLL will throw, if that is known
    can_go_back = True
    closed = False
    result: T | None = None
    unfinished = False  # it has slow work for `finish`, once the players pause
    top = 0  # the first row in view
    vital: Sequence[int] = ()  # rows of the body that a banner leaves, besides highlighted ones

    def __init__(self, title: str) -> None:
        self.title = title

    def __await__(self) -> Generator[Screen[T], None, T | None]:
        self.closed = False
        yield self
        return self.result

    __iter__ = __await__  # MicroPython's name for it

    def close(self, result: T | None = None) -> None:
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

    def add_banner(self, rows: list[str], lines: list[str]) -> int:
        """Put the first lines above the hints, in place of the rows least missed. Says how many."""
        worth = []
        for number, row in enumerate(rows[1:-1]):
            unlit = _BLANK if len(row) < 2 else _VITAL if number in self.vital else _PLAIN
            worth.append(_LIT if INVERT in row else unlit)
        spare = worth.count(_BLANK) + worth.count(_PLAIN)
        shown = lines[: BANNER if spare >= BANNER else BANNER - 1]
        for line in shown:
            # Text is lost from its end, but highlights from the top, as dice come above a cursor.
            least = min(worth)
            alike = [number for number, each in enumerate(worth) if each == least]
            gone = alike[0 if least in (_BLANK, _LIT) else -1]
            del worth[gone], rows[1 + gone]
            rows.insert(-1, lit(fit(line)))
            if rows[gone].startswith(BIG_TOP):  # its lower half has gone
                rows[gone], worth[gone - 1] = "", _BLANK
        last = BODY - len(shown)
        if INVERT in rows[last] and not rows[last].startswith(RULED):  # or the two run together
            rows[last] = RULED + rows[last]
        return len(shown)

    def paint(self, pages: list[bytearray]) -> list[bytearray]:
        """The pixels to show, given those of `rows`."""
        return pages

    def scroll(self, cursor: int, count: int, height: int) -> range:
        """The rows in view, moved no further than it takes to show the cursor."""
        self.top = max(0, cursor - height + 1, min(self.top, cursor, count - height))
        return range(self.top, min(count, self.top + height))


def ring(likely: Sequence[str], cells: Sequence[str], start: str) -> list[str]:
    """The knob's stops from `start`. The likely ones lie on both sides of it, so are met twice."""
    place = likely.index(start) if start in likely else 0
    first = list(likely[place:]) + list(likely[:place])
    return first + [name for name in cells if name not in first] + first[1:]


def more(index: int, view: range, count: int) -> str:
    """The arrow for a row at an edge of the view, if there are rows beyond it."""
    if index == view[-1] < count - 1:
        return DOWN
    return UP if index == view[0] > 0 else " "
