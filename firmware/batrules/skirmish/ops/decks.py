"""Going through the objective deck of the side of `who`. With printed cards, a note says how."""

from __future__ import annotations

from batrules.questions import Offer
from batrules.skirmish import deck, deck_effects, objectives, roster
from batrules.skirmish.objectives import NAME, conceal, listed
from batrules.skirmish.ops import hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script


def search(script: Script, who: str, *wanted: Any) -> None:
    """For a card of one of these names, types or keywords; with none, for any card."""
    words = [script.amount(word) for word in wanted]
    side = hands.held(script, who, "searches for %s, then shuffles" % _sought(script, who, words))
    if side:
        script.draft.then("ops.decks.find", side, words)


def may_search(script: Script, who: str, *wanted: Any) -> None:
    """The same, but it may be declined. It passes in silence if the crew lists no such card."""
    game, words = script.draft, [script.amount(word) for word in wanted]
    faces = listed(game, roster.side_of(game, who))[1:]
    if faces and not [face for face in faces if deck_effects.fits(face, words)]:
        return
    sought = _sought(script, who, words)
    side = hands.held(script, who, "may search for %s, then shuffles" % sought)
    options = [(0, "Go on", ""), (1, "Search the deck", "For " + sought)]
    if side and game.ask(Offer("search", side, script.title(), options)):
        game.then("ops.decks.find", side, words)


def find(game: Draft, side: str, wanted: list[str]) -> None:
    """A card that was sought by name is named. The deck is shuffled, found or not."""
    faces = listed(game, side)
    found = sorted(set(deck.contents(game, side)))
    found = [card for card in found if deck_effects.fits(faces[card], wanted)]
    by_name = wanted and wanted[0] not in deck_effects.TYPES
    card = found[0] if by_name and len(found) == 1 else 0
    if found and not card:
        card = deck.pick(game, side, "search", "Take a card?", side, found, "None")
    deck.shuffle(game, side)
    name = faces[card][NAME] if by_name else "a card"
    game.note("%s took %s from the deck" % (roster.name(game, side), name if card else "nothing"))
    if card:
        deck_effects.take(game, side, card, "unseen")


def discard_top(script: Script, who: str, count: Any = 1) -> None:
    """So many go from the top to the bottom, and no one sees them."""
    count = script.amount(count)
    side = hands.held(script, who, "discards the top %d of the deck" % count)
    if side:
        script.draft.note("%s discarded the top %d" % (roster.name(script.game, side), count))
        for _ in range(count):
            script.draft.then("ops.decks.bury", side)


def bury(game: Draft, side: str) -> None:
    if game.get(side, "top") or deck.turn_up(game, side):
        deck.put_under(game, side, game.get(side, "top")[0], "top")
        game.record.secret = "both"
        objectives.discarded(game, side)


def keep_one(script: Script, who: str, count: Any, put_back: Any = 0) -> None:
    """Of so many from the top, one goes to the hand. The rest are discarded, or `put_back`."""
    count, put_back = script.amount(count), script.amount(put_back)
    rest = "puts the rest back in any order" if put_back else "discards the rest"
    side = count and hands.held(script, who, "takes 1 of the top %d cards, and %s" % (count, rest))
    if side:
        script.draft.then("ops.decks.sift", side, count, put_back)


def sift(game: Draft, side: str, count: int, put_back: int) -> None:
    if len(game.items(side, "top")) < count and deck.turn_up(game, side):
        game.then("ops.decks.sift", side, count, put_back)
        return
    left, below = list(game.items(side, "top")[:count]), list(game.items(side, "top")[count:])
    if not left:
        return
    kept = deck.pick(game, side, "search", "Keep which?", side, left)
    left.remove(kept)
    if put_back:
        order: list[int] = []
        while len(set(left)) > 1:
            title = "Next down?" if order else "Which on top?"
            order.append(deck.pick(game, side, "search", title, side, left, "", False))
            left.remove(order[-1])
        game.set(side, "top", [kept] + order + left + below)
    else:
        for card in left:
            deck.put_under(game, side, card, "top")
            objectives.discarded(game, side)
    game.note("%s took a card from the deck" % roster.name(game, side))
    conceal(game, side)
    deck_effects.take(game, side, kept, "top")


def _sought(script: Script, who: str, words: list[str]) -> str:
    """In words. Of several spellings of a name, those that the crew lists."""
    if not words:
        return "any card"
    if words[0] in deck_effects.TYPES or not words[0][0].isupper():
        return "a %s card" % " or ".join(words)
    faces = listed(script.game, roster.side_of(script.game, who))[1:]
    return " or ".join(
        [face[NAME] for face in faces if deck_effects.fits(face, words)] or words[:1]
    )
