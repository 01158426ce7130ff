"""Looking through a compiled rule, or any part of one, without running it."""

from __future__ import annotations

from batrules.shapes import cast
from batrules.skirmish.engine.compiled import Op

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


def parts_of(whole: object, closed: Sequence[str] = ()) -> Iterator[object]:
    """Every list, word and number in it, however nested, in no set order.

    A formula with one of the `closed` operators gives only that operator. This does not recurse,
    as the Pico's stack is shallow.
    """
    left = [whole]
    while left:
        part = left.pop()
        yield part
        if part and isinstance(part, list):
            left += part[:1] if part[0] in closed else part


def ops_among(whole: object, ids: Sequence[str]) -> list[Op]:
    """Its ops that have one of these ids, down every branch."""
    found = []
    for part in parts_of(whole):
        op = cast("Op", part)
        if part and isinstance(part, list) and op[Op.id] in ids:
            found.append(op)
    return found
