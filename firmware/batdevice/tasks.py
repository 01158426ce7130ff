"""What a flow awaits besides a screen: another flow, or a call that needs the whole stack.

The app keeps running flows in a list of its own, so one that awaits another uses none of
MicroPython's shallow call stack.
"""

from __future__ import annotations

from batrules import modules
from batrules.shapes import Generic, T, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator
    from typing import Any

    from batdevice.flows import GameFlows
    from batdevice.table import Table
    from batrules.calls import Arguments

    Flow = Coroutine[Any, None, T]

FLOWS = "batdevice.flows."


class Task(Generic[T]):
    """`await Task(prompts.anyway, title, reason)` runs `prompts.anyway(table, title, reason)`.

    The build writes the flow's name in place of the function, so the box loads its module only
    when the task starts. Where two flows open each other, one imports the other in a function.
    """

    result: T
    secret = ""  # the only side that may see its screens, and those of the flows that it runs

    def __init__(
        self, flow: Callable[[Table, *Arguments], Flow[T]], *arguments: *Arguments
    ) -> None:
        self.flow: Callable[..., Flow[T]] | str = flow
        self.arguments: tuple[object, ...] = arguments

    def only_for(self, side: str) -> Task[T]:
        self.secret = side
        return self

    def start(self, table: Table) -> Flow[T]:
        flow = self.flow
        if isinstance(flow, str):
            module, name = (FLOWS + flow).rsplit(".", 1)
            flow = cast("Callable[..., Flow[T]]", getattr(modules.load(module), name))
        return flow(table, *self.arguments)

    def __await__(self) -> Generator[Task[T], None, T]:
        yield self
        return self.result

    __iter__ = __await__  # MicroPython's name for it


class Call(Generic[T]):
    """`await Call(function, *arguments)` has the main loop call it, since rules need the stack.

    If memory runs out it is called again, so a call that fails must have changed nothing.
    """

    result: T
    error: Exception | None = None

    def __init__(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> None:
        self.function: Callable[..., T] = function
        self.arguments: tuple[object, ...] = arguments

    def __await__(self) -> Generator[Call[T], None, T]:
        yield self
        if self.error:
            raise self.error
        return self.result

    __iter__ = __await__


def flows_of(kind: str) -> GameFlows:
    """The package of flows for this kind of game, which is named in `batrules.GAMES`."""
    return cast("GameFlows", modules.load(FLOWS + kind))
