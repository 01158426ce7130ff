"""Audacity that comes to a model whose activation has already begun."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import roster, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script

_KINDS = [("move", "Movement", ""), ("attack", "Tactical", ""), ("special", "Special", "")]


def gain(script: Script, who: str) -> None:
    game = script.draft
    if not game.get(who, "audacity"):
        game.set(who, "audacity", 1)
        script.say(who, "+1 Audacity")
        acting = game.get("game", "active") == who != game.get("game", "commanded")
        if acting and game.get("game", "counting"):
            game.then("ops.late_audacity.recount", who)


def recount(game: Draft, model: str) -> None:
    """Its one action becomes one of each kind. The box does not keep which kind it has taken."""
    slots, taken = list(game.items(model, "slots")), ""
    if "any" in slots:
        slots.remove("any")
    else:
        question = Choice("taken", roster.side_of(game, model), "Action it has taken", _KINDS)
        taken = game.ask(question)
    game.set(model, "slots", 0)
    turn.count_actions(game, model)
    if taken:
        turn.spend(game, model, taken)
    game.set(model, "slots", list(game.items(model, "slots")) + slots)
