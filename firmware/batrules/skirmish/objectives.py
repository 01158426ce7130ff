"""Playing and scoring objective cards, whether the players hold them or `deck` does.

A card is its place in the crew's list, from 1. UNLISTED is a printed card that the list lacks.
"""

from __future__ import annotations

from batrules.draft import rules_module
from batrules.questions import Choice
from batrules.skirmish import roster, rulebooks
from batrules.skirmish.engine import events, marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

NAME, COPIES, VP, COST, WHEN, OBJECTIVE, RESOURCE, TYPE, KEYWORDS = range(9)
BURN, EXCEPTION, LIMITED, OPENING = "Burn", "Exception", "Limited", "Opening"
ASIDE = "Set aside"  # no keyword, but the box learns it like one: the Resource stays in play
FREE = " free Resource"  # after a side: the use on record while its next Resource costs nothing
UNLISTED = 0
NOW, RECOUNT = "now", "recount"
BARRED = " no Resource"  # likewise, while it may play none
NOT_PLAYED = -1  # given for a cost: the card has Exception
_NOT_FROM_HAND = "Exception: it is not played from the hand"
_CARD_WORDS = (("card_name", NAME), ("card_vp", VP), ("card_cost", COST), ("card_type", TYPE))
_LIKELY_VP = [[1, 2, 3], [4, 5, 6]]  # the likelier first


def listed(game: Game, side: str) -> list[list[Any]]:
    """The crew's cards by number, with what the players have said of their VP and cost."""
    found = [["A card", 1, None, None, "", "", ""]] + game.packs[side].aside("deck")
    for face in found:
        if len(face) == TYPE:  # a pack from before cards had these
            face += ["", []]
        if " (" in face[NAME]:  # the app adds a crew's name, which the screen has no room for
            face[NAME] = face[NAME].split(" (")[0]
    for card, part, value in game.items(side, "told"):
        if isinstance(part, int):  # the rest are keywords
            found[card][part] = value
    cards: list[list[Any]] = found
    return cards


def keyword(game: Game, side: str, card: int, word: str, face: list[Any]) -> bool | None:
    """Whether the card has it, or None if no one has said. A pack with its cost lists them all."""
    priced = face[COST] is not None  # by its pack
    for told, part, value in game.items(side, "told"):
        if told == card and part == word:
            return bool(value)
        if told == card and part == COST:
            priced = False
    return word in face[KEYWORDS] if priced or face[KEYWORDS] else None


def dealt(game: Game, side: str) -> bool:
    """Whether the box holds this side's cards. A crew with no list keeps its printed ones."""
    return bool(game.get("game", "decks") and game.get(side, "dealt"))


def detailed(game: Game) -> bool:
    """Whether rules are told all that the cards do.

    They were not before games named a rulebook, and such a journal has to audit as it was played.
    """
    return bool(game.get("game", "rulebook"))


def moment(game: Draft, moment: str) -> None:
    """What the cards do at this moment of the round."""
    if moment == "recount":
        marks.expire(game, "activation", "", "game")
    for side in roster.initiative_order(game):
        if moment == "setup" and detailed(game) and not dealt(game, side):
            game.then("card_keywords.open_with", side)
        elif moment == "recount":
            if dealt(game, side):
                game.then("deck.return_spent", side)
            for card in game.items(side, "waiting"):
                game.then("objectives.check", side, card)
        elif moment == "round_end":
            for field in ("spent_cards", "played_cards", "resolved", "looked"):
                game.set(side, field, 0)
            if dealt(game, side):
                game.then("deck.renew", side)


def why_not(game: Game, side: str, card: int, use: int, face: list[Any]) -> str:
    """Why the card may not be played as an OBJECTIVE or as a RESOURCE."""
    if use == RESOURCE and keyword(game, side, card, EXCEPTION, face):
        return _NOT_FROM_HAND
    if dealt(game, side) and card not in game.items(side, "hand"):
        return "It is not in your hand"
    if marks.times_used(game, "game", "%s card %d" % (side, use)):
        return "One %s an activation" % ("Objective" if use == OBJECTIVE else "Resource card")
    if use == RESOURCE:
        if marks.times_used(game, "game", side + BARRED):
            return "A rule bars your Resources"
        if card in game.items(side, "aside"):
            return "One of that name is set aside"
        short = (face[COST] or 0) > game.get(side, "resources") and not is_free(game, side)
        return "Not enough Resource points" if short else ""
    if card and marks.times_used(game, "game", _name_key(game, side, card)):
        return "One of that name at a time"
    if card and in_play(game, side, card):
        if keyword(game, side, card, LIMITED, face):
            return "Limited: one is in play"
        if not rulebooks.of(game).card_keywords:
            return "One of that name at a time"
    return ""


def in_play(game: Game, side: str, card: int) -> bool:
    waiting = [entry[0] for entry in game.items(side, "waiting")]
    return card in waiting or card in game.items(side, "aside")


