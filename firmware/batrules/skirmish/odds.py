"""The exact odds of an attack. Dice are counted, never listed, and every weight is an integer."""

from __future__ import annotations

from batrules.draft import Draft
from batrules.skirmish.combat import effort
from batrules.skirmish.combat.attack_plan import succeeds
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import affects, lookup, walk
from batrules.skirmish.engine.compiled import Rule, Use
from batrules.skirmish.engine.natures import ATTACKS, DAMAGES, ROLLS, ids_with
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.skirmish.combat.aim import Shot
    from batrules.skirmish.combat.attack_plan import AttackPlan

    # An Outcome's hits, blocked, critical and strength_missed, to the number of ways it can fall.
    Weights = dict[tuple[int, int, bool, bool], int]

# The moments of an attack that come before the target is KO or a Casualty.
_BEFORE_THE_FATE = ("targeted", "rolled", "hit", "landed", "damage", "wound", "dropping")
# At these, only further harm, or a roll that may bring some, can change that.
_AFTER_THE_MARKERS = ("damaged", "ko", "gaining", "gained", "resolved")
_KNOWN_BEFORE_THE_ROLL = ("attacking", "defending", "melee", "ranged", "unarmed", "falling")


def outcomes(plan: AttackPlan, by_blocks: bool = False) -> Weights:
    """Unless told apart `by_blocks`, every outcome has 0 for its hits blocked."""
    found: Weights = {}
    # The hits that the attack dice may first score, by how many Strength hits are then rerolled.
    first_rolls: dict[int, list[int]] = {}
    for hits in range(plan.attack_dice - plan.aimed + 1):
        first_rolls.setdefault(plan.strength_hits_rerolled(hits), []).append(hits)
    for forced, among in first_rolls.items():
        _add_outcomes(found, plan, among, forced, by_blocks)
    return found


def _add_outcomes(
    found: Weights, plan: AttackPlan, among: list[int], forced: int, by_blocks: bool
) -> None:
    """Those in which the attack dice first score one of `among`."""
    total = plan.total
    usual, hits_again = (
        plan.attack_dice - plan.aimed,
        total("reroll_hits") + total("reroll_any_hits"),
    )
    scores = _successes(usual, plan.hit_on, total("reroll_attack"), hits_again, among)
    for _ in range(plan.aimed):
        scores = [missed + 5 * hit for missed, hit in zip(scores + [0], [0] + scores)]
    defence = _successes(plan.defense_dice, plan.block_on, total("reroll_defense"), 0)
    # As a rule the Strength dice only add to what the others settle, so that is done once.
    entangled = total("combo") or total("strength_blockable")
    settled: dict[tuple[int, int, int], int] = {}
    for (strong, criticals, stray, _, _), strength_ways in _strength(plan, forced).items():
        missed = strong < plan.strength_dice
        if entangled:
            settled = _settled(plan, scores, defence, strong, criticals, by_blocks)
            strong = criticals = 0
        elif not settled:
            settled = _settled(plan, scores, defence, 0, 0, by_blocks)
        for (hits, blocked, standing), ways in settled.items():
            key = (hits + strong, blocked, standing + criticals + stray > 0, missed)
            found[key] = found.get(key, 0) + ways * strength_ways


def fates(weights: Weights, harm: Harm) -> dict[str, int]:
    """The ways that the target ends "ko", a "casualty" or neither (""), if nothing reacts."""
    chosen = harm.criticals[:1]
    # Outcomes are told apart only by what can do harm, so that few need be worked through.
    by_critical, by_miss = any(harm.dealt(0, chosen, False)), any(harm.dealt(0, [], True))
    merged: dict[tuple[int, bool, bool], int] = {}
    for (hits, _, critical, missed), ways in weights.items():
        key = (hits, critical and by_critical, missed and by_miss)
        merged[key] = merged.get(key, 0) + ways
    found = {"": 0, "ko": 0, "casualty": 0}
    # Where no armour picks markers to ignore, more hits cannot undo a Casualty.
    injury, stun, _ = harm.reduced(1, 1)
    is_bare, deadly = injury == stun == 1, set()
    for (hits, critical, missed), ways in sorted(merged.items()):
        fate = "casualty"
        if (critical, missed) not in deadly:
            effects = (harm.effects if hits else []) + (chosen if critical else [])
            injury, stun, fatal = harm.dealt(hits, effects, missed)
            if not is_bare:
                injury, stun, _ = harm.reduced(injury, stun)
            if not fatal:
                fate = harm.fate(*harm.after(injury, stun)) or ("ko" if harm.was_ko else "")
            if fate == "casualty" and is_bare:
                deadly.add((critical, missed))
        found[fate] += ways
    return found


def harm_after_effort(shot: Shot) -> Harm:
    """What the target stands to suffer once both sides' Efforts are on their cards."""
    scene = shot.scene
    attack_effort, defense_effort = shot.efforts
    draft = Draft(scene.game, lambda _: None)
    try:
        effort.make(draft, shot.target, defense_effort, scene)
        effort.make(draft, scene.event[Event.actor], attack_effort, scene)
        return Harm(scene)
    finally:
        draft.discard()


