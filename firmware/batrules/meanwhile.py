"""Reaching an action that other steps have come after: to call it off, or to answer it."""

from __future__ import annotations

from batrules.draft import Draft, Given
from batrules.formats.records import Change
from batrules.shapes import Unchecked, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game
    from batrules.questions import Question


def call_off(game: Draft, changes: list[Change], secret: str) -> None:
    """Take back the changes that began an action, and leave those that have been made since."""
    game.record.secret = secret
    for change in changes:
        entity, field = change[Change.entity], Unchecked(change[Change.field])
        now = game.get(entity, field)
        game.set(entity, field, _without(change[Change.old], change[Change.new], now))


def _without(old: object, new: object, now: object) -> object:
    """What a field that is `now` would be, had it not gone from `old` to `new`."""
    if now in (new, old):
        return old
    if isinstance(old, int) and isinstance(new, int) and isinstance(now, int):
        return max(0, now + old - new)
    if isinstance(old or new, list):
        before, after, held = cast("list[list[object]]", [old or [], new or [], now or []])
        kept = [item for item in held if item in before or item not in after]
        return kept + [item for item in before if item not in after and item not in held]
    return now


def question_at(game: Game, depth: int) -> Question[object] | None:
    """What the waiting step at this depth asks, if anything, whatever lies on top of it."""
    draft, calls = Draft(game, lambda _: None), game.under_way()
    try:
        for above in range(depth + 1, len(calls)):
            draft.set("stack", Unchecked(str(above)), 0)
            draft.set("given", Unchecked(str(above)), 0)
        question = draft.run()
        return question if draft.under_way() == calls[: depth + 1] else None
    finally:
        draft.discard()


def answer_ahead(game: Draft, depth: int, side: str, key: str, value: object) -> None:
    """Leave the side's answer with the step at this depth, which finds it when its turn comes."""
    slot = Unchecked(str(depth))
    game.set("given", slot, list(game.items("given", slot)) + [Given(key, value)])
    game.record.secret = side
