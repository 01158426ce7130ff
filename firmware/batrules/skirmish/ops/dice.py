"""Rolls that a rule makes, and rerolls of the dice on the table."""

from __future__ import annotations

from batrules.draft import rules_function
from batrules.questions import Choice
from batrules.skirmish import roster, skill_roll
from batrules.skirmish.engine import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def skill(script: Script, who: str, name: str, opposed: int, modifier: Any) -> None:
    """`who` rolls; if opposed, the rule's bearer rolls against `who`."""
    other = script.me if script.me != who else script.source
    actor, target = (
        (script.me, who) if opposed else (who, other if other not in (who, "game") else "")
    )
    fields = {"actor": actor, "target": target, "skill": name, "opposed": opposed}
    fields["purpose"], fields["modifier"] = script.title(), script.amount(modifier)
    fields["forced"] = int(bool(script.me != who or script.event.get("effect")))
    script.after(skill_roll.start(script.draft, fields))


def plain(script: Script, who: str, count: Any) -> None:
    """So many D6, added up."""
    game, count = script.draft, script.amount(count)
    script.roll = 0
    if count > 0:
        fields = {"actor": script.me, "kinds": ["plain"] * count, "faces": [0] * count}
        fields["title"] = fields["purpose"] = script.title()
        event = events.start(game, fields)
        skill_roll.throw(game, event, list(range(count)), "rule")
        game.set(event, "rerolled", 0)
        events.window(game, event, "skill_rolled")
        game.then("skill_roll.report", event)
        script.after(event)


def reroll(script: Script, who: str, which: str, keep: int) -> None:
    """One of the `spare_dice`, or "all" of them. With `keep`, the old face may be kept."""
    game, event = script.draft, script.event_name
    faces, kinds, places = (
        game.get(event, "faces"),
        game.get(event, "kinds"),
        script.spare_dice(which),
    )
    if which != "all":
        alike = sorted({(kinds[place], faces[place]) for place in places})
        options = [
            (n, "%s die: %d" % (kind[0].upper() + kind[1:], face), "")
            for n, (kind, face) in enumerate(alike)
        ]
        if kinds[0] == "kept" and not game.get(event, "opposed"):
            options.reverse()  # the highest die is the one to lose
        game.show(*game.items(event, "rows"))
        question = Choice("die", script.side(), "Reroll which?", options) if options[1:] else None
        picked = alike[game.ask(question)] if question else alike[0] if alike else None
        places = [place for place in places if (kinds[place], faces[place]) == picked][:1]
    # By name, so that a roll in the Recount does not load the attack path.
    throw = rules_function(game, "attack.throw" if game.get(event, "plan") else "skill_roll.throw")
    if places:
        throw(game, event, places)
    if keep and places and faces != game.get(event, "faces"):
        old, new = faces[places[0]], game.get(event, "faces")[places[0]]
        options = [(1, "Keep the new %d" % new, ""), (0, "Keep the old %d" % old, "")]
        if not game.ask(Choice("keep", roster.side_of(game, who), script.title(), options)):
            game.set(event, "faces", faces)
            throw(game, event, [])
