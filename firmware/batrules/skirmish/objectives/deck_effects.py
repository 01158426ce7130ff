"""What a trait or a card's own text can do to a deck that the box holds."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side
from batrules.skirmish.objectives import card_list, deck, piles
from batrules.skirmish.objectives.piles import conceal, move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.skirmish.engine.state import Pile

TYPES = ("Control", "Menace", "Protection", "Violence")
MATCHING = "matching"  # stands for the type of a printed card, where there is no need to ask it


def draw(game: Draft, side: str, count: int = 1) -> None:
    """So many more than the side would draw anyway, and then back down to a full hand."""
    drawn = "an extra card" if count == 1 else "%d extra cards" % count
    game.note("%s drew %s" % (roster.name(game, side), drawn))
    game.then(deck.fill, side)
    for _ in range(count):
        game.then(deck.draw, side)
    game.then(deck.trim, side)


def discard(game: Draft, side: str, pile: Pile = Side.bottom) -> None:
    """A card of the side's choice goes under its deck, or to `Side.removed`."""
    hand = game.items(side, Side.hand)
    title = "Discard which?" if pile == Side.bottom else "Remove which?"
    card = deck.pick(game, side, "discard", title, side, hand) if hand else 0
    if card:
        conceal(game, side)
        move(game, side, card, Side.hand, pile)
        if pile == Side.bottom:
            piles.discarded(game, side)
        game.then(deck.fill, side)


def discard_at_random(game: Draft, side: str) -> None:
    hand = game.items(side, Side.hand)
    if hand:
        deck.put_under(game, side, deck.at_random(game, side, hand), Side.hand)
        game.note("%s discarded a card at random" % roster.name(game, side))
        piles.discarded(game, side)
        game.then(deck.fill, side)


def steal(game: Draft, side: str, optional: int = 0) -> None:
    """The other side sees this side's hand, and has it discard a card."""
    hand, way_out = game.items(side, Side.hand), "Leave them all" if optional else ""
    if hand:
        piles.look(game, opponent(side))
        card = deck.pick(game, opponent(side), "steal", "They discard", side, hand, way_out)
        if card:
            deck.put_under(game, side, card, Side.hand)
            game.note("%s discarded a card" % roster.name(game, side))
            piles.discarded(game, side)
            game.then(deck.fill, side)


def retrieve(game: Draft, side: str, most_vp: int = 0) -> None:
    """A spent Resource, worth at most so many VP if that is given, may go back to the hand.

    With no Spent pile, it is one that was resolved this round and is still in the deck.
    """
    pile = Side.spent if rulebooks.of(game).spent_pile else Side.resolved
    spent = sorted(set(game.items(side, pile)))
    if pile == Side.resolved:
        spent = [card for card in spent if deck.part_with(game, side, card)]
    if most_vp:
        spent = [card for card in spent if card_list.worth(game, side, card) <= most_vp]
    title = "Take one back?"
    card = deck.pick(game, side, "retrieve", title, side, spent, "None", known=True) if spent else 0
    if card:
        name = card_list.listed(game, side)[card][Objective.name]
        game.note("%s took back %s" % (roster.name(game, side), name))
        if pile == Side.resolved:
            move(game, side, card, pile, "")
            deck.shuffle(game, side)
        take(game, side, card, Side.spent if pile == Side.spent else Side.unseen)


def search(game: Draft, side: str, only: int = 0) -> None:
    """Any card in the deck, or a copy of one, may go to the hand. The deck is then shuffled."""
    cards = [card for card in sorted(set(deck.contents(game, side))) if only in (0, card)]
    title = "Take a copy?" if only else "Take a card?"
    card = deck.pick(game, side, "search", title, side, cards, "None", bool(only)) if cards else 0
    if card or rulebooks.of(game).search_shuffles:
        deck.shuffle(game, side)
    if card:
        game.note("%s took a card from the deck" % roster.name(game, side))
        take(game, side, card, Side.unseen)


def peek(game: Draft, side: str, looker: str) -> None:
    """Of the top two cards of this side's deck, the looker puts one at the bottom."""
    if len(game.items(side, Side.top)) < 2 and deck.turn_up(game, side):
        game.then(peek, side, looker)
    elif game.get(side, Side.top):
        top = game.items(side, Side.top)[:2]
        card = deck.pick(game, looker, "peek", "To the bottom", side, top)
        deck.put_under(game, side, card, Side.top)
    if looker != side:  # the deck's owner may not see these either
        conceal(game, looker)
        piles.look(game, looker)


def take(game: Draft, side: str, card: int, pile: Pile) -> None:
    """Into the hand, which is then discarded down to its size."""
    conceal(game, side)
    move(game, side, card, pile, Side.hand)
    game.then(deck.trim, side)


def fits(face: Objective, wanted: Sequence[str]) -> bool:
    """Whether one of these is the card's name, type or keyword. With none, any card fits.

    A card whose pack gives no type may be of any, and the players judge.
    """
    own = [
        letters(word)
        for word in [face[Objective.name], face[Objective.type]] + face[Objective.keywords]
    ]
    for word in wanted:
        if letters(word) in own or word == MATCHING or (word in TYPES and not face[Objective.type]):
            return True
    return not wanted


def type_of(game: Draft, side: str, card: int) -> str:
    """The type of a card that is being shown. It is asked, once, if the pack lacks it."""
    face = card_list.listed(game, side)[card]
    if not face[Objective.type]:
        question = Choice("type", side, face[Objective.name], [(word, word, "") for word in TYPES])
        question.text = "Its type?"
        face[Objective.type] = game.ask(question)
        card_list.tell(game, side, card, Objective.type, face[Objective.type])
    return face[Objective.type]


def letters(name: str) -> str:
    """A name as it is compared, since the app is careless with capitals and punctuation."""
    return "".join([letter for letter in name.lower() if letter.isalpha() or letter.isdigit()])
