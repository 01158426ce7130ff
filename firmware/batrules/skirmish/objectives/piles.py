"""Moving cards between a side's piles, and telling the rules and the log of it."""

from __future__ import annotations

from batrules.skirmish.engine import roster, windows
from batrules.skirmish.engine.state import Event, Match, Side
from batrules.skirmish.objectives import card_list
from batrules.skirmish.objectives.card_list import COST, NAME, TYPE, VP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

_CARD_WORDS = (("card_name", NAME), ("card_vp", VP), ("card_cost", COST), ("card_type", TYPE))


def dealt(game: Game, side: str) -> bool:
    """Whether the box holds this side's cards. A crew with no list keeps its printed ones."""
    return bool(game.get("game", Match.decks) and game.get(side, Side.dealt))


def in_play(game: Game, side: str, card: int) -> bool:
    waiting = [entry[0] for entry in game.items(side, Side.waiting)]
    return card in waiting or card in game.items(side, Side.aside)


def about(game: Game, side: str, face: list[Any] | None = None) -> dict[str, Any]:
    """An event's fields. Give the `face` only of a card that both sides have seen."""
    active = game.text("game", Match.active)
    fields = Event(actor=active if active and roster.side_of(game, active) == side else side)
    if face and card_list.detailed(game):
        for word, part in _CARD_WORDS:
            fields[word] = face[part]
    return fields


def discarded(game: Draft, side: str, face: list[Any] | None = None) -> None:
    if card_list.detailed(game):
        windows.announce(game, "discarded", about(game, side, face))


def look(game: Draft, side: str) -> None:
    """The side sees some of the other's hand or deck, which rules may ask about this round."""
    if card_list.detailed(game):
        game.set(side, Side.looked, 1)


def played(game: Draft, side: str, face: list[Any]) -> None:
    if card_list.detailed(game):
        game.add(side, Side.played_cards, 1)
        windows.announce(game, "played", about(game, side, face))


def move(game: Draft, side: str, card: Any, source: str, pile: str) -> None:
    """From one of the side's piles to the end of another. Either may be "", for nowhere."""
    if source:
        cards = list(game.items(side, source))
        cards.remove(card)
        game.set(side, source, cards)
    if pile:
        game.set(side, pile, list(game.items(side, pile)) + [card])


def conceal(game: Draft, side: str) -> None:
    """The record being made shows cards that only this side may see."""
    game.record.secret = side if game.record.secret in ("", side) else "both"


def leave_hand(game: Draft, side: str, card: int) -> None:
    if card in game.items(side, Side.hand):
        conceal(game, side)
        move(game, side, card, "hand", "")
