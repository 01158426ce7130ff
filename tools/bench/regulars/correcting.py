"""The fewest inputs that put one marker or Status on a model, by what the screens show."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from batdevice import keys
from batdevice.ui.text import DOWN, UP
from tools.bench.regulars.hand import Hand

_LEAP = 5  # the rows that the doubled arrows stand for
_SIDE_BUTTONS = {"A" + UP * 2: (keys.SIDE_A, -_LEAP), "B" + DOWN * 2: (keys.SIDE_B, _LEAP)}
_LISTS = (keys.OK, keys.NEXT)  # what opens a model's Statuses, and its markers


@dataclass(frozen=True)
class Correction:
    name: str  # of the marker or the Status
    model: str
    to_the_model: list[str]  # from the board, until its name is highlighted
    on_the_model: list[str]

    @property
    def inputs(self) -> list[str]:
        return self.to_the_model + self.on_the_model


def corrections(hand: Hand) -> Iterator[Correction]:
    """Each one for each model. The hand is on the board before and after."""
    for side in (keys.SIDE_A, keys.SIDE_B):
        hand.press(keys.MENU, side)
        for model, way in _ways(hand):
            for opening in _LISTS:
                hand.press(opening)
                for label, onward in _ways(hand):
                    name, inputs = label.split("  ")[0], [opening, *onward, keys.NEXT]
                    yield Correction(name, model, [keys.MENU, side, *way], inputs)
                hand.press(keys.BACK)
            hand.press(keys.RIGHT)
        hand.press(keys.BACK)


def _ways(hand: Hand) -> list[tuple[str, list[str]]]:
    """Each row's label and the shortest way there, by the side buttons if the screen shows them."""
    stops = hand.stops()
    moves = keys.TURNS | dict(_SIDE_BUTTONS[word] for word in hand.marks if word in _SIDE_BUTTONS)
    ways: dict[int, list[str]] = {0: []}
    queue = deque(ways)
    while queue:
        row = queue.popleft()
        for key, step in moves.items():
            if (reached := (row + step) % len(stops)) not in ways:
                ways[reached] = [*ways[row], key]
                queue.append(reached)
    return [(stop.lit, ways[row]) for row, stop in enumerate(stops)]