def play(game: Draft, side: str, card: int) -> None:
    """As an Objective. Playing one that scores at once says that it has been met."""
    face = listed(game, side)[card]
    game.refuse(why_not(game, side, card, OBJECTIVE, face))
    twin = card and rulebooks.of(game).card_keywords and in_play(game, side, card)
    unsure = twin and keyword(game, side, card, LIMITED, face) is None
    game.then("card_keywords.play_second" if unsure else "objectives.lay_down", side, card)


def lay_down(game: Draft, side: str, card: int) -> None:
    face = terms(game, side, card)
    if face[WHEN] == RECOUNT and game.get("game", "phase") != roster.RECOUNT:
        _count_play(game, side, OBJECTIVE)
        if rulebooks.of(game).card_keywords and game.get("game", "phase") != roster.EXECUTE:
            marks.use(game, "game", _name_key(game, side, card), "round")
        move(game, side, [card, face[VP]], "", "waiting")
        game.note("%s: %s waits for the Recount" % (roster.name(game, side), face[NAME]))
        _leave_hand(game, side, card)
        _played(game, side, face)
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
    twins = entry[0] and rulebooks.of(game).card_keywords
    if twins and marks.times_used(game, "game", _name_key(game, side, entry[0])):
        options = [(0, "Discard", "One of that name scores at a time")]
    question = Choice("objective", side, face[NAME], options + [(2, "Not due yet", "")])
    question.text = roster.name(game, side)
    answer = game.ask(question)
    if answer == 1:
        _claim(game, side, entry, "waiting")
    elif not answer:
        give_up(game, side, entry)


def _claim(game: Draft, side: str, entry: list[int], pile: str) -> None:
    fields = _in_use(game, side, entry[0], entry[1])
    fields["title"] = "May it score?"
    event = events.start(game, fields)
    events.window(game, event, "scoring")
    game.then("objectives.claimed", side, entry, pile, event)


def claimed(game: Draft, side: str, entry: list[int], pile: str, event: str) -> None:
    if not game.get(event, "cancelled"):
        if pile == "hand":
            _count_play(game, side, OBJECTIVE)
        if game.get("game", "phase") == roster.RECOUNT:  # all of its scores come at one time
            marks.use(game, "game", _name_key(game, side, entry[0]), "round")
        settled = [game.get(event, "card_vp"), game.get(event, "burn")] if detailed(game) else []
        game.then("objectives.score", side, entry, pile, *settled)
    elif pile == "waiting":
        give_up(game, side, entry)
    else:
        game.note("%s does not score" % listed(game, side)[entry[0]][NAME])
    events.close(game, event)


def score(
    game: Draft, side: str, entry: list[int], pile: str, vp: int = 0, burn: int | None = None
) -> None:
    """`vp` and `burn` are as the moment `scoring` left them, if there was one."""
    card, vp, face = entry[0], vp or entry[1], listed(game, side)[entry[0]]
    fields = _in_use(game, side, card, vp, burn)
    if pile == "hand":
        _leave_hand(game, side, card)
    move(game, side, entry, "waiting" if pile == "waiting" else "", "")
    move(game, side, [card, vp], "", "scored")
    game.then("score.gain", side, "vp", vp)
    game.note("%s +%d VP: %s" % (roster.name(game, side), vp, face[NAME]))
    if keyword(game, side, card, EXCEPTION, face):
        game.note("Exception: %s" % (face[RESOURCE] or "its Resource may apply now"))
    fields["card"] = card
    events.announce(game, "scored", fields)
    if fields.get("burn"):
        _burn(game, side, fields)
    if pile == "hand":
        _played(game, side, face)
    _draw_back(game, side)


def give_up(game: Draft, side: str, entry: list[int]) -> None:
    card, face = entry[0], listed(game, side)[entry[0]]
    move(game, side, entry, "waiting", "")
    if keyword(game, side, card, OPENING, face):
        game.note("%s removed %s from the game" % (roster.name(game, side), face[NAME]))
        return
    game.note("%s discarded %s" % (roster.name(game, side), face[NAME]))
    if card and dealt(game, side):
        game.then("deck.put_under", side, card, "")
    discarded(game, side, face)


def spend(game: Draft, side: str, card: int) -> None:
    """As a Resource."""
    game.refuse(why_not(game, side, card, RESOURCE, listed(game, side)[card]))
    game.then("objectives.pay", side, card)


def pay(game: Draft, side: str, card: int) -> None:
    if is_free(game, side):
        used = game.items("game", "used")
        game.set("game", "used", [use for use in used if use[marks.RULE] != side + FREE])
    elif not charge(game, side, card, True):
        return
    count_resource(game, side)
    _leave_hand(game, side, card)
    use(game, side, card, "objectives.resolve")
    _played(game, side, listed(game, side)[card])
    _draw_back(game, side)


def count_resource(game: Draft, side: str) -> None:
    game.add(side, "spent_cards", 1)
    _count_play(game, side, RESOURCE)


