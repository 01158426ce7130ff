"""What the cards do at each moment of the round."""

from __future__ import annotations

from batrules.skirmish.combat import wearing_off
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Side
from batrules.skirmish.objectives import card_list, dealing, deck, piles, waiting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def moment(game: Draft, moment: str) -> None:
    if moment == "recount":
        wearing_off.expire(game, "activation", "", "game")
    for side in roster.initiative_order(game):
        if moment == "setup" and card_list.detailed(game) and not piles.dealt(game, side):
            game.then(dealing.open_with, side)
        elif moment == "recount":
            if piles.dealt(game, side):
                game.then(deck.return_spent, side)
            for claim in game.items(side, Side.waiting):
                game.then(waiting.check, side, claim)
        elif moment == "round_end":
            game.set(side, Side.spent_cards, 0)
            game.set(side, Side.played_cards, 0)
            game.set(side, Side.resolved, 0)
            game.set(side, Side.looked, 0)
            if piles.dealt(game, side):
                game.then(deck.renew, side)
