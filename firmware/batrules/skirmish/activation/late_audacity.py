"""Audacity that comes to a model whose activation has already begun."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.activation import acting
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


_KINDS = [("move", "Movement", ""), ("attack", "Tactical", ""), ("special", "Special", "")]


def count_again(game: Draft, model: str) -> None:
    """Its one action becomes one of each kind. The box does not keep which kind it has taken."""
    slots, taken = list(game.items(model, Model.slots)), ""
    if "any" in slots:
        slots.remove("any")
    else:
        question = Choice("taken", roster.side_of(game, model), "Action it has taken", _KINDS)
        taken = game.ask(question)
    game.set(model, Model.slots, 0)
    acting.count_actions(game, model)
    if taken:
        acting.spend(game, model, taken)
    game.set(model, Model.slots, list(game.items(model, Model.slots)) + slots)
