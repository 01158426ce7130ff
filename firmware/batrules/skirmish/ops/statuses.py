"""What an effect does, brought about by another rule outside its usual moment."""

from __future__ import annotations

from batrules.skirmish.engine import cards, uses
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.harm import Harm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def set_off(script: Script, who: str, effect: Any, moment: Any) -> None:
    """It acts under its own name, so that the rules which change its rolls and damage apply."""
    wanted, moment, caller = script.amount(effect), script.amount(moment), script.context()
    for name, value, _, source in script.game.items(who, "marks"):
        if name == wanted:
            script.load([who, who, name, value, source, "", "", 0])
            for use in cards.rule(script.game, name, source or who).get("triggers", ()):
                if use[uses.ON] == moment:
                    script.then(use[uses.OPS])
    script.load(caller)


def stop_if_resisted(script: Script, who: str, effect: Any) -> None:
    """The ops that follow stand in for the effect, and are dropped if `who` is immune to it."""
    name = script.amount(effect)
    if Harm(Scene(script.game, {"actor": script.me, "target": who})).resists(name):
        script.say(who, "resists " + name)
        script.rest = []
