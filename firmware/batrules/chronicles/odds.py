"""Exact odds for a pool of dice, in whole numbers, for the box and the laptop alike."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def ways(dice: Sequence[Sequence[int]], rerolls: int = 0) -> list[int]:
    """The weight of each total of successes, from 0 up. A die is the successes on its faces.

    Free rerolls go to blanks, on the dice with the best average first, and once a die.
    """
    most = sum([max(die) for die in dice])
    rerolls = min(rerolls, len(dice))
    table = [[0] * (most + 1) for _ in range(rerolls + 1)]  # by rerolls left, then by total
    table[rerolls][0] = 1
    kept = 6 if rerolls else 1  # a face that stands weighs as much as the six of a reroll
    for _, die in sorted([(sum(each), list(each)) for each in dice], reverse=True):
        faces = [(face, die.count(face)) for face in set(die)]
        blanks = die.count(0)
        after = [[0] * (most + 1) for _ in table]
        for left, totals in enumerate(table):
            for total, weight in enumerate(totals):
                for face, count in faces if weight else ():
                    if face or not left:
                        after[left][total + face] += weight * count * kept
                    if left:
                        after[left - 1][total + face] += weight * count * blanks
        table = after
    return [sum(weights) for weights in zip(*table)]


def reaching(weights: Sequence[int], successes: int) -> int:
    """The weight of this many successes or more."""
    return sum(weights[max(0, successes) :])
