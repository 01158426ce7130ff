"""What the odds and the compiler must know of an op without running it, said once beside the op.

    @nature(DAMAGES)
    def hurt(script, who, ...):

An op with no nature changes the game in some other way, and leaves nothing to the players.

This module stays on the laptop. The build takes each `@nature` off, and writes in the ids that
each `ids_with` stands for, so the box loads no op to learn them.
"""

from __future__ import annotations

from batrules import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batrules.shapes import T

DAMAGES = "damages"  # it can put damage on a card, take damage off, or make a Casualty
ATTACKS = "attacks"  # it brings about a further attack, or further hits
ROLLS = "rolls"  # it rolls dice of its own
PICKS = "picks"  # it picks among the models in a scope, which is its first argument
CHANGES_NOTHING = "changes nothing"  # it only steers the ops after it, or tells the players
NEEDS_PLAYERS = "needs players"  # they must decide something, or do it on the table

_OF_OP: dict[object, tuple[str, ...]] = {}


def nature(*natures: str) -> Callable[[T], T]:
    def declare(op: T) -> T:
        _OF_OP[op] = natures
        return op

    return declare


def of(op: Callable[..., object]) -> tuple[str, ...]:
    return _OF_OP.get(op, ())


def ids_with(*natures: str) -> tuple[str, ...]:
    """The ids of the ops that have any of these."""
    ops: dict[str, object] = modules.load("batrules.ids").OPS
    return tuple([id for id, op in ops.items() if op in _OF_OP and set(natures) & set(_OF_OP[op])])
