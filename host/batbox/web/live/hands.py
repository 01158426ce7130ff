"""One side's objective cards, and what it can do with them."""

from dataclasses import dataclass, replace

from batbox.web.live.card_terms import Said, remembered
from batbox.web.live.moves import Move, action, answers
from batbox.web.live.position import Position
from batrules.fields import Party, Progress
from batrules.game import Game
from batrules.questions import Choice
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side
from batrules.skirmish.objectives import card_list, keywords, out_of_hand, piles, plays
from batrules.skirmish.objectives.plays import AS_OBJECTIVE, AS_RESOURCE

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
    words: list[str]  # its type and keywords
    keywords: list[Move]  # that say it has one, or has not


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
        of_cards = [move for card in self.cards for move in card.plays + card.keywords]
        return self.answers + of_cards + self.more


def hand(position: Position, side: str) -> Hand | None:
    """None unless the box holds this side's cards."""
    game = position.game(side)
    if not (game.packs and piles.dealt(game, side)):
        return None
    faces, question = card_list.listed(game, side), position.question(side)
    free = not (question or position.over or game.text("game", Progress.phase) == roster.SETUP)
    terms = remembered()
    more = [
        action(game, text, text, "objectives.check", side, entry)
        for entry in game.items(side, Side.waiting)
        for text in [f"Check {faces[entry[0]][Objective.name]}"]
    ]
    more += [
        replace(action(game, text, text, *call), about=about)
        for text, about, call in out_of_hand.offers(game, side)
    ]
    more += [
        action(game, text, text, f"deck_effects.{step}", side, *pile)
        for text, step, *pile in _EFFECTS
    ]
    shown = {
        pile.title(): [
            f"{faces[card][Objective.name]}, {vp} VP" for card, vp in game.items(side, pile)
        ]
        for pile in ("waiting", "scored")
    }
    for title, pile in (("Spent", "spent"), ("Set aside", "aside")):
        shown[title] = [faces[card][Objective.name] for card in game.items(side, pile)]
    return Hand(
        name=roster.name(game, side),
        vp=game.get(side, Party.vp),
        resources=game.get(side, Side.resources),
        question=question,
        answers=_answers(question, terms) if question else [],
        cards=[_card(game, side, number, terms, free) for number in game.items(side, Side.hand)],
        more=more if free else [],
        piles=shown,
    )


def _answers(question: Choice, terms: dict[str, Said]) -> list[Move]:
    """Cards that were Opening ones in an earlier game come first."""
    if question.key != "opening":
        return answers(question)
    before = {name for name, said in terms.items() if said.keywords.get(card_list.OPENING)}
    first = [replace(move, about="As before") for move in answers(question) if move.text in before]
    return first + [move for move in answers(question) if move.text not in before]


def _keyword(game: Game, side: str, number: int, word: str, has: bool) -> Move:
    """Its label reaches the log, so it does not name the card."""
    text = f"No {word}" if has else word
    return action(game, text, f"A card: {text}", "card_keywords.mark", side, number, word, 1 - has)


def _card(game: Game, side: str, number: int, terms: dict[str, Said], free: bool) -> Card:
    face = card_list.listed(game, side)[number]
    said = terms.get(face[Objective.name], Said())
    vp, when = said.terms or (None, "")
    ways = [
        action(
            game,
            f"Play as {way}",
            f"{face[Objective.name]} as {way}",
            step,
            side,
            number,
            refusal=plays.why_not(game, side, number, use, face),
        )
        for way, step, use in (
            ("Objective", "objectives.play", AS_OBJECTIVE),
            ("Resource", "objectives.spend", AS_RESOURCE),
        )
    ]
    words = {}
    for word, _ in keywords.MEANINGS:
        known = card_list.keyword(game, side, number, word, face)
        words[word] = said.keywords.get(word, False) if known is None else known
    asked = words if free and rulebooks.of(game).card_keywords else {}
    return Card(
        name=face[Objective.name],
        vp=vp if face[Objective.vp] is None else face[Objective.vp],
        cost=said.cost if face[Objective.cost] is None else face[Objective.cost],
        waits=(face[Objective.when] or when) == card_list.RECOUNT,
        objective=face[Objective.objective],
        resource=face[Objective.resource],
        plays=ways if free else [],
        words=[
            word for word in (face[Objective.type] or said.type, *filter(words.get, words)) if word
        ],
        keywords=[_keyword(game, side, number, word, has) for word, has in asked.items()],
    )
