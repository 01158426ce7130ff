"""Cards that a crew sets aside in a pile of its own. The side's counter of that name counts them.

Where the box runs the opponent's deck, it also lists which of those cards are in the pile. The
list is a field of their owner, and no record that shows it is open to either side.
"""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish import damage, deck, objectives, roster, rulebooks
from batrules.skirmish.engine import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.script import Script

    Term = int | str | list[object]

FACE_DOWN = "face_down"
_FEW = 8  # a printed deck that seems to be down to so many cards may really be empty
_USUAL_VP = 2


def take_top(script: Script, who: str, pile: Term, stun: Term) -> None:
    """The top card of the deck of `who` goes to the other side's pile. With none, it takes Stun."""
    game, name = script.draft, script.amount(pile)
    owner = roster.owner(who)
    holder = opponent(owner)
    if not _can_draw(script, owner, name):
        cause = {"actor": script.source, "rule": script.name, "title": script.title()}
        damage.inflict(game, who, 0, script.amount(stun), cause)
        return
    if objectives.dealt(game, owner):
        _conceal(game)
        objectives.move(game, owner, game.get(owner, "top")[0], "top", FACE_DOWN)
    game.add(holder, name, 1)
    taking = (roster.name(game, holder), roster.name(game, owner), name, game.get(holder, name))
    game.note("%s takes the top card of %s, face down: %s %d" % taking)


def _can_draw(script: Script, side: str, pile: str) -> bool:
    game = script.draft
    if objectives.dealt(game, side):
        return bool(game.get(side, "top") or deck.turn_up(game, side))
    if _printed_left(game, side, pile) > _FEW:
        return True
    question = Choice("deck", side, script.title(), [(1, "Yes", ""), (0, "No: it is empty", "")])
    question.text = "A card in the deck of %s?" % roster.name(game, side)
    return bool(game.ask(question))


def _printed_left(game: Game, side: str, pile: str) -> int:
    """A guess, since the box need not be told of every printed card that is played."""
    size: int = sum([face[objectives.COPIES] for face in objectives.listed(game, side)[1:]])
    scored: int = max(len(game.items(side, "scored")), game.get(side, "vp") // _USUAL_VP)
    gone = deck.HAND + scored + len(game.items(side, "waiting"))
    taken: int = game.get(opponent(side), pile)
    return (size or rulebooks.of(game).deck_size) - gone - taken


def give_back(script: Script, who: str, pile: Term, count: Term, shown: int = 0) -> None:
    """So many cards go from the pile of the side of `who` to the bottom of their own deck."""
    holder = roster.side_of(script.game, who)
    if _put_under(script.draft, holder, script.amount(pile), script.amount(count), shown):
        returned(script, holder, pile)


def discard_quietly(script: Script, who: str, pile: Term) -> None:
    """One card goes back, and no rule reacts to it."""
    _put_under(script.draft, roster.side_of(script.game, who), script.amount(pile), 1, 0)


def _put_under(game: Draft, holder: str, pile: str, count: int, shown: int) -> int:
    """Gives how many went. Any that the players have taken off the count by hand go with them."""
    owner, count = opponent(holder), min(count, game.get(holder, pile))
    game.add(holder, pile, -count)
    left = game.get(holder, pile)
    if count:
        game.note("%s %d: %d under the deck of %s" % (pile, left, count, roster.name(game, owner)))
    for place, card in enumerate(game.items(owner, FACE_DOWN)[left:]):
        _conceal(game)
        deck.put_under(game, owner, card, FACE_DOWN)
        if shown and place < count:
            game.note("Revealed: " + objectives.listed(game, owner)[card][objectives.NAME])
    return count


def returned(script: Script, who: str, pile: Term) -> None:
    """Let rules react to a card's going back where it came from. They know the pile as `rule`."""
    fields = {"actor": roster.side_of(script.game, who), "rule": script.amount(pile)}
    events.announce(script.draft, "returned", fields)


def _conceal(game: Draft) -> None:
    for side in ("A", "B"):
        objectives.conceal(game, side)
