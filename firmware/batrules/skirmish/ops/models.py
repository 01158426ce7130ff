"""Changing a model or a side: marks, damage, counts, and coming and going."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.shapes import Count
from batrules.skirmish.activation import alternation
from batrules.skirmish.combat import (
    arrivals,
    bosses,
    damage,
    effects,
    effort,
    healing,
    knockouts,
    wearing_off,
)
from batrules.skirmish.engine import affects, effort_limit, lookup, roster, uses, windows
from batrules.skirmish.engine.compiled import Card, Rule, Weapon
from batrules.skirmish.engine.natures import DAMAGES, NEEDS_PLAYERS, nature
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Mark, Match, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.shapes import Field
    from batrules.skirmish.engine.compiled import Term, Value, WeaponRule
    from batrules.skirmish.engine.script import Script


_MOST = {
    Model.attack_markers: 3,
    Model.defense_markers: 3,
    Model.audacity: 1,
    Model.counter: 6,
    Side.tally: 6,
}
_HIGHEST_COUNTS = (Model.boost, Model.penalty)  # movement markers replace each other
_SUMMONED_NAME = 6  # letters kept of its card's name, before its number


def give(
    script: Script, who: str, name: str, value: Term, until: str, rules: list[WeaponRule]
) -> None:
    actor = script.me if script.me != "game" else ""
    # An effect that renews itself still comes from its first cause, whose edition it follows.
    if name == script.name and who == script.me and name[-1] != lookup.MARK:
        actor = script.source
    cause = Event(actor=actor, rules=rules)
    was_wild = _is_wild(script.draft, who)
    effects.give(script.draft, who, name, script.value(value), until, cause)
    slots = list(script.game.items(who, Model.slots))
    if not was_wild and _is_wild(script.draft, who):  # its actions have been counted already
        slots[slots.index("tactical")] = "any"
        script.draft.set(who, Model.slots, slots)
    if Rule.until not in lookup.rule(script.game, name, script.me) and until != "game":
        script.say(who, "gains " + lookup.title(name, script.value(value)))


def _is_wild(game: Draft, model: str) -> bool:
    """Whether it is acting, with a Tactical action left that may be of any kind."""
    acting = game.text("game", Match.active) == model
    if not (acting and "tactical" in game.items(model, Model.slots)):
        return False
    return bool(Scene(game, Event(actor=model)).modifiers(model, affects.TURN, ("wild_tactical",)))


def remove(script: Script, who: str, name: str, amount: Term) -> None:
    wearing_off.take_off(script.draft, who, name, script.amount(amount))


def cure(script: Script, who: str, *lasting: str) -> None:
    """Remove one effect of the players' choice, but none of the `lasting`."""
    game = script.draft
    options = [
        (mark[Mark.rule], lookup.title(mark[Mark.rule], mark[Mark.value]), "")
        for mark in game.items(who, Model.marks)
        if not mark[Mark.rule].endswith(lookup.MARK)
        and mark[Mark.rule] not in lasting
        and Rule.until in lookup.rule(game, mark[Mark.rule], mark[Mark.source] or who)
    ]
    if options:
        name = game.choose(Choice("cure", script.side(), "Remove which?", options))
        wearing_off.take_off(game, who, name)
        script.say(who, "no longer " + name)


@nature(DAMAGES)
def hurt(script: Script, who: str, injury: Term, stun: Term, rules: list[WeaponRule]) -> None:
    actor = script.me if script.me not in (who, "game") else ""
    cause = Event(actor=actor, rules=rules, rule=script.name, title=script.title())
    damage.inflict(script.draft, who, script.amount(injury), script.amount(stun), cause)


@nature(DAMAGES)
def heal(script: Script, who: str, amount: Term, kind: str) -> None:
    """`kind` is "injury", "stun" or "any". Later ops know how many went as `roll`."""
    game = script.draft
    aided = who != script.me and lookup.has_card(script.me)
    if aided and script.modifiers(who, affects.SKILL, ("no_aid",)):
        script.say(who, "no other model can heal it")
        script.roll = 0
        return
    injury = game.get(who, Model.injury) if kind != "stun" else 0
    stun = game.get(who, Model.stun) if kind != "injury" else 0
    count = script.roll = max(0, min(script.amount(amount), injury + stun))
    options = damage.mixes(injury, stun, count)
    chosen = game.choose(Choice("heal", script.side(), "Heal " + roster.name(game, who), options))
    healing.heal(game, who, chosen, count - chosen)


@nature(DAMAGES)
def casualty(script: Script, who: str) -> None:
    """A model that its own rule removes for being KO has fallen to whoever knocked it out."""
    knocked_out = script.event.get(Event.how) == "ko" and script.event.get(Event.target) == who
    cause = script.event.get(Event.actor, "") if knocked_out else ""
    knockouts.remove(script.draft, who, script.me if script.me != who else cause)


