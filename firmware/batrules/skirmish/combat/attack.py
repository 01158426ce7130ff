"""An attack, from the order to the last reaction."""

from __future__ import annotations

from batrules.formats.records import OVERRIDE
from batrules.questions import Choice, Roll
from batrules.skirmish.combat import aim, damage, drawing, effects, effort, wearing_off
from batrules.skirmish.combat.attack_plan import AttackPlan, Outcome
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, lookup, marks, roster, rulebooks, windows
from batrules.skirmish.engine.lookup import AMMO, FIRED, MELEE, NAME, ROF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.lookup import Weapon


def declare(game: Draft, actor: str, kind: Any = "any", targets: Any = ()) -> None:
    """`kind` is "any", "melee" or "ranged" for the model's own weapons, or one from a trait."""
    choices = [kind] if isinstance(kind, list) else aim.weapons(game, actor)
    if kind == "any" and game.get("game", "counting") and game.get("game", "active") == actor:
        kind = game.get(actor, "attacked") or kind  # one activation, one type of attack
    if kind in ("melee", "ranged"):
        choices = [weapon for weapon in choices if (weapon[ROF] == MELEE) == (kind == "melee")]
    side, models = roster.side_of(game, actor), roster.everyone(game)
    foes_first = [m for m in models if roster.side_of(game, m) != side]
    foes_first += [m for m in models if m not in foes_first]
    targets = [m for m in targets or foes_first if roster.in_play(game, m) and m != actor]
    if not (choices and targets):
        game.note("%s has no attack to make" % roster.name(game, actor))
        return
    question = aim.Aim(game, actor, choices, targets)
    place, attack_effort, aimed = game.ask(question)
    weapon = choices[place]
    if question.why_not(weapon):
        game.mark(OVERRIDE)
    if not isinstance(kind, list):
        game.set(actor, "last_attack", [weapon[NAME], aimed[0][aim.TARGET]])
        game.set(actor, "attacked", "melee" if weapon[ROF] == MELEE else "ranged")
    launch(game, actor, weapon, attack_effort, aimed)


def launch(game: Draft, actor: str, weapon: Weapon, attack_effort: int, aimed: list[Any]) -> None:
    """Each target has an event of its own, and all go through each moment together."""
    names = []
    for shot in aimed:
        event = aim.armed(game, actor, weapon, shot[aim.TARGET], shot[aim.FACTS]).event
        event["title"] = versus(game, actor, shot[aim.TARGET])
        event["targets"] = len(aimed)
        names.append(events.start(game, event))
        windows.open_for(game, names[-1], "targeted")
    game.then(roll, actor, weapon, attack_effort, aimed, names)
    for name in names:
        windows.open_for(game, name, "rolled")
    # Where attacks are never split, several targets mean a template, whose hits come at once.
    together = names[1:] and not rulebooks.of(game).splits_attacks
    for name in names:
        game.then(hit if together else land, name)
    for name in names if together else ():
        game.then(deal_damage, name)
    for name in names:
        windows.open_for(game, name, "resolved")
        events.finish(game, name)
    game.then(wearing_off.expire, "attack")


def roll(
    game: Draft, actor: str, weapon: Weapon, attack_effort: int, aimed: list[Any], names: list[str]
) -> None:
    """Planned only now, since a reaction to being targeted may have changed numbers or target."""
    aimed = [[game.get(name, "target")] + order[1:] for name, order in zip(names, aimed)]
    shots = aim.shots(game, actor, weapon, attack_effort, aimed)
    if not all(game.get(name, "cancelled") for name in names):
        if weapon[AMMO]:
            game.add(actor, FIRED + weapon[NAME], max(0, 1 + shots[0].plan.total("ammo_cost")))
        for stat, until in (("one_use", "game"), ("reload", "next_round")):
            if shots[0].plan.total(stat):
                marks.use(game, actor, weapon[NAME], until)
    owed = shots[0].efforts[0] + shots[0].plan.total("effort_first")
    for name, shot, order in zip(names, shots, aimed):
        if game.get(name, "cancelled") or not roster.in_play(game, shot.target):
            game.set(name, "cancelled", 1)
            continue
        if shot.refusal:
            game.mark(OVERRIDE)
        if order[aim.ADJUSTMENTS]:
            game.mark()
        effort.make(game, shot.target, shot.efforts[1], shot.scene)
        effort.make(game, actor, owed, shot.scene)
        owed = 0
        if not shot.plan.ranged:
            game.set(actor, "attack_markers", 0)
        _roll_shot(game, name, shot)
    game.show(*[dice for name in names for dice in game.items(name, "rows")])


