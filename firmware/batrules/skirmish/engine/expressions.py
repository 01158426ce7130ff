"""Conditions and amounts. One is a number, a word, or a list of an operator and its operands."""

from __future__ import annotations

from batrules import calls
from batrules.dice import Row
from batrules.game import opponent
from batrules.shapes import Unchecked, cast
from batrules.skirmish.engine import affects, lookup, marks, roster, rulebooks
from batrules.skirmish.engine.compiled import Formula, Rule, Weapon, WeaponRule
from batrules.skirmish.engine.lookup import Holdings
from batrules.skirmish.engine.state import (
    Bearer,
    Damage,
    Event,
    Mark,
    Match,
    Model,
    Side,
    StoredPlan,
    Usage,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.scene import Scene

# What the attack screen calls the things that core rules ask about.
MOVED = "Moved first"
COVER = "Cover"
CONTACT = "Enemies in contact"
MOST_IN_CONTACT = 6

SUSPECTS = 8  # that a side may have on the table

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "==": lambda a, b: a == b,
    "<": lambda a, b: a < b,
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "//": lambda a, b: a // b,
    "%": lambda a, b: a % b,
    "min": min,
    "max": max,
}
_BARE_WORDS = ("efforts", "attackable")  # they take no argument
_SUBJECTS = ("me", "it", "x", "source", "chosen", "previous", "roll")


def evaluate(scene: Scene, term: Term, only_whether: bool = False) -> Any:
    """As a rule a number or a name. A quoted term may be anything that JSON can hold.

    With `only_whether`, a count of models stops at the first.
    """
    while True:  # a branch takes its formula's place, since a call would take scarce stack
        if isinstance(term, str):
            return _word(scene, term)
        if not isinstance(term, list):
            return term
        formula = cast("Formula", term)
        operator = formula[Formula.operator]
        if operator not in ("and", "or", "if"):
            break
        first = evaluate(scene, formula[Formula.first])
        if operator == ("or" if first else "and"):
            return first
        term = formula[Formula.third if operator == "if" and not first else Formula.second]
    if operator == "'":
        return formula[Formula.first]
    if operator == "count":
        scope, conditions = formula[Formula.first], formula[Formula.second]
        pick = formula[Formula.third] if len(formula) > Formula.third else 0
        return len(scene.those(scope, conditions, pick, only_whether))
    if operator in ("tip", "named by x", "ask", "rulebook"):
        return _as_written(scene, formula)
    first = formula[Formula.first]  # mostly a word, and a call of this function is slow
    first = _word(scene, first) if isinstance(first, str) else evaluate(scene, first)
    if operator == "not":
        return not first
    if operator in _ARITHMETIC:
        return _ARITHMETIC[operator](first, evaluate(scene, formula[Formula.second]))
    if operator in ("dice", "planned", "loaded", "marked", "weapon"):
        return _of_one_operand(scene, operator, first)
    if operator == "room":
        limit = SUSPECTS + of_side(scene, first, "suspect_limit")
        return (
            rulebooks.of(scene.game).replaces_suspects
            or scene.game.get(first, Side.suspects) < limit
        )
    carded = first and lookup.has_card(first)
    if operator == "." and first and (carded or formula[Formula.second] not in lookup.SKILL_NAMES):
        return _attribute(scene.game, first, formula[Formula.second])
    if not (carded or (first and operator in ("has", "value"))):  # no one, or a side's card
        return 0
    names = _names(evaluate(scene, formula[Formula.second]))
    if operator == "can":
        sewers = "cannot_use_sewers" in names
        used = marks.SEWER if sewers else marks.SURFACED
        stuck = "cannot_move" in names and marks.times_used(scene.game, first, used)
        stuck = stuck or (sewers and lookup.is_upgraded(scene.game, first))
        return not (stuck or scene.modifiers(first, affects.TURN, names))
    if operator == "modifier":
        return len(scene.modifiers(first, affects.ANY_NUMBER, names))
    if operator == "value":
        return lookup.value_of(scene.game, first, names[0])
    if operator in ("has", "named"):
        return (lookup.has if operator == "has" else lookup.is_named)(scene.game, first, names)
    return calls.find("words", operator)(scene, first, *names[: operator not in _BARE_WORDS])


def _as_written(scene: Scene, formula: Formula) -> object:
    """A formula whose operands are not terms."""
    operator = formula[Formula.operator]
    if operator == "tip":
        return [(formula[Formula.first], scene.x, scene.me)]
    if operator == "ask":
        return scene.fact(
            scene.fill(formula[Formula.first]), formula[Formula.second], formula[Formula.third]
        )
    if operator == "rulebook":
        return getattr(rulebooks.of(scene.game), formula[Formula.first])
    named = str(scene.x)
    try:
        granted = lookup.rule(scene.game, named, scene.me).get(Rule.grants, ())
    except KeyError:  # a player's own rule can be given any X
        return []
    return [named, named + lookup.MARK] + list(granted)


