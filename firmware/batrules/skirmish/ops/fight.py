"""Attacks and actions that a rule brings about, and changes to what is happening."""

from __future__ import annotations

from batrules.calls import StepCall, id_of
from batrules.questions import Choice
from batrules.shapes import Listed, Slot, cast
from batrules.skirmish.activation import acting, manipulate, out_of_turn
from batrules.skirmish.combat import aim, attack, damage, wearing_off
from batrules.skirmish.engine import affects, events, lookup, marks, roster, uses
from batrules.skirmish.engine.compiled import MELEE, Rule, Use, Weapon
from batrules.skirmish.engine.natures import ATTACKS, CHANGES_NOTHING, NEEDS_PLAYERS, nature
from batrules.skirmish.engine.scene import blame
from batrules.skirmish.engine.script import Script
from batrules.skirmish.engine.state import Event, Mark, Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from batrules.draft import Draft
    from batrules.shapes import Field, Unchecked
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.state import ShotOrder

    _RollCall = tuple[str, str, Weapon, int, list[ShotOrder], list[str]]  # of `attack.roll`

# What a model starts afresh with while it is controlled, and gets back afterwards.
_PUT_ASIDE: tuple[Unchecked, ...] = (
    Model.controller,
    Model.slots,
    Model.had_slots,
    Model.lost,
    Model.moved,
    Model.just_moved,
    Model.attacked,
)


class _Saved(Listed):
    """A field as it was, to `restore`."""

    entity: Slot[str]
    field: Slot[Unchecked]
    value: Slot[object]  # 0 if it was absent, whatever its type


@nature(ATTACKS, NEEDS_PLAYERS)
def attack_with(script: Script, who: str, kind: str | Weapon, against: Term) -> None:
    """`who` attacks: `kind` is "any", "melee", "ranged", "same" or a weapon of the rule's own."""
    bans = script.modifiers(who, affects.TURN)
    ban = roster.why_idle(script.game, who) or blame(bans, "cannot_act", "cannot_attack")
    if ban:
        script.say(who, "cannot attack: " + ban)
        return
    if kind == "same":
        kind = _same_weapon(script, who)
    foe = script.word(against)  # where that is no one, the players pick
    # Before the dice, a rule only aims the same attack again, and that keeps what it has.
    aside = _set_aside(script) if Event.plan in script.event else []
    script.draft.then(attack.declare, who, kind, [foe] if foe else [])
    _bring_back(script.draft, aside)


def _set_aside(script: Script) -> list[tuple[str, list[Mark]]]:
    """Take off the marks that are for the attack under way, since another is to come inside it.

    The rule's own stay, as they are for that other one.
    """
    game, own, found = script.draft, script.title() + lookup.MARK, []
    for model in roster.everyone(game):
        borne = game.items(model, Model.marks)
        aside = [mark for mark in borne if mark[Mark.until] == "attack" and mark[Mark.rule] != own]
        if aside:
            game.set(model, Model.marks, [mark for mark in borne if mark not in aside])
            found.append((model, aside))
    return found


def _bring_back(game: Draft, aside: list[tuple[str, list[Mark]]]) -> None:
    for model, borne in aside:
        game.then(put_back, model, borne)


def put_back(game: Draft, model: str, borne: list[Mark]) -> None:
    game.set(model, Model.marks, list(game.items(model, Model.marks)) + borne)


def _same_weapon(script: Script, model: str) -> Weapon:
    """That of the attack under way, with the rules that it has there, and using no ammunition."""
    found = aim.weapons(script.game, model)
    named = [weapon for weapon in found if weapon[Weapon.name] == script.event.get(Event.weapon)]
    same = (named or found)[0].copy()
    same[Weapon.ammo], same[Weapon.rules] = 0, script.event.get(Event.rules) or []
    return same


@nature(ATTACKS)
def blast(script: Script, who: str, weapon: Weapon) -> None:
    """One roll of the rule's own weapon at `who`, with nothing to ask. `who` may be the bearer."""
    if roster.in_play(script.game, who):
        attack.launch(script.draft, script.me, weapon, 0, [aim.plain_shot(who)])


@nature(ATTACKS)
def strike(script: Script, who: str, hits: Term, weapon: Weapon | Literal[0]) -> None:
    """Automatic hits on `who`, with the rule's own weapon or one of the bearer's melee weapons."""
    game, hits = script.draft, script.amount(hits)
    if hits and roster.in_play(game, who):
        if not weapon:
            found = [own for own in aim.weapons(game, script.me) if own[Weapon.rof] == MELEE]
            found = marks.loaded(game, script.me, found)
            options = [(n, own[Weapon.name], "") for n, own in enumerate(found)]
            weapon = found[game.choose(Choice("weapon", script.side(), script.title(), options))]
            scene = aim.armed(game, script.me, weapon, who)
            if scene.modifiers(script.me, affects.ATTACK, ("one_use",)):
                marks.use(game, script.me, weapon[Weapon.name], "game")
        attack.strike(game, script.me, weapon, who, hits)


@nature(CHANGES_NOTHING)
def count_dice(script: Script, who: str) -> None:
    """At `targeted`: later triggers can see which dice would be rolled as things stand."""
    game, event = script.draft, script.event_name
    waiting = [call for call in game.under_way() if call[StepCall.step] == id_of(attack.roll)]
    _, actor, weapon, efforts, aimed, names = cast("_RollCall", waiting[-1])
    plan = aim.shots(game, actor, weapon, efforts, aimed)[names.index(event)].plan
    game.set(event, Event.kinds, plan.kinds())
    game.set(event, Event.rerolled, list(range(plan.aimed)))


