"""What the players may set at any time: the last round, the clock, and any field outright."""

from __future__ import annotations

from batrules.shapes import Count
from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def last_round(game: Draft, number: int) -> None:
    game.set("game", Match.last_round, number)


def pause(game: Draft, paused: int) -> None:
    game.set("game", Match.paused, paused)


def correct(game: Draft, entity: str, values: list[tuple[str, int]]) -> None:
    """Set fields outright, with none of the consequences that the rules would give them."""
    for field, value in values:
        game.set(entity, Count(field), value)
    game.mark()
