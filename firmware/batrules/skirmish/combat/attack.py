"""An attack, from the order to the last reaction.

It is declared, launched and rolled, and then it lands: first the hit, and then its damage.
`shared_hits` has what differs when it has several targets, or when one model takes another's hits.
"""

from __future__ import annotations

from batrules.dice import Row
from batrules.formats.records import OVERRIDE
from batrules.questions import Roll
from batrules.shapes import Count, cast
from batrules.skirmish.combat import aim, drawing, effort, hits, shared_hits, wearing_off
from batrules.skirmish.combat.attack_plan import Outcome, from_stored, succeeds
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, marks, roster, windows
from batrules.skirmish.engine.compiled import MELEE, Weapon
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.engine.scene import total
from batrules.skirmish.engine.state import Event, LastAttack, Match, Model, Order, ShotOrder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.combat.attack_plan import AttackPlan
    from batrules.skirmish.engine.compiled import Modifier
    from batrules.skirmish.engine.state import StoredPlan

_ALL_DICE = 99  # what a declaration's "all" comes to


def declare(
    game: Draft, actor: str, kind: str | Weapon = "any", targets: Sequence[str] = ()
) -> None:
    """`kind` is "any", "melee" or "ranged" for the model's own weapons, or a rule's own weapon."""
    choices = aim.weapons(game, actor) if isinstance(kind, str) else [kind]
    counted = game.get("game", Match.counting) and game.text("game", Match.active) == actor
    if kind == "any" and counted:
        kind = game.text(actor, Model.attacked) or kind  # one activation, one type of attack
    if kind in ("melee", "ranged"):
        choices = [weapon for weapon in choices if kind_of(weapon) == kind]
    side, models = roster.side_of(game, actor), roster.everyone(game)
    foes_first = [m for m in models if roster.side_of(game, m) != side]
    foes_first += [m for m in models if m not in foes_first]
    targets = [m for m in targets or foes_first if roster.in_play(game, m) and m != actor]
    if not (choices and targets):
        game.note("%s has no attack to make" % roster.name(game, actor))
        return
    question = aim.Aim(game, actor, choices, targets)
    order = game.ask(question)
    weapon, aimed = choices[order[Order.weapon]], order[Order.shots]
    if question.why_not(weapon):
        game.mark(OVERRIDE)
    if isinstance(kind, str):
        last = LastAttack(weapon[Weapon.name], aimed[0][ShotOrder.target])
        game.set(actor, Model.last_attack, last)
        game.set(actor, Model.attacked, kind_of(weapon))
    launch(game, actor, weapon, order[Order.effort], aimed)


def kind_of(weapon: Weapon) -> str:
    return "melee" if weapon[Weapon.rof] == MELEE else "ranged"


def launch(
    game: Draft, actor: str, weapon: Weapon, attack_effort: int, aimed: list[ShotOrder]
) -> None:
    """Each target has an event of its own, and all go through each moment together.

    Rules hear of them in the order of the crews, so the order that they were entered in is nothing.
    """
    nested = [name for name in game.state if Event.targets in game.state[name]]
    names = []
    for shot in aimed:
        target = shot[ShotOrder.target]
        event = aim.armed(game, actor, weapon, target, shot[ShotOrder.facts]).event
        event[Event.title] = versus(game, actor, target)
        event[Event.targets] = len(aimed)
        names.append(events.start(game, event))
    if nested:  # the outer attack's marks must outlast this one, so their duration is renamed
        wearing_off.expire(game, "attack", names[0])
    in_turn = _in_the_crews_order(game, names) if names[1:] else names
    for name in in_turn:
        windows.open_for(game, name, "targeted")
    game.then(roll, actor, weapon, attack_effort, aimed, names)
    for name in in_turn:
        windows.open_for(game, name, "rolled")
    if names[1:]:
        for name in in_turn:
            game.then(hit, name)
        game.then(shared_hits.land_together, in_turn)
    else:
        game.then(land, names[0])
    for name in in_turn:
        game.then(resolve, name)
        events.finish(game, name)
    game.then(wearing_off.expire, "attack")
    if nested:
        game.then(wearing_off.expire, names[0], "attack")


