"""Whole games as button presses, each from a new box's home screen to the verdict.

`GAME` is at the rounds level, and plays out the same way whatever the dice show. `FULL_GAME` is
between two starter crews, and holds only for the dice of `seeded_entropy(FULL_SEED)`.
"""

import functools

from batbox.sim.autoplayer import play_full_game
from batbox.sim.box import Entropy, SimulatedBox, seeded_entropy

FULL_SEED = 1
FULL_GAME: tuple[str, ...]  # played when it is first asked for

_SETUP = """
    next  ok ok left ok ok left next
    roll next
    ok ok ok ok ok ok next
"""
_LEAD = "roll next"
_FIRST_PLAN = "ok ok ok ok next  right ok ok ok ok next"
_SAME_PLAN = "next next"
_RECOUNT = "next next"

_ROUNDS = (
    # A melee from typed-in numbers with one die rerolled, and the first points.
    f"""{_LEAD} {_FIRST_PLAN}
    next next  roll menu right ok right roll  ok roll next  a ok
    next next next next  b ok  next next next next {_RECOUNT}""",
    # A model is knocked out before it acts. Its side passes, and it recovers on Endurance 12.
    f"""{_LEAD} {_SAME_PLAN}
    ok ok  right right right right next
    next next next next  a right ok  next next next next next {_RECOUNT}
    right right right right right right roll next""",
    # An activation is undone and redone. A shot is rolled twice, and a Resource point spent.
    f"""{_LEAD} {_SAME_PLAN}
    next undo menu ok  next next  roll menu right ok roll roll next  b b ok  b right right ok
    next next next next next next next {_RECOUNT}""",
    # A Casualty, and the winning points.
    f"""{_LEAD} {_SAME_PLAN}
    next next  ok right right ok  a right ok  next next next next next next next {_RECOUNT}""",
)

GAME = tuple(" ".join((_SETUP, *_ROUNDS)).split())


def full_game(entropy: Entropy) -> tuple[str, ...]:
    """The presses of a full-level game for a box with these dice."""
    return play_full_game(SimulatedBox(entropy=entropy))


@functools.cache
def __getattr__(name: str) -> tuple[str, ...]:
    if name != "FULL_GAME":
        raise AttributeError(name)
    return full_game(seeded_entropy(FULL_SEED))
