"""Conditions and amounts. One is a number, a word, or a list of an operator and its operands."""

from __future__ import annotations

from batrules.game import opponent
from batrules.skirmish.engine import affects, lookup, marks, roster, rulebooks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from batrules.game import Game
    from batrules.skirmish.engine.scene import Scene

# What the attack screen calls the things that core rules ask about.
MOVED = "Moved first"
COVER = "Cover"
CONTACT = "Enemies in contact"
MOST_IN_CONTACT = 6

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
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
_SUBJECTS = ("me", "it", "x", "source", "previous", "roll")


def evaluate(scene: Scene, term: Any) -> Any:
    if isinstance(term, str):
        return _word(scene, term)
    if not isinstance(term, list):
        return term
    operator = term[0]
    if operator == "'":
        return term[1]
    if operator == "tip":
        return [(term[1], scene.x, scene.me)]
    if operator == "named by x":
        return [scene.x] + list(lookup.rule(scene.game, scene.x, scene.me).get("grants", ()))
    if operator == "ask":
        return scene.fact(scene.fill(term[1]), term[2], term[3])
    if operator == "count":
        return len(scene.those(term[1], term[2]))
    if operator == "rulebook":
        return getattr(rulebooks.of(scene.game), term[1])
    first = evaluate(scene, term[1])
    if operator == "not":
        return not first
    if operator == "and":
        return first and evaluate(scene, term[2])
    if operator == "or":
        return first or evaluate(scene, term[2])
    if operator == "if":
        return evaluate(scene, term[2 if first else 3])
    if operator == "dice":
        return len(scene.spare_dice(first))
    if operator == "planned":
        return sum([entry[2] for entry in scene.event["plan"][-1] if entry[1] == first])
    if operator == "loaded":
        weapons = lookup.weapons_with(scene.game, scene.me, first)
        return len(marks.loaded(scene.game, scene.me, weapons))
    if operator == "marked":
        own = lookup.title(scene.name) + lookup.MARK, scene.me
        return own in [(mark[0], mark[3]) for mark in scene.game.items(first, "marks")]
    if operator == "weapon":
        return any(rule[0] in first for rule in scene.event.get("rules", ()))
    if operator in _ARITHMETIC:
        return _ARITHMETIC[operator](first, evaluate(scene, term[2]))
    carded = first and lookup.has_card(first)
    if operator == "." and first and (carded or term[2] not in lookup.SKILL_NAMES):
        return _attribute(scene.game, first, term[2])
    if not (carded or (first and operator in ("has", "value"))):  # no one, or a side's card
        return 0
    names = evaluate(scene, term[2])
    names = [str(name) for name in names] if isinstance(names, list) else [str(names)]
    if operator == "can":
        stuck = "cannot_move" in names and marks.is_stuck(scene.game, first)
        return not (stuck or scene.modifiers(first, affects.TURN, names))
    if operator == "value":
        return lookup.value_of(scene.game, first, names[0])
    return (lookup.has if operator == "has" else lookup.is_named)(scene.game, first, names)


def _word(scene: Scene, word: str) -> Any:
    event = scene.event
    if word == "attacking":
        return scene.it == event.get("actor")
    if word == "defending":
        return scene.it == event.get("target")
    if word in _SUBJECTS:
        return getattr(scene, word)
    if word == "foe":
        return scene.foe_of(scene.it)
    if word == "target":
        return scene.chosen or event.get("target", "")
    if word == "acting":
        return scene.game.get("game", "active") == scene.me != scene.game.get("game", "commanded")
    if word == "moved":
        return scene.fact(MOVED, scene.game.get(event.get("actor", ""), "moved"))
    if word == "behind_cover":
        return scene.fact(COVER, 0)
    if word == "contact":
        return scene.fact(CONTACT, 1, MOST_IN_CONTACT)
    if word == "weapon_injury":
        return event.get("per_hit", (0,))[0]
    if word == "strength_hits":
        return sum(
            [bin(row[2]).count("1") for row in event.get("rows", ()) if row[0] == "strength"]
        )
    if word == "used":
        return _used(scene)
    return event.get(word, 0)


def _used(scene: Scene) -> bool:
    """Whether a use of the rule still counts against one of its limits."""
    for key, _, _, _ in scene.game.items(scene.me, "used"):
        if key.startswith(scene.name) and key[len(scene.name) :] in ("", lookup.FOR_THE_GAME):
            return True
    return False


def _attribute(game: Game, entity: str, name: str) -> Any:
    """Skills are as printed: a modifier that read modified skills could depend on itself."""
    if name == "side":
        return roster.side_of(game, entity)
    if name == "rival":
        return opponent(roster.side_of(game, entity))
    if name == "in_play":
        return roster.in_play(game, entity)
    if name == "dosed":
        return lookup.DOSE in [use[0] for use in game.items(entity, "used")]
    if name == "scored_cards":
        return len(game.items(entity, "scored"))
    if name == "spare":
        return len(game.items(entity, "slots")) > game.get(entity, "lost")
    if name == "ready":
        return roster.is_ready(game, entity)
    if name in lookup.SKILL_NAMES:
        return lookup.printed(game, entity, name)
    return game.get(entity, name)
