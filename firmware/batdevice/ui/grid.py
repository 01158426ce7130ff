"""Models at a glance: one pane a side, each model a cell with an icon."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.screen import Screen, more, ring
from batdevice.ui.text import BAR, BODY, WIDTH, fit, lit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Cell = tuple[str, str]  # what it stands for, and its label


class Grid(Screen[str]):
    """Gives the key that ended it, one of `exits`, with the cell then in `chosen`.

    A subclass supplies the live parts: each cell's icon, a heading and a line about the cursor.
    """

    exits: Sequence[str] = (keys.OK,)

    def __init__(
        self,
        title: str,
        panes: Sequence[Sequence[Cell]],
        start: str = "",
        first: Sequence[str] = (),
    ) -> None:
        """Turned either way, the knob comes to the cells in `first`, and then to the rest."""
        super().__init__(title)
        self._pane_width = (WIDTH - 1) // len(panes)  # a column is left for the scroll arrows
        longest = max([len(label) for pane in panes for _, label in pane])
        gap = 1 if len(panes) == 1 and longest < 9 else 0  # else there is no room for one
        self._across = max(1, self._pane_width // (1 + max(2, longest) + gap))
        self._panes = panes
        cells = []
        self._lines: dict[str, int] = {}  # the line that each cell is on
        for pane in panes:
            for place, (name, _) in enumerate(pane):
                self._lines[name] = place // self._across
                cells.append(name)
        self._order = ring(first, cells, start)
        self._cursor = self._order.index(start) if start in self._order else 0

    @property
    def chosen(self) -> str:
        return self._order[self._cursor]

    def icon(self, name: str) -> str:
        raise NotImplementedError

    def heading(self) -> list[str]:
        return []

    def about(self) -> str:
        return ""

    def press(self, key: str) -> bool:
        if key in keys.TURNS:
            self._cursor = (self._cursor + keys.TURNS[key]) % len(self._order)
        elif key in self.exits:
            self.close(key)
        else:
            return False
        return True

    def body(self) -> list[str]:
        rows, across, chosen = self.heading(), self._across, self.chosen
        height = BODY - 1 - len(rows)
        count = (max([len(pane) for pane in self._panes]) + across - 1) // across
        width = self._pane_width // across
        view = self.scroll(self._lines[chosen], count, height)
        for line in view:
            parts, arrow = [], more(line, view, count)
            for pane in self._panes:
                cells = pane[line * across : (line + 1) * across]
                for name, label in cells:
                    parts.append(lit(fit(self.icon(name) + label, width), name == chosen))
                parts.append(" " * (self._pane_width - width * len(cells)))
                parts.append(BAR if arrow == " " else arrow)
            rows.append("".join(parts if len(self._panes) == 1 and arrow != " " else parts[:-1]))
        return rows + [""] * (BODY - 1 - len(rows)) + [fit(self.about())]
