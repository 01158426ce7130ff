"""Using a weapon on a model's card in ways that the attack screen has no room for."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import manipulate
from batrules.skirmish.engine import cards, marks, uses
from batrules.skirmish.engine.cards import NAME, RULES
from batrules.skirmish.ops import fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def rest_for_the_round(script: Script, who: str) -> None:
    """The weapon of the attack under way cannot be used again this round."""
    marks.use(script.draft, who, script.event["weapon"], "round")


def attack_with(script: Script, who: str, name: Any) -> None:
    for weapon in cards.printed_weapons(script.game, who):
        if weapon[NAME] == script.amount(name):
            fight.attack_with(script, who, weapon, None)


def fire_at_no_model(script: Script, who: str, sought: Any) -> None:
    """A weapon with this rule spends its ammunition. `roll` is 1 if it also has `sought`."""
    game = script.draft
    loaded = marks.loaded(game, who, cards.weapons_with(game, who, script.name))
    if not loaded:
        script.say(who, "no ammunition")
        script.rest = []
        return
    options = [(place, weapon[NAME], "") for place, weapon in enumerate(loaded)]
    weapon = loaded[game.choose(Choice("weapon", script.side(), script.title(), options))]
    manipulate.fire(game, who, weapon)
    for rule in weapon[RULES]:  # the reminders that would follow an attack with it
        for use in cards.rule(game, rule[0], who).get("triggers", ()):
            if use[uses.ON] == "resolved" and not use[uses.OPS]:
                game.remind(rule[0], rule[1], who)
    game.set(who, "attacked", "ranged")
    script.say(who, "uses " + weapon[NAME])
    script.roll = int(script.amount(sought) in [rule[0] for rule in weapon[RULES]])
