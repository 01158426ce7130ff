"""An activation with cards: it starts, the model takes its actions, and it ends on NEXT.

The players `begin` it, `act` for each action and `finish` at the end. Either of the last two begins
it if need be, and that always comes before the action is judged. An action's kind is "move",
"attack", "manipulate", "special", "any" or FREE, and says which of the model's slots can pay.
"""

from __future__ import annotations

from batrules.calls import StepCall, as_list, call_to, id_of
from batrules.questions import Choice
from batrules.shapes import Listed, Slot, cast
from batrules.skirmish.activation import alternation, manipulate, movement, no_model
from batrules.skirmish.combat import attack, interrupted, wearing_off
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN
from batrules.skirmish.engine import (
    affects,
    events,
    lookup,
    marks,
    roster,
    rulebooks,
    skills,
    uses,
    windows,
)
from batrules.skirmish.engine.compiled import Rule, Use
from batrules.skirmish.engine.expressions import SUSPECTS
from batrules.skirmish.engine.scene import Scene, blame, total
from batrules.skirmish.engine.script import Script
from batrules.skirmish.engine.state import Event, Match, Model, Side
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Modifier, Value

FREE = "free"  # the kind of what costs no action
# The slots that can pay for each kind of action, the narrowest first.
_PAID_BY = {
    "move": ("move", "any"),
    "attack": ("attack", "tactical", "any"),
    "manipulate": ("manipulate", "tactical", "any"),
    "special": ("special", "any"),
    "any": ("move", "special", "manipulate", "attack", "tactical", "any"),
}
SPECIAL_BUT = "special, not "  # with a rule's name: a slot for any other Special action
_BANS = {kind: "cannot_" + kind for kind in _PAID_BY}


class ActCall(Listed):
    """The call of each action that `options` gives."""

    step: Slot[str]
    model: Slot[str]
    kind: Slot[str]
    call: Slot[StepCall]  # what the model then does


def options(game: Game, model: str, of_rules: bool = True) -> list[Action]:
    """The model's own actions, with those that rules give it if `of_rules`.

    Each refusal is only the action's: see `why_not_act` as well.
    """
    scene, found = Scene(game, Event(actor=model)), []
    bans, subject = scene.modifiers(model, affects.TURN), roster.name(game, model)

    def offer(label: str, kind: str, refusal: str, call: StepCall) -> None:
        action = Action.of(label, act, model, kind, call)
        action.subject = subject
        action.refusal = _why_not(game, model, kind, bans) or refusal
        found.append(action)

    offer("Attack", "attack", "", call_to(attack.declare, model))
    lent = []  # by other models' rules; these go last
    for me in scene.bearers(model, affects.ACTIONS) if of_rules else ():
        for name, value, source, rule in scene.rules(me, affects.ACTIONS, me != model):
            scene.read_as(me, model, name, value, source)
            for index, use in enumerate(rule.get(Rule.actions, ())):
                if not scene.reaches(use[Use.scope], model) or name in scene.without(me):
                    continue
                scene.event[Event.paying] = use[Use.on] if use[Use.on] != "any" else FREE
                label, refusal = uses.label(scene, use), uses.why_not(scene, use)
                if use[Use.on] != FREE and lookup.has(game, model, [KNOCKED_DOWN]):
                    refusal = KNOCKED_DOWN
                refusal = _who_bars(bans, name) or refusal
                if use[Use.on] == "special" and not _has_slot(game, model, "special", FREE, name):
                    refusal = refusal or "It has to be a different one"
                call = call_to(use_rule, model, name, value, source, index, me)
                offer(label, use[Use.on], refusal, call)
                found[-1].rule = (name, value, source or me)
                if me != model:
                    lent.append(found.pop())
    surfaced = marks.times_used(game, model, marks.SEWER)
    refusal = "It came through a Sewer" if marks.is_stuck(game, model) else ""
    offer("Move", "move", blame(bans, "no_move_action") or refusal, call_to(movement.move, model))
    side = roster.side_of(game, model)
    placed, rulebook = game.get(side, Side.suspects), rulebooks.of(game)
    # The limit is slow to work out, so that waits until the usual number are placed.
    full = placed >= SUSPECTS and placed >= skills.suspect_limit(game, side)
    refusal = "%d are placed" % placed if full and not rulebook.replaces_suspects else ""
    refusal = blame(bans, "cannot_place") or refusal
    offer(rulebook.place + " a Suspect", "manipulate", refusal, call_to(manipulate.place, model))
    refusal = blame(bans, "cannot_reveal")
    offer("Reveal a Suspect", "manipulate", refusal, call_to(manipulate.reveal, model))
    refusal = "One Sewer a round" if surfaced else ""
    refusal = "Its Upgrade card" if lookup.is_upgraded(game, model) else refusal
    refusal = blame(bans, "cannot_use_sewers", "cannot_move") or refusal
    offer("Enter a Sewer", "manipulate", refusal, call_to(manipulate.sewer, model))
    offer("Smash a Streetlamp", "attack", "", call_to(no_model.streetlamp, model))
    return found + lent


