"""Scoring an Objective card straight from the top of the deck."""

from __future__ import annotations

from batrules.skirmish import deck, deck_effects, objectives, roster
from batrules.skirmish.ops import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script


def score_one(script: Script, who: str, count: Any) -> None:
    """One of so many top cards, whatever it requires. The deck is then shuffled."""
    side, count = roster.side_of(script.game, who), script.amount(count)
    if objectives.dealt(script.game, side):
        script.draft.then("ops.top_cards.look", side, count)
    else:
        script.say(side, "score one of the top %d cards, then shuffle" % count)
        cards.score_unlisted(script, who)


def look(game: Draft, side: str, count: int) -> None:
    if len(game.items(side, "top")) < count and deck.turn_up(game, side):
        game.then("ops.top_cards.look", side, count)
    elif game.get(side, "top"):
        card = deck.pick(game, side, "score", "Score which?", side, game.get(side, "top")[:count])
        vp = deck_effects.worth(game, side, card)
        objectives.move(game, side, card, "top", "")
        deck.shuffle(game, side)
        game.then("objectives.score", side, [card, vp], "")
