"""A hand on the box's controls and an eye on its screen. It sees nothing of the game itself."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from batbox.sim.box import SimulatedBox, Stuck
from batbox.sim.speech import spoken
from batdevice import keys
from batdevice.app import BANNER_MS
from batdevice.ui.text import BAR, DOWN, INVERT, RULED, UP, WIDTH

_MOST_PRESSES = 3000
_LONGEST_LIST = 80


def presses(pressed: Sequence[str]) -> int:
    """A run of clicks in one direction is one turn of the knob."""
    return sum(1 if key in keys.TURNS else len(list(run)) for key, run in groupby(pressed))


def clicks(pressed: Sequence[str]) -> int:
    return sum(key in keys.TURNS for key in pressed)


@dataclass(frozen=True)
class Stop:
    """A place that the knob can turn to."""

    clicks: int  # from where it is now, the shorter way round; anticlockwise is below 0
    before: str  # what is on its row, to the left of the highlight
    lit: str
    below: str  # what the screen says about it, under the ruled line
    last_row: str  # where the board says it instead


def nearest(stops: list[Stop]) -> list[Stop]:
    """Each model once, at its fewest clicks, where the knob meets some of them twice."""
    found: dict[tuple[str, str], Stop] = {}
    for stop in stops:
        known = found.setdefault((stop.before, stop.lit), stop)
        found[stop.before, stop.lit] = min(known, stop, key=lambda each: abs(each.clicks))
    return list(found.values())


class Hand:
    def __init__(self, box: SimulatedBox) -> None:
        self._box = box
        self.pressed: list[str] = []

    @property
    def lines(self) -> list[str]:
        return spoken(self._box.app.rows)

    @property
    def title(self) -> str:
        return self._box.app.rows[0]

    @property
    def hints(self) -> str:
        return self.lines[-1]

    @property
    def marks(self) -> list[str]:
        """The words of the title and the hints, with their arrows as they are drawn."""
        return [*self.title.split(), *self._box.app.rows[-1].split()]

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def rows(self) -> list[str]:
        """Between the title and the hints, once any banner has gone."""
        while self._shows_banner():
            self._box.clock.sleep(BANNER_MS)
            self._box.step()
        return self._box.app.rows[1:7]

    def press(self, *pressed: str) -> None:
        self._box.press(*pressed)
        self.pressed += pressed
        if len(self.pressed) > _MOST_PRESSES:
            raise Stuck(f"the game does not end, showing {self.lines}")

    def turn_to(self, stop: Stop) -> None:
        self.press(*[keys.RIGHT if stop.clicks > 0 else keys.LEFT] * abs(stop.clicks))

    def pick(self, stop: Stop) -> None:
        self.turn_to(stop)
        self.press(keys.OK)

    def here(self) -> Stop:
        rows = self.rows
        place = max(number for number, row in enumerate(rows) if INVERT in row)
        before, lit = rows[place].split(INVERT)[:2]
        if re.fullmatch(f".{{{WIDTH // 2}}}[{BAR}{UP}{DOWN}].*", before):  # in the right-hand pane
            before = BAR
        rule = max([n for n, row in enumerate(rows) if row.startswith(RULED)], default=len(rows))
        below = " ".join(spoken(rows[rule + 1 :]))
        return Stop(0, before.strip(RULED + " "), lit.strip(f" {UP}{DOWN}"), below, rows[-1])

    def stops(self, wanted: Callable[[Stop], object] = bool) -> list[Stop]:
        """What regulars know by heart: it looks through the list and turns back, uncounted."""
        seen = [self.here()]
        for _ in range(_LONGEST_LIST):
            self._box.press(keys.RIGHT)
            stop = self.here()
            if (stop.before, stop.lit) == (seen[0].before, seen[0].lit):
                break
            seen.append(stop)
        self._box.press(*[keys.LEFT] * len(seen))
        count = len(seen)
        found = [
            replace(stop, clicks=n if 2 * n <= count else n - count) for n, stop in enumerate(seen)
        ]
        return list(filter(wanted, found))

    def stops_on_the_board(self) -> list[Stop]:
        """The same from the board, or from a result that passes the knob on to it."""
        self._box.press(keys.RIGHT, keys.LEFT)
        return nearest(self.stops())

    def stops_within(self) -> list[Stop]:
        """The same for the menu that a push would open."""
        self._box.press(keys.OK)
        found = self.stops()
        self._box.press(keys.BACK)
        return found

    def stops_below(self) -> list[Stop]:
        """The same for the next row of a form."""
        start = self.here().before
        self._box.press(keys.OK)
        found = self.stops()
        self._push_to(start)
        return found

    def rows_below(self, until: str) -> int:
        """How many rows of a form lie between this one and the one with that label."""
        start = self.here().before
        between = self._push_to(until, start) - 1
        self._push_to(start)
        return between

    def _push_to(self, *labels: str) -> int:
        for count in range(_LONGEST_LIST):
            if self.here().before in labels and (count or not labels[1:]):
                return count
            self._box.press(keys.OK)
        raise Stuck(f"no row is called {labels[0]}, showing {self.lines}")

    def _shows_banner(self) -> bool:
        return self._box.app.rows != self._box.app.screen.rows()
