"""One attack that reaches several models: by a template, a split, or a guard that steps in."""

from __future__ import annotations

from batrules.skirmish.combat import hits, knockouts
from batrules.skirmish.engine import windows
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def land_together(game: Draft, names: list[str]) -> None:
    """Each model takes all its hits as one, and all have their damage before any of them drops."""
    names = [name for name in names if not game.get(name, Event.cancelled)]
    taking: dict[str, str] = {}  # each model's event: its own, if the attack reached it too
    taken = [name for name in names if _was_taken(game, name)]
    for name in [name for name in names if name not in taken] + taken:
        first = taking.setdefault(game.text(name, Event.target), name)
        if first != name:
            _merge(game, name, first)
    names = [name for name in names if not game.get(name, Event.merged)]
    for name in names:
        game.set(name, Event.together, 1)
        if game.get(name, Event.hits):
            windows.open_for(game, name, "landed")
    for name in names:
        game.then(hits.deal_damage, name)
    game.then(drop_together, names)


def _was_taken(game: Draft, event: str) -> bool:
    return game.text(event, Event.aimed_at) not in ("", game.text(event, Event.target))


def _merge(game: Draft, event: str, into: str) -> None:
    game.set(event, Event.merged, 1)
    game.add(into, Event.hits, game.get(event, Event.hits))
    for flag in (Event.critical, Event.strength_missed):
        game.set(into, flag, game.get(into, flag) or game.get(event, flag))
    game.set(into, Event.saved, game.get(into, Event.saved) and game.get(event, Event.saved))


def drop_together(game: Draft, names: list[str]) -> None:
    """Every card is read first, so that one model's fall cannot save another."""
    for name in names:
        game.set(name, Event.how, knockouts.fate_of(game, name))
        game.then(knockouts.settle, name)
    for name in names:
        hits.bring(game, name, game.items(name, Event.landing))


def resolve(game: Draft, event: str) -> None:
    """A guard takes only the hits. The other model was still attacked, and made the blocks."""
    guard, blocked = game.text(event, Event.target), game.get(event, Event.blocked)
    if not game.get(event, Event.merged):
        game.then(tell, event, game.text(event, Event.actor), blocked)
        game.then(tell, event, guard, 0)
    game.then(tell, event, game.text(event, Event.aimed_at), blocked)


def tell(game: Draft, event: str, model: str, blocked: int) -> None:
    """Open the last window for one model, with the event as that model has had it."""
    if model == game.text(event, Event.aimed_at):
        game.set(event, Event.target, model)
        for field in (Event.hits, Event.critical, Event.injury, Event.stun, Event.redirected):
            game.set(event, field, 0)
    game.set(event, Event.heard_by, model)
    game.set(event, Event.blocked, blocked)
    windows.open_for(game, event, "resolved")
