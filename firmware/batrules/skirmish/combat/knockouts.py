"""A model whose markers have reached a skill: KO or a Casualty, and what follows."""

from __future__ import annotations

from batrules import watching
from batrules.shapes import Count
from batrules.skirmish.combat import bosses, condition
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN, Harm
from batrules.skirmish.engine import events, lookup, roster, windows
from batrules.skirmish.engine.state import Event, Fall, Mark, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft

_MOST_LOST = 3  # what rules can take from Willpower or Endurance between them


def recheck(game: Draft, model: str) -> None:
    """A skill may have fallen to the markers on the card. Only a model near its limits can drop."""
    for field, skill in ((Model.stun, "willpower"), (Model.injury, "endurance")):
        taken = game.get(model, field)
        if taken and taken + _MOST_LOST >= lookup.printed(game, model, skill):
            game.then(check, model)
            return


def check(game: Draft, model: str) -> None:
    """See whether the markers on a card still leave the model standing."""
    for fields in game.state.values():
        if Event.together in fields and fields[Event.target] == model:
            return  # the attack under way will, and its attacker has the credit
    event = events.start(game, Event(target=model))
    game.then(settle, event)
    events.finish(game, event)


def remove(game: Draft, model: str, actor: str = "", effect: str = "") -> None:
    """Make the model a Casualty outright, by this `effect` if it is one."""
    event = events.start(game, Event(target=model, actor=actor, fatal=1, effect=effect))
    game.then(settle, event)
    events.finish(game, event)


def settle(game: Draft, event: str) -> None:
    """If the event's target is about to drop, rules have a chance to stop that."""
    model = game.text(event, Event.target)
    fate = game.text(event, Event.how) if game.get(event, Event.together) else ""
    fate = fate or fate_of(game, event)
    game.set(event, Event.together, 0)
    if fate and not (game.get(model, Count(fate)) or game.get(model, Model.casualty)):
        game.set(event, Event.fatal, 0)
        game.set(event, Event.how, fate)
        watching.start(game, event)
        windows.open_for(game, event, "dropping")
        game.then(drop, event)
        game.then(remember, event, fate, game.get(model, condition.markers_for(fate)))


def fate_of(game: Draft, event: str) -> str:
    """What the card of the event's target comes to: "casualty", "ko" or ""."""
    harm = Harm(events.scene_of(game, event))
    return "casualty" if game.get(event, Event.fatal) else harm.fate(harm.injury, harm.stun)


def remember(game: Draft, event: str, how: str, markers: int) -> None:
    fall = Fall(how, markers, watching.finish(game, event))
    condition.remember(game, game.text(event, Event.target), fall)


def drop(game: Draft, event: str) -> None:
    model, how = game.text(event, Event.target), game.text(event, Event.how)
    if game.get(event, Event.cancelled):
        game.set(event, Event.cancelled, 0)
        if how == "casualty":
            game.then(spared, event)
        return
    if game.get(model, Model.casualty):
        return
    game.note("%s is %s" % (roster.name(game, model), "KO" if how == "ko" else "a Casualty"))
    condition.drop(game, model, how)
    windows.open_for(game, event, "ko" if how == "ko" else "removed")
    if how == "casualty":
        game.then(bury, model)
    kept = [mark for mark in game.items(model, Model.marks) if mark[Mark.rule] != KNOCKED_DOWN]
    game.set(model, Model.marks, kept)
    game.then(bereave, model)


def spared(game: Draft, event: str) -> None:
    """A model that a rule has saved from being a Casualty may still be knocked out."""
    harm = Harm(events.scene_of(game, event))
    if harm.fate(0, harm.stun) and not harm.was_ko:
        game.set(event, Event.how, "ko")
        windows.open_for(game, event, "dropping")
        game.then(drop, event)


def bury(game: Draft, model: str) -> None:
    """A Casualty's marks go, and its crew may need a Boss."""
    if not game.get(model, Model.casualty):
        return
    kept = [mark for mark in game.items(model, Model.marks) if mark[Mark.until] == "game"]
    game.set(model, Model.marks, kept)
    side = roster.owner(model)
    if game.text(side, Side.boss) == model:
        bosses.choose_heir(game, side)


def bereave(game: Draft, model: str) -> None:
    """Friends may have drawn Willpower from a model that is now down or gone."""
    for friend in roster.standing(game, roster.side_of(game, model)):
        recheck(game, friend)
