"""Between a step's function, which code names, and its id, which is stored. See `batrules.ids`."""

from __future__ import annotations

from batrules import modules
from batrules.shapes import Listed, Slot, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVarTuple

    from batrules.draft import Draft

    Arguments = TypeVarTuple("Arguments")


class StepCall(Listed):
    """A step's id and then its arguments, as a journal stores them. `call_to` checks them."""

    step: Slot[str]


def call_to(step: Callable[[Draft, *Arguments], None], *arguments: *Arguments) -> StepCall:
    given: tuple[object, ...] = arguments
    return cast("StepCall", [id_of(step)] + list(given))


def as_list(call: StepCall) -> list[Any]:
    """For the few that pass a call on without knowing its step."""
    return cast("list[Any]", call)


def id_of(function: Callable[..., object]) -> str:
    """A module that holds a step cannot call this while it loads, since the table imports it."""
    id: str = modules.load("batrules.ids").ID_OF[function]
    return id


def _in_the_table(table: str, id: str) -> Callable[..., object]:
    function: Callable[..., object] = modules.load("batrules.ids").TABLES[table][id]
    return function


# The function with this id, among a game's steps, "ops", "costs" or "words".
# The Pico looks on its flash.
find: Callable[[str, str], Callable[..., object]] = _in_the_table
