"""Damage on its way to a card: rules react, armour takes its share, and the rest is marked."""

from __future__ import annotations

from batrules.skirmish.combat import knockouts
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, roster, windows
from batrules.skirmish.engine.state import Event, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.questions import Option


def inflict(game: Draft, model: str, injury: int, stun: int, cause: Event) -> None:
    """Damage that is no attack. `cause` may hold the `actor`, and `rules` as of a weapon."""
    if roster.in_play(game, model):
        cause[Event.target] = model
        event = events.start(game, cause)
        deal(game, event, *Harm(events.scene_of(game, event)).converted(injury, stun))
        events.finish(game, event)


def deal(game: Draft, event: str, injury: int, stun: int) -> None:
    _set_amount(game, event, injury, stun)
    if injury or stun:
        windows.open_for(game, event, "damage")
    game.then(reduce, event)


def reduce(game: Draft, event: str) -> None:
    """Armour takes its share of what the reactions have left."""
    injury, stun = game.get(event, Event.injury), game.get(event, Event.stun)
    if injury or stun:
        injury, stun, soaked = Harm(events.scene_of(game, event)).reduced(injury, stun)
        game.add(game.text(event, Event.target), Model.soaked, soaked)
        _set_amount(game, event, injury, stun)
        if injury or stun:
            windows.open_for(game, event, "wound")
        game.then(take, event)
    elif game.get(event, Event.fatal) and not game.get(event, Event.together):
        game.then(knockouts.settle, event)


def take(game: Draft, event: str) -> None:
    """The markers go on the card."""
    model = game.text(event, Event.target)
    injury, stun = game.get(event, Event.injury), game.get(event, Event.stun)
    _set_amount(game, event, injury, stun)
    game.note(game.text(event, Event.summary))
    all_injury, all_stun = Harm(events.scene_of(game, event)).after(injury, stun)
    game.set(model, Model.injury, all_injury)
    game.set(model, Model.stun, all_stun)
    if injury or stun:
        windows.open_for(game, event, "damaged")
    if not game.get(event, Event.together):
        game.then(knockouts.settle, event)


def _set_amount(game: Draft, event: str, injury: int, stun: int) -> None:
    game.set(event, Event.injury, injury)
    game.set(event, Event.stun, stun)
    name = roster.name(game, game.text(event, Event.target))
    game.set(event, Event.summary, "%s takes %s" % (name, describe(injury, stun)))


def describe(injury: int, stun: int) -> str:
    parts = ["%d %s" % (n, kind) for n, kind in ((injury, "Injury"), (stun, "Stun")) if n]
    return ", ".join(parts) or "no damage"


def mixes(injury: int, stun: int, count: int) -> list[Option[int]]:
    """The ways to pick `count` of these markers. Each is its Injury, and the most comes first."""
    injuries = range(min(count, injury), max(0, count - stun) - 1, -1)
    return [(n, describe(n, count - n), "") for n in injuries]
