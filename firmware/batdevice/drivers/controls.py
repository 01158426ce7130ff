"""The knob and the buttons, caught on interrupts and handed over in order as keys.

The knob's handler is a hard interrupt, because its pins must be read at once. The buttons' are
scheduled ones, which lets them read the clock. Neither kind allocates.
"""

from __future__ import annotations

from batdevice import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from batdevice.board import Clock

    class Pin(Protocol):
        def value(self) -> int: ...
        def irq(self, handler: Callable[[Any], None], *, hard: bool = False) -> object:
            """With no trigger given, both edges call the handler."""


BUTTON_PINS = {
    keys.ROLL: 6,
    keys.NEXT: 7,
    keys.BACK: 8,
    keys.MENU: 9,
    keys.SIDE_A: 10,
    keys.SIDE_B: 11,
    keys.OK: 14,
}
KNOB_PINS = (12, 13)  # A and B: turning clockwise, A closes first

DEBOUNCE_MS = 20
UNDO_MS = 600
UNDO_AGAIN_MS = 900

_QUEUE = 16
# Quarter steps, by the knob's old and new (A, B). A contact that bounces cancels itself out.
_QUARTERS = (0, -1, 1, 0, 1, 0, 0, -1, -1, 0, 0, 1, 0, 1, -1, 0)


class _Knob:
    def __init__(self, a: Pin, b: Pin) -> None:
        self._a, self._b = a, b
        self._state = a.value() << 1 | b.value()
        self._quarters = 0
        self.clicks = 0
        a.irq(self._edge, hard=True)
        b.irq(self._edge, hard=True)

    def _edge(self, _: object) -> None:
        state = self._a.value() << 1 | self._b.value()
        self._quarters += _QUARTERS[self._state << 2 | state]
        self._state = state
        if state == 3:  # at rest. Two quarters are enough, in case an edge was missed
            if self._quarters >= 2:
                self.clicks += 1
            elif self._quarters <= -2:
                self.clicks -= 1
            self._quarters = 0


class _Button:
    def __init__(self, key: str, pin: Pin, clock: Clock, report: Callable[[str], None]) -> None:
        self._key, self._pin, self._clock, self._report = key, pin, clock, report
        self._down = not pin.value()  # held at power-on is not a press
        self._moved = clock.millis() - DEBOUNCE_MS
        pin.irq(self._edge)

    def watch(self, now: int) -> None:
        if self._down == self._pin.value():  # the scheduler's queue was full and dropped an edge
            self._edge(None)

    def _edge(self, _: object) -> None:
        now = self._clock.millis()
        quiet, self._moved = now - self._moved, now
        was_down, self._down = self._down, not self._pin.value()
        if quiet < DEBOUNCE_MS:
            return
        # Any edge on a button at rest is a press, whatever the pin reads now. A whole press made
        # while flash was being written arrives as one late edge, with the button up again.
        if not was_down:
            self._pressed(now)
        elif not self._down:
            self._released()

    def _pressed(self, now: int) -> None:
        self._report(self._key)

    def _released(self) -> None:
        pass


class _BackButton(_Button):
    def __init__(self, key: str, pin: Pin, clock: Clock, report: Callable[[str], None]) -> None:
        self._undo_at: int | None = None  # set while held
        self._undid = False
        _Button.__init__(self, key, pin, clock, report)

    def watch(self, now: int) -> None:
        _Button.watch(self, now)
        undo_at = self._undo_at
        if undo_at is None or now - self._moved < DEBOUNCE_MS:
            return
        if not self._down:
            self._released()
        elif now >= undo_at:
            self._undo_at = now + UNDO_AGAIN_MS
            self._undid = True
            self._report(keys.UNDO)

    def _pressed(self, now: int) -> None:
        self._released()
        self._undo_at = now + UNDO_MS
        self._undid = False

    def _released(self) -> None:
        undo_at, self._undo_at = self._undo_at, None
        if undo_at is not None and not self._undid:
            self._report(keys.BACK)


class Controls:
    def __init__(self, make_pin: Callable[[int], Pin], clock: Clock) -> None:
        """`make_pin` gives the numbered GPIO as an input with its pull-up on."""
        self._clock = clock
        self._knob = _Knob(*map(make_pin, KNOB_PINS))
        self._clicks_given = 0
        # A ring of presses, each with where the knob stood, which keeps the two in order.
        self._keys = [""] * _QUEUE
        self._clicks = [0] * _QUEUE
        self._added = self._taken = 0
        self._buttons = [
            (_BackButton if key == keys.BACK else _Button)(key, make_pin(pin), clock, self._add)
            for key, pin in BUTTON_PINS.items()
        ]

    def poll(self) -> str | None:
        """The oldest key not yet handled."""
        self._watch()
        clicks = self._knob.clicks
        slot = self._taken % _QUEUE
        waiting = self._taken != self._added
        turn = (self._clicks[slot] if waiting else clicks) - self._clicks_given
        if turn:
            self._clicks_given += 1 if turn > 0 else -1
            return keys.RIGHT if turn > 0 else keys.LEFT
        if not waiting:
            return None
        key = self._keys[slot]
        self._taken += 1
        return key

    def _watch(self) -> None:
        """Apart from `poll`, whose frame would else be large enough to go on the heap."""
        now = self._clock.millis()
        for button in self._buttons:
            button.watch(now)

    def _add(self, key: str) -> None:
        if self._added - self._taken < _QUEUE:
            slot = self._added % _QUEUE
            self._keys[slot] = key
            self._clicks[slot] = self._knob.clicks
            self._added += 1
