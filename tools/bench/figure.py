"""A measured number, and the target that it is held to."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    at_most: float | None = None
    at_least: float | None = None

    def of(self, prefix: str) -> "Figure":
        """The same figure for the workload with this prefix."""
        return replace(self, name=prefix + self.name)

    def __str__(self) -> str:
        target, holds = "", True
        if self.at_most is not None:
            target, holds = f"at most {self.at_most:g}", self.value <= self.at_most
        elif self.at_least is not None:
            target, holds = f"at least {self.at_least:g}", self.value >= self.at_least
        line = (
            f"{self.name:<48}{round(self.value, 2):>9g}   {target:<14}{'' if holds else 'MISSED'}"
        )
        return line.rstrip()


def p99(values: Iterable[float]) -> float:
    """By nearest rank, so it is the worst of a hundred values or fewer."""
    ranked = sorted(values)
    return ranked[math.ceil(len(ranked) * 0.99) - 1]
