"""Picking the one weapon on its card that a model may use."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import effects, roster
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def mark_weapon(script: Script, who: str) -> None:
    """`who` gets the rule's mark, whose value is the name of a weapon that it did not yet name."""
    game, mark = script.draft, script.name + cards.MARK
    names = [weapon[cards.NAME] for weapon in cards.printed_weapons(game, who)]
    options = [(name, name, "") for name in names if name != cards.value_of(game, who, mark)]
    if options:
        question = Choice("weapon", script.side(), script.title(), options)
        question.text = roster.name(game, who)
        name = game.choose(question)
        effects.give(game, who, mark, name, "", {"actor": script.me})
        script.say(who, "uses " + name)
