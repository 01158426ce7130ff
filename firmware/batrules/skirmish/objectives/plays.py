"""What playing a card as an Objective and as a Resource have in common: limits, Burn, the draw."""

from __future__ import annotations

from batrules.calls import StepCall, as_list
from batrules.skirmish.engine import marks, roster, rulebooks, windows
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Event, Match, Side
from batrules.skirmish.objectives import card_list, deck, piles
from batrules.skirmish.objectives.card_list import (
    BURN,
    EXCEPTION,
    LIMITED,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game

# The two ways to play a card. Journals store these numbers, in `limit_key`.
AS_OBJECTIVE, AS_RESOURCE = 5, 6

FREE = " free Resource"  # after a side: the use on record while its next Resource costs nothing
BARRED = " no Resource"  # likewise, while it may play none
LAID = " laid"  # likewise, while its last waiting card is from this activation
NOT_FROM_HAND = "Exception: it is not played from the hand"
STAYS = "%s: the card is not played"  # with the side's name
# The steps of a play that has yet to count, by id, as their modules import this one.
# Each has the side and then the card for its first arguments.
_UNDER_WAY = {
    "card_keywords.play_second": AS_OBJECTIVE,
    "objectives.claimed": AS_OBJECTIVE,
    "objectives.lay_down": AS_OBJECTIVE,
    "objectives.pay": AS_RESOURCE,
}


def why_not(game: Game, side: str, card: int, way: int, face: Objective) -> str:
    """Why the card may not be played in this way: AS_OBJECTIVE or AS_RESOURCE."""
    if way == AS_RESOURCE and card_list.keyword(game, side, card, EXCEPTION, face):
        return NOT_FROM_HAND
    if not piles.holds(game, side, card):
        return "It is not in your hand"
    for other in being_played(game, side, way):
        if game.text("game", Match.phase) == roster.EXECUTE or (card and card == other):
            return "One is being played"
    if marks.times_used(game, "game", limit_key(side, way)):
        return "One %s an activation" % ("Objective" if way == AS_OBJECTIVE else "Resource card")
    if way == AS_RESOURCE:
        if marks.times_used(game, "game", side + BARRED):
            return "A rule bars your Resources"
        if card in game.items(side, Side.aside):
            return "One of that name is set aside"
        short = (face[Objective.cost] or 0) > game.get(side, Side.resources)
        return "Not enough Resource points" if short and not is_free(game, side) else ""
    if card and marks.times_used(game, "game", name_key(game, side, card)):
        return "One of that name at a time"
    if card and piles.in_play(game, side, card):
        if card_list.keyword(game, side, card, LIMITED, face):
            return "Limited: one is in play"
        if not rulebooks.of(game).card_keywords:
            return "One of that name at a time"
    return ""


def being_played(game: Game, side: str, way: int) -> list[object]:
    """The cards that the side has begun to play in this way, and that wait on a question."""
    calls = [as_list(c) for c in game.under_way() if _UNDER_WAY.get(c[StepCall.step]) == way]
    return [call[2] for call in calls if call[1] == side]


def begin(game: Draft, side: str, card: int, way: int) -> None:
    game.refuse(why_not(game, side, card, way, card_list.listed(game, side)[card]))
    if piles.dealt(game, side):  # the action has the card's number, and the card may yet stay
        piles.conceal(game, side)


def turn_down(game: Draft, side: str, reason: str) -> None:
    """The card stays in the hand. If the box holds that, the reason would give the card away."""
    game.note(STAYS % roster.name(game, side) if piles.dealt(game, side) else reason)


def has_gone(game: Draft, side: str, card: int) -> bool:
    """Whether the card has left the hand while its play waited, and so cannot count again."""
    gone = not piles.holds(game, side, card)
    if gone:
        game.note("%s: that card has left the hand" % roster.name(game, side))
    return gone


def is_free(game: Game, side: str) -> bool:
    return bool(marks.times_used(game, "game", side + FREE))


def count_play(game: Draft, side: str, way: int) -> None:
    if game.text("game", Match.phase) == roster.EXECUTE:
        marks.use(game, "game", limit_key(side, way), "activation")


def limit_key(side: str, way: int) -> str:
    """The key of the limit of one card an activation, played in this way."""
    return "%s card %d" % (side, way)


def name_key(game: Game, side: str, card: int) -> str:
    """The key of the limit of one card of a name at a time.

    Outside an activation, all that a side plays or scores in one phase comes at one time.
    """
    phase = game.text("game", Match.phase)
    return "%s name %d%s" % (side, card, "" if phase == roster.RECOUNT else " " + phase)


def in_use(
    game: Draft, side: str, card: int, in_hand: bool, vp: int = 0, burn: int | None = None
) -> Event:
    """The fields for a card being scored or used as a Resource, which is when Burn counts."""
    face = card_list.listed(game, side)[card]
    fields = piles.about(game, side, face)
    if card_list.detailed(game):
        burn = card_list.keyword(game, side, card, BURN, face) if burn is None else burn
        if burn is None:
            from batrules.skirmish.objectives.keywords import ask_burn  # seldom, so loaded now

            burn = ask_burn(game, side, card, fields, in_hand)
        fields[Event.burn], fields[Event.card_vp] = burn, vp or face[Objective.vp]
    return fields


def burn(game: Draft, side: str, fields: Event) -> None:
    """Announce a card's Burn. The side is the actor: friends' rules may not reach its model."""
    fields[Event.actor], fields[Event.burn] = side, 1
    windows.announce(game, "burned", fields)


def draw_back(game: Draft, side: str) -> None:
    if piles.dealt(game, side):
        game.then(deck.fill, side)
