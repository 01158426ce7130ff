"""Rolls that a rule makes, and rerolls of the dice on the table."""

from __future__ import annotations

from batrules.draft import rules_function
from batrules.questions import Choice
from batrules.skirmish import roster, skill_roll
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def skill(script: Script, who: str, name: str, opposed: int, modifier: Any) -> None:
    """`who` rolls; if opposed, the rule's bearer rolls against `who`."""
    other = script.me if script.me != who else script.source
    forcer = other if other != who and cards.has_card(other) else ""
    actor, target = (script.me, who) if opposed else (who, forcer)
    fields = {"actor": actor, "target": target, "skill": name, "opposed": opposed}
    fields["purpose"], fields["modifier"] = script.title(), script.amount(modifier)
    fields["forced"] = int(bool(script.me != who or script.event.get("effect")))
    script.after(skill_roll.start(script.draft, fields))


def plain(script: Script, who: str, count: Any) -> None:
    """So many D6, added up."""
    game, count = script.draft, script.amount(count)
    script.roll = 0
    if count > 0:
        event = skill_roll.start_plain(game, script.me, script.title(), count)
        game.then("skill_roll.report", event)
        script.after(event)


def shift(script: Script, who: str, amount: Any) -> None:
    """Add to the total of the skill roll under way, before its dice or while they show."""
    game, event = script.draft, script.event_name
    game.set(event, "shift", game.get(event, "shift") + script.amount(amount))
    if game.get(event, "rows"):
        skill_roll.throw(game, event, [])


def reroll(script: Script, who: str, which: str, keep: int) -> None:
    """One of the `spare_dice`, or "all" of them. With `keep`, the old face may be kept."""
    game, event = script.draft, script.event_name
    faces, places = game.get(event, "faces"), script.spare_dice(which)
    if which != "all":
        game.show(*game.items(event, "rows"))
        places = [_pick_die(script, places)] if places else []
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


def _pick_die(script: Script, places: list[int]) -> int:
    """Dice of one kind and face are one option."""
    kinds, faces = script.event["kinds"], script.event["faces"]
    dice = [(kinds[place], faces[place]) for place in places]
    alike = sorted(set(dice))
    options = [
        (n, "%s die: %d" % (kind[0].upper() + kind[1:], face), "")
        for n, (kind, face) in enumerate(alike)
    ]
    if kinds[0] == "kept" and not script.event.get("opposed"):
        options.reverse()  # the highest die is the one to lose
    picked = script.draft.choose(Choice("die", script.side(), "Reroll which?", options))
    return places[dice.index(alike[picked])]