def _in_the_crews_order(game: Game, names: list[str]) -> list[str]:
    places = [roster.everyone(game).index(game.text(name, Event.target)) for name in names]
    return [name for _, name in sorted(zip(places, names))]


def roll(
    game: Draft,
    actor: str,
    weapon: Weapon,
    attack_effort: int,
    aimed: list[ShotOrder],
    names: list[str],
) -> None:
    """Planned only now, since a reaction to being targeted may have changed numbers or target."""
    aimed = list(aimed)
    for n, name in enumerate(names):
        order = aimed[n] = aimed[n].copy()
        order[ShotOrder.target] = game.text(name, Event.target)
        order[ShotOrder.facts] = list(game.items(name, Event.facts))
    shots = aim.shots(game, actor, weapon, attack_effort, aimed)
    first = shots[0]
    if not all(game.get(name, Event.cancelled) for name in names):
        use_up(game, actor, weapon, first.plan.modifiers)
    owed, _ = first.efforts
    owed += first.plan.total("effort_first")
    for name, shot, order in zip(names, shots, aimed):
        if game.get(name, Event.cancelled) or not roster.in_play(game, shot.target):
            game.set(name, Event.cancelled, 1)
            continue
        if shot.refusal:
            game.mark(OVERRIDE)
        if order[ShotOrder.adjustments]:
            game.mark()
        _, defense_effort = shot.efforts
        effort.make(game, shot.target, defense_effort, shot.scene)
        effort.make(game, actor, owed, shot.scene)
        owed = 0
        if not shot.plan.ranged:
            game.set(actor, Model.attack_markers, 0)
        _roll_shot(game, name, shot)
    spent = 0
    for name in _in_the_crews_order(game, names) if names[1:] else ():
        if game.get(name, Event.plan) and _shares_rerolls(game, name, plan_of(game, name)):
            spent += _reroll(game, name, plan_of(game, name), spent)
    game.show(*[dice for name in names for dice in game.items(name, Event.rows)])


def use_up(game: Draft, actor: str, weapon: Weapon, modifiers: Sequence[Modifier]) -> None:
    """Spend the weapon's ammunition, and put it out of use if it has to be reloaded."""
    name = weapon[Weapon.name]
    if weapon[Weapon.ammo]:
        game.add(actor, Count(FIRED + name), max(0, 1 + total(modifiers, "ammo_cost")))
    for stat, until in (("one_use", "game"), ("reload", "next_round")):
        if total(modifiers, stat):
            marks.use(game, actor, name, until)


def _roll_shot(game: Draft, event: str, shot: aim.Shot) -> None:
    plan, kinds = shot.plan, shot.plan.kinds()
    if plan.defense_dice:
        game.set(shot.target, Model.defense_markers, 0)
    game.set(event, Event.title, versus(game, game.text(event, Event.actor), shot.target))
    game.set(event, Event.plan, plan.stored())
    if game.get(event, Event.redirected):  # the weapon's rules may depend on its target
        game.set(event, Event.rules, shot.scene.event[Event.rules])
    game.set(event, Event.cover, shot.scene.event.get(Event.cover, 0))
    game.set(event, Event.template, shot.template)
    game.set(event, Event.kinds, kinds)
    game.set(event, Event.wearied, plan.wearied)
    game.set(event, Event.defense_dice, plan.defense_dice)
    sure = []  # the places of dice that are a 6 without being rolled
    if plan.total("sure_critical"):
        sure = [n for n, kind in enumerate(kinds) if kind == "strength"]
    game.set(event, Event.faces, [6] * len(kinds))
    throw(game, event, [n for n in range(len(kinds)) if n not in sure], "attack")
    game.set(event, Event.rerolled, list(range(plan.aimed)) + sure)
    if not _shares_rerolls(game, event, plan):
        _reroll(game, event, plan, 0)