def _of_one_operand(scene: Scene, operator: str, operand: Any) -> int:
    if operator == "dice":
        return len(scene.spare_dice(operand))
    if operator == "planned":
        modifiers = scene.event[Event.plan][StoredPlan.modifiers]
        return sum([amount for _, stat, amount in modifiers if stat == operand])
    if operator == "loaded":
        weapons = lookup.weapons_with(scene.game, scene.me, operand)
        if not operand:  # any that shoots
            weapons = [
                w for w in lookup.printed_weapons(scene.game, scene.me) if w[Weapon.rof] >= 0
            ]
        return len(marks.loaded(scene.game, scene.me, weapons))
    if operator == "marked":
        own = lookup.title(scene.name) + lookup.MARK, scene.me
        borne = scene.game.items(operand, Bearer.marks)
        return own in [(mark[Mark.rule], mark[Mark.source]) for mark in borne]
    return any(rule[WeaponRule.name] in operand for rule in scene.event.get(Event.rules, ()))


def _names(value: object) -> list[str]:
    """A text is left as it is, since making one again is slow."""
    names = value if isinstance(value, list) else [value]
    return [name if isinstance(name, str) else str(name) for name in names]


def _word(scene: Scene, word: str) -> object:
    event = scene.event
    if word == "attacking":
        return scene.it == event.get(Event.actor)
    if word == "defending":
        return scene.it == event.get(Event.target)
    if word in _SUBJECTS:
        return getattr(scene, word)
    if word == "foe":
        return scene.foe_of(scene.it)
    if word == "target":
        return scene.chosen or event.get(Event.target, "")
    if word == "acting":
        return (
            scene.game.text("game", Match.active)
            == scene.me
            != scene.game.text("game", Match.commanded)
        )
    if word == "moved":
        actor = event.get(Event.actor, "")
        return scene.fact(MOVED, scene.game.get(actor, Model.moved))
    if word == "behind_cover":
        return scene.fact(COVER, 0)
    if word == "contact":
        return scene.fact(CONTACT, 1, MOST_IN_CONTACT)
    if word == "weapon_injury":
        return event[Event.per_hit][Damage.injury] if Event.per_hit in event else 0
    if word == "weapon_harms":
        return _weapon_harms(event)
    if word in ("strength_hits", "failed_dice"):
        return _dice(scene, word == "failed_dice")
    if word == "attack_dice":
        return list(event.get(Event.kinds, ())).count("attack")
    if word == "guarded":
        return event.get(Event.aimed_at, "") not in ("", event.get(Event.target))
    if word == "used":
        return _used(scene)
    return event.get(Unchecked(word), 0)


def _weapon_harms(event: Event) -> bool:
    criticals = [rule for rule in event.get(Event.rules, ()) if len(rule) > WeaponRule.critical]
    return bool(criticals or any(cast("list[int]", event.get(Event.per_hit, ()))))


def _dice(scene: Scene, failed: bool) -> int:
    """How many Strength dice hit, or else how many of the dice that `it` rolled `failed`."""
    count, defending = 0, scene.it == scene.event.get(Event.target)
    for row in scene.event.get(Event.rows, ()):
        hits = bin(row[Row.hits]).count("1")
        if not failed:
            count += hits if row[Row.kind] == "strength" else 0
        elif defending == (row[Row.kind] == "defense"):
            count += len(row[Row.faces]) - hits
    return count


def of_side(scene: Scene, side: str, stat: str) -> int:
    """What the crew's rules add to one of its numbers."""
    found = 0
    for model in [side] + roster.crew(scene.game, side):
        if lookup.held(scene.game, model)[Holdings.hooks] & affects.SIDE:
            found += sum([amount for _, _, amount in scene.modifiers(model, affects.SIDE, (stat,))])
    return found


def _used(scene: Scene) -> bool:
    """Whether a use of the rule still counts against one of its limits."""
    name = lookup.title(scene.name)
    for usage in scene.game.items(scene.me, Bearer.used):
        key = usage[Usage.key]
        if key.startswith(name) and key[len(name) :] in ("", lookup.FOR_THE_GAME):
            return True
    return False


def _attribute(game: Game, entity: str, name: str) -> object:
    """Skills are as printed: a modifier that read modified skills could depend on itself."""
    if name == "side":
        return roster.side_of(game, entity)
    if name == "rival":
        return opponent(roster.side_of(game, entity))
    if name == "in_play":
        return roster.in_play(game, entity)
    if name == "dosed":
        return lookup.DOSE in [use[Usage.key] for use in game.items(entity, Bearer.used)]
    if name == "hand":
        return len(game.items(entity, Side.hand))
    if name == "scored_cards":
        return len(game.items(entity, Side.scored))
    if name == "spare":
        return len(game.items(entity, Model.slots)) > game.get(entity, Model.lost)
    if name == "fired":
        fields = game.state.get(entity, {})
        return sum([fields[field] for field in fields if field.startswith(lookup.FIRED)])
    if name == "activated":
        return game.get(entity, Model.had_turn) or game.get(entity, Model.done) > game.get(
            entity, Model.sat_out
        )
    if name == "ready":
        return roster.is_ready(game, entity)
    if name in lookup.SKILL_NAMES:
        return lookup.printed(game, entity, name)
    return game.get(entity, Unchecked(name))
