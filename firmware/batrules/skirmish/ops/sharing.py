"""Damage that one model takes in place of another."""

from __future__ import annotations

from batrules.skirmish import damage, roster, skills
from batrules.skirmish.engine.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def take_damage(script: Script, who: str) -> None:
    """`who` takes the damage on its way, as far as its card has room. The target keeps the rest."""
    game, event, taken = script.draft, script.event_name, []
    for kind, skill in (("injury", "endurance"), ("stun", "willpower")):
        room = max(0, skills.current(Scene(game), who, skill) - game.get(who, kind))
        taken.append(min(room, game.get(event, kind)))
        game.add(event, kind, -taken[-1])
    left = damage.describe(game.get(event, "injury"), game.get(event, "stun"))
    game.set(event, "summary", "%s takes %s" % (roster.name(game, game.get(event, "target")), left))
    cause = {"actor": game.get(event, "actor") or "", "title": script.title()}
    damage.inflict(game, who, taken[0], taken[1], cause)
