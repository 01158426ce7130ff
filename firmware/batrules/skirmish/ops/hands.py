"""Showing and discarding the objective cards of the side of `who`.

With printed cards, a note tells the players what to do.
"""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Offer
from batrules.skirmish.engine import events, roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Event, Side
from batrules.skirmish.objectives import card_list, deck, deck_effects, piles
from batrules.skirmish.objectives.card_list import UNLISTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script


def held(script: Script, who: str, instead: str) -> str:
    """The side, if the box holds its deck. If not, the players are told what it does `instead`."""
    game, side = script.draft, roster.side_of(script.game, who)
    if piles.dealt(game, side):
        return side
    game.note("%s: %s %s" % (script.title(), roster.name(game, side), instead))
    return ""


def discard(script: Script, who: str, count: Term) -> None:
    count = script.amount(count)
    side = held(script, who, "discards %d" % count)
    if side:
        _shed(script.draft, side, choose_discards(script, side, count, (), False))
    else:
        for _ in range(count):
            piles.discarded(script.draft, roster.side_of(script.game, who))


def may_discard(script: Script, who: str, most: Term, *wanted: Term) -> None:
    """Up to so many, of these types or names if any are given. `roll` is how many went."""
    game, side = script.draft, roster.side_of(script.game, who)
    most, words = script.amount(most), [script.word(word) for word in wanted]
    what = " or ".join(words)
    if piles.dealt(game, side):
        chosen = choose_discards(script, side, most, words, True)
        _shed(game, side, chosen, bool(words))
        script.roll = len(chosen)
    elif script.rest:
        options = [(n, "Discard %d" % n, what) for n in range(1, most + 1)]
        count = game.ask(Offer("shed", side, script.title(), [(0, "Go on", "")] + options))
        for _ in range(count):
            piles.discarded(game, side)
        script.roll = count
    else:  # nothing that the box tracks hangs on the answer
        held(script, who, ("may discard %d %s" % (most, what)).strip())


def discard_for_type(script: Script, who: str) -> None:
    """One card, which is shown. `roll` is its type, or 0 if the hand is empty."""
    side = held(script, who, "discards a card")
    chosen = choose_discards(script, side, 1, (), False) if side else []
    if side:
        _shed(script.draft, side, chosen, True)
    _type_result(script, who, chosen[0] if chosen else None if side else UNLISTED)


def show(script: Script, who: str) -> None:
    side = _show_hand(script, who, "shows the hand")
    if side:
        _enemy_picks(script.draft, side, "Their hand", "Seen")


def steal(script: Script, who: str, count: Term) -> None:
    """The other side sees the hand, and picks so many discards before any card is drawn."""
    count = script.amount(count)
    side = _show_hand(script, who, "shows the hand; the enemy picks %d to discard" % count)
    if side and not count:
        _enemy_picks(script.draft, side, "Their hand", "Seen")
    elif side:
        _shed(script.draft, side, _stolen(script.draft, side, count))


def steal_for_type(script: Script, who: str) -> None:
    """The other side picks one discard. `roll` is its type; with printed cards it is not asked."""
    side = _show_hand(script, who, "shows the hand; the enemy picks 1 to discard")
    chosen = _stolen(script.draft, side, 1) if side else []
    if chosen:
        _shed(script.draft, side, chosen, True)
        _type_result(script, who, chosen[0])
    elif side:
        script.roll = 0
    else:
        script.after(events.start(script.draft, Event(outcome=deck_effects.MATCHING)))


def expose(script: Script, who: str) -> None:
    """The other side sees the hand, and picks a card that counts as spent."""
    if not rulebooks.of(script.game).spent_pile:
        steal(script, who, 1)
        return
    side = _show_hand(script, who, "shows the hand; the enemy picks a card for the Spent pile")
    card = _enemy_picks(script.draft, side, "Which is spent?", "") if side else 0
    if card:
        piles.conceal(script.draft, side)
        piles.move(script.draft, side, card, Side.hand, Side.spent)
        script.draft.then(deck.fill, side)


def show_and_discard_top(script: Script, who: str) -> None:
    side = held(script, who, "shows the top card of the deck, and discards it")
    if side:
        turn_over(script, side)


def discard_top_for_type(script: Script, who: str) -> None:
    """`roll` is its type, or 0 if the deck is empty."""
    side = held(script, who, "shows the top card of the deck, and discards it")
    _type_result(script, who, (turn_over(script, side) or None) if side else UNLISTED)


def turn_over(script: Script, side: str) -> int:
    """The top card is shown and discarded. 0 if there is none."""
    game = script.draft
    card = deck.top_card(game, side)
    if card:
        deck.put_under(game, side, card, Side.top)
        game.then(announce_discard, side, card)
    return card


def choose_discards(
    script: Script, side: str, most: int, wanted: Sequence[str], optional: bool
) -> list[int]:
    """The side picks up to `most` cards that fit `wanted`. They are still in its hand."""
    game = script.draft
    chosen: list[int] = []
    faces = card_list.listed(game, side)
    left = [card for card in game.items(side, Side.hand) if deck_effects.fits(faces[card], wanted)]
    if optional:
        # This is asked in the open, to spare handing the box over. So it is asked whatever
        # the hand holds, or it would give that away.
        options = [(0, "Go on", ""), (1, "Discard", " or ".join(wanted))]
        if not (most and game.ask(Offer("shed", side, script.title(), options))):
            return []
    while left and len(chosen) < most:
        way_out = ("No more" if chosen else "None") if optional else ""
        card = deck.pick(game, side, "discard", "Discard which?", side, left, way_out)
        if not card:
            break
        left.remove(card)
        chosen.append(card)
    return chosen


def announce_discard(game: Draft, side: str, card: int) -> None:
    face = card_list.listed(game, side)[card]
    game.note("%s discards %s" % (roster.name(game, side), face[Objective.name]))
    piles.discarded(game, side, face)


def name_type(game: Draft, side: str, card: int, event: str) -> None:
    game.set(event, Event.outcome, deck_effects.type_of(game, side, card))


def _shed(game: Draft, side: str, chosen: list[int], shown: bool = False) -> None:
    """Discard these from the hand, and draw it back up."""
    for card in chosen:
        deck.put_under(game, side, card, Side.hand)
        if shown:
            game.then(announce_discard, side, card)
        else:
            piles.discarded(game, side)
    if chosen and not shown:
        game.note("%s discarded %d" % (roster.name(game, side), len(chosen)))
    game.then(deck.fill, side)


def _type_result(script: Script, who: str, card: int | None) -> None:
    """Later ops know the card's type as `roll`. If it must be asked, the card is shown first."""
    script.roll = 0
    if card is not None:
        event = events.start(script.draft, Event())
        script.draft.then(name_type, roster.side_of(script.game, who), card, event)
        script.after(event)


def _show_hand(script: Script, who: str, instead: str) -> str:
    piles.look(script.draft, opponent(roster.side_of(script.game, who)))
    return held(script, who, instead)


def _stolen(game: Draft, side: str, count: int) -> list[int]:
    left = list(game.items(side, Side.hand))
    chosen: list[int] = []
    while left and len(chosen) < count:
        card = deck.pick(game, opponent(side), "steal", "They discard", side, left)
        left.remove(card)
        chosen.append(card)
    return chosen


def _enemy_picks(game: Draft, side: str, title: str, way_out: str) -> int:
    hand = game.items(side, Side.hand)
    return deck.pick(game, opponent(side), "steal", title, side, hand, way_out) if hand else 0
