"""Objective cards, for the side of `who`. With printed cards, each says what to do instead."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice, Offer, Roll
from batrules.skirmish import deck_effects, objectives, roster, rulebooks
from batrules.skirmish.engine import cards, marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script


def draw(script: Script, who: str, optional: Any = 0, count: Any = 1) -> None:
    side, count = roster.side_of(script.game, who), script.amount(count)
    if count < 1:
        return
    if script.amount(optional) and objectives.dealt(script.game, side):
        label = "Draw a card" if count == 1 else "Draw %d cards" % count
        options = [(0, "Go on", ""), (1, label, "Then discard down to 4")]
        if not script.draft.ask(Offer("draw", side, script.title(), options)):
            return
    verb = "may draw" if script.amount(optional) else "draws"
    if count == 1:
        _do(script, who, "{own} %s 1 more card, and keeps 4" % verb, "draw")
    else:
        _do(script, who, "{own} %s %d more cards, and keeps 4" % (verb, count), "draw", count)


def discard_at_random(script: Script, who: str) -> None:
    _do(script, who, "{own} discards a card at random, then draws to 4", "discard_at_random")


def steal(script: Script, who: str, optional: Any = 0) -> None:
    text = "{other} sees the hand of {own}, and picks a card to discard"
    objectives.look(script.draft, opponent(roster.side_of(script.game, who)))
    _do(script, who, text, "steal", script.amount(optional))


def retrieve(script: Script, who: str, most_vp: Any = 0) -> None:
    most = script.amount(most_vp)
    spent = rulebooks.of(script.game).spent_pile
    text = "take back a spent Resource" if spent else "search for a Resource played this round"
    text = "{own} may " + text + (" of up to %d VP" % most if most else "")
    _do(script, who, text, "retrieve", most)


def search(script: Script, who: str) -> None:
    _do(script, who, "{own} may take any card from the deck, then shuffles", "search")


def copy(script: Script, who: str) -> None:
    """Of the card that has just been scored."""
    card, side = script.event.get("card", 0), roster.side_of(script.game, who)
    unknown = card == objectives.UNLISTED and not objectives.dealt(script.game, side)
    if unknown or objectives.listed(script.game, side)[card][objectives.COPIES] > 1:
        _do(script, who, "{own} may take a copy from the deck, then shuffles", "search", card)


def peek(script: Script, who: str) -> None:
    text = "see the top 2 cards of {own}, and put one at the bottom"
    if roster.side_of(script.game, who) != script.side():
        objectives.look(script.draft, script.side())
    _do(script, who, text, "peek", script.side())


def free_resource(script: Script, who: str) -> None:
    """The next Resource that the side plays in this activation costs nothing."""
    game, side = script.draft, roster.side_of(script.game, who)
    marks.use(game, "game", side + objectives.FREE, "activation")
    game.note("%s: the next Resource is free" % script.title())


def worth(script: Script, who: str, vp: Any, *names: Any) -> None:
    """At `scoring`: a card of one of these names scores so many VP."""
    name = deck_effects.letters(script.event.get("card_name", ""))
    if name in [deck_effects.letters(script.amount(each)) for each in names]:
        script.draft.set(script.event_name, "card_vp", script.amount(vp))


def score_unlisted(script: Script, who: str) -> None:
    """A card from outside the deck, with no regard to its requirements or to any limit."""
    side = roster.side_of(script.game, who)
    options = [(vp, "%d VP" % vp, "") for vp in range(1, 7)]
    vp = script.draft.ask(Choice("vp", side, script.title(), options))
    script.draft.then("objectives.score", side, [objectives.UNLISTED, vp], "")


def number_suspect(script: Script, who: str) -> None:
    """A D3 goes on the Suspect that `who` has placed, if it shares the bearer's affiliation."""
    game, side = script.draft, script.side()
    tags = cards.card(game, script.me)[cards.TAGS].split("|")
    if who == script.me or cards.is_named(game, who, [t for t in tags if t.startswith("crew:")]):
        number = game.ask(Roll("counter", side, "Number counter", ["plain"], 3))[0]
        game.show(["plain", [number], 1])
        objectives.move(game, side, number, "", "numbers")
        game.note("Put a %d on that Suspect" % number)


def score_numbers(script: Script, who: str) -> None:
    for number in script.game.items(script.side(), "numbers"):
        script.draft.then("ops.cards.score_number", script.side(), number)


def score_number(game: Draft, side: str, number: int) -> None:
    """A numbered Suspect scores a card from the hand that is worth as many VP."""
    faces, held = objectives.listed(game, side), objectives.dealt(game, side)
    hand = game.items(side, "hand") if held else [objectives.UNLISTED]
    options = [
        (place + 1, "Score " + faces[card][objectives.NAME], "If it is worth %d VP" % number)
        for place, card in enumerate(hand)
        if faces[card][objectives.VP] in (None, number)
    ]
    options += [(0, "Keep the counter", ""), (-1, "Its Suspect is gone", "")]
    question = Choice("number", side, "Counter of %d" % number, options)
    question.secret = held
    place = game.ask(question)
    if place:
        objectives.move(game, side, number, "numbers", "")
    if place > 0:
        game.then("objectives.score", side, [hand[place - 1], number], "hand")


def _do(script: Script, who: str, text: str, step: str, *arguments: Any) -> None:
    game, side = script.draft, roster.side_of(script.game, who)
    if objectives.dealt(game, side):
        game.then("deck_effects." + step, side, *arguments)
    else:
        text = text.replace("{own}", roster.name(game, side))
        text = text.replace("{other}", roster.name(game, opponent(side)))
        game.note("%s: %s" % (script.title(), text))
