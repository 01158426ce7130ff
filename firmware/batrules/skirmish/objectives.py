"""Playing and scoring objective cards, whether the players hold them or `deck` does.

A card is its place in the crew's list, from 1. UNLISTED is a printed card that the list lacks.
"""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import roster
from batrules.skirmish.engine import events, marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

NAME, COPIES, VP, COST, WHEN, OBJECTIVE, RESOURCE = range(7)
UNLISTED = 0
NOW, RECOUNT = "now", "recount"
_LIKELY_VP = [[1, 2, 3], [4, 5, 6]]  # the likelier first


def listed(game: Game, side: str) -> list[list[Any]]:
    """The crew's cards by number, with what the players have said of their VP and cost."""
    found = [["A card", 1, None, None, "", "", ""]] + game.packs[side].aside("deck")
    for face in found:
        if " (" in face[NAME]:  # the app adds a crew's name, which the screen has no room for
            face[NAME] = face[NAME].split(" (")[0]
    for card, part, value in game.items(side, "told"):
        found[card][part] = value
    cards: list[list[Any]] = found
    return cards


def dealt(game: Game, side: str) -> bool:
    """Whether the box holds this side's cards. A crew with no list keeps its printed ones."""
    return bool(game.get("game", "decks") and game.get(side, "dealt"))


def moment(game: Draft, moment: str) -> None:
    """What the cards do at this moment of the round."""
    if moment == "recount":
        marks.expire(game, "activation", "", "game")
    for side in roster.initiative_order(game):
        if moment == "recount":
            if dealt(game, side):
                game.then("deck.return_spent", side)
            for card in game.items(side, "waiting"):
                game.then("objectives.check", side, card)
        elif moment == "round_end":
            game.set(side, "spent_cards", 0)
            if dealt(game, side):
                game.then("deck.renew", side)


def why_not(game: Game, side: str, card: int, use: int, cost: int = 0) -> str:
    """Why the card may not be played as an OBJECTIVE or as a RESOURCE."""
    if dealt(game, side) and card not in game.items(side, "hand"):
        return "It is not in your hand"
    if marks.times_used(game, "game", "%s card %d" % (side, use)):
        return "One %s an activation" % ("Objective" if use == OBJECTIVE else "Resource card")
    if use == RESOURCE:
        return "Not enough Resource points" if cost > game.get(side, "resources") else ""
    twin = any(entry[0] == card for entry in game.items(side, "waiting"))
    if card and (twin or marks.times_used(game, "game", "%s name %d" % (side, card))):
        return "One of that name at a time"
    return ""


def play(game: Draft, side: str, card: int) -> None:
    """As an Objective. Playing one that scores at once says that it has been met."""
    game.refuse(why_not(game, side, card, OBJECTIVE))
    game.then("objectives.lay_down", side, card)


def lay_down(game: Draft, side: str, card: int) -> None:
    face = terms(game, side, card)
    if face[WHEN] == RECOUNT and game.get("game", "phase") != roster.RECOUNT:
        _count_play(game, side, OBJECTIVE)
        move(game, side, [card, face[VP]], "", "waiting")
        game.note("%s: %s waits for the Recount" % (roster.name(game, side), face[NAME]))
        _leave_hand(game, side, card)
        _draw_back(game, side)
    else:
        _claim(game, side, [card, face[VP]], "hand")


def check(game: Draft, side: str, entry: list[int]) -> None:
    """Settle a card that is waiting: an entry is its number and its VP."""
    if entry not in game.items(side, "waiting"):
        return
    face = listed(game, side)[entry[0]]
    options = [
        (1, "Met: %d VP" % entry[1], face[OBJECTIVE]),
        (0, "Not met: discard", face[OBJECTIVE]),
    ]
    question = Choice("objective", side, face[NAME], options + [(2, "Not due yet", "")])
    question.text = roster.name(game, side)
    answer = game.ask(question)
    if answer == 1:
        _claim(game, side, entry, "waiting")
    elif not answer:
        _give_up(game, side, entry)


def _claim(game: Draft, side: str, entry: list[int], pile: str) -> None:
    event = events.start(game, {"actor": _actor(game, side), "title": "May it score?"})
    events.window(game, event, "scoring")
    game.then("objectives.claimed", side, entry, pile, event)


def claimed(game: Draft, side: str, entry: list[int], pile: str, event: str) -> None:
    if not game.get(event, "cancelled"):
        if pile == "hand":
            _count_play(game, side, OBJECTIVE)
        if game.get("game", "phase") == roster.RECOUNT:  # all of its scores come at one time
            marks.use(game, "game", "%s name %d" % (side, entry[0]), "round")
        game.then("objectives.score", side, entry, pile)
    elif pile == "waiting":
        _give_up(game, side, entry)
    else:
        game.note("%s does not score" % listed(game, side)[entry[0]][NAME])
    events.close(game, event)


