"""Objective cards that lie face up under the other side's cards, where no one can play them.

The side of the rule's bearer counts them. Where the box runs the deck, their owner lists them.
"""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish import deck, objectives, roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script

ICED = "iced"
PILE, COVERING = "Ice Age", "Iced cards"  # counters


def cover(script: Script, who: str) -> None:
    """A card at random from the other side's hand, which is then drawn back up."""
    game, owner = script.draft, opponent(script.side())
    name, hand = roster.name(game, owner), game.items(owner, "hand")
    if not objectives.dealt(game, owner):
        game.note("%s: a random card from the hand, face up under ice. Draw another" % name)
    elif hand:
        card = deck.at_random(game, owner, hand)
        objectives.conceal(game, owner)
        objectives.move(game, owner, card, "hand", ICED)
        game.note("%s: %s is iced" % (name, objectives.listed(game, owner)[card][objectives.NAME]))
        game.then("deck.fill", owner)
    else:
        return
    game.add(script.side(), PILE, -1)
    game.add(script.side(), COVERING, 1)


def uncover(script: Script, who: str) -> None:
    """Its owner picks one, which goes on top of the deck."""
    game, owner = script.draft, opponent(script.side())
    what, iced = "an iced card", game.items(owner, ICED)
    if iced:
        faces = objectives.listed(game, owner)
        options = [(card, faces[card][objectives.NAME], "") for card in sorted(set(iced))]
        card = game.choose(Choice("uncover", owner, "Take back which?", options))
        objectives.conceal(game, owner)
        objectives.move(game, owner, card, ICED, "")
        game.set(owner, "top", [card] + list(game.items(owner, "top")))
        what = faces[card][objectives.NAME]
    game.note("%s puts %s on top of the deck" % (roster.name(game, owner), what))
