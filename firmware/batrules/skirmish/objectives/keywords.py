"""Burn, Exception, Limited and Opening.

The app's cards come without them, so the players say, and only when it would change the result.
"""

from __future__ import annotations

from batrules.skirmish.engine import affects
from batrules.skirmish.engine.compiled import Rule, Use
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event
from batrules.skirmish.objectives import card_list, piles
from batrules.skirmish.objectives.card_list import (
    ASIDE,
    BURN,
    EXCEPTION,
    LIMITED,
    OPENING,
    listed,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


MEANINGS = (
    (BURN, "Sets off your Fire when scored or used"),
    (EXCEPTION, "Its Resource is not played from the hand"),
    (LIMITED, "One copy in play at a time"),
    (OPENING, "Starts in play, and is never discarded"),
    (ASIDE, "Its Resource stays in play, one at a time"),
)


def mark(game: Draft, side: str, card: int, word: str, value: int) -> None:
    """The players say that the card has this word, or has not, whatever was known before."""
    if piles.dealt(game, side):  # to speak of a card suggests that it is in the hand
        piles.conceal(game, side)
    card_list.tell(game, side, card, word, value)


def ask_burn(game: Draft, side: str, card: int, event: Event, in_hand: bool) -> int:
    """Whether the card has Burn. While no rule in play would care, it is taken not to."""
    burned = event.copy()
    burned[Event.actor] = side
    return ask(game, side, card, BURN, in_hand) if _awaited(game, "burned", burned) else 0


def ask(game: Draft, side: str, card: int, word: str, in_hand: bool) -> int:
    face, options = listed(game, side)[card], [(0, "No", ""), (1, "Yes", "")]
    value = card_list.ask(game, word.lower(), side, face, "Has it %s?" % word, options, in_hand)
    mark(game, side, card, word, value)
    return value


def _awaited(game: Game, moment: str, event: Event) -> bool:
    """Whether a rule in play has a trigger for this moment of the event's actor."""
    scene, actor, bit = Scene(game, event), event[Event.actor], affects.moment_bit(moment)
    topic = affects.moment_topic(moment)
    for me in scene.bearers(actor, bit):
        for name, value, source, rule in scene.rules(me, bit, me != actor, topic):
            scene.read_as(me, actor, name, value, source)
            for use in rule.get(Rule.triggers, ()):
                if use[Use.on] == moment and scene.reaches(use[Use.scope], actor):
                    return True
    return False
