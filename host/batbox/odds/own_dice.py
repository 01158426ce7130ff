"""Reactions to a model's own dice that no roll of an attack could bring on.

Once a rule looks at the dice, every way that both models' dice can lie has to be played. Often it
looks in vain: Luck finds no miss to reroll when the weapon has rerolled them all. One model's dice
are enough to show that, so the attack is flagged, and the rule stops at the flag before it looks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from batbox.compendium.terms import words_in
from batbox.odds import rolls
from batrules.shapes import Unchecked
from batrules.skirmish.combat.attack_plan import AttackPlan, Outcome
from batrules.skirmish.engine import walk
from batrules.skirmish.engine.compiled import Formula, Use
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term

# All that a condition can say, and yet depend on nothing but its model's dice and the Critical.
_OF_EITHER_MODEL = {"and", "or", "not", "if", "==", "<", "'", ".", "me", "foe", "side"}
_OF_EITHER_MODEL |= {"attacking", "defending", "critical", "dice", "any", "failed_dice"}
_OF_THE_ATTACKER = _OF_EITHER_MODEL | {"attack", "hit", "strength", "strength_missed"}


def guards(use: Use) -> list[Term]:
    """The conditions to put before its own."""
    if not (_conditions(use, True) or _conditions(use, False)):
        return []
    return [Formula("not", Formula("if", "attacking", flag(use, True), flag(use, False)))]


def flag(use: Use, attacking: bool) -> Unchecked:
    """The field of an attack which says that this reaction of one of its models cannot come up."""
    return Unchecked(f"no roll meets {_conditions(use, attacking)}, attacking: {attacking}")


def looks_in_vain(scene: Scene, use: Use, plan: AttackPlan) -> bool:
    """Whether the dice of `scene.it` fail its conditions, however they lie."""
    attacking = scene.holds(["attacking"])
    conditions = _conditions(use, attacking)
    if not conditions:
        return False
    event = scene.event.copy()
    tried = Scene(scene.game, event)
    tried.me = tried.it = scene.it
    for faces, rerolled in rolls.ways_to_lie(plan, attacking):
        outcome = Outcome(plan, faces)
        event[Event.rows], event[Event.rerolled] = outcome.rows, rerolled
        event[Event.strength_missed] = outcome.strength_missed
        for critical in (False, True):  # a block or another rule may have a say in it
            event[Event.critical] = critical
            if tried.holds(conditions):
                return False
    return True


def _conditions(use: Use, attacking: bool) -> list[Term]:
    """Those that look at the dice of the rule's bearer as they first lie, and at no others."""
    if use[Use.on] != "rolled" or use[Use.scope] != "self":
        return []
    allowed = _OF_THE_ATTACKER if attacking else _OF_EITHER_MODEL
    return [
        term
        for term in (_branch_for(term, attacking) for term in use[Use.when])
        if words_in(term) & {"dice", "failed_dice"}
        and all(word in allowed for word in walk.parts_of(term) if isinstance(word, str))
    ]


def _branch_for(term: Term, attacking: bool) -> Term:
    """Of a condition that has a branch for each model, the one that this model's rule takes."""
    match cast(object, term):
        case ["if", "attacking", attackers, targets]:
            return cast("Term", attackers if attacking else targets)
        case ["if", "defending" | ["not", "attacking"], targets, attackers]:
            return cast("Term", attackers if attacking else targets)
    return term
