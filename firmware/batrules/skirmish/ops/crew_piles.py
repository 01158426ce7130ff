"""Objective cards that a crew's own rule sets aside: face down, under ice, or in a pile it takes.

One of the side's named counters counts each pile. Where the box runs the deck, the cards' owner
also lists them, and no record that shows a face-down card is open to either side.
"""

from __future__ import annotations

from batrules.calls import id_of
from batrules.game import SIDES, opponent
from batrules.questions import Choice
from batrules.shapes import Count, cast
from batrules.skirmish.combat import damage
from batrules.skirmish.engine import roster, rulebooks, windows
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.natures import DAMAGES, nature
from batrules.skirmish.engine.state import Event, Side
from batrules.skirmish.objectives import card_list, deck, piles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.shapes import Field
    from batrules.skirmish.engine.compiled import Op, Term
    from batrules.skirmish.engine.script import Script


_LIKELY_COSTS = (1, 2, 3, 4, 0)  # the likelier first
_ICE_LEFT, _ICED_CARDS = "Ice Age", "Iced cards"  # counters of the side that does the icing
_FEW = 8  # a printed deck that seems to be down to so many cards may really be empty
_USUAL_VP = 2  # of a card, to guess how many have been scored


def set_top_aside(script: Script, who: str, counter: Term) -> None:
    """The deck's top card goes face down. The side's `counter` shows how many lie there."""
    game, side = script.draft, script.side()
    if not piles.dealt(game, side):
        game.note("Put the top card of the deck aside, face down")
    elif deck.top_card(game, side):
        _lay_face_down(game, side)
    else:
        return
    game.add(side, Count(script.word(counter)), 1)


def reveal_each(script: Script, who: str, counter: Term) -> None:
    """Each card is discarded, and the ops that follow run with its Resource cost as `roll`."""
    game, side, ops = script.draft, script.side(), script.rest
    script.rest = []
    if not game.get(side, Count(script.word(counter))):
        return
    game.add(side, Count(script.word(counter)), -1)
    pile = game.items(side, Side.face_down)
    card = pile[0] if pile else card_list.UNLISTED
    script.roll = _show_cost(game, side, card)
    if pile:
        game.then(deck.put_under, side, card, Side.face_down)
    script.follow_with(ops)
    script.rest = [cast("Op", [id_of(reveal_each), [], 0, counter])] + ops  # for the next card


def _show_cost(game: Draft, side: str, card: int) -> int:
    face = card_list.listed(game, side)[card]
    cost = face[Objective.cost]
    if cost is None:
        options = [(n, "Costs %d" % n, "") for n in _LIKELY_COSTS]
        question = Choice("cost", side, face[Objective.name] if card else "Face-down card", options)
        question.text = "Its Resource cost?" if card else "Show and discard it"
        cost = game.ask(question)
        card_list.tell(game, side, card, Objective.cost, cost)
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
        piles.move(game, owner, card, Side.hand, Side.iced)
        game.note("%s: %s is iced" % (name, card_list.listed(game, owner)[card][Objective.name]))
        game.then(deck.fill, owner)
    else:
        return
    game.add(script.side(), Count(_ICE_LEFT), -1)
    game.add(script.side(), Count(_ICED_CARDS), 1)


def thaw(script: Script, who: str) -> None:
    """The owner of the iced cards picks one, which goes on top of its deck."""
    game, owner = script.draft, opponent(script.side())
    what, iced = "an iced card", game.items(owner, Side.iced)
    if iced:
        faces = card_list.listed(game, owner)
        options = [(card, faces[card][Objective.name], "") for card in sorted(set(iced))]
        card = game.choose(Choice("uncover", owner, "Take back which?", options))
        piles.conceal(game, owner)
        piles.move(game, owner, card, Side.iced, "")
        game.set(owner, Side.top, [card] + list(game.items(owner, Side.top)))
        what = faces[card][Objective.name]
    game.note("%s puts %s on top of the deck" % (roster.name(game, owner), what))


@nature(DAMAGES)
def take_top(script: Script, who: str, pile: Term, stun: Term) -> None:
    """The top card of the deck of `who` goes to the other side's pile. With none, it takes Stun."""
    game, name = script.draft, Count(script.word(pile))
    owner = roster.owner(who)
    holder = opponent(owner)
    if not _can_draw(script, owner, name):
        cause = Event(actor=script.source, rule=script.name, title=script.title())
        damage.inflict(game, who, 0, script.amount(stun), cause)
        return
    if piles.dealt(game, owner):
        _lay_face_down(game, owner)
    game.add(holder, name, 1)
    taking = (roster.name(game, holder), roster.name(game, owner), name, game.get(holder, name))
    game.note("%s takes the top card of %s, face down: %s %d" % taking)


def _can_draw(script: Script, side: str, pile: Field[int]) -> bool:
    game = script.draft
    if piles.dealt(game, side):
        return bool(deck.top_card(game, side))
    if _printed_left(game, side, pile) > _FEW:
        return True
    question = Choice("deck", side, script.title(), [(1, "Yes", ""), (0, "No: it is empty", "")])
    question.text = "A card in the deck of %s?" % roster.name(game, side)
    return bool(game.ask(question))


def _printed_left(game: Game, side: str, pile: Field[int]) -> int:
    """How many cards a printed deck has left. A guess: the box need not be told of every play."""
    size = sum([face[Objective.copies] for face in card_list.listed(game, side)[1:]])
    scored = max(len(game.items(side, Side.scored)), game.get(side, Side.vp) // _USUAL_VP)
    gone = deck.HAND + scored + len(game.items(side, Side.waiting))
    taken = game.get(opponent(side), pile)
    return (size or rulebooks.of(game).deck_size) - gone - taken


def give_back(script: Script, who: str, pile: Term, count: Term, shown: int = 0) -> None:
    """So many cards go from the pile of the side of `who` to the bottom of their own deck."""
    holder = roster.side_of(script.game, who)
    if _put_under(script.draft, holder, Count(script.word(pile)), script.amount(count), shown):
        announce_return(script, holder, pile)


def discard_quietly(script: Script, who: str, pile: Term) -> None:
    """One card goes back, and no rule reacts to it."""
    _put_under(script.draft, roster.side_of(script.game, who), Count(script.word(pile)), 1, 0)


def announce_return(script: Script, who: str, pile: Term) -> None:
    """Let rules react to a card's going back where it came from. They know the pile as `rule`."""
    fields = Event(actor=roster.side_of(script.game, who), rule=script.word(pile))
    windows.announce(script.draft, "returned", fields)


def _put_under(game: Draft, holder: str, pile: Field[int], count: int, shown: int) -> int:
    """Gives how many went. Any that the players have taken off the count by hand go with them."""
    owner, count = opponent(holder), min(count, game.get(holder, pile))
    game.add(holder, pile, -count)
    left = game.get(holder, pile)
    if count:
        game.note("%s %d: %d under the deck of %s" % (pile, left, count, roster.name(game, owner)))
    for place, card in enumerate(game.items(owner, Side.face_down)[left:]):
        _hide_from_both(game)
        deck.put_under(game, owner, card, Side.face_down)
        if shown and place < count:
            game.note("Revealed: " + card_list.listed(game, owner)[card][Objective.name])
    return count


def _lay_face_down(game: Draft, side: str) -> None:
    _hide_from_both(game)
    piles.move(game, side, deck.top_card(game, side), Side.top, Side.face_down)


def _hide_from_both(game: Draft) -> None:
    for side in SIDES:
        piles.conceal(game, side)
