"""Cards that a crew's own rule sets aside: in a pile, face down, or under ice.

A named counter of the side counts each pile. Where the box runs the deck, the cards' owner also
lists them, and no record that shows a face-down card is open to either side.
"""

from __future__ import annotations

from batrules.calls import id_of
from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish.combat import damage
from batrules.skirmish.engine import roster, rulebooks, windows
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Event, Side
from batrules.skirmish.objectives import card_list, deck, piles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.script import Script

    Term = int | str | list[object]


_LIKELY_COSTS = (1, 2, 3, 4, 0)

ICED = "iced"
ICE_PILE, COVERING = "Ice Age", "Iced cards"  # counters

FACE_DOWN = "face_down"
_FEW = 8  # a printed deck that seems to be down to so many cards may really be empty
_USUAL_VP = 2


def set_aside(script: Script, who: str, counter: Any) -> None:
    """The side's `counter` shows how many lie there."""
    game, side = script.draft, script.side()
    if not piles.dealt(game, side):
        game.note("Put the top card of the deck aside, face down")
    elif game.get(side, Side.top) or deck.turn_up(game, side):
        for blind in "AB":
            piles.conceal(game, blind)
        piles.move(game, side, game.get(side, Side.top)[0], "top", FACE_DOWN)
    else:
        return
    game.add(side, script.amount(counter), 1)


def reveal_each(script: Script, who: str, counter: Any) -> None:
    """Each card is discarded, and the ops that follow run with its Resource cost as `roll`."""
    game, side, ops = script.draft, script.side(), script.rest
    script.rest = []
    if not game.get(side, script.amount(counter)):
        return
    game.add(side, script.amount(counter), -1)
    pile = game.items(side, FACE_DOWN)
    card = pile[0] if pile else card_list.UNLISTED
    script.roll = _cost(game, side, card)
    if pile:
        game.then(deck.put_under, side, card, FACE_DOWN)
    script.follow_with(ops)
    script.rest = [[id_of(reveal_each), [], 0, counter]] + ops


def _cost(game: Draft, side: str, card: int) -> int:
    face = card_list.listed(game, side)[card]
    cost: int | None = face[Objective.cost]
    if cost is None:
        options = [(n, "Costs %d" % n, "") for n in _LIKELY_COSTS]
        question = Choice("cost", side, face[Objective.name] if card else "Face-down card", options)
        question.text = "Its Resource cost?" if card else "Show and discard it"
        cost = int(game.ask(question))
        if card:
            piles.move(game, side, [card, Objective.cost, cost], "", "told")
    game.note("%s shows %s: cost %d" % (roster.name(game, side), face[Objective.name], cost))
    return cost


def ice(script: Script, who: str) -> None:
    """A card at random from the other side's hand, which is then drawn back up."""
    game, owner = script.draft, opponent(script.side())
    name, hand = roster.name(game, owner), game.items(owner, Side.hand)
    if not piles.dealt(game, owner):
        game.note("%s: a random card from the hand, face up under ice. Draw another" % name)
    elif hand:
        card = deck.at_random(game, owner, hand)
        piles.conceal(game, owner)
        piles.move(game, owner, card, "hand", ICED)
        game.note("%s: %s is iced" % (name, card_list.listed(game, owner)[card][Objective.name]))
        game.then(deck.fill, owner)
    else:
        return
    game.add(script.side(), ICE_PILE, -1)
    game.add(script.side(), COVERING, 1)


def thaw(script: Script, who: str) -> None:
    """Its owner picks one, which goes on top of the deck."""
    game, owner = script.draft, opponent(script.side())
    what, iced = "an iced card", game.items(owner, ICED)
    if iced:
        faces = card_list.listed(game, owner)
        options = [(card, faces[card][Objective.name], "") for card in sorted(set(iced))]
        card = game.choose(Choice("uncover", owner, "Take back which?", options))
        piles.conceal(game, owner)
        piles.move(game, owner, card, ICED, "")
        game.set(owner, Side.top, [card] + list(game.items(owner, Side.top)))
        what = faces[card][Objective.name]
    game.note("%s puts %s on top of the deck" % (roster.name(game, owner), what))


def take_top(script: Script, who: str, pile: Term, stun: Term) -> None:
    """The top card of the deck of `who` goes to the other side's pile. With none, it takes Stun."""
    game, name = script.draft, script.amount(pile)
    owner = roster.owner(who)
    holder = opponent(owner)
    if not _can_draw(script, owner, name):
        cause = Event(actor=script.source, rule=script.name, title=script.title())
        damage.inflict(game, who, 0, script.amount(stun), cause)
        return
    if piles.dealt(game, owner):
        _conceal(game)
        piles.move(game, owner, game.get(owner, Side.top)[0], "top", FACE_DOWN)
    game.add(holder, name, 1)
    taking = (roster.name(game, holder), roster.name(game, owner), name, game.get(holder, name))
    game.note("%s takes the top card of %s, face down: %s %d" % taking)


def _can_draw(script: Script, side: str, pile: str) -> bool:
    game = script.draft
    if piles.dealt(game, side):
        return bool(game.get(side, Side.top) or deck.turn_up(game, side))
    if _printed_left(game, side, pile) > _FEW:
        return True
    question = Choice("deck", side, script.title(), [(1, "Yes", ""), (0, "No: it is empty", "")])
    question.text = "A card in the deck of %s?" % roster.name(game, side)
    return bool(game.ask(question))


def _printed_left(game: Game, side: str, pile: str) -> int:
    """A guess, since the box need not be told of every printed card that is played."""
    size: int = sum([face[Objective.copies] for face in card_list.listed(game, side)[1:]])
    scored: int = max(len(game.items(side, Side.scored)), game.get(side, Side.vp) // _USUAL_VP)
    gone = deck.HAND + scored + len(game.items(side, Side.waiting))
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
            game.note("Revealed: " + card_list.listed(game, owner)[card][Objective.name])
    return count


def returned(script: Script, who: str, pile: Term) -> None:
    """Let rules react to a card's going back where it came from. They know the pile as `rule`."""
    fields = Event(actor=roster.side_of(script.game, who), rule=script.amount(pile))
    windows.announce(script.draft, "returned", fields)


def _conceal(game: Draft) -> None:
    for side in ("A", "B"):
        piles.conceal(game, side)
