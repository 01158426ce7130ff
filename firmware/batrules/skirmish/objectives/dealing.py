"""Before the game: Opening cards, the first hand and its swaps."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Side
from batrules.skirmish.objectives import card_list, deck, keywords
from batrules.skirmish.objectives.card_list import (
    OPENING,
    detailed,
    keyword,
    listed,
)
from batrules.skirmish.objectives.piles import conceal, move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def deal(game: Draft) -> None:
    """The box takes over the deck of each crew that lists its cards and does not keep them."""
    for side in roster.initiative_order(game):
        faces = listed(game, side)
        cards = [
            card for card in range(1, len(faces)) for _ in range(faces[card][Objective.copies])
        ]
        if game.get(side, Side.own_deck):
            game.note("%s uses its printed cards" % roster.name(game, side))
        elif cards:
            game.set(side, Side.dealt, 1)
            game.then(open_with if detailed(game) else take_up, side, cards)
        else:
            game.note("No deck listed for %s: use printed cards" % roster.name(game, side))


def open_with(game: Draft, side: str, pile: list[int] | None = None) -> None:
    """Opening cards start in play. If the box is to deal, the rest of `pile` is the deck."""
    faces = listed(game, side)
    known = [keyword(game, side, card, OPENING, face) for card, face in enumerate(faces)]
    unsure = [card for card in range(1, len(faces)) if known[card] is None]
    opening = [card for card in range(1, len(faces)) if known[card]]
    while pile and unsure and rulebooks.of(game).card_keywords:
        options = [(0, "No more" if opening else "None", "")]
        options += [(card, faces[card][Objective.name], "") for card in unsure]
        question = Choice("opening", side, "Opening cards?", options)
        question.text = roster.name(game, side)
        card = game.ask(question)
        if not card:
            break
        keywords.mark(game, side, card, OPENING, 1)
        unsure.remove(card)
        opening.append(card)
    for card in opening:
        vp = card_list.worth(game, side, card)
        for _ in range(faces[card][Objective.copies]):
            move(game, side, Claim(card, vp), "", Side.waiting)
        game.note("%s opens with %s" % (roster.name(game, side), faces[card][Objective.name]))
    if pile:
        game.then(take_up, side, [card for card in pile if card not in opening])


def take_up(game: Draft, side: str, cards: list[int]) -> None:
    """These cards become the side's deck, and it draws its first hand."""
    conceal(game, side)
    game.set(side, Side.unseen, cards)
    game.then(deck.fill, side)
    game.then(mulligan, side)


def mulligan(game: Draft, side: str) -> None:
    """Any of the first hand may go under the deck, and as many are drawn."""
    kept = list(game.items(side, Side.hand))
    swapped: list[int] = []
    while kept:
        way_out = "Keep these" if swapped else "Keep all"
        card = deck.pick(game, side, "mulligan", "Swap which?", side, kept, way_out)
        if not card:
            break
        kept.remove(card)
        swapped.append(card)
    for card in swapped:
        deck.put_under(game, side, card, Side.hand)
    count = len(swapped)
    game.note("%s swapped %d card%s" % (roster.name(game, side), count, "" if count == 1 else "s"))
    game.then(deck.fill, side)
