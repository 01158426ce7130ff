"""A card played as an Objective."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.engine import events, marks, roster, rulebooks, windows
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Event, Match, Side
from batrules.skirmish.objectives import card_list, deck, piles, plays, points
from batrules.skirmish.objectives.card_list import (
    EXCEPTION,
    LIMITED,
    NAME,
    OBJECTIVE,
    OPENING,
    RECOUNT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def play_second(game: Draft, side: str, card: int) -> None:
    """A copy is in play already, and no one has said whether the card is Limited."""
    from batrules.skirmish.objectives.keywords import ask  # seldom, so loaded now

    if ask(game, side, card, LIMITED):
        game.note("Limited: one is in play")
    else:
        game.then(lay_down, side, card)


def play(game: Draft, side: str, card: int) -> None:
    """As an Objective. Playing one that scores at once says that it has been met."""
    face = card_list.listed(game, side)[card]
    game.refuse(plays.why_not(game, side, card, OBJECTIVE, face))
    twin = card and rulebooks.of(game).card_keywords and piles.in_play(game, side, card)
    unsure = twin and card_list.keyword(game, side, card, LIMITED, face) is None
    game.then(play_second if unsure else lay_down, side, card)


def lay_down(game: Draft, side: str, card: int) -> None:
    face = card_list.terms(game, side, card)
    if face[Objective.when] == RECOUNT and game.text("game", Match.phase) != roster.RECOUNT:
        plays.count_play(game, side, OBJECTIVE)
        if rulebooks.of(game).card_keywords and game.text("game", Match.phase) != roster.EXECUTE:
            marks.use(game, "game", plays.name_key(game, side, card), "round")
        piles.move(game, side, [card, face[Objective.vp]], "", "waiting")
        game.note("%s: %s waits for the Recount" % (roster.name(game, side), face[Objective.name]))
        piles.leave_hand(game, side, card)
        piles.played(game, side, face)
        plays.draw_back(game, side)
    else:
        _claim(game, side, [card, face[Objective.vp]], "hand")


def check(game: Draft, side: str, entry: list[int]) -> None:
    """Settle a card that is waiting: an entry is its number and its VP."""
    if entry not in game.items(side, Side.waiting):
        return
    face = card_list.listed(game, side)[entry[0]]
    options = [
        (1, "Met: %d VP" % entry[1], face[Objective.objective]),
        (0, "Not met: discard", face[Objective.objective]),
    ]
    twins = entry[0] and rulebooks.of(game).card_keywords
    if twins and marks.times_used(game, "game", plays.name_key(game, side, entry[0])):
        options = [(0, "Discard", "One of that name scores at a time")]
    question = Choice("objective", side, face[Objective.name], options + [(2, "Not due yet", "")])
    question.text = roster.name(game, side)
    answer = game.ask(question)
    if answer == 1:
        _claim(game, side, entry, "waiting")
    elif not answer:
        give_up(game, side, entry)


def _claim(game: Draft, side: str, entry: list[int], pile: str) -> None:
    fields = plays.in_use(game, side, entry[0], entry[1])
    fields[Event.title] = "May it score?"
    event = events.start(game, fields)
    windows.open_for(game, event, "scoring")
    game.then(claimed, side, entry, pile, event)


def claimed(game: Draft, side: str, entry: list[int], pile: str, event: str) -> None:
    if not game.get(event, Event.cancelled):
        if pile == "hand":
            plays.count_play(game, side, OBJECTIVE)
        if game.text("game", Match.phase) == roster.RECOUNT:  # all of its scores come at one time
            marks.use(game, "game", plays.name_key(game, side, entry[0]), "round")
        settled = (
            [game.get(event, Event.card_vp), game.get(event, Event.burn)]
            if card_list.detailed(game)
            else []
        )
        game.then(score, side, entry, pile, *settled)
    elif pile == "waiting":
        give_up(game, side, entry)
    else:
        game.note("%s does not score" % card_list.listed(game, side)[entry[0]][NAME])
    events.close(game, event)


def score(
    game: Draft, side: str, entry: list[int], pile: str, vp: int = 0, burn: int | None = None
) -> None:
    """`vp` and `burn` are as the moment `scoring` left them, if there was one."""
    card, vp, face = entry[0], vp or entry[1], card_list.listed(game, side)[entry[0]]
    fields = plays.in_use(game, side, card, vp, burn)
    if pile == "hand":
        piles.leave_hand(game, side, card)
    piles.move(game, side, entry, "waiting" if pile == "waiting" else "", "")
    piles.move(game, side, [card, vp], "", "scored")
    game.then(points.gain, side, "vp", vp)
    game.note("%s +%d VP: %s" % (roster.name(game, side), vp, face[Objective.name]))
    if card_list.keyword(game, side, card, EXCEPTION, face):
        game.note("Exception: %s" % (face[Objective.resource] or "its Resource may apply now"))
    fields[Event.card] = card
    windows.announce(game, "scored", fields)
    if fields.get("burn"):
        plays.burn(game, side, fields)
    if pile == "hand":
        piles.played(game, side, face)
    plays.draw_back(game, side)


def give_up(game: Draft, side: str, entry: list[int]) -> None:
    card, face = entry[0], card_list.listed(game, side)[entry[0]]
    piles.move(game, side, entry, "waiting", "")
    if card_list.keyword(game, side, card, OPENING, face):
        game.note("%s removed %s from the game" % (roster.name(game, side), face[Objective.name]))
        return
    game.note("%s discarded %s" % (roster.name(game, side), face[Objective.name]))
    if card and piles.dealt(game, side):
        game.then(deck.put_under, side, card, "")
    piles.discarded(game, side, face)
