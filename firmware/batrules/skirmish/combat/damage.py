"""Damage on its way to a card: rules react, armour takes its share, and the rest is marked."""

from __future__ import annotations

from batrules.skirmish.combat import knockouts
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, roster, windows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.questions import Option


def inflict(game: Draft, model: str, injury: int, stun: int, cause: dict[str, Any]) -> None:
    """Damage that is no attack. `cause` may hold the `actor`, and `rules` as of a weapon."""
    if roster.in_play(game, model):
        cause["target"] = model
        event = events.start(game, cause)
        deal(game, event, *Harm(events.scene_of(game, event)).converted(injury, stun))
        events.finish(game, event)


def deal(game: Draft, event: str, injury: int, stun: int) -> None:
    _set_amount(game, event, injury, stun)
    if injury or stun:
        windows.open_for(game, event, "damage")
    game.then(reduce, event)


def _set_amount(game: Draft, event: str, injury: int, stun: int) -> None:
    game.set(event, "injury", injury)
    game.set(event, "stun", stun)
    name = roster.name(game, game.get(event, "target"))
    game.set(event, "summary", "%s takes %s" % (name, describe(injury, stun)))


def describe(injury: int, stun: int) -> str:
    parts = ["%d %s" % (n, kind) for n, kind in ((injury, "Injury"), (stun, "Stun")) if n]
    return ", ".join(parts) or "no damage"


def mixes(injury: int, stun: int, count: int) -> list[Option]:
    """The ways to pick `count` of these markers. Each is its Injury, and the most comes first."""
    injuries = range(min(count, injury), max(0, count - stun) - 1, -1)
    return [(n, describe(n, count - n), "") for n in injuries]


def reduce(game: Draft, event: str) -> None:
    injury, stun = game.get(event, "injury"), game.get(event, "stun")
    if injury or stun:
        injury, stun, soaked = Harm(events.scene_of(game, event)).reduced(injury, stun)
        game.add(game.get(event, "target"), "soaked", soaked)
        _set_amount(game, event, injury, stun)
        if injury or stun:
            windows.open_for(game, event, "wound")
        game.then(take, event)
    elif game.get(event, "fatal"):
        game.then(knockouts.settle, event)


def take(game: Draft, event: str) -> None:
    model = game.get(event, "target")
    injury, stun = game.get(event, "injury"), game.get(event, "stun")
    _set_amount(game, event, injury, stun)
    game.note(game.get(event, "summary"))
    on_card = Harm(events.scene_of(game, event)).after(injury, stun)
    game.set(model, "injury", on_card[0])
    game.set(model, "stun", on_card[1])
    if injury or stun:
        windows.open_for(game, event, "damaged")
    game.then(knockouts.settle, event)
