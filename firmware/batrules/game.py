"""A game's state: entities with fields, changed only by applying records.

Values are integers, strings and lists, and a list is never changed in place. Anything empty is
absent and reads as 0, so equal games have equal states. `batrules.fields` declares the fields
that every game has, and each game's `state` module its own.
"""

from __future__ import annotations

from batrules.formats.records import Change
from batrules.shapes import cast, overload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Literal

    from batrules.calls import StepCall
    from batrules.formats.packs import Pack
    from batrules.formats.records import Header, Record
    from batrules.shapes import Field, T

SIDES = ("A", "B")


class Game:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.state: dict[str, dict[str, Any]] = {}
        self.records = 0  # the number of the last one applied
        self.packs: dict[str, Pack] = {}  # by side; only rules need them, readers never do
        # What rules have worked out. An entry named after a field goes when that field changes.
        self.memo: dict[str, Any] = {}

    @overload
    def get(self, entity: str, field: Field[int]) -> int: ...
    @overload
    def get(self, entity: str, field: Field[T]) -> T | Literal[0]: ...
    def get(self, entity: str, field: Field[T]) -> object:
        fields = self.state.get(entity)
        return fields.get(field, 0) if fields else 0

    def text(self, entity: str, field: Field[str]) -> str:
        """A field that holds a string, which reads as "" when it is absent."""
        fields = self.state.get(entity)
        return cast("str", fields.get(field, "")) if fields else ""

    def items(self, entity: str, field: Field[list[T]]) -> Sequence[T]:
        """A field that holds a list, which reads as an empty one when it is absent."""
        fields = self.state.get(entity)
        return cast("Sequence[T]", fields.get(field, ())) if fields else ()

    def under_way(self) -> list[StepCall]:
        """The steps that are unfinished, by their depth. The last is the next to run."""
        stack = self.state.get("stack", {})
        return [stack[str(depth)] for depth in range(len(stack))]

    def _put(self, entity: str, field: str, value: object) -> None:
        if field in self.memo:
            del self.memo[field]
        fields = self.state.get(entity)
        if value and fields:
            fields[field] = value
        elif value:
            self.state[entity] = {field: value}
        elif fields and field in fields:
            del fields[field]
            if not fields:
                del self.state[entity]


def apply(game: Game, record: Record) -> None:
    """Make the record's changes. No rule runs, so a rule fix cannot alter an old game."""
    for change in record.changes:
        game._put(change[Change.entity], change[Change.field], change[Change.new])
    game.records = record.number


def opponent(side: str) -> str:
    return "B" if side == "A" else "A"
