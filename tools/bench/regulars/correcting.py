"""The fewest inputs that put one marker or Status on a model, by what the screens show."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from batdevice import keys
from batdevice.ui.text import DOWN, UP
from tools.bench.regulars.hand import Hand, Stop

_LEAP = 5  # the rows that the doubled arrows stand for
_SIDE_BUTTONS = {
    "A" + UP: (keys.SIDE_A, -1),
    "A" + UP * 2: (keys.SIDE_A, -_LEAP),
    "B" + DOWN * 2: (keys.SIDE_B, _LEAP),
}


@dataclass(frozen=True)
class Correction:
    name: str  # of the marker or the Status
    to_the_model: list[str]  # clicks on the board
    on_the_model: list[str]

    @property
    def inputs(self) -> list[str]:
        return self.to_the_model + self.on_the_model


def corrections(hand: Hand) -> Iterator[Correction]:
    """Each one for each model. The hand is on the board before and after."""
    for cell in hand.stops():
        if cell.lit.strip() != "Pass":
            hand.turn_to(cell)
            for name, inputs in [*_markers(hand), *_statuses(hand)]:
                yield Correction(name, _clicks(cell.clicks), inputs)
            hand.press(*_clicks(-cell.clicks))


def _markers(hand: Hand) -> Iterator[tuple[str, list[str]]]:
    opening = _open(hand, "Correct", "Damage")
    labels = [hand.here().before]
    hand.press(keys.OK)
    for _ in range(hand.rows_below(until=labels[0]) + 1):
        labels.append(hand.here().before)
        hand.press(keys.OK)
    for label, way in zip(labels, _ways(hand, len(labels), {keys.OK: 1}), strict=True):
        yield label, [*opening, *way, keys.RIGHT, keys.NEXT]
    hand.press(keys.BACK, keys.BACK)


def _statuses(hand: Hand) -> Iterator[tuple[str, list[str]]]:
    """Each is counted as having a number, which a second push accepts."""
    opening = _open(hand, "Add a")
    stops = hand.stops()
    for stop, way in zip(stops, _ways(hand, len(stops), keys.TURNS), strict=True):
        yield stop.lit, [*opening, *way, keys.OK, keys.OK]
    hand.press(keys.BACK, keys.BACK)


def _open(hand: Hand, *entries: str) -> list[str]:
    """The model's menu, and then these entries. Gives the inputs."""
    start = len(hand.pressed)
    hand.press(keys.OK)
    for entry in entries:
        hand.pick(_entry(hand, entry))
    return hand.pressed[start:]


def _entry(hand: Hand, label: str) -> Stop:
    return next(stop for stop in hand.stops() if stop.lit.startswith(label))


def _ways(hand: Hand, rows: int, moves: dict[str, int]) -> list[list[str]]:
    """The shortest way to each row, with the side buttons only if the hints show them."""
    moves = moves | dict(_SIDE_BUTTONS[word] for word in hand.marks if word in _SIDE_BUTTONS)
    ways: dict[int, list[str]] = {0: []}
    queue = deque(ways)
    while queue:
        row = queue.popleft()
        for key, step in moves.items():
            if (reached := (row + step) % rows) not in ways:
                ways[reached] = [*ways[row], key]
                queue.append(reached)
    return [ways[row] for row in range(rows)]


def _clicks(count: int) -> list[str]:
    return [keys.RIGHT if count > 0 else keys.LEFT] * abs(count)
