"""One melee roll that counts against several models."""

from __future__ import annotations

from batrules.game import opponent
from batrules.skirmish import aim, attack, roster, skills
from batrules.skirmish.engine import events
from batrules.skirmish.engine.cards import ATTACK, NAME
from batrules.skirmish.engine.expressions import CONTACT
from batrules.skirmish.harm import Harm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.cards import Weapon
    from batrules.skirmish.engine.script import Script


def same_roll(script: Script, who: str, asks: int = 0) -> None:
    """Read the attack's dice against `who`, rolling only its defence and any dice lacking.

    With `asks`, the players say what the attack screen would have asked about `who`.
    """
    game, first = script.draft, script.event
    weapons = [w for w in aim.weapons(game, script.me) if w[NAME] == first["weapon"]]
    if not (weapons and roster.in_play(game, who)):
        return
    # Attack markers are off the card by now, but their dice are on the table.
    modifiers = attack.plan_of(game, script.event_name).modifiers
    order = aim.plain_shot(who)
    order[aim.ADJUSTMENTS] = [
        [stat, n] for source, stat, n in modifiers if source == aim.ATTACK_MARKERS
    ]
    kept, asked = _facts(script, weapons[0], who) if asks else ([], [])
    order[aim.FACTS] = kept + asked
    shot = aim.shots(game, script.me, weapons[0], 0, [order])[0]
    plan, fields = shot.plan, shot.scene.event
    fields["facts"] = asked  # the attacker has paid for its own toggles already
    shown = [die for die in zip(first["kinds"], first["faces"]) if die[0] != "defense"]
    faces = []
    for kind in plan.kinds():
        alike = [die for die in shown if die[0] == kind]
        faces.append(shown.pop(shown.index(alike[0]))[1] if alike else 0)
    fields["title"] = attack.versus(game, script.me, who)
    fields["plan"] = plan.stored()
    fields["kinds"], fields["faces"] = plan.kinds(), faces
    fields["defense_dice"] = plan.defense_dice
    event = events.start(game, fields)
    if plan.defense_dice:
        game.set(who, "defense_markers", 0)
    fresh = [place for place, face in enumerate(faces) if not face]
    attack.throw(game, event, fresh, "attack")
    game.set(event, "rerolled", [place for place, face in enumerate(faces) if face])
    attack.throw(game, event, [n for n in plan.rerolls(game.get(event, "faces")) if n in fresh])
    events.window(game, event, "rolled")
    game.then("attack.land", event)
    events.window(game, event, "resolved")
    events.finish(game, event)


def _facts(script: Script, weapon: Weapon, who: str) -> tuple[list[Any], list[Any]]:
    """The attacker's own toggles, as they were for the first target, and answers about `who`."""
    game, me = script.game, script.me
    scene = aim.armed(game, me, weapon, who)
    scene.modifiers(me, ATTACK)
    for skill in ("attacks", "strength"):
        skills.changes(scene, me, skill)
    own = [fact[0] for fact in scene.facts if fact[0] != CONTACT]
    scene = aim.shots(game, me, weapon, 0, [aim.plain_shot(who)])[0].scene
    Harm(scene)  # it consults facts of its own
    crowd = len(roster.standing(game, opponent(roster.side_of(game, who)))) > 1
    asked = [
        [text, script.fact("%s: %s" % (roster.name(game, who), text), usual, most)]
        for text, usual, most in scene.facts
        if text not in own and (crowd or text != CONTACT)
    ]
    return [fact for fact in script.event.get("facts", ()) if fact[0] in own], asked
