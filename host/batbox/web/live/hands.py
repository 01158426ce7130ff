"""One side's objective cards, and what it can do with them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from msgspec import structs

from batbox.archive.crew_names import side_name
from batbox.cards.terms import Said
from batbox.web.club.gallery import gallery
from batbox.web.live import secrecy, wordings
from batbox.web.live.card_terms import remembered
from batbox.web.live.moves import Move, answers, calling_off, offer
from batbox.web.live.position import Position
from batrules.calls import as_list, id_of
from batrules.fields import Progress
from batrules.formats.records import Change
from batrules.game import Game, opponent
from batrules.questions import Choice
from batrules.skirmish import actions
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Side, Told
from batrules.skirmish.objectives import (
    card_list,
    deck_effects,
    keywords,
    out_of_hand,
    piles,
    plays,
    resources,
    scoring,
    waiting,
)
from batrules.skirmish.objectives.plays import AS_OBJECTIVE, AS_RESOURCE
from batrules.steps import Action

_WAITING = "Waiting for another question to be answered, on the box or the other phone."
_WHY_NOT = {
    id_of(out_of_hand.use_in_play): out_of_hand.why_not_use,
    id_of(out_of_hand.set_aside): out_of_hand.why_not_set_aside,
}


@dataclass(frozen=True)
class Card:
    name: str
    picture: str  # its address, if it has been fetched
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
    notice: str  # why a card was not played, or what the side is waiting for
    question: Choice[object] | None
    answers: list[Move]
    cancel: Move | None  # unless the rules are asking
    cards: list[Card]
    more: list[Move]  # for when a card's text calls for them
    piles: dict[str, list[str]]

    @property
    def moves(self) -> list[Move]:
        of_cards = [move for card in self.cards for move in card.plays + card.keywords]
        return self.answers + ([self.cancel] if self.cancel else []) + of_cards + self.more


def hand(position: Position, side: str) -> Hand | None:
    """None unless the box holds this side's cards."""
    game = position.game(side)
    if not (game.packs and piles.dealt(game, side)):
        return None
    question, terms = position.question(side), _terms(position, side)
    offered = _answers(question, terms) if question else []
    if not question and (held_up := position.held_up(side)):
        question = held_up.question
        offered = answers(question, held_up.depth) if question.key in secrecy.ANY_TIME else []
    busy = bool(question) or position.is_playing(side)
    free = not (busy or position.over or game.text("game", Progress.phase) == roster.SETUP)
    own = position.own_action(side)
    return Hand(
        name=side_name(game, side),
        vp=game.get(side, Side.vp),
        resources=game.get(side, Side.resources),
        notice=_notice(position, side, busy, bool(offered)),
        question=question,
        answers=offered,
        cancel=calling_off(side, own.call, own.depth, own.label) if own else None,
        cards=[_card(game, side, number, terms, free) for number in game.items(side, Side.hand)],
        more=_more(game, side) if free else [],
        piles=_piles(game, side),
    )


def _terms(position: Position, side: str) -> Mapping[str, Said]:
    """An answer is remembered once it takes effect, but its own phone shows it at once."""
    known, faces = dict(remembered()), card_list.listed(position.game(side), side)
    for card, given in position.answered_ahead(side).items():
        name = faces[card][Objective.name]
        parts = {key: given[key] for key in ("terms", "cost") if key in given}
        if parts.get("cost") != resources.NOT_PLAYED:
            known[name] = structs.replace(known.get(name, Said()), **parts)
    return known


def _notice(position: Position, side: str, busy: bool, can_answer: bool) -> str:
    game, asked = position.game(side), position.asked_side()
    if busy:
        return "" if can_answer else _WAITING
    if turned_down := _turned_down(position, side):
        return turned_down
    if position.question(opponent(side)):
        return f"Waiting for {side_name(game, opponent(side))} to answer."
    if game.text("game", Progress.phase) == roster.SETUP:
        return "Waiting for the setup to be finished on the box."
    return "The box is waiting for your answer." if asked == side else ""


def _turned_down(position: Position, side: str) -> str:
    """Why the side's last answer left its card in the hand. The log is not told."""
    game, last = position.game(side), position.journal(side).records[-1]
    changed = [(change[Change.entity], change[Change.field]) for change in last.changes]
    told = game.items(side, Side.told)
    if plays.STAYS % roster.name(game, side) not in last.notes or not told:
        return ""
    card, part = told[-1][Told.card], told[-1][Told.part]
    face = card_list.listed(game, side)[card]
    way = AS_OBJECTIVE if part == card_list.LIMITED else AS_RESOURCE
    reason = plays.why_not(game, side, card, way, face) if (side, Side.told) in changed else ""
    return reason and f"{face[Objective.name]} was not played. {reason}."


