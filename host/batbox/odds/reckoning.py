"""The odds of a staged attack: by counting dice, or by playing it out where rules step in."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from batbox.odds import declared
from batbox.odds.endings import endings
from batbox.odds.stage import ATTACKER, TARGET, Stage
from batrules.calls import call_to
from batrules.skirmish import odds
from batrules.skirmish.combat import attack
from batrules.skirmish.combat.aim import Shot
from batrules.skirmish.combat.attack_plan import AttackPlan, from_stored
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import affects, lookup, walk
from batrules.skirmish.engine.compiled import Rule
from batrules.skirmish.engine.natures import ATTACKS, DAMAGES, ROLLS, ids_with
from batrules.skirmish.engine.state import Event, Model

_MOMENTS = (*odds.BEFORE_THE_FATE, "effort", "damaged", "gaining", "ko", "removed", "resolved")
# What a modifier could read that is only known, or has changed, once the dice are rolled.
_SET_BY_THE_ROLL = {"hits", "blocked", "critical", "strength_missed", "defense_dice", "template"}
_SET_BY_THE_ROLL |= {"attack_markers", "defense_markers"}
# What an effect could do as it lands that would decide the target's fate.
_DECISIVE_STATS = {"willpower", "endurance", "without"}
_DECISIVE_OPS = ids_with(DAMAGES, ATTACKS, ROLLS)


@dataclass(frozen=True)
class Odds:
    plan: AttackPlan
    hits: dict[int, Fraction]  # not blocked, Strength dice included
    ko: Fraction  # ends KO and not a Casualty, even if it was KO before
    casualty: Fraction

    @property
    def average_hits(self) -> float:
        return float(sum(count * chance for count, chance in self.hits.items()))

    def as_json(self) -> dict[str, Any]:
        return {
            "attack_dice": self.plan.attack_dice,
            "strength_dice": self.plan.strength_dice,
            "defense_dice": self.plan.defense_dice,
            "hits": {str(hits): str(chance) for hits, chance in self.hits.items()},
            "ko": str(self.ko),
            "casualty": str(self.casualty),
        }


def reckon(stage: Stage, efforts: tuple[int, int] | None = None) -> Odds:
    efforts = efforts or stage.efforts
    shot = stage.shot(efforts)
    harm = odds.harm_after_effort(shot)
    return played_out(stage, efforts) if _rules_step_in(shot, harm) else counted(shot.plan, harm)


def effort_table(stage: Stage) -> list[list[Odds]]:
    """A row for each Effort that the attacker can make, and a column for each of the target's."""
    shot = stage.shot((0, 0))
    return [
        [reckon(stage, (attack, defence)) for defence in range(shot.defense_limit + 1)]
        for attack in range(shot.attack_limit + 1)
    ]


def counted(plan: AttackPlan, harm: Harm) -> Odds:
    weights = odds.outcomes(plan)
    whole, fates = sum(weights.values()), odds.fates(weights, harm)
    ways: dict[int, int] = defaultdict(int)
    for (count, _, _, _), weight in weights.items():
        ways[count] += weight
    hits = {count: Fraction(ways[count], whole) for count in sorted(ways)}
    return Odds(plan, hits, Fraction(fates["ko"], whole), Fraction(fates["casualty"], whole))


def played_out(stage: Stage, efforts: tuple[int, int]) -> Odds:
    hits: dict[int, Fraction] = defaultdict(Fraction)
    ko = casualty = likeliest = Fraction()
    plan = stage.shot(efforts).plan
    attack_effort, defense_effort = efforts
    order = stage.order(defense_effort)
    call = call_to(attack.launch, ATTACKER, stage.weapon, attack_effort, order)
    for game, event, chance in endings(stage.game, call):
        hits[0 if event.get(Event.cancelled) else event.get(Event.hits, 0)] += chance
        casualty += chance * game.get(TARGET, Model.casualty)
        ko += chance * game.get(TARGET, Model.ko)
        if Event.plan in event and chance > likeliest:  # being targeted may have changed the pool
            plan, likeliest = from_stored(event[Event.plan]), chance
    return Odds(plan, dict(sorted(hits.items())), ko, casualty)


def _rules_step_in(shot: Shot, harm: Harm) -> bool:
    """Whether anything but the plan and the card could decide the attack. It errs towards yes."""
    scene = shot.scene
    on_harm = [
        rule for model in (ATTACKER, TARGET) for *_, rule in scene.rules(model, affects.HARM)
    ]
    landing = [name for name, _ in harm.effects + harm.criticals[:1]]
    return (
        bool(odds.compulsory(scene, _MOMENTS))
        or any(declared.modifiers_read(rule, affects.HARM) & _SET_BY_THE_ROLL for rule in on_harm)
        or any(_is_decisive(lookup.rule(scene.game, name, ATTACKER)) for name in landing)
    )


def _is_decisive(effect: Rule) -> bool:
    ops = walk.ops_among(effect.get(Rule.at_once), _DECISIVE_OPS)
    return bool(ops or declared.stats_modified(effect) & _DECISIVE_STATS)
