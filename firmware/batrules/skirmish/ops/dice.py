"""Rolls that a rule makes, saves against hits, and changes to the dice on the table."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.combat import skill_roll
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, lookup, roster
from batrules.skirmish.engine.compiled import Rule
from batrules.skirmish.engine.natures import CHANGES_NOTHING, ROLLS, nature
from batrules.skirmish.engine.state import Damage, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script


@nature(ROLLS, CHANGES_NOTHING)
def roll_skill(
    script: Script, who: str, name: str, opposed: int, modifier: Term, graded: int = 0
) -> None:
    """`who` rolls; if opposed, the rule's bearer rolls against `who`."""
    other = script.me if script.me != who else script.source
    forcer = other if other != who and lookup.has_card(other) else ""
    actor, target = (script.me, who) if opposed else (who, forcer)
    fields = Event(actor=actor, target=target, skill=name, opposed=opposed, graded=graded)
    fields[Event.purpose], fields[Event.modifier] = script.title(), script.amount(modifier)
    fields[Event.forced] = int(bool(script.me != who or script.event.get(Event.effect)))
    script.after(skill_roll.start(script.draft, fields))


@nature(ROLLS, CHANGES_NOTHING)
def roll_plain(script: Script, who: str, count: Term) -> None:
    """So many D6, added up."""
    game, count = script.draft, script.amount(count)
    script.roll = 0
    if count > 0:
        event = skill_roll.start_plain(game, script.me, script.title(), count)
        game.then(skill_roll.report, event)
        script.after(event)


def add_dice(script: Script, who: str, count: Term) -> None:
    """More dice for the roll under way, before it is thrown."""
    game, event = script.draft, script.event_name
    kinds = list(game.items(event, Event.kinds)) + ["kept"] * script.amount(count)
    game.set(event, Event.kinds, kinds)
    game.set(event, Event.faces, [0] * len(kinds))


def shift(script: Script, who: str, amount: Term) -> None:
    """Add to the total of the skill roll under way, before its dice or while they show."""
    game, event = script.draft, script.event_name
    game.set(event, Event.shift, game.get(event, Event.shift) + script.amount(amount))
    if game.get(event, Event.rows):
        skill_roll.throw(game, event, [])


def reroll(script: Script, who: str, which: str, keep: int) -> None:
    """One of the `spare_dice`, or "all" of them. With `keep`, the old face may be kept."""
    game, event = script.draft, script.event_name
    faces, places = list(game.items(event, Event.faces)), script.spare_dice(which)
    if which != "all":
        game.show(*game.items(event, Event.rows))
        places = [_pick_die(script, places)] if places else []
    if places:
        throw_again(game, event, places)
    if keep and places and faces != game.get(event, Event.faces):
        old, new = faces[places[0]], game.items(event, Event.faces)[places[0]]
        options = [(1, "Keep the new %d" % new, ""), (0, "Keep the old %d" % old, "")]
        if not game.ask(Choice("keep", roster.side_of(game, who), script.title(), options)):
            game.set(event, Event.faces, faces)
            throw_again(game, event, [])


def _pick_die(script: Script, places: list[int]) -> int:
    """Dice of one kind and face are one option."""
    kinds, faces = script.event[Event.kinds], script.event[Event.faces]
    dice = [(kinds[place], faces[place]) for place in places]
    alike = sorted(set(dice))
    options = [
        (n, "%s die: %d" % (kind[0].upper() + kind[1:], face), "")
        for n, (kind, face) in enumerate(alike)
    ]
    if kinds[0] == "kept" and not script.event.get(Event.opposed):
        options.reverse()  # the highest die is the one to lose
    picked = script.draft.choose(Choice("die", script.side(), "Reroll which?", options))
    return places[dice.index(alike[picked])]


def throw_again(game: Draft, event: str, places: list[int]) -> None:
    """Roll these dice of an attack or a skill roll, and read it again."""
    if game.get(event, Event.plan):
        # Imported here, so that a skill roll in the Recount does not load the attack's code.
        from batrules.skirmish.combat.attack import throw

        throw(game, event, places)
    else:
        skill_roll.throw(game, event, places)


@nature(ROLLS)
def save_hits(script: Script, who: str, need: int) -> None:
    """A die for each hit on `who`, and each that shows `need` or more stops one."""
    game, harm = script.draft, Harm(events.scene_of(script.game, script.event_name))
    count = script.event.get(Event.hits, 0) or int(harm.hits_anyway())
    foe = script.foe_of(who)
    stoppable = [name for name, _ in harm.effects if Rule.sure not in lookup.rule(game, name, foe)]
    per_hit = script.event[Event.per_hit]
    if count and (per_hit[Damage.injury] or per_hit[Damage.stun] or stoppable or harm.criticals):
        roll = skill_roll.start_plain(game, who, script.title(), count)
        game.then(settle_saves, script.event_name, roll, need)


def settle_saves(game: Draft, attack: str, roll: str, need: int) -> None:
    saved = len([face for face in game.items(roll, Event.faces) if face >= need])
    count = len(game.items(roll, Event.faces))
    game.note("%s stops %d of %d" % (game.text(roll, Event.title), saved, count))
    game.set(attack, Event.hits, max(0, game.get(attack, Event.hits) - saved))
    if saved == count:
        game.set(attack, Event.critical, 0)
        if Harm(events.scene_of(game, attack)).hits_anyway():
            game.set(attack, Event.saved, 1)
    events.close(game, roll)