def make_effort(script: Script, who: str, count: Term) -> None:
    """As many as it can; later ops know how many as `roll`."""
    script.roll = min(script.amount(count), effort_limit.for_a_rule(script, who))
    if script.roll:
        scene = effort.scene_for_a_rule(script.draft, who, script.roll)
        script.roll = min(script.roll, effort_limit.allowed(scene, who))
        effort.make(script.draft, who, script.roll, scene)


def add(script: Script, who: str, field: Field[int], amount: Term, most: int = 99) -> None:
    """Change a count of the model, or of its side if that is who keeps it."""
    game, amount = script.draft, script.amount(amount)
    who = roster.side_of(game, who) if roster.is_side_count(field) else who
    before = game.get(who, field)
    after = max(before, amount) if field in _HIGHEST_COUNTS and amount > 0 else before + amount
    game.set(who, field, max(0, min(_MOST.get(field, most), after)))
    if game.get(who, field) != before:
        script.say(who, _describe_change(script, field, before, game.get(who, field)))
    if field in (Model.injury, Model.stun):
        knockouts.check(game, who)


def _describe_change(script: Script, field: Field[int], before: int, after: int) -> str:
    if field in (Model.counter, Side.tally):  # these mean something different to each rule
        return "%s count: %d" % (script.title(), after)
    if field < "a":  # it starts with a capital, so it is one of the crew's own counters
        return "%s %d (%+d)" % (field, after, after - before)
    if field in (Model.boost, Model.penalty):
        return 'Movement %+d"' % (after - before if field == Model.boost else before - after)
    amount = uses.counted(abs(after - before), field)
    if field == Side.suspects:
        return amount + (" placed" if after > before else " removed")
    return ("+" if after > before else "-") + amount


def set_field(script: Script, who: str, field: Field[Value], value: Term) -> None:
    """A count stops at 0, as the players may take an action whose conditions do not hold."""
    who = roster.side_of(script.game, who) if roster.is_side_count(field) else who
    new = script.value(value)
    script.draft.set(who, field, max(new, 0) if isinstance(new, int) else new)


def reload(script: Script, who: str, count: Term) -> None:
    game = script.draft
    names = [weapon[Weapon.name] for weapon in lookup.printed_weapons(game, who)]
    options = [(name, name, "") for name in names if game.get(who, Count(lookup.FIRED + name))]
    if options:
        question = Choice("weapon", script.side(), "Reload which?", options)
        question.text = roster.name(game, who)
        name = game.choose(question)
        game.add(who, Count(lookup.FIRED + name), -script.amount(count))
        script.say(who, name + " reloaded")


def tally_magic(script: Script, who: str, *traits: Term) -> None:
    """Later ops know, as `roll`, the counters on all models with these traits, Casualties too."""
    game, names = script.game, [script.word(trait) for trait in traits]
    casters = [model for model in roster.everyone(game) if lookup.has(game, model, names)]
    script.roll = sum([game.get(model, Model.magic) for model in casters])


@nature(NEEDS_PLAYERS)
def push(script: Script, who: str, inches: Term, text: str = "pushed") -> None:
    """The players move it; the box says how far, and other rules may react."""
    script.say(who, '%s %d"' % (script.fill(text), script.amount(inches)))
    windows.announce(script.draft, "pushed", Event(actor=who))


def leave(script: Script, who: str) -> None:
    arrivals.leave(script.draft, who)
    script.say(who, "off the table")


def enter(script: Script, who: str, fresh: int) -> None:
    """Onto the table; if `fresh`, with nothing left on its card."""
    game = script.draft
    if fresh or healing.returns_fresh(game, who):
        healing.refresh(game, who)
    arrivals.come_back(game, who)
    script.say(who, "on the table")


def summon(script: Script, who: str, name: str, count: Term) -> None:
    """New models from a card that the pack holds in reserve. The last is the `target` after."""
    game, side = script.draft, roster.owner(script.me)
    tag, cards = "|%s|" % name.lower(), lookup.cards_in(game.packs[side])
    found = [place for place, card in enumerate(cards) if tag in card[Card.tags]]
    if not found:
        game.note("%s: this crew has no card for %s" % (script.title(), name))
        script.rest = []
        return
    place = found[-1]  # the reserve follows the models that were hired
    for _ in range(min(script.amount(count), roster.MOST_MODELS - game.get(side, Side.models))):
        game.add(side, Side.models, 1)
        model = script.chosen = roster.models(game, side)[-1]
        game.set(model, Model.card, place + 1)
        game.set(model, Model.name, "%s %s" % (cards[place][Card.name][:_SUMMONED_NAME], model[1:]))
        script.say(model, "arrives")


def crown(script: Script, who: str) -> None:
    bosses.crown(script.draft, roster.owner(who), who, bosses.BOSS_INSPIRES)
    script.say(who, "the new Boss")


def take_turn(script: Script, who: str) -> None:
    """The model activates next, whoever's turn it was."""
    script.draft.set(who, Model.goes_next, 1)
    alternation.hand_over(script.draft, opponent(roster.side_of(script.game, who)))
