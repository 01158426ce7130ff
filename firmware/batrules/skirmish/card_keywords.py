"""Burn, Exception, Limited and Opening, and Resources that are set aside.

The app's cards come without them, so the players say, and only when it would change the result.
"""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import deck, objectives, roster, rulebooks
from batrules.skirmish.engine import cards, uses
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.objectives import (
    ASIDE,
    BURN,
    COPIES,
    COST,
    EXCEPTION,
    LIMITED,
    NAME,
    OPENING,
    VP,
    keyword,
    listed,
    move,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

MEANINGS = (
    (BURN, "Sets off your Fire when scored or used"),
    (EXCEPTION, "Its Resource is not played from the hand"),
    (LIMITED, "One copy in play at a time"),
    (OPENING, "Starts in play, and is never discarded"),
    (ASIDE, "Its Resource stays in play, one at a time"),
)


def offers(game: Game, side: str) -> list[tuple[str, str, str, int]]:
    """What the side can do with cards that have left its hand: label, about, step and card."""
    faces, found = listed(game, side), []
    for card in game.items(side, "resolved")[-1:]:
        about = "If its Resource says to set it aside"
        found.append(("Set aside " + faces[card][NAME], about, "card_keywords.set_aside", card))
    for card in game.items(side, "aside"):
        about = "It is set aside. This ends its effect"
        found.append(("Discard " + faces[card][NAME], about, "card_keywords.discard_aside", card))
    for card in sorted({entry[0] for entry in game.items(side, "waiting")}):
        if card and keyword(game, side, card, EXCEPTION, faces[card]) is not False:
            about = "Its Resource, if it has Exception (In Play)"
            found.append(("Use " + faces[card][NAME], about, "card_keywords.use_in_play", card))
    return found


def mark(game: Draft, side: str, card: int, word: str, value: int) -> None:
    """The players say that the card has this word, or has not, whatever was known before."""
    if objectives.dealt(game, side):  # to speak of a card suggests that it is in the hand
        objectives.conceal(game, side)
    objectives.tell(game, side, card, word, value)


def ask_burn(game: Draft, side: str, card: int, event: dict[str, Any]) -> int:
    """It is taken to have none while no rule in play would care."""
    burned = dict(event)
    burned["actor"] = side
    return _ask(game, side, card, BURN) if _awaited(game, "burned", burned) else 0


def play_second(game: Draft, side: str, card: int) -> None:
    """A copy is in play already, and no one has said whether the card is Limited."""
    if _ask(game, side, card, LIMITED):
        game.note("Limited: one is in play")
    else:
        game.then("objectives.lay_down", side, card)


def open_with(game: Draft, side: str, pile: list[int] | None = None) -> None:
    """Opening cards start in play. If the box is to deal, the rest of `pile` is the deck."""
    faces = listed(game, side)
    known = [keyword(game, side, card, OPENING, face) for card, face in enumerate(faces)]
    unsure = [card for card in range(1, len(faces)) if known[card] is None]
    opening = [card for card in range(1, len(faces)) if known[card]]
    while pile and unsure and rulebooks.of(game).card_keywords:
        options = [(0, "No more" if opening else "None", "")]
        options += [(card, faces[card][NAME], "") for card in unsure]
        question = Choice("opening", side, "Opening cards?", options)
        question.text = roster.name(game, side)
        card = game.ask(question)
        if not card:
            break
        mark(game, side, card, OPENING, 1)
        unsure.remove(card)
        opening.append(card)
    for card in opening:
        vp = faces[card][VP]
        vp = objectives.terms(game, side, card)[VP] if vp is None else vp
        for _ in range(faces[card][COPIES]):
            move(game, side, [card, vp], "", "waiting")
        game.note("%s opens with %s" % (roster.name(game, side), faces[card][NAME]))
    if pile:
        game.then("deck.take_up", side, [card for card in pile if card not in opening])


def use_in_play(game: Draft, side: str, card: int) -> None:
    """Exception: the Resource of a card that waits as an Objective, and goes on waiting."""
    game.refuse("" if objectives.in_play(game, side, card) else "It is not in play")
    short = (listed(game, side)[card][COST] or 0) > game.get(side, "resources")
    game.refuse("Not enough Resource points" if short else "")
    game.then("card_keywords.pay_in_play", side, card)


def pay_in_play(game: Draft, side: str, card: int) -> None:
    mark(game, side, card, EXCEPTION, 1)
    if objectives.charge(game, side, card, False):
        objectives.use(game, side, card)


def set_aside(game: Draft, side: str, card: int) -> None:
    """A Resource that has just gone under the deck stays in play instead, as will its copies."""
    held = objectives.dealt(game, side)
    part = deck.part_with(game, side, card)
    if card not in game.items(side, "resolved") or (held and not part):
        game.note("That card has moved on")
        return
    game.refuse("One of that name is set aside" if card in game.items(side, "aside") else "")
    if held:  # the copy that went under last
        objectives.conceal(game, side)
        rest = list(reversed(game.items(side, part)))
        rest.remove(card)
        game.set(side, part, list(reversed(rest)))
    move(game, side, card, "resolved", "aside")
    mark(game, side, card, ASIDE, 1)


def discard_aside(game: Draft, side: str, card: int) -> None:
    if card in game.items(side, "aside"):
        move(game, side, card, "aside", "")
        if objectives.dealt(game, side):
            deck.put_under(game, side, card, "")
        objectives.discarded(game, side, listed(game, side)[card])


def _ask(game: Draft, side: str, card: int, word: str) -> int:
    name = listed(game, side)[card][NAME]
    question = Choice(word.lower(), side, name, [(0, "No", ""), (1, "Yes", "")])
    question.text = "Has it %s?" % word
    value: int = game.ask(question)
    mark(game, side, card, word, value)
    return value


def _awaited(game: Game, moment: str, event: dict[str, Any]) -> bool:
    """Whether a rule in play has a trigger for this moment of the event's actor."""
    scene, actor, bit = Scene(game, event), event["actor"], cards.moment_bit(moment)
    for me in scene.bearers(actor, bit):
        for name, value, source, rule in scene.rules(me, bit, me != actor):
            scene.read_as(me, actor, name, value, source)
            for use in rule.get("triggers", ()):
                if use[uses.ON] == moment and scene.reaches(use[uses.SCOPE], actor):
                    return True
    return False
