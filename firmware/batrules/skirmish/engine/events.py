"""Something in progress that rules may react to. It is an entity until it is over."""

from __future__ import annotations

from batrules.shapes import cast
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.shapes import Unchecked


def start(game: Draft, fields: Event) -> str:
    """The new event's name. Follow its steps with `finish`."""
    name, number = "e0", 0
    while name in game.state:
        number += 1
        name = "e%d" % number
    game.set(name, Event.open, 1)
    for field in sorted(cast("Iterable[Unchecked]", fields)):
        game.set(name, field, fields[field])
    return name


def finish(game: Draft, event: str) -> None:
    game.then(close, event)


def close(game: Draft, event: str) -> None:
    for call in game.items(event, Event.afterwards):
        game.then_call(call)
    game.clear(event)


def scene_of(game: Game, event: str) -> Scene:
    return Scene(game, cast("Event | None", game.state.get(event)))
