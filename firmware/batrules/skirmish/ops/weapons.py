"""The weapons on a card: ammunition, reloading, and uses that need no attack screen."""

from __future__ import annotations

from batrules.calls import id_of
from batrules.questions import Choice, Picks
from batrules.shapes import Count
from batrules.skirmish.activation import no_model
from batrules.skirmish.combat import aim, attack, effects, shared_hits, wearing_off
from batrules.skirmish.engine import events, lookup, marks, roster
from batrules.skirmish.engine.compiled import Op, Rule, Use, Weapon, WeaponRule
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.engine.natures import ATTACKS, PICKS, nature
from batrules.skirmish.engine.state import Event, Model, Usage
from batrules.skirmish.ops import fight, flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.scene import Scene
    from batrules.skirmish.engine.script import Script


@nature(ATTACKS)
def attack_with(script: Script, who: str, name: Term) -> None:
    for weapon in lookup.printed_weapons(script.game, who):
        if weapon[Weapon.name] == script.word(name):
            fight.attack_with(script, who, weapon, 0)


@nature(ATTACKS)
def hit_with(script: Script, who: str, rule: Term) -> None:
    """One automatic hit on `who`, with the bearer's weapon that has this rule."""
    weapon = _with_rule(script, rule)
    if weapon and roster.in_play(script.game, who):
        attack.strike(script.draft, script.me, weapon, who, 1)


@nature(ATTACKS, PICKS)
def hit_each_with(
    script: Script, who: str, scope: str, among: list[Term], text: str, rule: Term
) -> None:
    """As `hit_with`, for all that the players pick. It is one attack, so the hits land at once."""
    game, weapon, found = script.draft, _with_rule(script, rule), script.those(scope, among)
    if not (weapon and found):
        return
    question = Picks("each", script.side(), script.title(), found, len(found))
    question.about = script.fill(text)
    picked = game.ask(question)
    if not picked:
        return
    nested = [name for name in game.state if Event.targets in game.state[name]]
    names = []
    for model in found:
        if model in picked:
            event = aim.armed(game, script.me, weapon, model).event
            event[Event.hits], event[Event.summary] = 1, "1 automatic hit"
            event[Event.title] = attack.versus(game, script.me, model)
            event[Event.template] = 1  # but no `targets`, by which rules know a rolled attack
            names.append(events.start(game, event))
    if nested:  # as in `attack.launch`, the outer attack's marks must outlast this one
        wearing_off.expire(game, "attack", names[0])
    for name in names:
        game.then(attack.hit, name)
    game.then(shared_hits.land_together, names)
    for name in names:
        events.finish(game, name)
    game.then(wearing_off.expire, "attack")
    if nested:
        game.then(wearing_off.expire, names[0], "attack")


def fire_at_no_model(script: Script, who: str, sought: Term) -> None:
    """A weapon with this rule spends its ammunition. `roll` is 1 if it also has `sought`.

    For a trait that gives a shot, it is any weapon that shoots, even after a melee attack.
    """
    game = script.draft
    carried = lookup.weapons_with(game, who, script.name)
    if not carried:
        carried = [each for each in lookup.printed_weapons(game, who) if each[Weapon.rof] >= 0]
        game.set(who, Model.attacked, 0)
    loaded = [weapon for weapon in carried if not no_model.why_not(game, who, weapon)]
    loaded = loaded or marks.loaded(game, who, carried)  # the players have overruled a refusal
    if not loaded:
        script.say(who, "no ammunition")
        script.rest = []
        return
    options = [(place, weapon[Weapon.name], "") for place, weapon in enumerate(loaded)]
    weapon = loaded[game.choose(Choice("weapon", script.side(), script.title(), options))]
    no_model.fire(game, who, weapon)
    for rule in weapon[Weapon.rules]:  # what would only be told after an attack with it
        name = rule[WeaponRule.name]
        for use in lookup.rule(game, name, who).get(Rule.triggers, ()):
            ops = lookup.ops(game, name, who, use)
            told = all(op[Op.id] in (id_of(flow.say), id_of(flow.move)) for op in ops)
            if use[Use.on] == "resolved" and told:
                game.remind(name, rule[WeaponRule.value], who)
    script.say(who, "uses " + weapon[Weapon.name])
    script.roll = int(
        script.word(sought) in [rule[WeaponRule.name] for rule in weapon[Weapon.rules]]
    )


