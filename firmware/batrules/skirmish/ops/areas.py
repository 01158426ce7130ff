"""Attacks that reach several models: templates, sweeps and hits that spill over."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Picks
from batrules.skirmish.combat import aim, attack
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, roster, skills, windows
from batrules.skirmish.engine.affects import ANY_NUMBER, ATTACK
from batrules.skirmish.engine.compiled import MELEE, Weapon, WeaponRule
from batrules.skirmish.engine.expressions import CONTACT, COVER
from batrules.skirmish.engine.natures import ATTACKS, PICKS, nature
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Adjustment, Damage, Event, Fact, Model, Order, ShotOrder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script


@nature(ATTACKS)
def splash(script: Script, who: str) -> None:
    """One hit with the weapon of the attack under way, less the rule that spills it over."""
    event = script.event
    rules = [rule for rule in event.get(Event.rules, ()) if rule[WeaponRule.name] != script.name]
    per_hit, rof = event[Event.per_hit], MELEE if event.get(Event.melee) else 1
    weapon = Weapon(
        event[Event.weapon], per_hit[Damage.injury], per_hit[Damage.stun], rof, 0, rules
    )
    attack.strike(script.draft, script.me, weapon, who, 1)


@nature(ATTACKS)
def sweep(script: Script, who: str, asks: int = 0) -> None:
    """Read the attack's dice against `who`, rolling only its defence and any dice lacking.

    With `asks`, the players say what the attack screen would have asked about `who`.
    """
    game, first = script.draft, script.event
    weapons = [w for w in aim.weapons(game, script.me) if w[Weapon.name] == first[Event.weapon]]
    if not (weapons and roster.in_play(game, who)):
        return
    # Attack markers are off the card by now, but their dice are on the table.
    modifiers = attack.plan_of(game, script.event_name).modifiers
    order = aim.plain_shot(who)
    order[ShotOrder.adjustments] = [
        Adjustment(stat, n) for source, stat, n in modifiers if source == aim.ATTACK_MARKERS
    ]
    kept, asked = _facts(script, weapons[0], who) if asks else ([], [])
    order[ShotOrder.facts] = kept + asked
    fields = aim.armed(game, script.me, weapons[0], who, kept + asked).event
    fields[Event.title] = attack.versus(game, script.me, who)
    fields[Event.targets] = fields[Event.further] = 1
    event = events.start(game, fields)
    windows.open_for(game, event, "targeted")
    game.then(read_again, script.event_name, event, weapons[0], order, asked)
    windows.open_for(game, event, "rolled")
    game.then(attack.land, event)
    game.then(attack.resolve, event)
    events.finish(game, event)


def read_again(
    game: Draft, first: str, event: str, weapon: Weapon, order: ShotOrder, asked: list[Fact]
) -> None:
    """Planned only now, since a reaction to being targeted may have changed numbers or target."""
    actor, who = game.text(event, Event.actor), game.text(event, Event.target)
    if game.get(event, Event.cancelled) or not roster.in_play(game, who):
        game.set(event, Event.cancelled, 1)
        return
    order = order.copy()
    order[ShotOrder.target] = who
    order[ShotOrder.facts] = list(game.items(event, Event.facts))
    shot = aim.shots(game, actor, weapon, 0, [order])[0]
    plan = shot.plan
    faces = _reused_faces(events.scene_of(game, first).event, plan.kinds())
    if plan.total("sure_critical"):
        faces = [6 if kind == "strength" else face for kind, face in zip(plan.kinds(), faces)]
    if game.get(event, Event.redirected):  # the weapon's rules may depend on its target
        game.set(event, Event.rules, shot.scene.event[Event.rules])
    game.set(event, Event.facts, asked)  # the attacker has paid for its own toggles already
    game.set(event, Event.title, attack.versus(game, actor, who))
    game.set(event, Event.plan, plan.stored())
    game.set(event, Event.kinds, plan.kinds())
    game.set(event, Event.faces, faces)
    game.set(event, Event.defense_dice, plan.defense_dice)
    if plan.defense_dice:
        game.set(who, Model.defense_markers, 0)
    fresh = [place for place, face in enumerate(faces) if not face]
    attack.throw(game, event, fresh, "attack")
    game.set(event, Event.rerolled, [place for place, face in enumerate(faces) if face])
    rerolls = plan.rerolls(game.items(event, Event.faces))
    attack.throw(game, event, [place for place in rerolls if place in fresh])


def attackable(scene: Scene, model: str) -> bool:
    """Whether no rule would refuse the bearer's attack on it, with any weapon that is in use."""
    event = scene.event.copy()
    event[Event.further] = event.get(Event.targets, 0)
    return _is_allowed(scene, event, model)


def _is_allowed(scene: Scene, event: Event, model: str) -> bool:
    """Whether no rule refuses the bearer's attack, once the `event` is turned on this model."""
    event[Event.actor], event[Event.target], event[Event.attack] = scene.me, model, 1
    attempt, ban = Scene(scene.game, event), ("no_attack",)
    return not (attempt.modifiers(scene.me, ATTACK, ban) or attempt.modifiers(model, ATTACK, ban))


