"""Flows are named, not imported: each is loaded when it is wanted and can be unloaded after.

The app keeps running flows on a stack of its own, so one that calls another uses none of
MicroPython's shallow call stack.
"""

from __future__ import annotations

from batrules import modules
from batrules.fields import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from batrules.game import Game

FLOWS = "batdevice.flows."


class Task:
    """`await Task("module.function", *arguments)` runs `function(table, *arguments)`."""

    result: Any = None

    def __init__(self, name: str, *arguments: Any) -> None:
        self.name = name
        self.arguments = arguments

    def __await__(self) -> Generator[Task, None, Any]:
        yield self
        return self.result

    __iter__ = __await__  # MicroPython's name for it


class Call:
    """`await Call(function, *arguments)` has the main loop call it, since rules need the stack."""

    result: Any = None
    error: Exception | None = None

    def __init__(self, function: Callable[..., Any], *arguments: Any) -> None:
        self.function = function
        self.arguments = arguments

    def run(self, make_room: Callable[[], None]) -> bool:
        """Returns False if memory ran out twice. A call that fails must have changed nothing."""
        for second in (False, True):
            if second:
                make_room()
            try:
                self.result, self.error = self.function(*self.arguments), None
            except Exception as error:
                self.error = error
            if not isinstance(self.error, MemoryError):
                return True
        return False

    def __await__(self) -> Generator[Call, None, Any]:
        yield self
        if self.error:
            raise self.error
        return self.result

    __iter__ = __await__


def load(name: str) -> Any:
    """The thing called "module.name", from the module of that name under `flows`."""
    module, attribute = (FLOWS + name).rsplit(".", 1)
    return getattr(modules.load(module), attribute)


def at_hand(game: Game) -> list[str]:
    """The modules that this game keeps loaded, with all they import. The first matters most."""
    kind = game.header.game
    found: list[str] = load(kind + ".at_hand")(game) + [FLOWS + kind, FLOWS + "menu"]
    if not game.text("game", Progress.phase):
        found += [FLOWS + "home", FLOWS + kind + ".new_game"]
    return found