def spend_magazine(script: Script, who: str, rule: Term) -> None:
    """Of the bearer's weapon with this rule. With none left, the ops that follow are dropped."""
    game, weapon = script.draft, _with_rule(script, rule)
    fired = Count(FIRED + (weapon[Weapon.name] if weapon else ""))
    if not weapon or 0 < weapon[Weapon.ammo] <= game.get(script.me, fired):
        script.say(script.me, "no ammunition for " + script.title())
        script.rest = []
    elif weapon[Weapon.ammo]:
        game.add(script.me, fired, 1)


def _with_rule(script: Script, rule: Term) -> Weapon | None:
    found = lookup.weapons_with(script.game, script.me, script.word(rule))
    return found[0] if found else None


def rest_for_the_round(script: Script, who: str) -> None:
    """The weapon of the attack under way cannot be used again this round."""
    marks.use(script.draft, who, script.event[Event.weapon], "round")


def rearm(script: Script, who: str, rule: Term) -> None:
    """Those with this rule forget that they were fired last round. One Use still holds."""
    game = script.draft
    names = [weapon[Weapon.name] for weapon in lookup.weapons_with(game, who, script.word(rule))]
    used = game.items(who, Model.used)
    kept = [use for use in used if use[Usage.key] not in names or use[Usage.until] == "game"]
    game.set(who, Model.used, kept)
    script.say(who, "ready to fire")


def reloading(scene: Scene, model: str, rule: str) -> bool:
    """Whether `rearm` would let it fire a weapon that it now cannot."""
    game = scene.game
    waits = {use[Usage.key]: use[Usage.until] for use in game.items(model, Model.used)}
    return any(
        waits.get(weapon[Weapon.name], "game") != "game" and _magazines(game, model, weapon)
        for weapon in lookup.weapons_with(game, model, rule)
    )


def can_spend(scene: Scene, model: str, count: str) -> bool:
    """Whether it has a weapon ready to shoot that could spend so many magazines."""
    ready = marks.loaded(scene.game, model, lookup.printed_weapons(scene.game, model))
    return any(w[Weapon.rof] >= 0 and _magazines(scene.game, model, w) >= int(count) for w in ready)


def _magazines(game: Game, model: str, weapon: Weapon) -> int:
    """How many it has left, or 99 if it needs none."""
    fired = game.get(model, Count(FIRED + weapon[Weapon.name]))
    return max(0, weapon[Weapon.ammo] - fired) if weapon[Weapon.ammo] else 99


def reload_one(script: Script, who: str, able: Term) -> None:
    """All but one wait another round, and that one too unless the model is `able`.

    The rule's mark goes once none is left waiting.
    """
    game = script.draft
    names = [weapon[Weapon.name] for weapon in lookup.printed_weapons(game, who)]
    used = [use.copy() for use in game.items(who, Model.used)]
    due = [
        use[Usage.key] for use in used if use[Usage.key] in names and use[Usage.until] == "round"
    ]
    if due and script.amount(able):
        question = Choice("weapon", script.side(), "Reload which?", [(n, n, "") for n in due])
        question.text = roster.name(game, who) + " reloads one. The rest wait a round"
        due.remove(game.choose(question))
    for use in used:
        if use[Usage.key] in due:
            use[Usage.until] = "next_round"
    game.set(who, Model.used, used)
    if not any(use[Usage.key] in names and use[Usage.until] == "next_round" for use in used):
        wearing_off.take_off(game, who, script.name)


def mark_weapon(script: Script, who: str) -> None:
    """`who` gets the rule's mark, whose value is the name of a weapon that it did not yet name."""
    game, mark = script.draft, script.name + lookup.MARK
    names = [weapon[Weapon.name] for weapon in lookup.printed_weapons(game, who)]
    options = [(name, name, "") for name in names if name != lookup.value_of(game, who, mark)]
    if options:
        question = Choice("weapon", script.side(), script.title(), options)
        question.text = roster.name(game, who)
        name = game.choose(question)
        effects.give(game, who, mark, name, "", Event(actor=script.me))
        script.say(who, "uses " + name)
