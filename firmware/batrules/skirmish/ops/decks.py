"""Going through the objective deck of the side of `who`. With printed cards, a note says how."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice, Offer
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side
from batrules.skirmish.objectives import deck, deck_effects, piles
from batrules.skirmish.objectives.card_list import listed
from batrules.skirmish.ops import hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script


def search(script: Script, who: str, *wanted: Term) -> None:
    """For a card of one of these names, types or keywords; with none, for any card."""
    words = [script.word(word) for word in wanted]
    side = hands.held(script, who, "searches for %s, then shuffles" % _sought(script, who, words))
    if side:
        script.draft.then(find, side, words)


def may_search(script: Script, who: str, *wanted: Term) -> None:
    """As `search`, but it may be declined. Nothing is said if the crew lists no such card."""
    _offer_search(script, who, [script.word(word) for word in wanted], 0)


def may_search_openly(script: Script, who: str) -> None:
    """For any card, which is shown."""
    _offer_search(script, who, [], 1)


def _offer_search(script: Script, who: str, words: list[str], shown: int) -> None:
    game = script.draft
    faces = listed(game, roster.side_of(game, who))[1:]
    if faces and not [face for face in faces if deck_effects.fits(face, words)]:
        return
    sought = _sought(script, who, words)
    sought += ", to be shown" if shown else ""
    side = hands.held(script, who, "may search for %s, then shuffles" % sought)
    options = [(0, "Go on", ""), (1, "Search the deck", "For " + sought)]
    if (
        side
        and deck.contents(game, side)
        and game.ask(Offer("search", side, script.title(), options))
    ):
        game.then(find, side, words, shown)


def _sought(script: Script, who: str, words: list[str]) -> str:
    """What is searched for, in words. A name that starts with "~" is only a second spelling."""
    if not words:
        return "any card"
    if words[0] in deck_effects.TYPES or words[0] == deck_effects.MATCHING:
        return "a %s card" % " or ".join(words)
    faces = listed(script.game, roster.side_of(script.game, who))[1:]
    names = [face[Objective.name] for face in faces if deck_effects.fits(face, words)]
    return " or ".join(names or [word for word in words if word[:1] != "~"])


def find(game: Draft, side: str, wanted: list[str], shown: int = 0) -> None:
    """A card that was sought by name is always shown. The deck is shuffled, found or not."""
    faces = listed(game, side)
    found = sorted(set(deck.contents(game, side)))
    found = [card for card in found if deck_effects.fits(faces[card], wanted)]
    by_name = wanted and wanted[0] not in deck_effects.TYPES
    card = found[0] if by_name and len(found) == 1 else 0
    if found and not card:
        card = deck.pick(game, side, "search", "Take a card?", side, found, "None")
    deck.shuffle(game, side)
    name = faces[card][Objective.name] if by_name or shown else "a card"
    game.note("%s took %s from the deck" % (roster.name(game, side), name if card else "nothing"))
    if card:
        deck_effects.take(game, side, card, Side.unseen)


def exchange(script: Script, who: str) -> None:
    """A discard, and in place of the draw a search for another card of its type."""
    side = hands.held(
        script, who, "discards a card, searches for another of its type, and shuffles"
    )
    for card in hands.choose_discards(script, side, 1, (), False) if side else ():
        piles.leave_hand(script.draft, side, card)
        script.draft.then(finish_exchange, side, card)


def finish_exchange(game: Draft, side: str, card: int) -> None:
    """The discard joins the deck after the search, so that it cannot be found again."""
    game.then(hands.announce_discard, side, card)
    game.then(find, side, [deck_effects.type_of(game, side, card)])
    game.then(deck.put_under, side, card, "")
    game.then(deck.shuffle, side)
    game.then(deck.fill, side)


def dig(script: Script, who: str, wanted: Term) -> None:
    """Cards are shown and discarded from the top until one of this type, which is taken."""
    word = script.word(wanted)
    side = hands.held(script, who, "discards from the top down to a %s card, and takes it" % word)
    if side:
        script.draft.then(dig_on, side, word, len(deck.contents(script.game, side)))


def dig_on(game: Draft, side: str, word: str, left: int) -> None:
    if left and deck.top_card(game, side):
        game.then(take_if, side, word, 0, left - 1)


def guess(script: Script, who: str) -> None:
    """The side names a card. The top one is taken if it is that, and otherwise discarded."""
    game = script.draft
    side = hands.held(script, who, "names a card and draws: any other is discarded")
    if side:
        options = [
            (card, face[Objective.name], "") for card, face in enumerate(listed(game, side))
        ][1:]
        named = game.ask(Choice("search", side, "Name a card", options))
        if deck.top_card(game, side):
            game.then(take_if, side, "", named, 0)


def take_if(game: Draft, side: str, word: str, named: int, left: int) -> None:
    """The top card, if it is of this type or the one named. If not, so many more are tried."""
    card = game.items(side, Side.top)[0]
    if card == named or (word and deck_effects.type_of(game, side, card) == word):
        game.note(
            "%s takes %s" % (roster.name(game, side), listed(game, side)[card][Objective.name])
        )
        deck_effects.take(game, side, card, Side.top)
    else:
        deck.put_under(game, side, card, Side.top)
        game.then(hands.announce_discard, side, card)
        game.then(dig_on, side, word, left)


def show_top(script: Script, who: str) -> None:
    """The top card is face up. Printed cards show that by themselves."""
    game, side = script.draft, roster.side_of(script.game, who)
    piles.look(game, opponent(side))
    if piles.dealt(game, side) and deck.top_card(game, side):
        name = listed(game, side)[game.items(side, Side.top)[0]][Objective.name]
        game.note("Top card of %s: %s" % (roster.name(game, side), name))


def discard_top(script: Script, who: str, count: Term = 1) -> None:
    """So many go from the top to the bottom, and no one sees them."""
    count = script.amount(count)
    side = hands.held(script, who, "discards the top %d of the deck" % count)
    if side:
        script.draft.note("%s discarded the top %d" % (roster.name(script.game, side), count))
        for _ in range(count):
            script.draft.then(bury, side)


def may_discard_top(script: Script, who: str, condition: Term) -> None:
    """Offers `discard_top` for one card. `condition` is what must be so on the table."""
    text = script.word(condition)
    side = hands.held(script, who, "may discard the top card, if: " + text)
    options = [(0, "Go on", ""), (1, "Discard top card", text + "?")]
    question = Offer("shed", side, script.title(), options)
    if side and deck.contents(script.game, side) and script.draft.ask(question):
        discard_top(script, who)


def bury(game: Draft, side: str) -> None:
    card = deck.top_card(game, side)
    if card:
        deck.put_under(game, side, card, Side.top)
        game.record.secret = "both"
        piles.discarded(game, side)


def keep_one(script: Script, who: str, count: Term, put_back: Term = 0) -> None:
    """Of so many from the top, one goes to the hand. The rest are discarded, or `put_back`."""
    count, put_back = script.amount(count), script.amount(put_back)
    rest = "puts the rest back in any order" if put_back else "discards the rest"
    instead = "takes 1 of the top %d cards, and %s" % (count, rest)
    side = hands.held(script, who, instead) if count else ""
    if side:
        script.draft.then(sift, side, count, put_back)


def sift(game: Draft, side: str, count: int, put_back: int) -> None:
    if len(game.items(side, Side.top)) < count and deck.turn_up(game, side):
        game.then(sift, side, count, put_back)
        return
    left, below = list(game.items(side, Side.top)[:count]), list(game.items(side, Side.top)[count:])
    if not left:
        return
    kept = deck.pick(game, side, "search", "Keep which?", side, left)
    left.remove(kept)
    if put_back:
        order: list[int] = []
        while len(set(left)) > 1:
            title = "Next down?" if order else "Which on top?"
            order.append(deck.pick(game, side, "search", title, side, left))
            left.remove(order[-1])
        game.set(side, Side.top, [kept] + order + left + below)
    else:
        for card in left:
            deck.put_under(game, side, card, Side.top)
            piles.discarded(game, side)
    game.note("%s took a card from the deck" % roster.name(game, side))
    piles.conceal(game, side)
    deck_effects.take(game, side, kept, Side.top)