def _reused_faces(first: Event, kinds: Sequence[str]) -> list[int]:
    """A face for each kind of die, from the attacker's in the `first` attack. 0 is yet to roll."""
    shown = zip(first[Event.kinds], first[Event.faces])
    left, faces = [(kind, face) for kind, face in shown if kind != "defense"], []
    for wanted in kinds:
        alike = [face for kind, face in left if kind == wanted]
        faces.append(alike[0] if alike else 0)
        if alike:
            left.remove((wanted, alike[0]))
    return faces


def _facts(script: Script, weapon: Weapon, who: str) -> tuple[list[Fact], list[Fact]]:
    """The attacker's own toggles, as they were for the first target, and answers about `who`."""
    game, me = script.game, script.me
    scene = aim.armed(game, me, weapon, who)
    scene.modifiers(me, ATTACK)
    for skill in ("attacks", "strength"):
        skills.changes(scene, me, skill)
    own = [text for text, _, _ in scene.facts if text != CONTACT]
    scene = aim.shots(game, me, weapon, 0, [aim.plain_shot(who)])[0].scene
    Harm(scene)  # it consults facts of its own
    crowd = len(roster.standing(game, opponent(roster.side_of(game, who)))) > 1
    asked = [
        Fact(text, script.fact("%s: %s" % (roster.name(game, who), text), usual, most))
        for text, usual, most in scene.facts
        if text not in own and (crowd or text != CONTACT)
    ]
    return [fact for fact in script.event.get(Event.facts, ()) if fact[Fact.text] in own], asked


def look_again(script: Script, who: str) -> None:
    """`who` is about to become the target, so the players say how it stands on the table."""
    game, event = script.draft, script.event
    said = {fact[Fact.text]: fact[Fact.value] for fact in event.get(Event.facts, ())}
    rof = MELEE if event.get(Event.melee) else 1
    weapon = Weapon(event[Event.weapon], 0, 0, rof, 0, list(event.get(Event.rules, ())))
    order = aim.plain_shot(who)
    order[ShotOrder.facts] = list(event.get(Event.facts, ()))
    crowd = len(roster.standing(game, opponent(roster.side_of(game, who)))) > 1
    for text, was, most in aim.shots(game, event[Event.actor], weapon, 0, [order])[0].scene.facts:
        if text in (COVER, aim.BEYOND_RANGE, aim.BLIND) or (crowd and text == CONTACT):
            said[text] = script.fact("%s: %s" % (roster.name(game, who), text), was, most)
    game.set(script.event_name, Event.facts, [Fact(text, said[text]) for text in sorted(said)])


@nature(ATTACKS, PICKS)
def place_template(
    script: Script, who: str, scope: str, among: list[Term], text: str, weapon: Weapon | Literal[0]
) -> None:
    """One attack on all that the players pick, of the models that no rule keeps it from.

    With no `weapon`, it is as `roll_at` has it.
    """
    weapon = weapon or _as_template(script)
    fields = aim.armed(script.game, script.me, weapon, script.me).event
    found = [m for m in script.those(scope, among) if _is_allowed(script, fields, m)]
    if found:
        question = Picks("each", script.side(), script.title(), found, len(found))
        question.about = script.fill(text)
        models = script.draft.ask(question)
        if models:
            script.draft.then(launch_template, script.me, weapon, models)


def launch_template(game: Draft, actor: str, weapon: Weapon, models: list[str]) -> None:
    """The attack screen comes only if one of them could Dodge, or a rule has a toggle."""
    aimed = [aim.plain_shot(model) for model in models]
    shots = aim.shots(game, actor, weapon, 0, aimed)
    first = [shot.target for shot in shots if _has_choices(shot, weapon)]
    if first:
        aimed = [aim.plain_shot(m) for m in first + [m for m in models if m not in first]]
        question = aim.Aim(game, actor, [weapon], models)
        question.default = Order(0, 0, aimed)
        aimed = game.ask(question)[Order.shots]
    attack.launch(game, actor, weapon, 0, aimed)


def _has_choices(shot: aim.Shot, weapon: Weapon) -> bool:
    Harm(shot.scene)  # it consults facts of its own
    toggles = [Fact(text, int(not value)) for text, value, _ in shot.scene.facts if text != COVER]
    return bool(shot.defense_limit or [fact for fact in toggles if _matters(shot, weapon, fact)])


def _matters(shot: aim.Shot, weapon: Weapon, fact: Fact) -> bool:
    """It does not if it only changes the results of attack dice, and none are rolled."""
    if shot.plan.attack_dice:
        return True
    game, actor, found = shot.scene.game, shot.scene.event[Event.actor], []
    for facts in ([], [fact]):
        scene = aim.armed(game, actor, weapon, shot.target, facts)
        found.append([m for it in (actor, shot.target) for m in scene.modifiers(it, ANY_NUMBER)])
    usual, said = found
    changed = [m for m in usual + said if (m in usual) != (m in said)]
    return {stat for _, stat, _ in changed} != {"attack_roll"}


@nature(ATTACKS)
def roll_at(script: Script, who: str) -> None:
    """One Strength die, with the damage and the rules of the attack under way."""
    if roster.in_play(script.game, who):
        attack.launch(script.draft, script.me, _as_template(script), 0, [aim.plain_shot(who)])


def _as_template(script: Script) -> Weapon:
    """A template with the damage and the rules of the attack under way."""
    per_hit, rules = script.event[Event.per_hit], script.event.get(Event.rules) or []
    return Weapon("Template", per_hit[Damage.injury], per_hit[Damage.stun], 0, 0, rules)
