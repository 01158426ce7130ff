"""Objective cards that a rule plays in a way of its own, or bars, for the side of `who`."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice, Offer
from batrules.skirmish.engine import marks, roster
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Side
from batrules.skirmish.objectives import (
    card_list,
    deck,
    deck_effects,
    piles,
    plays,
    resources,
    scoring,
)
from batrules.skirmish.objectives.card_list import UNLISTED, listed
from batrules.skirmish.objectives.plays import AS_RESOURCE
from batrules.skirmish.ops import hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.scene import Scene
    from batrules.skirmish.engine.script import Script


def bar_resources(script: Script, who: str) -> None:
    """It may play no Resource until this activation ends, or the next if none is under way."""
    side = roster.side_of(script.game, who)
    marks.use(script.draft, "game", side + plays.BARRED, "activation")


def count_as_resource(script: Script, who: str) -> None:
    """It is the side's one Resource of the activation. If that has gone, later ops are dropped."""
    game, side = script.draft, script.side()
    key = plays.limit_key(side, AS_RESOURCE)
    if marks.times_used(game, "game", key):
        game.note("%s: one Resource card an activation" % script.title())
        script.rest = []
    else:
        marks.use(game, "game", key, "activation")


def can_play(scene: Scene, model: str, name: str) -> bool:
    """Whether its side may still play a Resource; given a `name`, that of such a scored card."""
    game, side = scene.game, roster.side_of(scene.game, model)
    for key in (plays.limit_key(side, AS_RESOURCE), side + plays.BARRED):
        if marks.times_used(game, "game", key):
            return False
    for claim in game.items(side, Side.scored):
        face = listed(game, side)[claim[Claim.card]]
        if claim[Claim.card] == UNLISTED or deck_effects.fits(face, [name]):
            return not name or (face[Objective.cost] or 0) <= game.get(side, Side.resources)
    return not name


def use_outside(script: Script, who: str) -> None:
    """The Resource of a card from outside the deck. Rules hear of it as they would of any."""
    game, side = script.draft, script.side()
    game.add(side, Side.spent_cards, 1)
    game.add(side, Side.played_cards, 1)
    resources.use(game, side, UNLISTED)


def use_top(script: Script, who: str) -> None:
    """The Resource of the deck's top card, at no cost. The card is discarded."""
    side = hands.held(script, who, "turns up the top card, uses its Resource free, and discards it")
    card = hands.turn_over(script, side) if side else UNLISTED
    if card or not side:
        script.draft.then(resources.use, roster.side_of(script.game, who), card)


def use_scored(script: Script, who: str, *names: Term) -> None:
    """The Resource of a scored card of one of these names, as if from the hand. It stays scored."""
    game, side = script.draft, roster.side_of(script.game, who)
    faces, words = listed(game, side), [script.word(name) for name in names]
    scored = [claim[Claim.card] for claim in game.items(side, Side.scored)]
    found = [card for card in scored if deck_effects.fits(faces[card], words)]
    if not found and UNLISTED in scored and script.fact("%s is scored" % words[0], 1):
        found = [UNLISTED]
    if not found:
        game.note("%s: %s is not scored" % (script.title(), words[0]))
    elif marks.times_used(game, "game", plays.limit_key(side, AS_RESOURCE)):
        game.note("One Resource card an activation")
    elif (faces[found[0]][Objective.cost] or 0) > game.get(side, Side.resources):
        game.note("Not enough Resource points")
    elif resources.charge(game, side, found[0], False):
        resources.count_resource(game, side)
        resources.use(game, side, found[0])


def borrow(script: Script, who: str) -> None:
    """Take a card from its hand, worth no more than the bearer's Suspects. `roll` is its VP."""
    game, side = script.draft, script.side()
    most, script.roll = game.get(side, Side.suspects), 0
    piles.look(game, side)
    owner = hands.held(script, who, "shows the hand, and discards any card that is paid for")
    if not owner:
        options = [(vp, str(vp), "") for vp in range(min(6, most), -1, -1)]
        question = Choice("number", side, script.title(), options)
        question.text = 'Its VP, in your Suspects within 8" (0 for no card)'
        script.roll = game.choose(question)
        return
    hand = game.items(owner, Side.hand)
    card = deck.pick(game, side, "steal", "Borrow which?", owner, hand, "None") if hand else 0
    price = card_list.worth(game, owner, card) if card else 0
    if price > most:
        script.say(side, "too few Suspects for that card")
    elif card:
        script.roll = price
        deck.put_under(game, owner, card, Side.hand)
        script.say(owner, "discards the borrowed card")
        piles.discarded(game, owner)
        game.then(deck.fill, owner)


def use_borrowed(script: Script, who: str) -> None:
    """The Resource of a card that is not the side's own, at no cost."""
    game, side = script.draft, roster.side_of(script.game, who)
    resources.count_resource(game, side)
    resources.use(game, side, UNLISTED)


def spring_trap(script: Script, who: str) -> None:
    """A card that waits face down may have its Resource used, and is then discarded."""
    game, side = script.draft, roster.side_of(script.game, who)
    faces, waiting = listed(game, side), game.items(side, Side.waiting)
    if marks.times_used(game, "game", side + plays.LAID):
        waiting = waiting[:-1]
    about = "Face down since an earlier activation?"
    names = [faces[claim[Claim.card]][Objective.name] for claim in waiting]
    options = [(n + 1, "Trap: " + name, about) for n, name in enumerate(names)]
    if not waiting and not piles.dealt(game, side):
        hands.held(script, who, "may spring a face-down Trap from this model, and discard it")
    elif waiting:
        place = game.ask(Offer("trap", side, script.title(), [(0, "Go on", "")] + options))
        if place:
            game.note("The Trap starts from %s" % roster.name(game, script.me))
            game.then(resources.use, side, waiting[place - 1][Claim.card])
            game.then(scoring.give_up, side, waiting[place - 1])


def stake(script: Script, who: str) -> None:
    """It shows two cards, and the one that the other side picks waits for the Recount."""
    game, side = script.draft, roster.side_of(script.game, who)
    shown: list[int] = []
    if hands.held(script, who, "shows 2 cards, and the enemy picks 1 to play"):
        hand = list(game.items(side, Side.hand))
        for title in ("Show which?", "And which?")[: len(hand)]:
            shown.append(deck.pick(game, side, "discard", title, side, hand))
            hand.remove(shown[-1])
    else:
        shown = list(range(1, len(listed(game, side)))) + [UNLISTED]
    if shown:
        game.then(pick_stake, side, shown)


def pick_stake(game: Draft, side: str, shown: list[int]) -> None:
    faces = listed(game, side)
    options = [
        (card, faces[card][Objective.name], "") for card in sorted(set(shown), key=shown.index)
    ]
    card = game.choose(Choice("stake", opponent(side), "Which is played?", options))
    piles.move(game, side, Claim(card, card_list.worth(game, side, card)), "", Side.waiting)
    game.note(
        "%s: %s waits for the Recount" % (roster.name(game, side), faces[card][Objective.name])
    )
    if card in game.items(side, Side.hand):
        piles.leave_hand(game, side, card)
        game.then(deck.fill, side)