def charge(game: Draft, side: str, card: int, from_hand: bool) -> bool:
    """Take the card's cost, which is asked once if its pack lacks it. False if it is not paid."""
    face, points = listed(game, side)[card], game.get(side, "resources")
    cost = face[COST]
    if cost is None:
        options = [(n, "Costs %d" % n, "") for n in (1, 2, 3, 4, 0)]
        if card and from_hand and rulebooks.of(game).card_keywords:
            options.append((NOT_PLAYED, "It has Exception", "Not played from the hand"))
        question = Choice("cost", side, face[NAME], options)
        question.text = "Its Resource cost?"
        cost = game.ask(question)
        if cost == NOT_PLAYED:
            tell(game, side, card, EXCEPTION, 1)
            game.note(_NOT_FROM_HAND)
            return False
        tell(game, side, card, COST, cost)
        if cost > points:
            game.note("%s: only %d Resource points" % (roster.name(game, side), points))
            return False
    game.add(side, "resources", -cost)
    return True


def use(game: Draft, side: str, card: int, ending: str = "objectives.take_effect") -> None:
    """The Resource's text, once it is paid for. Rules may cancel it before the step `ending`."""
    face, fields = listed(game, side)[card], _in_use(game, side, card)
    text = face[RESOURCE] or "%d RP left" % game.get(side, "resources")
    game.note("%s: %s" % (face[NAME], text))
    fields["title"] = face[NAME]
    event = events.start(game, fields)
    events.window(game, event, "resource")
    game.then(ending, side, card, event)


def resolve(game: Draft, side: str, card: int, event: str) -> None:
    """A Resource that was played from the hand goes where it belongs."""
    held, face = card and dealt(game, side), listed(game, side)[card]
    if game.get(event, "cancelled"):
        game.note("%s is cancelled and discarded" % game.get(event, "title"))
        if held:
            game.then("deck.put_under", side, card, "")
        discarded(game, side, face)
        events.close(game, event)
        return
    if rulebooks.of(game).spent_pile:
        move(game, side, card, "", "spent" if held else "")
    elif keyword(game, side, card, ASIDE, face):
        move(game, side, card, "", "aside")
        game.note("%s is set aside" % face[NAME])
    elif card:
        move(game, side, card, "", "resolved")
        if held:
            game.then("deck.put_under", side, card, "")
    take_effect(game, side, card, event)


def take_effect(game: Draft, side: str, card: int, event: str) -> None:
    if game.get(event, "cancelled"):
        game.note("%s is cancelled" % game.get(event, "title"))
    elif game.get(event, "burn"):
        _burn(game, side, about(game, side, listed(game, side)[card]))
    events.close(game, event)


def _burn(game: Draft, side: str, fields: dict[str, Any]) -> None:
    """The side is the actor, as friends' rules may be unable to reach the acting model."""
    fields["actor"], fields["burn"] = side, 1
    events.announce(game, "burned", fields)


def about(game: Game, side: str, face: list[Any] | None = None) -> dict[str, Any]:
    """An event's fields. Give the `face` only of a card that both sides have seen."""
    active = game.get("game", "active")
    fields = {"actor": active if active and roster.side_of(game, active) == side else side}
    if face and detailed(game):
        for word, part in _CARD_WORDS:
            fields[word] = face[part]
    return fields


def discarded(game: Draft, side: str, face: list[Any] | None = None) -> None:
    if detailed(game):
        events.announce(game, "discarded", about(game, side, face))


def look(game: Draft, side: str) -> None:
    """The side sees some of the other's hand or deck, which rules may ask about this round."""
    if detailed(game):
        game.set(side, "looked", 1)


def _played(game: Draft, side: str, face: list[Any]) -> None:
    if detailed(game):
        game.add(side, "played_cards", 1)
        events.announce(game, "played", about(game, side, face))


def _in_use(
    game: Draft, side: str, card: int, vp: int = 0, burn: int | None = None
) -> dict[str, Any]:
    """The fields for a card being scored or used as a Resource, which is when Burn counts."""
    face = listed(game, side)[card]
    fields = about(game, side, face)
    if detailed(game):
        burn = keyword(game, side, card, BURN, face) if burn is None else burn
        if burn is None:
            burn = rules_module(game, "card_keywords").ask_burn(game, side, card, fields)
        fields["burn"], fields["card_vp"] = burn, vp or face[VP]
    return fields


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
            tell(game, side, card, part, face[part])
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


def tell(game: Draft, side: str, card: int, part: int | str, value: Any) -> None:
    """Keep for the game what the players have said of a part of the card, or of a keyword."""
    if card:
        rest = [told for told in game.items(side, "told") if (told[0], told[1]) != (card, part)]
        game.set(side, "told", rest + [[card, part, value]])


def is_free(game: Game, side: str) -> bool:
    return bool(marks.times_used(game, "game", side + FREE))


def _name_key(game: Game, side: str, card: int) -> str:
    """Outside an activation, all that a side plays or scores in one phase comes at one time."""
    phase = game.get("game", "phase")
    return "%s name %d%s" % (side, card, "" if phase == roster.RECOUNT else " " + phase)
