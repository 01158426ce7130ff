"""Actions that a model gives up, gets back, has for free or gains with late Audacity."""

from __future__ import annotations

from batrules.skirmish.activation import acting, late_audacity
from batrules.skirmish.engine import events, windows
from batrules.skirmish.engine.state import Event, Match, Model
from batrules.skirmish.ops import flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script


def pay(script: Script, who: str, kind: Term, cancels: int = 1) -> None:
    """The model gives up an action of this kind.

    If the box counts actions and it has none to give, the ops that follow are dropped. With
    `cancels`, what it began is cancelled too.
    """
    game = script.draft
    before = len(game.items(who, Model.slots))
    if before > game.get(who, Model.lost):
        acting.spend(game, who, script.word(kind))
    if game.get("game", Match.counting) and len(game.items(who, Model.slots)) == before:
        game.set(script.event_name, Event.cancelled, cancels)
        script.rest = []
        refund(script, who)
        script.say(who, "no action to spare for " + script.title())
    else:
        script.say(who, "gives up an action for " + script.title())


def refund(script: Script, who: str) -> None:
    """Give back the very action that was spent on what is now called off."""
    if Event.slots in script.event:
        script.draft.set(who, Model.slots, script.event[Event.slots])
    elif Event.enemy_suspect in script.event and Event.rule not in script.event:
        script.draft.set(who, Model.slots, script.game.get(who, Model.had_slots))


def remember_actions(script: Script, who: str) -> None:
    """At `action`: a Reveal can be stopped after that moment, and `refund` then needs this."""
    script.draft.set(who, Model.had_slots, script.event.get(Event.slots) or [])


def waive(script: Script, who: str, kind: Term, deed: Term = 0) -> None:
    """The ops that follow are a free action of this kind: rules hear of it, and may cancel it."""
    game = script.draft
    slots = list(game.items(who, Model.slots))
    fields = Event(actor=who, action=script.word(kind), deed=script.word(deed), slots=slots)
    event = events.start(game, fields)
    windows.open_for(game, event, "action")
    game.then(flow.go_on, event, script.event_name, script.context(), script.rest)
    script.rest = []


def gain_audacity(script: Script, who: str) -> None:
    """A model that is in its own activation has its actions counted again."""
    game = script.draft
    if not game.get(who, Model.audacity):
        game.set(who, Model.audacity, 1)
        script.say(who, "+1 Audacity")
        activating = game.text("game", Match.active) == who != game.text("game", Match.commanded)
        if activating and game.get("game", Match.counting):
            game.then(late_audacity.count_again, who)
