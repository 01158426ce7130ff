"""A die for each hit, which may turn it aside."""

from __future__ import annotations

from batrules.skirmish import skill_roll
from batrules.skirmish.engine import cards, events
from batrules.skirmish.harm import Harm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script


def against_hits(script: Script, who: str, need: int) -> None:
    game, harm = script.draft, Harm(events.scene_of(script.game, script.event_name))
    count = script.event.get("hits", 0) or int(harm.hits_anyway())
    stoppable = [
        e for e in harm.effects if "sure" not in cards.rule(game, e[0], script.foe_of(who))
    ]
    if count and (any(script.event["per_hit"]) or stoppable or harm.criticals):
        roll = skill_roll.start_plain(game, who, script.title(), count)
        game.then("ops.saves.settle", script.event_name, roll, need)


def settle(game: Draft, attack: str, roll: str, need: int) -> None:
    saved = len([face for face in game.get(roll, "faces") if face >= need])
    count = len(game.get(roll, "faces"))
    game.note("%s stops %d of %d" % (game.get(roll, "title"), saved, count))
    game.set(attack, "hits", max(0, game.get(attack, "hits") - saved))
    if saved == count:
        game.set(attack, "critical", 0)
        if Harm(events.scene_of(game, attack)).hits_anyway():
            game.set(attack, "saved", 1)
    events.close(game, roll)