def _shares_rerolls(game: Game, event: str, plan: AttackPlan) -> bool:
    """Whether the attack has several targets, and fewer rerolls than they could use."""
    return game.get(event, Event.targets) > 1 and 0 < plan.total("reroll_attack") < _ALL_DICE


def _reroll(game: Draft, event: str, plan: AttackPlan, spent: int) -> int:
    """Make the rerolls that need no asking. Says how many were of missed attack dice."""
    faces = game.items(event, Event.faces)
    again = plan.rerolls(faces, spent)
    if again:
        throw(game, event, again)
    return len([n for n in again if n < plan.attack_dice and not succeeds(faces[n], plan.hit_on)])


def throw(game: Draft, event: str, places: list[int], key: str = "reroll") -> None:
    """Roll the dice at these places, and read the attack again."""
    faces, kinds = list(game.items(event, Event.faces)), game.items(event, Event.kinds)
    if places:
        side = roster.side_of(game, game.text(event, Event.actor))
        title = game.text(event, Event.title) if key == "attack" else "Reroll"
        question = Roll(key, side, title, [kinds[n] for n in places])
        if key != "attack" and game.get(event, Event.targets) > 1:
            question.text = game.text(event, Event.title)
        defender = roster.side_of(game, game.text(event, Event.target))
        owners = [defender if kind == "defense" else side for kind in question.kinds]
        for place, face in zip(places, drawing.faces(game, question, owners)):
            faces[place] = face
        game.set(event, Event.rerolled, list(game.items(event, Event.rerolled)) + places)
    game.set(event, Event.faces, faces)
    outcome = Outcome(plan_of(game, event), faces)
    game.set(event, Event.hits, outcome.hits)
    game.set(event, Event.blocked, outcome.blocked)
    game.set(event, Event.critical, outcome.critical)
    game.set(event, Event.strength_missed, outcome.strength_missed)
    game.set(event, Event.rows, [dice for dice in outcome.rows if dice[Row.faces]])
    game.set(event, Event.summary, outcome.summary())
    game.show(*outcome.rows)


def strike(game: Draft, actor: str, weapon: Weapon, target: str, count: int) -> None:
    """Hits that need no roll and cannot be blocked."""
    event = aim.armed(game, actor, weapon, target).event
    event[Event.hits] = count
    event[Event.summary] = "%d automatic hit%s" % (count, "s" * (count > 1))
    event[Event.title] = versus(game, actor, target)
    name = events.start(game, event)
    game.then(land, name)
    events.finish(game, name)


def land(game: Draft, event: str) -> None:
    if not game.get(event, Event.cancelled):
        hit(game, event)
        if game.get(event, Event.hits):
            windows.open_for(game, event, "landed")
        game.then(hits.deal_damage, event)


def hit(game: Draft, event: str) -> None:
    """Say what the dice came to, and let rules react if the target is hit."""
    if game.get(event, Event.cancelled):
        return
    result = "%s: %s" % (game.text(event, Event.title), game.text(event, Event.summary))
    game.note(result, game.items(event, Event.rows))
    scored, template = game.get(event, Event.hits), game.get(event, Event.template)
    if scored or (template and Harm(events.scene_of(game, event)).hits_anyway()):
        game.set(event, Event.aimed_at, game.text(event, Event.target))
        windows.open_for(game, event, "hit")


def resolve(game: Draft, event: str) -> None:
    """The attack's last window."""
    if game.get(event, Event.unguarded):
        game.set(event, Event.redirected, 0)
    if game.text(event, Event.aimed_at) in ("", game.text(event, Event.target)):
        windows.open_for(game, event, "resolved")
    else:
        game.then(shared_hits.resolve, event)


def plan_of(game: Game, event: str) -> AttackPlan:
    """Of an attack that has been rolled."""
    return from_stored(cast("StoredPlan", game.get(event, Event.plan)))


def versus(game: Game, actor: str, target: str) -> str:
    return "%s v %s" % (roster.name(game, actor), roster.name(game, target))
