"""Drawing, finding and scoring objective cards, for the side of `who`.

With printed cards, a note tells the players what to do.
"""

from __future__ import annotations

from batrules.dice import Row
from batrules.game import opponent
from batrules.questions import Choice, Offer, Roll
from batrules.skirmish.engine import lookup, marks, roster, rulebooks
from batrules.skirmish.engine.compiled import Card, Objective
from batrules.skirmish.engine.state import CardWord, Claim, Event, Side
from batrules.skirmish.objectives import card_list, deck, deck_effects, piles, plays, scoring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from batrules.calls import Arguments
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script

_GONE = -1  # answered in place of a card: the counter's Suspect has left the table


def draw(script: Script, who: str, optional: Term = 0, count: Term = 1) -> None:
    side, count = roster.side_of(script.game, who), script.amount(count)
    if count < 1:
        return
    if script.amount(optional) and piles.dealt(script.game, side):
        label = "Draw a card" if count == 1 else "Draw %d cards" % count
        options = [(0, "Go on", ""), (1, label, "Then discard down to 4")]
        if not deck.contents(script.game, side):
            return
        if not script.draft.ask(Offer("draw", side, script.title(), options)):
            return
    verb = "may draw" if script.amount(optional) else "draws"
    if count == 1:
        _run_or_tell(script, who, "{own} %s 1 more card, and keeps 4" % verb, deck_effects.draw)
    else:
        text = "{own} %s %d more cards, and keeps 4" % (verb, count)
        _run_or_tell(script, who, text, deck_effects.draw, count)


def discard_at_random(script: Script, who: str) -> None:
    text = "{own} discards a card at random, then draws to 4"
    _run_or_tell(script, who, text, deck_effects.discard_at_random)


def steal(script: Script, who: str, optional: Term = 0) -> None:
    text = "{other} sees the hand of {own}, and picks a card to discard"
    piles.look(script.draft, opponent(roster.side_of(script.game, who)))
    _run_or_tell(script, who, text, deck_effects.steal, script.amount(optional))


def retrieve(script: Script, who: str, most_vp: Term = 0) -> None:
    most = script.amount(most_vp)
    spent = rulebooks.of(script.game).spent_pile
    text = "take back a spent Resource" if spent else "search for a Resource played this round"
    text = "{own} may " + text + (" of up to %d VP" % most if most else "")
    _run_or_tell(script, who, text, deck_effects.retrieve, most)


def search(script: Script, who: str) -> None:
    _run_or_tell(
        script, who, "{own} may take any card from the deck, then shuffles", deck_effects.search
    )


def take_copy(script: Script, who: str) -> None:
    """The side may take from its deck a copy of the card that has just been scored."""
    card, side = script.event.get(Event.card, 0), roster.side_of(script.game, who)
    unknown = card == card_list.UNLISTED and not piles.dealt(script.game, side)
    if unknown or card_list.listed(script.game, side)[card][Objective.copies] > 1:
        text = "{own} may take a copy from the deck, then shuffles"
        _run_or_tell(script, who, text, deck_effects.search, card)


def peek(script: Script, who: str) -> None:
    text = "see the top 2 cards of {own}, and put one at the bottom"
    if roster.side_of(script.game, who) != script.side():
        piles.look(script.draft, script.side())
    _run_or_tell(script, who, text, deck_effects.peek, script.side())


def _run_or_tell(
    script: Script,
    who: str,
    text: str,
    step: Callable[[Draft, str, *Arguments], None],
    *arguments: *Arguments,
) -> None:
    """Queue the step if the box holds the side's cards, or else show the players the text."""
    game, side = script.draft, roster.side_of(script.game, who)
    if piles.dealt(game, side):
        game.then(step, side, *arguments)
    else:
        text = text.replace("{own}", roster.name(game, side))
        text = text.replace("{other}", roster.name(game, opponent(side)))
        game.note("%s: %s" % (script.title(), text))


def free_resource(script: Script, who: str) -> None:
    """The next Resource that the side plays in this activation costs nothing."""
    game, side = script.draft, roster.side_of(script.game, who)
    marks.use(game, "game", side + plays.FREE, "activation")
    game.note("%s: the next Resource is free" % script.title())


