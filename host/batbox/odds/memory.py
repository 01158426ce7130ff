"""What lay ahead of the steps that have been played, and what that depended on."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from batbox.odds.stage import ATTACKER, TARGET
from batbox.odds.trial import Place, Trial, frozen
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.state import Model, Side

T = TypeVar("T")

# The engine keeps answers that rest on these, and does not read them again.
_CACHED_ON = {
    (bearer, field)
    for bearer in (ATTACKER, TARGET, *lookup.UNCARDED)
    for field in (Model.marks, Model.controller, Side.models)
}


class _Known(NamedTuple, Generic[T]):
    values: Callable[[], Hashable]  # those that the places now hold
    by_values: dict[Hashable, T]


class Memory(Generic[T]):
    def __init__(self, game: Trial) -> None:
        self._game = game
        # By the steps to come, and then by the places that they read.
        self._known: dict[Hashable, dict[frozenset[Place], _Known[T]]] = defaultdict(dict)

    def recall(self, steps: Sequence[object]) -> T | None:
        """What came of these steps in a game that agreed with this one in all that they read."""
        for read, (values, by_values) in self._of(steps).items():
            if found := by_values.get(values()):
                self._game.read |= read
                return found
        return None

    def keep(self, steps: Sequence[object], found: T) -> None:
        """The game stands as it did before these steps, and has read only what they did."""
        known, read = self._of(steps), frozenset(self._game.read | _CACHED_ON)
        if read not in known:
            known[read] = _Known(self._game.viewer(read), {})
        values, by_values = known[read]
        by_values[values()] = found

    def _of(self, steps: Sequence[object]) -> dict[frozenset[Place], _Known[T]]:
        return self._known[frozen([steps, sorted(self._game.state)])]
