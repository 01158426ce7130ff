"""One side's objective cards, and what it can do with them."""

from dataclasses import dataclass

from batbox.web.card_terms import Said, remembered
from batbox.web.moves import Move, action, answers
from batbox.web.position import Position
from batrules.game import Game
from batrules.questions import Choice
from batrules.skirmish import objectives, roster
from batrules.skirmish.objectives import COST, NAME, OBJECTIVE, RESOURCE, VP, WHEN

_EFFECTS = (
    ("Draw 1 more", "draw"),
    ("Discard a card", "discard", "bottom"),
    ("Remove a card", "discard", "removed"),
    ("Take back a card", "retrieve"),
    ("Search the deck", "search"),
)


@dataclass(frozen=True)
class Card:
    name: str
    vp: int | None
    cost: int | None
    waits: bool  # for the Recount
    objective: str
    resource: str
    plays: list[Move]  # as an Objective and as a Resource, or neither


@dataclass(frozen=True)
class Hand:
    name: str
    vp: int
    resources: int
    question: Choice | None
    answers: list[Move]
    cards: list[Card]
    more: list[Move]
    piles: dict[str, list[str]]

    @property
    def moves(self) -> list[Move]:
        return self.answers + [play for card in self.cards for play in card.plays] + self.more


def hand(position: Position, side: str) -> Hand | None:
    """None unless the box holds this side's cards."""
    game = position.game(side)
    if not (game.packs and objectives.dealt(game, side)):
        return None
    faces, question = objectives.listed(game, side), position.question(side)
    free = not (question or position.over or game.get("game", "phase") == roster.SETUP)
    terms = remembered()
    more = [
        action(game, text, text, "objectives.check", side, entry)
        for entry in game.items(side, "waiting")
        for text in [f"Check {faces[entry[0]][NAME]}"]
    ]
    more += [
        action(game, text, text, f"deck_effects.{step}", side, *pile)
        for text, step, *pile in _EFFECTS
    ]
    piles = {
        pile.title(): [f"{faces[card][NAME]}, {vp} VP" for card, vp in game.items(side, pile)]
        for pile in ("waiting", "scored")
    }
    return Hand(
        name=roster.name(game, side),
        vp=game.get(side, "vp"),
        resources=game.get(side, "resources"),
        question=question,
        answers=answers(question) if question else [],
        cards=[_card(game, side, number, terms, free) for number in game.items(side, "hand")],
        more=more if free else [],
        piles=piles | {"Spent": [faces[card][NAME] for card in game.items(side, "spent")]},
    )


def _card(game: Game, side: str, number: int, terms: dict[str, Said], free: bool) -> Card:
    face = objectives.listed(game, side)[number]
    said = terms.get(face[NAME], Said())
    vp, when = said.terms or (None, "")
    plays = [
        action(
            game,
            f"Play as {way}",
            f"{face[NAME]} as {way}",
            step,
            side,
            number,
            refusal=objectives.why_not(game, side, number, use, face),
        )
        for way, step, use in (
            ("Objective", "objectives.play", OBJECTIVE),
            ("Resource", "objectives.spend", RESOURCE),
        )
    ]
    return Card(
        name=face[NAME],
        vp=vp if face[VP] is None else face[VP],
        cost=said.cost if face[COST] is None else face[COST],
        waits=(face[WHEN] or when) == objectives.RECOUNT,
        objective=face[OBJECTIVE],
        resource=face[RESOURCE],
        plays=plays if free else [],
    )