def only_with_keyword(script: Script, who: str, keyword: Term) -> None:
    """Later ops run only if the card being scored or used has it. A name is asked about once."""
    game, side, word = script.draft, script.side(), script.word(keyword)
    unlisted = card_list.listed(game, side)[card_list.UNLISTED][Objective.name]
    name = script.event.get(Event.card_name, unlisted)
    told = list(game.items(side, Side.card_words))
    has = int(CardWord(name, word, 1) in told)
    if not has and CardWord(name, word, 0) not in told:
        question = Choice("card_word", side, name, [(0, "No", ""), (1, "Yes", "")])
        question.text = "Does it have %s?" % word
        has = game.ask(question)
        if name != unlisted:
            game.set(side, Side.card_words, told + [CardWord(name, word, has)])
    if not has:
        script.rest = []


def set_worth(script: Script, who: str, vp: Term, *names: Term) -> None:
    """At `scoring`: a card of one of these names scores so many VP."""
    name = deck_effects.letters(script.event.get(Event.card_name, ""))
    if name in [deck_effects.letters(script.word(each)) for each in names]:
        script.draft.set(script.event_name, Event.card_vp, script.amount(vp))


def score_unlisted(script: Script, who: str) -> None:
    """A card from outside the deck, with no regard to its requirements or to any limit."""
    side = roster.side_of(script.game, who)
    options = [(vp, "%d VP" % vp, "") for vp in range(1, 7)]
    vp = script.draft.ask(Choice("vp", side, script.title(), options))
    script.draft.then(scoring.score, side, Claim(card_list.UNLISTED, vp), "")


def score_from_top(script: Script, who: str, count: Term) -> None:
    """One of so many top cards, whatever it requires. The deck is then shuffled."""
    side, count = roster.side_of(script.game, who), script.amount(count)
    if piles.dealt(script.game, side):
        script.draft.then(look_and_score, side, count)
    else:
        script.say(side, "score one of the top %d cards, then shuffle" % count)
        score_unlisted(script, who)


def look_and_score(game: Draft, side: str, count: int) -> None:
    if len(game.items(side, Side.top)) < count and deck.turn_up(game, side):
        game.then(look_and_score, side, count)
    elif game.get(side, Side.top):
        top = game.items(side, Side.top)[:count]
        card = deck.pick(game, side, "score", "Score which?", side, top)
        vp = card_list.worth(game, side, card)
        piles.move(game, side, card, Side.top, "")
        deck.shuffle(game, side)
        game.then(scoring.score, side, Claim(card, vp), "")


def number_suspect(script: Script, who: str) -> None:
    """A D3 goes on the Suspect that `who` has placed, if it shares the bearer's affiliation."""
    game, side = script.draft, script.side()
    tags = lookup.card(game, script.me)[Card.tags].split("|")
    if who == script.me or lookup.is_named(game, who, [t for t in tags if t.startswith("crew:")]):
        number = game.ask(Roll("counter", side, "Number counter", ["plain"], 3))[0]
        game.show(Row("plain", [number], 1))
        piles.move(game, side, number, "", Side.numbers)
        game.note("Put a %d on that Suspect" % number)


def score_numbers(script: Script, who: str) -> None:
    _score_counters(script.draft, script.side(), script.game.items(script.side(), Side.numbers))


def score_number(game: Draft, side: str, number: int) -> None:
    """A game that release 0.2.0 saved has a step for each counter."""
    _score_counters(game, side, [number])


def _score_counters(game: Draft, side: str, numbers: Sequence[int]) -> None:
    """Each numbered Suspect scores a card from the hand that is worth as many VP.

    All are picked first, since a card that is drawn for one cannot score in this Recount (FAQ).
    """
    faces, held = card_list.listed(game, side), piles.dealt(game, side)
    hand = list(game.items(side, Side.hand)) if held else [card_list.UNLISTED]
    suspects = game.get(side, Side.suspects)
    for number in numbers:
        options = [
            (place + 1, "Score " + faces[card][Objective.name], "If it is worth %d VP" % number)
            for place, card in enumerate(hand)
            if faces[card][Objective.vp] in (None, number)
        ]
        options += [(0, "Keep the counter", ""), (_GONE, "Its Suspect is gone", "")]
        question = Choice("number", side, "Counter of %d" % number, options)
        question.secret = held
        place = game.ask(question) if suspects else _GONE
        if place:
            piles.move(game, side, number, Side.numbers, "")
        if place > 0:
            suspects -= 1
            card = hand.pop(place - 1) if held else card_list.UNLISTED
            game.then(scoring.score, side, Claim(card, number), Side.hand)
