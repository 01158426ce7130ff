"""Effort: Stun taken on purpose."""

from __future__ import annotations

from batrules.skirmish import skills
from batrules.skirmish.engine import cards, events
from batrules.skirmish.engine.scene import Scene, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.scene import Modifier

LIMIT = 3
_STATS = (
    "effort_limit",
    "past_limit",
    "free_efforts",
    "no_effort",
    "tireless_effort",
    "effort_as_injury",
)


def allowance(scene: Scene, model: str) -> tuple[int, int, str]:
    """How many Efforts the model can make now, how many the scene makes free, and their cost."""
    game = scene.game
    found = scene.modifiers(model, cards.SKILL, _STATS)
    free, cost = total(found, "free_efforts"), "stun"
    room = skills.current(scene, model, "willpower") - game.get(model, "stun") - 1
    if room < 0 or game.get(model, "ko") or total(found, "no_effort"):
        return 0, 0, cost
    if total(found, "effort_as_injury"):
        cost, room = (
            "injury",
            skills.current(scene, model, "endurance") - game.get(model, "injury") - 1,
        )
    room += free + game.get(model, "free_efforts")
    return max(0, min(_limit(game, model, found), room)), free, cost


def limit(scene: Scene, model: str) -> int:
    return _limit(scene.game, model, scene.modifiers(model, cards.SKILL, _STATS))


def _limit(game: Game, model: str, found: list[Modifier]) -> int:
    worn: int = 0 if total(found, "tireless_effort") else game.get(model, "injury") // 3
    return max(0, LIMIT + total(found, "effort_limit") - worn) + total(found, "past_limit")


def available(game: Game, model: str) -> int:
    return allowance(Scene(game), model)[0]


def make(game: Draft, model: str, count: int, scene: Scene | None = None) -> None:
    """Free Efforts go first: the scene's, then those that the model has saved up."""
    if count:
        scene = scene or Scene(game)
        room, free, cost = allowance(scene, model)
        full = int(count >= room and count >= limit(scene, model))
        owed = max(0, count - free)
        game.add(model, cost, max(0, owed - game.get(model, "free_efforts")))
        game.add(model, "free_efforts", -owed)
        if count > room:  # the players overruled the limit
            game.then("damage.check", model)
        events.announce(game, "effort", {"actor": model, "efforts": count, "at_limit": full})
