"""A card played as an Objective."""

from __future__ import annotations

from batrules.skirmish.engine import events, marks, roster, rulebooks, windows
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Event, Match, Side
from batrules.skirmish.objectives import card_list, deck, piles, plays, points
from batrules.skirmish.objectives.card_list import (
    EXCEPTION,
    LIMITED,
    OPENING,
    RECOUNT,
)
from batrules.skirmish.objectives.plays import AS_OBJECTIVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from batrules.draft import Draft
    from batrules.shapes import Field
    from batrules.skirmish.engine.state import Pile

    Origin = Pile | Field[list[Claim]] | Literal[""]  # the hand, the waiting cards, or neither


def play(game: Draft, side: str, card: int) -> None:
    """As an Objective. Playing one that scores at once says that it has been met."""
    face = card_list.listed(game, side)[card]
    plays.begin(game, side, card, AS_OBJECTIVE)
    twin = card and rulebooks.of(game).card_keywords and piles.in_play(game, side, card)
    unsure = twin and card_list.keyword(game, side, card, LIMITED, face) is None
    game.then(play_second if unsure else lay_down, side, card)


def play_second(game: Draft, side: str, card: int) -> None:
    """A copy is in play already, and no one has said whether the card is Limited."""
    from batrules.skirmish.objectives.keywords import ask  # seldom, so loaded now

    if plays.has_gone(game, side, card):
        return
    if ask(game, side, card, LIMITED, True):
        plays.turn_down(game, side, "Limited: one is in play")
    else:
        game.then(lay_down, side, card)


def lay_down(game: Draft, side: str, card: int) -> None:
    """The card waits for the Recount, or else scores now."""
    if plays.has_gone(game, side, card):
        return
    face = card_list.terms(game, side, card, True)
    claim = Claim(card, face[Objective.vp] or 0)
    if face[Objective.when] == RECOUNT and game.text("game", Match.phase) != roster.RECOUNT:
        plays.count_play(game, side, AS_OBJECTIVE)
        if rulebooks.of(game).card_keywords:
            if game.text("game", Match.phase) != roster.EXECUTE:
                marks.use(game, "game", plays.name_key(game, side, card), "round")
            elif game.text("game", Match.active):
                marks.use(game, "game", side + plays.LAID, "activation")
        piles.move(game, side, claim, "", Side.waiting)
        game.note("%s: %s waits for the Recount" % (roster.name(game, side), face[Objective.name]))
        piles.leave_hand(game, side, card)
        piles.played(game, side, face)
        plays.draw_back(game, side)
    else:
        try_to_score(game, side, claim, Side.hand)


def try_to_score(game: Draft, side: str, claim: Claim, pile: Origin) -> None:
    """Rules may first cancel the score, or change what it is worth."""
    fields = plays.in_use(game, side, claim[Claim.card], pile == Side.hand, claim[Claim.vp])
    fields[Event.title] = "May it score?"
    event = events.start(game, fields)
    windows.open_for(game, event, "scoring")
    game.then(claimed, side, claim, pile, event)


def claimed(game: Draft, side: str, claim: Claim, pile: Origin, event: str) -> None:
    if _has_gone(game, side, claim, pile):
        pass
    elif not game.get(event, Event.cancelled):
        if pile == Side.hand:
            plays.count_play(game, side, AS_OBJECTIVE)
        if game.text("game", Match.phase) == roster.RECOUNT:  # all of its scores come at one time
            marks.use(game, "game", plays.name_key(game, side, claim[Claim.card]), "round")
        if card_list.detailed(game):
            vp, burn = game.get(event, Event.card_vp) or 0, game.get(event, Event.burn)
            game.then(score, side, claim, pile, vp, burn)
        else:
            game.then(score, side, claim, pile)
    elif pile == Side.waiting:
        give_up(game, side, claim)
    else:
        name = card_list.listed(game, side)[claim[Claim.card]][Objective.name]
        game.note("%s does not score" % ("The card" if piles.dealt(game, side) else name))
    events.close(game, event)


def _has_gone(game: Draft, side: str, claim: Claim, pile: Origin) -> bool:
    """Something else may have taken the card while a question about it was open."""
    if pile == Side.hand:
        return plays.has_gone(game, side, claim[Claim.card])
    return pile == Side.waiting and claim not in game.items(side, Side.waiting)


def score(
    game: Draft, side: str, claim: Claim, pile: Origin, vp: int = 0, burn: int | None = None
) -> None:
    """`vp` and `burn` are as the moment `scoring` left them, if there was one."""
    if _has_gone(game, side, claim, pile):
        return
    card, vp, face = (
        claim[Claim.card],
        vp or claim[Claim.vp],
        card_list.listed(game, side)[claim[Claim.card]],
    )
    fields = plays.in_use(game, side, card, pile == Side.hand, vp, burn)
    if pile == Side.hand:
        piles.leave_hand(game, side, card)
    elif pile == Side.waiting:
        piles.move(game, side, claim, Side.waiting, "")
    piles.move(game, side, Claim(card, vp), "", Side.scored)
    game.then(points.gain, side, Side.vp, vp)
    game.note("%s +%d VP: %s" % (roster.name(game, side), vp, face[Objective.name]))
    if card_list.keyword(game, side, card, EXCEPTION, face):
        game.note("Exception: %s" % (face[Objective.resource] or "its Resource may apply now"))
    fields[Event.card] = card
    windows.announce(game, "scored", fields)
    if fields.get(Event.burn):
        plays.burn(game, side, fields)
    if pile == Side.hand:
        piles.played(game, side, face)
    plays.draw_back(game, side)


def give_up(game: Draft, side: str, claim: Claim) -> None:
    """A waiting card is discarded, or leaves the game if it is an Opening card."""
    card, face = claim[Claim.card], card_list.listed(game, side)[claim[Claim.card]]
    piles.move(game, side, claim, Side.waiting, "")
    if card_list.keyword(game, side, card, OPENING, face):
        game.note("%s removed %s from the game" % (roster.name(game, side), face[Objective.name]))
        return
    game.note("%s discarded %s" % (roster.name(game, side), face[Objective.name]))
    if card and piles.dealt(game, side):
        game.then(deck.put_under, side, card, "")
    piles.discarded(game, side, face)
