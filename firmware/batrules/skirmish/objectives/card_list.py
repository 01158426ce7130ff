"""What is printed on a card, from its pack or as the players have said."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.shapes import Listed, Slot, cast
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Match, Side, Told

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.questions import Option
    from batrules.shapes import Place, T
    from batrules.skirmish.engine.compiled import Value
    from batrules.skirmish.engine.state import Part


BURN, EXCEPTION, LIMITED, OPENING = "Burn", "Exception", "Limited", "Opening"
ASIDE = "Set aside"  # no keyword, but the box learns it like one: the Resource stays in play
UNLISTED = 0
NOW, RECOUNT = "now", "recount"
_LIKELY_VP = [[1, 2, 3], [4, 5, 6]]  # the likelier first


class Terms(Listed):
    """The players' answer to what a card scores."""

    vp: Slot[int]
    when: Slot[str]  # NOW or RECOUNT


def listed(game: Game, side: str) -> list[Objective]:
    """The crew's cards by number, with what the players have said that their pack does not."""
    faces = [Objective("A card", 1, None, None, "", "", "", "", [])]
    for stored in game.packs[side].aside("deck"):
        if not len(stored) > Objective.type:  # a pack from before cards had types and keywords
            stored += ["", []]
        face: Objective = stored
        # The app adds a crew's name in brackets, which the screen has no room for.
        if " (" in face[Objective.name]:
            face[Objective.name] = face[Objective.name].split(" (")[0]
        faces.append(face)
    for told in game.items(side, Side.told):
        part = told[Told.part]
        if not isinstance(part, str):  # a string is a keyword
            faces[told[Told.card]][cast("Place[Objective, Value]", part)] = told[Told.value]
    return faces


def keyword(game: Game, side: str, card: int, word: str, face: Objective) -> bool | None:
    """Whether the card has it, or None if no one has said.

    A pack that gives a card's cost is taken to give all of its keywords too, unless the
    laptop remembered that cost from an earlier game.
    """
    priced = face[Objective.cost] is not None
    for told in game.items(side, Side.told):
        if told[Told.card] == card and told[Told.part] == word:
            return bool(told[Told.value])
        if told[Told.card] == card and told[Told.part] == Objective.cost:
            priced = False  # the cost came from the players
    if len(face) > Objective.unsure:
        return None if word in face[Objective.unsure] else word in face[Objective.keywords]
    return word in face[Objective.keywords] if priced or face[Objective.keywords] else None


def ask(
    game: Draft,
    key: str,
    side: str,
    face: Objective,
    text: str,
    options: Sequence[Option[T]],
    in_hand: bool,
) -> T:
    """Ask about a card. One that is in a hand that the box holds may yet stay there, unnamed."""
    question = Choice(key, side, face[Objective.name], options)
    question.text = text
    if in_hand and game.get(side, Side.dealt):
        question.secret, question.label = True, "A card"
    return game.ask(question)


def terms(game: Draft, side: str, card: int, in_hand: bool = False) -> Objective:
    """The card with its VP and when it scores, which are asked once if its pack lacks them."""
    face = listed(game, side)[card]
    printed = face[Objective.vp]
    if printed is None or not face[Objective.when]:
        groups = _LIKELY_VP if printed is None else [[printed]]
        ways = [(vp, when) for group in groups for when in (NOW, RECOUNT) for vp in group]
        options = [
            (Terms(vp, when), "%d VP %s" % (vp, "now" if when == NOW else "at the Recount"), "")
            for vp, when in ways
            if face[Objective.when] in ("", when)
        ]
        said = ask(game, "terms", side, face, "What does it score?", options, in_hand)
        face[Objective.vp], face[Objective.when] = said[Terms.vp], said[Terms.when]
        tell(game, side, card, Objective.vp, said[Terms.vp])
        tell(game, side, card, Objective.when, said[Terms.when])
    return face


def worth(game: Draft, side: str, card: int) -> int:
    """The card's VP. The players are asked for its `terms` only if that is not known."""
    vp = listed(game, side)[card][Objective.vp]
    return (terms(game, side, card)[Objective.vp] if vp is None else vp) or 0


def tell(game: Draft, side: str, card: int, part: Part | str, value: Value) -> None:
    """Keep for the game what the players have said of a part of the card, or of a keyword."""
    if card:
        rest = [
            told
            for told in game.items(side, Side.told)
            if told[Told.card] != card or told[Told.part] != part
        ]
        game.set(side, Side.told, rest + [Told(card, part, value)])


def detailed(game: Game) -> bool:
    """Whether rules are told all that the cards do.

    They were not before games named a rulebook, and such a journal has to audit as it was played.
    """
    return bool(game.text("game", Match.rulebook))