def _who_bars(bans: list[Modifier], rule: str) -> str:
    """The rule that keeps the model from using this one, or ""."""
    for source, stat, barred in bans:
        if stat == "cannot_use" and barred == rule:
            return source
    return ""


def _why_not(game: Game, model: str, kind: str, bans: list[Modifier]) -> str:
    if kind == FREE:
        return blame(bans, "cannot_free")
    source = blame(bans, "cannot_act", _BANS[kind])
    return source or ("" if _has_slot(game, model, kind) else "No action left for it")


def _has_slot(game: Game, model: str, kind: str, first: str = FREE, rule: str = "") -> bool:
    """Whether it could pay for an action of this kind and `rule`, after one of the kind `first`."""
    counted = game.get("game", Match.counting) or game.text("game", Match.suspended)
    if not counted or game.text("game", Match.active) != model:
        return True
    slots = list(game.items(model, Model.slots))
    for each in (kind,) if first == FREE else (first, kind):
        usable = _usable(slots, each, rule)
        if not usable or len(slots) <= game.get(model, Model.lost):
            return False
        slots.remove(usable[0])
    return True


def _usable(slots: list[str], kind: str, rule: str) -> list[str]:
    """Those that can pay for an action of this kind and rule, the narrowest first."""
    found = []
    for slot in slots if "special" in _PAID_BY[kind] else ():
        if slot.startswith(SPECIAL_BUT) and slot != SPECIAL_BUT + rule and slot not in found:
            found.append(slot)
    return found + [slot for slot in _PAID_BY[kind] if slot in slots]


def has_left(scene: Scene, model: str, kind: str) -> bool:
    """For a declaration. In an action's conditions, that action is counted as paid for."""
    paying = scene.event.get(Event.paying) if model == scene.it else None
    return _has_slot(scene.game, model, kind, paying or FREE)


def why_not_act(game: Game, model: str) -> str:
    active = game.text("game", Match.active)
    if active == model:
        return roster.why_idle(game, model)
    if active:
        return roster.name(game, active) + " is still acting"
    return alternation.why_not_activate(game, model)


def begin(game: Draft, model: str) -> None:
    game.refuse(why_not_act(game, model))
    _take_over(game, model)


def act(game: Draft, model: str, kind: str, call: StepCall) -> None:
    """Take one action, starting the model's activation if this is its first."""
    refusal = why_not_act(game, model)
    game.refuse(refusal)
    _take_over(game, model)
    game.then(perform, model, kind, call, int(bool(refusal)))


def finish(game: Draft, model: str, purpose: str = "") -> None:
    """End the model's activation, even one in which it has done nothing.

    With the `purpose` "done", rules are told if it begins only to end, and so needs no actions.
    """
    begun = game.text("game", Match.active) == model
    game.refuse("" if begun else why_not_act(game, model))
    bans = [] if begun else _bans(game, model)
    if purpose and not (bans or game.text("game", Match.active)):
        game.then(start, model, purpose)
    else:
        _take_over(game, model)
    if bans:
        game.then(finish_if_barred, model, bans)
    else:
        game.then(wind_up, model)


def finish_if_barred(game: Draft, model: str, bans: list[str]) -> None:
    """If starting has lifted one of its `bans`, the model stays to take its actions."""
    still = _bans(game, model)
    if roster.why_idle(game, model) or all(ban in still for ban in bans):
        game.then(wind_up, model)
    else:
        game.note(roster.name(game, model) + " can act now")


def _bans(game: Game, model: str) -> list[str]:
    stats = ["cannot_act"] + list(_BANS.values())
    return sorted([stat for _, stat, _ in Scene(game).modifiers(model, affects.TURN, stats)])


def _take_over(game: Draft, model: str) -> None:
    """Make this the acting model. Another is only acting still if the players have overruled."""
    active = game.text("game", Match.active)
    if active != model:
        if active:
            game.then(wind_up, active)
        game.then(start, model)


def start(game: Draft, model: str, purpose: str = "") -> None:
    game.set("game", Match.active, model)
    game.set(model, Model.goes_next, 0)
    game.set(model, Model.attacked, 0)  # an attack out of turn does not bind this activation's type
    wearing_off.expire(game, "own_activation", "", model)
    wearing_off.expire(game, "next_activation", "activation", model)
    if not roster.why_idle(game, model):  # the players may have overruled that
        event = Event(actor=model, purpose=purpose) if purpose else Event(actor=model)
        windows.announce(game, "activation", event)
    game.then(count_actions, model)


