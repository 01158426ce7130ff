"""A model's skills as they stand, and a crew's round-by-round numbers."""

from __future__ import annotations

from batrules.skirmish.engine import affects, expressions, lookup
from batrules.skirmish.engine.scene import Scene, best, blame, total
from batrules.skirmish.engine.state import Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Modifier


_FLOORS = {"willpower": "willpower_floor", "attacks": "attacks_floor", "defense": "defense_floor"}
_LOWERED_BY_KO = ("attacks", "defense", "special")


def changes(
    scene: Scene, model: str, skill: str, more: list[Modifier] | None = None
) -> list[Modifier]:
    """What changes the skill, with `more` from the caller and any rule that holds it up."""
    floor = _FLOORS.get(skill, "")
    found = scene.modifiers(model, affects.SKILL, (skill, floor))
    moved = [(source, stat, n) for source, stat, n in found if stat == skill] + (more or [])
    if skill in _LOWERED_BY_KO and scene.game.get(model, Model.ko):
        moved.append(("KO", skill, -1))
    least = best(found, floor) if found else 0
    if least:
        printed = lookup.printed(scene.game, model, skill)
        raised = printed + sum([n for _, _, n in moved if n > 0])
        short = min(raised, least) - printed - total(moved, skill)
        if short > 0:
            moved.append((blame(found, floor), skill, short))
    return moved


def current(scene: Scene, model: str, skill: str) -> int:
    """Never below 1, but for Movement. A skill that the card lacks stays 0."""
    printed = lookup.printed(scene.game, model, skill)
    change = total(changes(scene, model, skill), skill) if printed else 0
    change = -change if skill == "strength" else change  # a better Strength is a lower number
    return max(0 if skill == "movement" or not printed else 1, printed + change)


def of_side(game: Game, side: str, stat: str) -> int:
    """What the crew's rules add to one of its numbers."""
    return expressions.of_side(Scene(game), side, stat)


def never_activates(game: Game, model: str) -> bool:
    return bool(Scene(game).modifiers(model, affects.TURN, ("never_activates",)))


def floor(scene: Scene, model: str, skill: str) -> int:
    """What no penalty takes the skill below."""
    stat = _FLOORS.get(skill, "")
    return best(scene.modifiers(model, affects.SKILL, (stat,)), stat)


def suspect_limit(game: Game, side: str) -> int:
    return expressions.SUSPECTS + of_side(game, side, "suspect_limit")
