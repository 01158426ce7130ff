"""Actions that a model gives up, gets back, has for free or gains, and waiting for one to end."""

from __future__ import annotations

from batrules.calls import StepCall, as_list, call_to, id_of
from batrules.skirmish.activation import acting, late_audacity, out_of_turn
from batrules.skirmish.engine import events, roster, windows
from batrules.skirmish.engine.natures import CHANGES_NOTHING, nature
from batrules.skirmish.engine.state import Event, Match, Model
from batrules.skirmish.ops import flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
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


def earn_another(script: Script, who: str) -> None:
    """At `used`: an extra Special action of another rule, unless such an action paid for this."""
    game, earned = script.draft, acting.SPECIAL_BUT + script.event[Event.rule]
    had = game.items(who, Model.had_slots)
    if not [slot for slot in had if slot.startswith(acting.SPECIAL_BUT) and slot != earned]:
        game.set(who, Model.slots, list(game.items(who, Model.slots)) + [earned])
        script.say(who, "an extra special action, a different one")


@nature(CHANGES_NOTHING)
def await_the_end(script: Script, who: str) -> None:
    """The moment `afterwards` comes for `who`, once, when the action under way is over.

    Outside an attack or a rule's action, it comes when the event is.
    """
    game, last = script.draft, script.event_name
    for call in reversed(game.under_way()):
        if call[StepCall.step] == id_of(out_of_turn.command):  # beneath is another action
            break
        if call[StepCall.step] in (id_of(events.close), id_of(acting.go_ahead)):
            event = as_list(call)[1]
            if game.get(event, Event.attack) or game.text(event, Event.action):
                last = event
    telling, waiting = call_to(tell_of_the_end, who), list(game.items(last, Event.afterwards))
    if telling not in waiting:
        game.set(last, Event.afterwards, waiting + [telling])


def tell_of_the_end(game: Draft, model: str) -> None:
    windows.announce(game, "afterwards", Event(actor=model, title=roster.name(game, model)))


def gain_audacity(script: Script, who: str) -> None:
    """A model that is in its own activation has its actions counted again."""
    game = script.draft
    if not game.get(who, Model.audacity):
        game.set(who, Model.audacity, 1)
        script.say(who, "+1 Audacity")
        activating = game.text("game", Match.active) == who != game.text("game", Match.commanded)
        if activating and game.get("game", Match.counting):
            game.then(late_audacity.count_again, who)
