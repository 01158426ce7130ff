"""The box's clock, in virtual or real time. Like the Pico's, it forgets the date without power."""

import time
from collections.abc import Callable


class VirtualClock:
    """Moves only when something sleeps, so a run is quick and the same every time."""

    def __init__(self) -> None:
        self._slept = 0
        self.reset()

    def reset(self) -> None:
        self._power_on = self._ticks()
        self._date_at_power_on: int | None = None

    def millis(self) -> int:
        return self._ticks() - self._power_on

    def now(self) -> int:
        if self._date_at_power_on is None:
            return 0
        return (self._date_at_power_on + self.millis()) // 1000

    def set(self, unix_time: int) -> None:
        self._date_at_power_on = unix_time * 1000 - self.millis()

    def sleep(self, millis: int) -> None:
        self._slept += millis

    def every(self, millis: int, call: Callable[[object], None] | None) -> None:
        """A laptop's work is never long enough to break into."""

    def _ticks(self) -> int:
        return self._slept


class RealClock(VirtualClock):
    def sleep(self, millis: int) -> None:
        time.sleep(millis / 1000)

    def _ticks(self) -> int:
        return time.monotonic_ns() // 1_000_000
