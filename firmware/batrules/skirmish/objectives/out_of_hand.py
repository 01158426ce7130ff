"""Resources of cards that have left the hand: those set aside, and those with Exception."""

from __future__ import annotations

from batrules.calls import call_to
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Side
from batrules.skirmish.objectives import deck, keywords, piles, resources
from batrules.skirmish.objectives.card_list import (
    ASIDE,
    EXCEPTION,
    keyword,
    listed,
)
from batrules.skirmish.objectives.piles import move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.calls import StepCall
    from batrules.draft import Draft
    from batrules.game import Game


def offers(game: Game, side: str) -> list[tuple[str, str, StepCall]]:
    """What the side can do with cards that have left its hand: label, about and call."""
    faces, found = listed(game, side), []
    for card in game.items(side, Side.resolved)[-1:]:
        about = "If its Resource says to set it aside"
        found.append(
            ("Set aside " + faces[card][Objective.name], about, call_to(set_aside, side, card))
        )
    for card in game.items(side, Side.aside):
        about = "It is set aside. This ends its effect"
        found.append(
            ("Discard " + faces[card][Objective.name], about, call_to(discard_aside, side, card))
        )
    for card in sorted({claim[Claim.card] for claim in game.items(side, Side.waiting)}):
        if card and keyword(game, side, card, EXCEPTION, faces[card]) is not False:
            about = "Its Resource, if it has Exception (In Play)"
            found.append(
                ("Use " + faces[card][Objective.name], about, call_to(use_in_play, side, card))
            )
    return found


def use_in_play(game: Draft, side: str, card: int) -> None:
    """Exception: the Resource of a card that waits as an Objective, and goes on waiting."""
    game.refuse(why_not_use(game, side, card))
    game.then(pay_in_play, side, card)


def why_not_use(game: Game, side: str, card: int) -> str:
    if not piles.in_play(game, side, card):
        return "It is not in play"
    short = (listed(game, side)[card][Objective.cost] or 0) > game.get(side, Side.resources)
    return "Not enough Resource points" if short else ""


def why_not_set_aside(game: Game, side: str, card: int) -> str:
    return "One of that name is set aside" if card in game.items(side, Side.aside) else ""


def pay_in_play(game: Draft, side: str, card: int) -> None:
    keywords.mark(game, side, card, EXCEPTION, 1)
    if resources.charge(game, side, card, False):
        resources.use(game, side, card)


def set_aside(game: Draft, side: str, card: int) -> None:
    """A Resource that has just gone under the deck stays in play instead, as will its copies."""
    held = piles.dealt(game, side)
    part = deck.part_with(game, side, card)
    if card not in game.items(side, Side.resolved) or (held and not part):
        game.note("That card has moved on")
        return
    game.refuse(why_not_set_aside(game, side, card))
    if held and part:  # take out the copy that went under last
        piles.conceal(game, side)
        rest = list(reversed(game.items(side, part)))
        rest.remove(card)
        game.set(side, part, list(reversed(rest)))
    move(game, side, card, Side.resolved, Side.aside)
    keywords.mark(game, side, card, ASIDE, 1)


def discard_aside(game: Draft, side: str, card: int) -> None:
    if card in game.items(side, Side.aside):
        move(game, side, card, Side.aside, "")
        if piles.dealt(game, side):
            deck.put_under(game, side, card, "")
        piles.discarded(game, side, listed(game, side)[card])
