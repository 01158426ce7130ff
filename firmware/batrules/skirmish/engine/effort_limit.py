"""How many Efforts a model can make."""

from __future__ import annotations

from batrules.skirmish.engine import affects, skills
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game
    from batrules.shapes import Field


LIMIT = 3
STATS = (
    "effort_limit",
    "effort_limit_is",
    "efforts_under",
    "past_limit",
    "bonus_efforts",
    "free_efforts",
    "no_effort",
    "no_free_efforts",
    "effort_cost",
    "third_effort_cost",
    "tireless_effort",
    "effort_as_injury",
)


def allowance(scene: Scene, model: str) -> tuple[int, int, Field[int]]:
    """How many Efforts the model can make now, how many the scene makes free, and their cost.

    The cost is the field that they are marked in.
    """
    game, sums = scene.game, modifiers_of(scene, model)
    free, cost = sums.get("free_efforts", 0), Model.stun
    room = skills.current(scene, model, "willpower") - game.get(model, Model.stun) - 1
    if room < 0 or game.get(model, Model.ko) or sums.get("no_effort"):
        return 0, 0, cost
    if sums.get("effort_as_injury"):
        cost = Model.injury
        room = skills.current(scene, model, "endurance") - game.get(model, Model.injury) - 1
    room = room // (1 + sums.get("effort_cost", 0)) + free + saved_up(game, model, sums)
    if room > 2 and cost == Model.stun:
        room = max(2, room - sums.get("third_effort_cost", 0))
    most = usual_limit(game, model, sums)
    return max(0, room if room < most else most + sums.get("bonus_efforts", 0)), free, cost


def allowed(scene: Scene, model: str) -> int:
    most, _, _ = allowance(scene, model)
    return most


def limit(scene: Scene, model: str) -> int:
    """The most that it could make for a rule with Willpower to spare. The event only lowers it."""
    game, most = scene.game, 99
    for each in (Scene(game), Scene(game, scene.event)):
        sums = modifiers_of(each, model)
        most = min(most, usual_limit(game, model, sums) + sums.get("bonus_efforts", 0))
    return most


def available(game: Game, model: str) -> int:
    return allowed(Scene(game), model)


def for_a_rule(scene: Scene, model: str) -> int:
    """The event can lower the allowance. What it adds is only for the attack's own dice."""
    return min(allowed(Scene(scene.game, scene.event), model), available(scene.game, model))


def modifiers_of(scene: Scene, model: str) -> dict[str, int]:
    sums: dict[str, int] = {}
    for _, stat, amount in scene.modifiers(model, affects.SKILL, STATS):
        sums[stat] = sums.get(stat, 0) + amount
    if "no_free_efforts" in sums:
        # An Effort past the limit that is also free is one benefit, and goes whole.
        sums["past_limit"] = max(0, sums.get("past_limit", 0) - sums.get("free_efforts", 0))
        sums["free_efforts"] = sums["bonus_efforts"] = 0
    if "efforts_under" in sums:
        sums["bonus_efforts"] = 0
    return sums


def saved_up(game: Game, model: str, sums: dict[str, int]) -> int:
    return 0 if "no_free_efforts" in sums else game.get(model, Model.free_efforts)


def usual_limit(game: Game, model: str, sums: dict[str, int]) -> int:
    worn = 0 if sums.get("tireless_effort") else game.get(model, Model.injury) // 3
    usual = sums.get("effort_limit_is") or max(0, LIMIT + sums.get("effort_limit", 0) - worn)
    return min(usual + sums.get("past_limit", 0), sums.get("efforts_under", 99) - 1)