def _answers(question: Choice[object], terms: Mapping[str, Said]) -> list[Move]:
    """Cards that were Opening ones in an earlier game come first."""
    if question.key != "opening":
        return answers(question)
    before = {name for name, said in terms.items() if said.keywords.get(card_list.OPENING)}
    first = [replace(move, about="As before") for move in answers(question) if move.text in before]
    return first + [move for move in answers(question) if move.text not in before]


def _card(game: Game, side: str, number: int, terms: Mapping[str, Said], free: bool) -> Card:
    """What neither the pack nor this game has said of it is filled in from earlier games."""
    face = card_list.listed(game, side)[number]
    said = terms.get(face[Objective.name], Said())
    vp, when = said.terms or (None, "")
    words = {}
    for word, _ in keywords.MEANINGS:
        known = card_list.keyword(game, side, number, word, face)
        words[word] = said.keywords.get(word, False) if known is None else known
    asked = words if free and rulebooks.of(game).card_keywords else {}
    kind = face[Objective.type] or said.type
    return Card(
        name=face[Objective.name],
        picture=_picture(game, side, number),
        vp=vp if face[Objective.vp] is None else face[Objective.vp],
        cost=said.cost if face[Objective.cost] is None else face[Objective.cost],
        waits=(face[Objective.when] or when) == card_list.RECOUNT,
        objective=face[Objective.objective],
        resource=face[Objective.resource],
        plays=_plays(game, side, number, face) if free else [],
        words=[word for word in (kind, *filter(words.get, words)) if word],
        keywords=[_keyword(game, side, number, word, has) for word, has in asked.items()],
    )


def _picture(game: Game, side: str, number: int) -> str:
    """The journal has the card's whole name, which tells one crew's printing from another's."""
    crew = wordings.crew(game, side)
    if not (crew and 0 < number <= len(crew.objectives)):
        return ""
    return gallery().of_objective(crew.objectives[number - 1], crew.models)


def _plays(game: Game, side: str, number: int, face: Objective) -> list[Move]:
    """Their labels reach the log even if the card stays in the hand, so they do not name it."""
    found = []
    for name, step, way in (
        ("Objective", scoring.play, AS_OBJECTIVE),
        ("Resource", resources.spend, AS_RESOURCE),
    ):
        action = actions.by(game, side, f"A card as {name}", step, number)
        action.refusal = plays.why_not(game, side, number, way, face)
        found.append(offer(action, f"Play as {name}"))
    return found


def _keyword(game: Game, side: str, number: int, word: str, has: bool) -> Move:
    """Its label reaches the log, so it does not name the card."""
    text = f"No {word}" if has else word
    action = actions.by(game, side, f"A card: {text}", keywords.mark, number, word, 1 - has)
    return offer(action, text)


def _more(game: Game, side: str) -> list[Move]:
    faces, found = card_list.listed(game, side), []
    for claim in game.items(side, Side.waiting):
        label = f"Check {faces[claim[Claim.card]][Objective.name]}"
        found.append(offer(actions.by(game, side, label, waiting.check, claim)))
    for label, about, call in out_of_hand.offers(game, side):
        action = Action(label, *as_list(call))
        action.subject = roster.name(game, side)
        step, _, card = as_list(call)
        action.refusal = _WHY_NOT[step](game, side, card) if step in _WHY_NOT else ""
        found.append(offer(action, about="" if action.refusal else about))
    on_the_deck = (
        actions.by(game, side, "Draw 1 more", deck_effects.draw),
        actions.by(game, side, "Discard a card", deck_effects.discard, Side.bottom),
        actions.by(game, side, "Remove a card", deck_effects.discard, Side.removed),
        actions.by(game, side, "Take back a card", deck_effects.retrieve),
        actions.by(game, side, "Search the deck", deck_effects.search),
    )
    return found + list(map(offer, on_the_deck))


def _piles(game: Game, side: str) -> dict[str, list[str]]:
    """The cards that lie on the table, by the title of their pile."""
    names = [face[Objective.name] for face in card_list.listed(game, side)]
    claimed = {
        title: [
            f"{names[each[Claim.card]]}, {each[Claim.vp]} VP" for each in game.items(side, pile)
        ]
        for title, pile in (("Waiting", Side.waiting), ("Scored", Side.scored))
    }
    return claimed | {
        title: [names[card] for card in game.items(side, pile)]
        for title, pile in (("Spent", Side.spent), ("Set aside", Side.aside))
    }