def _roll_shot(game: Draft, event: str, shot: aim.Shot) -> None:
    plan, kinds = shot.plan, shot.plan.kinds()
    if plan.defense_dice:
        game.set(shot.target, "defense_markers", 0)
    game.set(event, "title", versus(game, game.get(event, "actor"), shot.target))
    game.set(event, "plan", plan.stored())
    game.set(event, "cover", shot.scene.event.get("cover", 0))
    game.set(event, "template", shot.template)
    game.set(event, "kinds", kinds)
    game.set(event, "wearied", plan.wearied)
    game.set(event, "defense_dice", plan.defense_dice)
    sure = []  # the places of dice that are a 6 without being rolled
    if plan.total("sure_critical"):
        sure = [n for n, kind in enumerate(kinds) if kind == "strength"]
    game.set(event, "faces", [6] * len(kinds))
    throw(game, event, [n for n in range(len(kinds)) if n not in sure], "attack")
    game.set(event, "rerolled", list(range(plan.aimed)) + sure)
    again = plan.rerolls(game.items(event, "faces"))
    if again:
        throw(game, event, again)


def versus(game: Game, actor: str, target: str) -> str:
    return "%s v %s" % (roster.name(game, actor), roster.name(game, target))


def plan_of(game: Game, event: str) -> AttackPlan:
    return AttackPlan(*game.get(event, "plan"))


def throw(game: Draft, event: str, places: list[int], key: str = "reroll") -> None:
    """Roll the dice at these places, and read the attack again."""
    faces, kinds = list(game.items(event, "faces")), game.items(event, "kinds")
    if places:
        side = roster.side_of(game, game.get(event, "actor"))
        title = game.get(event, "title") if key == "attack" else "Reroll"
        question = Roll(key, side, title, [kinds[n] for n in places])
        defender = roster.side_of(game, game.get(event, "target"))
        owners = [defender if kind == "defense" else side for kind in question.kinds]
        for place, face in zip(places, drawing.faces(game, question, owners)):
            faces[place] = face
        game.set(event, "rerolled", list(game.items(event, "rerolled")) + places)
    game.set(event, "faces", faces)
    outcome = Outcome(plan_of(game, event), faces)
    for field in ("hits", "blocked", "critical", "strength_missed"):
        game.set(event, field, getattr(outcome, field))
    game.set(event, "rows", [dice for dice in outcome.rows if dice[1]])
    game.set(event, "summary", outcome.summary())
    game.show(*outcome.rows)


def strike(game: Draft, actor: str, weapon: Weapon, target: str, hits: int) -> None:
    """Hits that need no roll and cannot be blocked."""
    event = aim.armed(game, actor, weapon, target).event
    event["hits"], event["summary"] = hits, "%d automatic hit%s" % (hits, "s" * (hits > 1))
    event["title"] = versus(game, actor, target)
    name = events.start(game, event)
    game.then(land, name)
    events.finish(game, name)


def land(game: Draft, event: str) -> None:
    if not game.get(event, "cancelled"):
        hit(game, event)
        game.then(deal_damage, event)


def hit(game: Draft, event: str) -> None:
    if game.get(event, "cancelled"):
        return
    game.note("%s: %s" % (game.get(event, "title"), game.get(event, "summary")))
    if game.get(event, "hits") or (
        game.get(event, "template") and Harm(events.scene_of(game, event)).hits_anyway()
    ):
        windows.open_for(game, event, "hit")


def deal_damage(game: Draft, event: str) -> None:
    target, hits = game.get(event, "target"), game.get(event, "hits")
    if game.get(event, "cancelled") or not roster.in_play(game, target):
        return
    harm = Harm(events.scene_of(game, event))
    actor = game.get(event, "actor")
    landing = harm.landing(hits)
    if game.get(event, "critical") and harm.criticals:
        choice = 0
        # Knocked Down comes last, and is no choice against a model that is KO.
        if len(harm.criticals) > 1 and not (harm.was_ko and len(harm.criticals) == 2):
            options = [(n, lookup.title(*effect), "") for n, effect in enumerate(harm.criticals)]
            side = roster.side_of(game, actor)
            game.show(*game.items(event, "rows"))
            choice = game.ask(Choice("critical", side, "Critical: pick one", options))
        landing.append(harm.criticals[choice])
    injury, stun, fatal = harm.dealt(hits, landing, game.get(event, "strength_missed"))
    game.set(event, "fatal", fatal)
    damage.deal(game, event, injury, stun)
    for name, value in landing:
        if "harm" not in lookup.rule(game, name, actor):
            game.then(effects.land, target, name, value, "", actor, hits)