def count_actions(game: Draft, model: str) -> None:
    """After the activation's first triggers, which may have brought Audacity."""
    stats = ("lost_actions", "wild_tactical", "wild_special")
    found = Scene(game, Event(actor=model)).modifiers(model, affects.TURN, stats)
    slots = ["any"]
    if game.get(model, Model.audacity):
        tactical = "any" if total(found, "wild_tactical") else "tactical"
        slots = ["move", tactical, "any" if total(found, "wild_special") else "special"]
    game.set(model, Model.slots, slots + list(game.items(model, Model.slots)))
    game.set(model, Model.lost, total(found, "lost_actions"))


def perform(game: Draft, model: str, kind: str, call: StepCall, allowed: int = 0) -> None:
    """Unless it is `allowed` already, the action is judged now that the activation has begun."""
    refusal = "" if allowed else roster.why_idle(game, model)
    if not (allowed or refusal):
        refusal = _why_not_this(options(game, model, call[StepCall.step] == id_of(use_rule)), call)
    if game.stops(refusal):
        game.note("%s cannot: %s" % (roster.name(game, model), refusal))
    elif kind == FREE:
        game.then_call(call)
    elif kind == "any" and not allowed:  # a step that asks is run again, and would be judged again
        game.then(perform, model, kind, call, 1)
    else:
        # The event keeps the slots as they were, for a rule that gives the action back.
        slots = list(game.items(model, Model.slots))
        event = events.start(game, Event(actor=model, action=kind, slots=slots))
        game.set(event, Event.deed, call[StepCall.step].split(".")[-1])
        game.set(model, Model.just_moved, 0)
        rule = ""
        if call[StepCall.step] == id_of(use_rule):  # its Effort may yet be ruled out
            game.set(model, Model.had_slots, slots)
            _, _, rule = as_list(call)[:3]
        spend(game, model, kind, rule)
        windows.open_for(game, event, "action")
        game.then(go_ahead, event, call)


def _why_not_this(offered: list[Action], call: StepCall) -> str:
    for action in offered:
        if cast("ActCall", action.call)[ActCall.call] == call:
            return action.refusal
    return "It has no such action"


def go_ahead(game: Draft, event: str, call: StepCall) -> None:
    if not game.get(event, Event.cancelled):
        game.then_call(call)
    events.close(game, event)


def spend(game: Draft, model: str, kind: str, rule: str = "") -> None:
    """Use up the narrowest slot that can pay. For "any" action, the player may have a choice."""
    slots = list(game.items(model, Model.slots))
    usable = _usable(slots, kind, rule)
    if kind == "any" and game.get("game", Match.counting):
        spare = [(slot, slot[0].upper() + slot[1:], "") for slot in usable if slot != "any"]
        if spare[1:]:
            usable = [game.ask(Choice("slot", roster.side_of(game, model), "Spend which?", spare))]
    if usable:
        slots.remove(usable[0])
        game.set(model, Model.slots, slots)


def use_rule(
    game: Draft, model: str, name: str, value: Value, source: str, index: int, bearer: str = ""
) -> None:
    """Take the rule's action at `index`. The rule is another's if it has a `bearer`."""
    bearer = bearer or model
    use = lookup.rule(game, name, source or bearer)[Rule.actions][index]
    event = events.start(game, Event(actor=model, rule=name, action=use[Use.on]))
    script = Script(game, event)
    script.read_as(bearer, model, name, value, source)
    uses.run(script, use)
    windows.open_for(game, event, "used")
    events.finish(game, event)


def wind_up(game: Draft, model: str) -> None:
    """Rules react to the end of the activation while the model is still the acting one."""
    interrupted.drop_actions(game, model)
    windows.announce(game, "activated", Event(actor=model))
    game.then(end, model)


def end(game: Draft, model: str) -> None:
    wearing_off.expire(game, "activation")
    game.set(model, Model.slots, 0)
    game.set(model, Model.lost, 0)
    game.set(model, Model.moved, 0)
    game.set(model, Model.just_moved, 0)
    game.set(model, Model.attacked, 0)
    game.set("game", Match.active, 0)
    if game.get(model, Model.again):  # a marker serves only one of its activations
        game.add(model, Model.again, -1)
        game.set(model, Model.had_turn, 1)
        game.set(model, Model.audacity, 0)
    else:
        game.set(model, Model.done, 1)
    alternation.hand_over(game, roster.side_of(game, model))
    windows.announce(game, "handed_over", Event(actor=model))
