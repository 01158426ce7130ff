"""Objective cards that are taken unseen from the top of the deck, and turned over later."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import deck, objectives, roster
from batrules.skirmish.objectives import COST, NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script

PILE = "face_down"
_LIKELY_COSTS = (1, 2, 3, 4, 0)


def set_aside(script: Script, who: str, counter: Any) -> None:
    """The side's `counter` shows how many lie there."""
    game, side = script.draft, script.side()
    if not objectives.dealt(game, side):
        game.note("Put the top card of the deck aside, face down")
    elif game.get(side, "top") or deck.turn_up(game, side):
        for blind in "AB":
            objectives.conceal(game, blind)
        objectives.move(game, side, game.get(side, "top")[0], "top", PILE)
    else:
        return
    game.add(side, script.amount(counter), 1)


def reveal_each(script: Script, who: str, counter: Any) -> None:
    """Each card is discarded, and the ops that follow run with its Resource cost as `roll`."""
    game, side, ops = script.draft, script.side(), script.rest
    script.rest = []
    if not game.get(side, script.amount(counter)):
        return
    game.add(side, script.amount(counter), -1)
    pile = game.items(side, PILE)
    card = pile[0] if pile else objectives.UNLISTED
    script.roll = _cost(game, side, card)
    if pile:
        game.then("deck.put_under", side, card, PILE)
    script.then(ops)
    script.rest = [["face_down.reveal_each", [], 0, counter]] + ops


def _cost(game: Draft, side: str, card: int) -> int:
    face = objectives.listed(game, side)[card]
    cost: int | None = face[COST]
    if cost is None:
        options = [(n, "Costs %d" % n, "") for n in _LIKELY_COSTS]
        question = Choice("cost", side, face[NAME] if card else "Face-down card", options)
        question.text = "Its Resource cost?" if card else "Show and discard it"
        cost = int(game.ask(question))
        if card:
            objectives.move(game, side, [card, COST, cost], "", "told")
    game.note("%s shows %s: cost %d" % (roster.name(game, side), face[NAME], cost))
    return cost
