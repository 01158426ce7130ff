"""A side's objective deck and hand, when the box holds them.

No shuffled order exists for anyone to read. The deck is `top` and `bottom`, which someone has seen,
with `unseen` between them, and a draw from that part is a roll. Hidden cards are never a step's
arguments or a question's values, since both end up in records that are not secret.
"""

from __future__ import annotations

from batrules.questions import Choice, Roll
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Match, Side
from batrules.skirmish.objectives.card_list import listed
from batrules.skirmish.objectives.piles import conceal, discarded, move, refilled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.state import Pile


HAND = 4
PARTS = (Side.top, Side.unseen, Side.bottom)


def contents(game: Game, side: str) -> list[int]:
    return sorted([card for part in PARTS for card in game.items(side, part)])


def part_with(game: Game, side: str, card: int) -> Pile | Literal[""]:
    """The lowest part of the deck that has a copy of the card, or ""."""
    for part in reversed(PARTS):
        if card in game.items(side, part):
            return part
    return ""


def pick(
    game: Draft,
    looker: str,
    key: str,
    title: str,
    owner: str,
    cards: Sequence[int],
    way_out: str = "",
    known: bool = False,
) -> int:
    """One of the owner's cards, or 0 for the way out. It is secret unless both sides know them."""
    faces = listed(game, owner)
    options = [(0, way_out, "")] if way_out else []
    options += [
        (n + 1, faces[card][Objective.name], faces[card][Objective.objective])
        for n, card in enumerate(cards)
    ]
    question = Choice(key, looker, title, options)
    question.secret = not known
    place = game.ask(question)
    return place and cards[place - 1]


def at_random(game: Draft, side: str, cards: Sequence[int]) -> int:
    if len(cards) == 1:
        return cards[0]
    place = game.ask(Roll("card", side, "Draw a card", ["card"], len(cards)))[0]
    return cards[place - 1]


def turn_up(game: Draft, side: str) -> bool:
    """Make the next card down a known one, at the end of `top`. False if there is none."""
    conceal(game, side)
    unseen, bottom = game.items(side, Side.unseen), game.items(side, Side.bottom)
    if unseen:
        move(game, side, at_random(game, side, unseen), Side.unseen, Side.top)
    elif bottom:
        move(game, side, bottom[0], Side.bottom, Side.top)
    return bool(unseen or bottom)


def top_card(game: Draft, side: str) -> int:
    """The card on top of the deck, which stays there. 0 if the deck is empty."""
    if game.get(side, Side.top) or turn_up(game, side):
        return game.items(side, Side.top)[0]
    return 0


def draw(game: Draft, side: str) -> None:
    card = top_card(game, side)
    if card:
        conceal(game, side)
        move(game, side, card, Side.top, Side.hand)


def fill(game: Draft, side: str) -> None:
    """Draw up to a full hand, as far as the deck goes."""
    if len(game.items(side, Side.hand)) < HAND and contents(game, side):
        draw(game, side)
        game.then(fill, side)
    else:
        refilled(game, side)


def trim(game: Draft, side: str) -> None:
    """Discard down to a full hand."""
    hand = game.items(side, Side.hand)
    if len(hand) > HAND:
        put_under(game, side, pick(game, side, "discard", "Discard which?", side, hand), Side.hand)
        discarded(game, side)
        game.then(trim, side)


def put_under(game: Draft, side: str, card: int, pile: Pile | Literal[""]) -> None:
    conceal(game, side)
    move(game, side, card, pile, Side.bottom)


def shuffle(game: Draft, side: str) -> None:
    conceal(game, side)
    game.set(side, Side.unseen, contents(game, side))
    game.set(side, Side.top, 0)
    game.set(side, Side.bottom, 0)


def return_spent(game: Draft, side: str) -> None:
    for card in game.items(side, Side.spent):
        put_under(game, side, card, Side.spent)


def renew(game: Draft, side: str) -> None:
    """The Recount's end: one card may be swapped, and the deck is shuffled."""
    hand = game.items(side, Side.hand)
    if hand and game.get("game", Match.round) < game.get("game", Match.last_round):
        card = pick(game, side, "swap", "Swap a card?", side, hand, "Keep all")
        if card:
            put_under(game, side, card, Side.hand)
            game.note("%s swapped a card" % roster.name(game, side))
            discarded(game, side)
    return_spent(game, side)
    shuffle(game, side)
    game.then(fill, side)