def change(script: Script, who: str, field: Field[int], amount: Term) -> None:
    """Add to the event's `hits`, `injury` or `stun`."""
    script.draft.add(script.event_name, field, script.amount(amount))
    _restate(script)


def ignore(script: Script, who: str, count: Term, by: Term = 0) -> None:
    """Take markers off the damage on its way. The players choose which, Injury first."""
    game, event = script.draft, script.event_name
    injury, stun = game.get(event, Event.injury), game.get(event, Event.stun)
    count = min(script.amount(count), injury + stun)
    options = damage.mixes(injury, stun, count)
    side = roster.side_of(game, script.word(by) or script.me)
    chosen = game.choose(Choice("ignore", side, "Ignore which?", options))
    game.add(event, Event.injury, -chosen)
    game.add(event, Event.stun, chosen - count)
    _restate(script)


def _restate(script: Script) -> None:
    """Bring the event's summary up to date."""
    game, event = script.draft, script.event_name
    injury, stun = game.get(event, Event.injury), game.get(event, Event.stun)
    count = game.get(event, Event.hits)
    hits = "%d hit%s" % (count, "" if count == 1 else "s")
    game.set(event, Event.summary, damage.describe(injury, stun) if injury or stun else hits)


def redirect(script: Script, who: str) -> None:
    """`who` takes the hits and all that comes with them."""
    script.draft.set(script.event_name, Event.target, who)
    script.draft.set(script.event_name, Event.redirected, 1)
    script.say(who, "takes the hits")


def cancel(script: Script, who: str) -> None:
    script.draft.set(script.event_name, Event.cancelled, 1)


def extra_action(script: Script, who: str, kind: str) -> None:
    """An extra action in the model's activation, now or later this round."""
    script.draft.set(who, Model.slots, list(script.game.items(who, Model.slots)) + [kind])
    script.say(who, "an extra action" if kind == "any" else "an extra %s action" % kind)


def spend_action(script: Script, who: str, kind: str) -> None:
    acting.spend(script.draft, who, kind)


def work_suspect(script: Script, who: str, what: str) -> None:
    if what == "place":
        manipulate.place(script.draft, who)
    else:
        manipulate.reveal(script.draft, who)


@nature(NEEDS_PLAYERS)
def control(script: Script, who: str, count: Term, by: Term, *only: str) -> None:
    """`who` takes actions out of turn, for the side of `by`."""
    before = _seize(script, who, by)
    if before:
        aside = _set_aside(script)
        script.draft.then(out_of_turn.command, who, script.amount(count), [], *only)
        script.draft.then(restore, before)
        _bring_back(script.draft, aside)


@nature(NEEDS_PLAYERS)
def command(script: Script, who: str, count: Term, by: Term, *only: str) -> None:
    """As `control`, but it is no activation for the model's rules, unless it is acting anyway."""
    game = script.draft
    before = game.get("game", Match.commanded)
    if game.text("game", Match.active) != who:
        game.set("game", Match.commanded, who)
    control(script, who, count, by, *only)
    game.then(restore, [_Saved("game", Match.commanded, before)])


@nature(NEEDS_PLAYERS)
def take_over(script: Script, who: str, count: Term, by: Term, *only: str) -> None:
    """As `control`, and it has an end, for the traits that the model uses in it."""
    game = script.draft
    was_acting, before = game.text("game", Match.active) == who, _seize(script, who, by)
    if before:
        aside = _set_aside(script)
        game.then(out_of_turn.command, who, script.amount(count), [], *only)
        if not was_acting:
            game.then(wind_up, who)
        game.then(restore, before)
        _bring_back(game, aside)


@nature(CHANGES_NOTHING)
def count_specials(script: Script, who: str) -> None:
    """`roll` is how many Special actions `control` would offer `who` now."""
    game, before = script.draft, _seize(script, who, 0)
    game.set(who, Model.slots, ["any"])
    script.roll = 0
    for action in acting.options(game, who):
        kind = cast("acting.ActCall", action.call)[acting.ActCall.kind]
        script.roll += kind == "special" and not action.refusal
    restore(game, before)


def _seize(script: Script, who: str, by: Term) -> list[_Saved]:
    """Make it the acting model, if it can be controlled. Gives the fields to `restore`."""
    game, side = script.draft, roster.side_of(script.game, script.word(by) or who)
    if side != roster.side_of(game, who) and script.modifiers(who, affects.TURN, ("own_master",)):
        script.say(who, "cannot be controlled")
        return []
    before = [_Saved(who, field, game.get(who, field)) for field in _PUT_ASIDE]
    before += [_Saved("game", of, game.get("game", of)) for of in (Match.active, Match.suspended)]
    if not game.text("game", Match.suspended):
        game.set("game", Match.suspended, game.text("game", Match.active) or "game")
    for field in _PUT_ASIDE:
        game.set(who, field, side if field == Model.controller and side != roster.owner(who) else 0)
    game.set("game", Match.active, who)
    return before


def wind_up(game: Draft, model: str) -> None:
    """Do what the traits that it has just used would do as its activation ended."""
    event = events.start(game, Event(actor=model))
    script = Script(game, event)
    for mark in game.items(model, Model.marks):
        if mark[Mark.until] == "activation" and mark[Mark.source] == model:
            name = mark[Mark.rule]
            script.read_as(model, model, name, mark[Mark.value], model)
            for use in lookup.rule(game, name, model).get(Rule.triggers, ()):
                if use[Use.on] == "activated" and not uses.why_not(script, use):
                    uses.run(script, use)
            game.then(wearing_off.take_off, model, name)
    events.finish(game, event)


def restore(game: Draft, fields: list[_Saved]) -> None:
    for saved in fields:
        game.set(saved[_Saved.entity], saved[_Saved.field], saved[_Saved.value])