def chance_to_drop(shot: Shot) -> tuple[int, bool]:
    """The percent chance of a KO or a Casualty, and whether no reaction or choice could alter it.

    A target that is already KO can only drop to a Casualty. 0 and 100 are kept for certainties.
    """
    harm = harm_after_effort(shot)
    found = fates(outcomes(shot.plan), harm)
    ways, whole = found["casualty"] + (0 if harm.was_ko else found["ko"]), sum(found.values())
    percent = max(int(ways > 0), min(100 - (ways < whole), (200 * ways + whole) // (2 * whole)))
    return percent, not _may_change(shot, harm)


def _may_change(shot: Shot, harm: Harm) -> bool:
    """Whether an effect, a choice of Critical or a trigger could change the fate, for some roll."""
    scene, harming = shot.scene, ids_with(DAMAGES, ATTACKS, ROLLS)
    actor, bits = scene.event[Event.actor], 0
    parties = actor, scene.event[Event.target]
    for effect in harm.effects + harm.criticals:
        name, _ = effect
        rule = lookup.rule(scene.game, name, actor)
        is_a_choice = Rule.harm in rule and effect in harm.criticals[1:]
        if is_a_choice or walk.ops_among(rule.get(Rule.at_once), harming):
            return True
    early = _BEFORE_THE_FATE + (("effort",) if any(shot.efforts) else ())
    topics = 0
    for moment in early + _AFTER_THE_MARKERS:
        bits |= affects.moment_bit(moment)
        topics |= affects.moment_topic(moment)
    for me in scene.bearers(actor, bits):
        for name, _, source, rule in scene.rules(me, bits, me not in parties, topics):
            for use in () if name in scene.without(me) else rule.get(Rule.triggers, ()):
                is_late = use[Use.on] in _AFTER_THE_MARKERS
                if not (use[Use.ops] and (is_late or use[Use.on] in early)):
                    continue
                known = [term for term in use[Use.when] if term in _KNOWN_BEFORE_THE_ROLL]
                for it in parties:
                    scene.me, scene.it = me, it
                    if not (scene.reaches(use[Use.scope], it) and scene.holds(known)):
                        continue
                    if not is_late:
                        return True
                    if walk.ops_among(lookup.ops(scene.game, name, source or me, use), harming):
                        return True
    return False


def _settled(
    plan: AttackPlan,
    scores: list[int],
    defence: list[int],
    strong: int,
    crits: int,
    by_blocks: bool,
) -> dict[tuple[int, int, int], int]:
    """The ways to each: hits, hits blocked, and Criticals that stand."""
    found: dict[tuple[int, int, int], int] = {}
    for scored, attack_ways in enumerate(scores):
        for blocks, defence_ways in enumerate(defence):
            hits, blocked, standing = plan.settle(scored, strong, crits, blocks)
            key = (hits, blocked if by_blocks else 0, standing)
            found[key] = found.get(key, 0) + attack_ways * defence_ways
    return found


def _successes(
    dice: int, need: int, misses_again: int, hits_again: int, among: Sequence[int] = ()
) -> list[int]:
    """The ways to each number of successes, when so many misses and hits are rolled again.

    Where hits are, only the first rolls with a number of them that is in `among` are counted.
    """
    hit = sum([succeeds(face, need) for face in range(1, 7)])
    miss = 6 - hit
    if misses_again >= dice and hits_again <= 0:
        return _binomial(dice, 36 - miss * miss, miss * miss)
    first = _binomial(dice, hit, miss)
    if misses_again <= 0 and hits_again <= 0:
        return first
    found = [0] * (dice + 1)
    for hits in among or range(dice + 1):
        kept = hits - max(0, min(hits, hits_again))
        again = hits - kept + max(0, min(dice - hits, misses_again))
        for more, second in enumerate(_binomial(again, hit, miss)):
            found[kept + more] += first[hits] * second * 6 ** (dice - again)
    return found


def _binomial(dice: int, hit: int, miss: int) -> list[int]:
    found: list[int] = [miss**dice]
    for hits in range(dice):
        found.append(found[-1] * hit * (dice - hits) // (miss * (hits + 1)))
    return found


def _strength(plan: AttackPlan, forced: int) -> dict[tuple[int, int, int, int, int], int]:
    """The ways to each: hits, Criticals that hit, whether one missed, and rerolls left.

    Those are of misses and then of hits, of which `forced` are rolled again.
    """
    faces = (6,) if plan.total("sure_critical") else range(1, 7)
    kinds: dict[tuple[bool, bool], int] = {}
    for face in faces:
        kind = (succeeds(face, plan.strength_on), face >= plan.critical_on)
        kinds[kind] = kinds.get(kind, 0) + 1
    misses = sum([count for (hit, _), count in kinds.items() if not hit])
    found = {(0, 0, 0, max(0, plan.total("reroll_strength")), forced): 1}
    for to_come in range(plan.strength_dice - 1, -1, -1):
        before, found = found, {}
        for (strong, criticals, stray, free, due), ways in before.items():
            for (hit, critical), count in kinds.items():
                state = (strong + hit, criticals + (hit & critical), stray | (critical > hit))
                for left, share in (
                    ((free, due), 0 if (due if hit else free) else 6),  # it was the first roll
                    ((free - 1, due), misses if free else 0),  # that was a miss
                    ((free, due - 1), 6 - misses if due else 0),  # that was a hit
                ):
                    if share:
                        key = state + (left if to_come else (0, 0))  # spare rerolls are then moot
                        found[key] = found.get(key, 0) + ways * share * count
    return found
