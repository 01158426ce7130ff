"""Picking one of a model's traits."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import effects, roster
from batrules.skirmish.engine import cards, marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game
    from batrules.skirmish.engine.script import Script


def mark_one(script: Script, who: str) -> None:
    """`who` gets the rule's mark, whose value is the name of the trait picked."""
    game = script.draft
    options = [(name, name, "") for name in _traits(game, who)]
    if not options:
        script.say(who, "has no trait")
        return
    question = Choice("trait", script.side(), script.title(), options)
    question.text = "Which trait of %s?" % roster.name(game, who)
    name = game.choose(question)
    effects.give(game, who, script.name + cards.MARK, name, "", {"actor": script.me})


def _traits(game: Game, model: str) -> list[str]:
    """Those on its card, then those that it has gained."""
    pack, printed = game.packs[roster.owner(model)], cards.card(game, model)[cards.TRAITS]
    names = [pack.named_rule(printed[at])[0] for at in range(0, len(printed), 2)]
    for mark in game.items(model, "marks"):
        name = mark[marks.RULE]
        if name not in names and "until" not in cards.rule(game, name, mark[marks.SOURCE] or model):
            names.append(name)
    return names