def score(game: Draft, side: str, entry: list[int], pile: str) -> None:
    card, vp = entry
    if pile == "hand":
        _leave_hand(game, side, card)
    move(game, side, entry, "waiting" if pile == "waiting" else "", "scored")
    game.then("score.gain", side, "vp", vp)
    game.note("%s +%d VP: %s" % (roster.name(game, side), vp, listed(game, side)[card][NAME]))
    events.announce(game, "scored", {"actor": _actor(game, side), "card": card})
    _draw_back(game, side)


def _give_up(game: Draft, side: str, entry: list[int]) -> None:
    move(game, side, entry, "waiting", "")
    game.note("%s discarded %s" % (roster.name(game, side), listed(game, side)[entry[0]][NAME]))
    if entry[0] and dealt(game, side):
        game.then("deck.put_under", side, entry[0], "")


def spend(game: Draft, side: str, card: int) -> None:
    """As a Resource."""
    game.refuse(why_not(game, side, card, RESOURCE, listed(game, side)[card][COST] or 0))
    game.then("objectives.pay", side, card)


def pay(game: Draft, side: str, card: int) -> None:
    face, points = listed(game, side)[card], game.get(side, "resources")
    cost = face[COST]
    if cost is None:
        options = [(n, "Costs %d" % n, "") for n in (1, 2, 3, 4, 0)]
        question = Choice("cost", side, face[NAME], options)
        question.text = "Its Resource cost?"
        cost = game.ask(question)
        _tell(game, side, card, COST, cost)
        if cost > points:
            game.note("%s: only %d Resource points" % (roster.name(game, side), points))
            return
    game.add(side, "resources", -cost)
    game.add(side, "spent_cards", 1)
    _count_play(game, side, RESOURCE)
    _leave_hand(game, side, card)
    text = face[RESOURCE] or "%d RP left" % game.get(side, "resources")
    game.note("%s: %s" % (face[NAME], text))
    event = events.start(game, {"actor": _actor(game, side), "title": face[NAME]})
    events.window(game, event, "resource")
    game.then("objectives.resolve", side, card, event)
    _draw_back(game, side)


def resolve(game: Draft, side: str, card: int, event: str) -> None:
    held = card and dealt(game, side)
    if game.get(event, "cancelled"):
        game.note("%s is cancelled and discarded" % game.get(event, "title"))
        if held:
            game.then("deck.put_under", side, card, "")
    elif held:
        move(game, side, card, "", "spent")
    events.close(game, event)


def terms(game: Draft, side: str, card: int) -> list[Any]:
    """The card with its VP and when it scores, which are asked once if its pack lacks them."""
    face = listed(game, side)[card]
    if face[VP] is None or not face[WHEN]:
        groups = _LIKELY_VP if face[VP] is None else [[face[VP]]]
        ways = [(vp, when) for group in groups for when in (NOW, RECOUNT) for vp in group]
        options = [
            ([vp, when], "%d VP %s" % (vp, "now" if when == NOW else "at the Recount"), "")
            for vp, when in ways
            if face[WHEN] in ("", when)
        ]
        question = Choice("terms", side, face[NAME], options)
        question.text = "What does it score?"
        face[VP], face[WHEN] = game.ask(question)
        for part in (VP, WHEN):
            _tell(game, side, card, part, face[part])
    return face


def move(game: Draft, side: str, card: Any, source: str, pile: str) -> None:
    """From one of the side's piles to the end of another. Either may be "", for nowhere."""
    if source:
        cards = list(game.items(side, source))
        cards.remove(card)
        game.set(side, source, cards)
    if pile:
        game.set(side, pile, list(game.items(side, pile)) + [card])


def conceal(game: Draft, side: str) -> None:
    """The record being made shows cards that only this side may see."""
    game.record.secret = side if game.record.secret in ("", side) else "both"


def _leave_hand(game: Draft, side: str, card: int) -> None:
    if card in game.items(side, "hand"):
        conceal(game, side)
        move(game, side, card, "hand", "")


def _draw_back(game: Draft, side: str) -> None:
    if dealt(game, side):
        game.then("deck.fill", side)


def _count_play(game: Draft, side: str, use: int) -> None:
    if game.get("game", "phase") == roster.EXECUTE:
        marks.use(game, "game", "%s card %d" % (side, use), "activation")


def _tell(game: Draft, side: str, card: int, part: int, value: Any) -> None:
    if card:
        move(game, side, [card, part, value], "", "told")


def _actor(game: Game, side: str) -> str:
    active: str = game.get("game", "active")
    return active if active and roster.side_of(game, active) == side else side
