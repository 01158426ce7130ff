"""What is printed on a card, from its pack or as the players have said."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Match, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game


NAME, COPIES, VP, COST, WHEN, OBJECTIVE, RESOURCE, TYPE, KEYWORDS = range(9)
BURN, EXCEPTION, LIMITED, OPENING = "Burn", "Exception", "Limited", "Opening"
ASIDE = "Set aside"  # no keyword, but the box learns it like one: the Resource stays in play
UNLISTED = 0
NOW, RECOUNT = "now", "recount"
_LIKELY_VP = [[1, 2, 3], [4, 5, 6]]  # the likelier first


def listed(game: Game, side: str) -> list[list[Any]]:
    """The crew's cards by number, with what the players have said of their VP and cost."""
    found = [["A card", 1, None, None, "", "", ""]] + game.packs[side].aside("deck")
    for face in found:
        if len(face) == TYPE:  # a pack from before cards had these
            face += ["", []]
        if (
            " (" in face[Objective.name]
        ):  # the app adds a crew's name, which the screen has no room for
            face[Objective.name] = face[Objective.name].split(" (")[0]
    for card, part, value in game.items(side, Side.told):
        if isinstance(part, int):  # the rest are keywords
            found[card][part] = value
    cards: list[list[Any]] = found
    return cards


def keyword(game: Game, side: str, card: int, word: str, face: list[Any]) -> bool | None:
    """Whether the card has it, or None if no one has said. A pack with its cost lists them all."""
    priced = face[Objective.cost] is not None  # by its pack
    for told, part, value in game.items(side, Side.told):
        if told == card and part == word:
            return bool(value)
        if told == card and part == COST:
            priced = False
    return word in face[Objective.keywords] if priced or face[Objective.keywords] else None


def detailed(game: Game) -> bool:
    """Whether rules are told all that the cards do.

    They were not before games named a rulebook, and such a journal has to audit as it was played.
    """
    return bool(game.text("game", Match.rulebook))


def terms(game: Draft, side: str, card: int) -> list[Any]:
    """The card with its VP and when it scores, which are asked once if its pack lacks them."""
    face = listed(game, side)[card]
    if face[Objective.vp] is None or not face[Objective.when]:
        groups = _LIKELY_VP if face[Objective.vp] is None else [[face[Objective.vp]]]
        ways = [(vp, when) for group in groups for when in (NOW, RECOUNT) for vp in group]
        options = [
            ([vp, when], "%d VP %s" % (vp, "now" if when == NOW else "at the Recount"), "")
            for vp, when in ways
            if face[Objective.when] in ("", when)
        ]
        question = Choice("terms", side, face[Objective.name], options)
        question.text = "What does it score?"
        face[Objective.vp], face[Objective.when] = game.ask(question)
        for part in (VP, WHEN):
            tell(game, side, card, part, face[part])
    return face


def tell(game: Draft, side: str, card: int, part: int | str, value: Any) -> None:
    """Keep for the game what the players have said of a part of the card, or of a keyword."""
    if card:
        rest = [told for told in game.items(side, Side.told) if (told[0], told[1]) != (card, part)]
        game.set(side, Side.told, rest + [[card, part, value]])
