"""Collecting all that an event leads to, over however many records it takes."""

from __future__ import annotations

from batrules.formats.records import Change
from batrules.shapes import Field, Keyed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


class Watched(Keyed):
    """The fields that a watched event has for this."""

    watched: Field[int] = Field("watched")
    so_far: Field[list[Change]] = Field("so_far")  # in the records before this one


def start(game: Draft, event: str) -> None:
    game.set(event, Watched.watched, 1)
    game.watching[event] = game.count_changes()


def finish(game: Draft, event: str) -> list[Change]:
    """What has changed on the table since `start`."""
    changes = _since_start(game, event)
    game.set(event, Watched.watched, 0)
    game.set(event, Watched.so_far, 0)
    return changes


def carry_over(game: Draft) -> None:
    """The record ends at a question, so each watched event keeps what it has led to."""
    for event in [name for name, fields in game.state.items() if Watched.watched in fields]:
        # Something that the players begin while the question is open is no part of the event.
        if event in game.watching or not game.record.action:
            game.set(event, Watched.so_far, _since_start(game, event))


def on_the_table(changes: list[Change]) -> list[Change]:
    """Those of the game, a side or a model. The last two have names that start with a capital."""
    return [each for each in changes if each[Change.entity] < "a" or each[Change.entity] == "game"]


def _since_start(game: Draft, event: str) -> list[Change]:
    changes = [change.copy() for change in game.items(event, Watched.so_far)]
    for change in on_the_table(game.changes(game.watching.get(event, 0))):
        entity, field = change[Change.entity], change[Change.field]
        same = [
            old for old in changes if (old[Change.entity], old[Change.field]) == (entity, field)
        ]
        if same:
            same[0][Change.new] = change[Change.new]
        else:
            changes.append(change)
    return [change for change in changes if change[Change.old] != change[Change.new]]
