"""Which reactions the odds count: the free ones, and of the others those that are switched on."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from batbox.compendium.terms import words_in
from batbox.odds import declared, own_dice
from batrules.skirmish.combat.aim import BEYOND_RANGE, BLIND, Shot
from batrules.skirmish.engine import affects, lookup, roster
from batrules.skirmish.engine.compiled import AGAIN, Cost, Formula, Op, Rule, Use
from batrules.skirmish.engine.expressions import CONTACT, COVER, MOVED
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event

CORE_FACTS = (MOVED, COVER, CONTACT, BEYOND_RANGE, BLIND)

_KNOWN_BEFORE_THE_ROLL = ("attacking", "defending", "melee", "ranged", "unarmed", "falling")
_MY_SIDE = Formula(".", "me", "side")
_OF_THE_DICE = {"dice", "failed_dice", "strength_hits", "blocked"}


class Reaction(NamedTuple):
    model: str
    name: str


class Reactions:
    """`left_out` has those that have come up and been declined, for not being `switched_on`."""

    def __init__(self, switched_on: frozenset[Reaction]) -> None:
        self.switched_on = switched_on
        self.left_out: set[Reaction] = set()

    def triggers(self, scene: Scene, moments: tuple[str, ...]) -> Iterator[Use]:
        """Each that, for some roll, could yet run or be offered at these moments."""
        actor, bits = scene.event[Event.actor], _bits_of(moments)
        parties = [model for model in (actor, scene.event.get(Event.target)) if model]
        for me in scene.bearers(actor, bits):
            for name, _, _, rule in scene.rules(me, bits, me not in parties):
                is_left_out = (me, lookup.title(name)) in self.left_out
                for use in rule.get(Rule.triggers, ()):
                    if use[Use.on] not in moments or declared.is_idle(use):
                        continue
                    if is_left_out and declared.needs_switching_on(use):
                        continue
                    known = [term for term in use[Use.when] if term in _KNOWN_BEFORE_THE_ROLL]
                    for it in parties:
                        scene.me, scene.it = me, it
                        if scene.reaches(use[Use.scope], it) and scene.holds(known):
                            yield use

    def rewritten(self, ops_played: Callable[[Use], list[Op]], name: str, face: Rule) -> Rule:
        """The rule as the odds play it. A reaction that is known to be left out never comes up."""
        if Rule.triggers not in face:
            return face
        barred = [
            roster.owner(model) for model, title in self.left_out if title == lookup.title(name)
        ]
        played = [(use, ops) for use in face[Rule.triggers] if (ops := ops_played(use))]
        face = face.copy()
        face[Rule.triggers] = [_rewritten(use, ops, barred) for use, ops in played]
        return face


def toggles(shot: Shot) -> dict[str, Reaction]:
    """Of the facts that this shot has asked for, those which switch a paid or limited rule on."""
    asked = {fact for fact, _, _ in shot.scene.facts if fact not in CORE_FACTS}
    if not asked:
        return {}
    event = shot.scene.event.copy()
    event[Event.defense_dice] = shot.plan.defense_dice  # as a trigger would find it
    event[Event.facts] = []  # so that each has its default: one that starts on is not a choice
    parties = event[Event.actor], event[Event.target]
    found: dict[str, Reaction] = {}
    for me, it in product(parties, parties):
        for name, value, source, rule in shot.scene.rules(me, -1):
            for use in filter(declared.is_a_paid_toggle, rule.get(Rule.triggers, ())):
                scene = Scene(shot.scene.game, event)
                scene.read_as(me, it, name, value, source)
                known = [term for term in use[Use.when] if term in _KNOWN_BEFORE_THE_ROLL]
                if scene.reaches(use[Use.scope], it) and scene.holds(known):
                    scene.holds([term for term in use[Use.when] if "ask" in words_in(term)])
                    read = asked.intersection(fact for fact, is_on, _ in scene.facts if not is_on)
                    found |= dict.fromkeys(read, Reaction(me, lookup.title(name)))
    return found


@cache
def _bits_of(moments: tuple[str, ...]) -> int:
    return sum({affects.moment_bit(moment) for moment in moments})


def _rewritten(use: Use, ops: list[Op], barred: list[str]) -> Use:
    use = use.copy()
    # Once a rule has looked at the dice, every way that they can lie has to be tried.
    when = sorted(use[Use.when], key=lambda term: bool(words_in(term) & _OF_THE_DICE))
    when = [*own_dice.guards(use), *when]
    if declared.needs_switching_on(use):
        is_not = [Formula("not", Formula("==", _MY_SIDE, Formula("'", s))) for s in barred]
        when, use[Use.label] = [*is_not, *when], declared.SWITCHED
        # A situation holds no Faith or Power, so whoever switches this on is taken at their word.
        if use[Use.may] != AGAIN:
            use[Use.cost] = [cost for cost in use[Use.cost] if cost[Cost.what] == "effort"]
    use[Use.when], use[Use.ops] = when, ops
    return use
