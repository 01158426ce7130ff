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
from batrules.skirmish.objectives.piles import conceal, discarded, move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.game import Game


HAND = 4
PARTS = ("top", "unseen", "bottom")


def contents(game: Game, side: str) -> list[int]:
    return sorted([card for part in PARTS for card in game.items(side, part)])


def pick(
    game: Draft,
    looker: str,
    key: str,
    title: str,
    owner: str,
    cards: Sequence[int],
    way_out: str = "",
    secret: bool = True,
) -> int:
    """One of the owner's cards, or 0 for the way out. `secret` has the box handed over first."""
    faces = listed(game, owner)
    options = [(0, way_out, "")] if way_out else []
    options += [
        (n + 1, faces[card][Objective.name], faces[card][Objective.objective])
        for n, card in enumerate(cards)
    ]
    question = Choice(key, looker, title, options)
    question.secret = secret
    place: int = game.ask(question)
    return place and cards[place - 1]


def turn_up(game: Draft, side: str) -> bool:
    """Make the next card down a known one, at the end of `top`. False if there is none."""
    conceal(game, side)
    unseen, bottom = game.items(side, Side.unseen), game.items(side, Side.bottom)
    if unseen:
        move(game, side, at_random(game, side, unseen), "unseen", "top")
    elif bottom:
        move(game, side, bottom[0], "bottom", "top")
    return bool(unseen or bottom)


def at_random(game: Draft, side: str, cards: Sequence[int]) -> int:
    if len(cards) == 1:
        return cards[0]
    place: int = game.ask(Roll("card", side, "Draw a card", ["card"], len(cards)))[0]
    return cards[place - 1]


def draw(game: Draft, side: str) -> None:
    if game.get(side, Side.top) or turn_up(game, side):
        conceal(game, side)
        move(game, side, game.get(side, Side.top)[0], "top", "hand")


def fill(game: Draft, side: str) -> None:
    """Draw up to a full hand, as far as the deck goes."""
    if len(game.items(side, Side.hand)) < HAND and contents(game, side):
        draw(game, side)
        game.then(fill, side)


def trim(game: Draft, side: str) -> None:
    hand = game.items(side, Side.hand)
    if len(hand) > HAND:
        put_under(game, side, pick(game, side, "discard", "Discard which?", side, hand), "hand")
        discarded(game, side)
        game.then(trim, side)


def put_under(game: Draft, side: str, card: int, pile: str) -> None:
    conceal(game, side)
    move(game, side, card, pile, "bottom")


def part_with(game: Game, side: str, card: int) -> str:
    """The lowest part of the deck that has a copy of the card, or ""."""
    for part in reversed(PARTS):
        if card in game.items(side, part):
            return part
    return ""


def shuffle(game: Draft, side: str) -> None:
    conceal(game, side)
    game.set(side, Side.unseen, contents(game, side))
    game.set(side, Side.top, 0)
    game.set(side, Side.bottom, 0)


def return_spent(game: Draft, side: str) -> None:
    for card in game.items(side, Side.spent):
        put_under(game, side, card, "spent")


def renew(game: Draft, side: str) -> None:
    """The Recount's end: one card may be swapped, and the deck is shuffled."""
    hand = game.items(side, Side.hand)
    if hand and game.get("game", Match.round) < game.get("game", Match.last_round):
        card = pick(game, side, "swap", "Swap a card?", side, hand, "Keep all")
        if card:
            put_under(game, side, card, "hand")
            game.note("%s swapped a card" % roster.name(game, side))
    return_spent(game, side)
    shuffle(game, side)
    game.then(fill, side)
