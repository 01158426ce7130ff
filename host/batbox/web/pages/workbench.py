"""One crew being built: what it can take on, and the change that each button makes."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import TypeVar

from batbox.cards.library import Library, handle, search
from batbox.cards.model import ANY_CREW, Character
from batbox.compendium.editions import APP_2023
from batbox.crews.building.offers import Offer
from batbox.crews.building.prospects import Prospects
from batbox.crews.crew import (
    LEADER,
    LONGEST_NAME,
    MOST_MODELS,
    MOST_REPUTATION,
    SIDEKICK,
    Crew,
    Hire,
    Order,
    Problem,
    Since,
)
from batbox.crews.edition import imported_edition
from batbox.crews.files import crew_file
from batbox.crews.legality import forming, links
from batbox.crews.packing import printed
from batbox.crews.packing.fielding import takes
from batbox.errors import Unusable
from batbox.printable import printable
from batbox.web.club.gallery import gallery
from batbox.web.club.judge import Judge
from batbox.web.club.miniatures import Miniatures
from batbox.web.pages.posted import Form, whole_number

MOST_SHOWN = 30

T = TypeVar("T")


@dataclass(frozen=True)
class Candidate:
    card: Character
    objection: str = ""  # the first rule that hiring it would break
    linked: tuple[Character, ...] = ()  # that come with it
    all_hired: bool = False  # the crew has as many of this card as it may

    @property
    def handle(self) -> str:
        return handle(self.card)

    @property
    def picture(self) -> str:
        return gallery().of(self.card)


def bosses(library: Library, words: str, owned: Miniatures) -> list[Candidate]:
    """Those who can lead a crew, unless a search asks for someone else. Eternal cards go last."""
    todays = imported_edition(library) == APP_2023
    teams = {crew.name for crew in library.affiliations if crew.team and todays}
    leading = [
        card
        for card in library.characters
        if {LEADER, SIDEKICK} & set(card.ranks) or teams & {*card.may_lead, *card.must_lead}
        if links.is_for_hire(card)
    ]
    leading.sort(key=lambda card: (not library.is_imported(card), card.alias))
    found = search(library.characters, words) if words.strip() else leading
    found = sorted(found, key=lambda card: card.eternal)
    return [
        Candidate(card, "", tuple(library.linked_with(card)))
        for card in filter(owned.allows, found)
    ]


def with_terms(crew: Crew, form: Form) -> Crew:
    """The name, limit and so on that a form gives."""
    name = " ".join(form.get("name", "").split())
    if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
        raise Unusable(f"A crew needs a name of up to {LONGEST_NAME} letters.")
    limit = whole_number(form.get("reputation", ""), "Reputation", 1, MOST_REPUTATION)
    return replace(crew, name=name, reputation=limit, eternal="eternal" in form)


def weapons_for(hire: Hire, order: Order) -> list[str]:
    """The model's weapons that this item could go to, if it is for only one."""
    items = [
        item
        for item in order.items
        if item.ammunition or (item.weapon_rules and item.fits.startswith("one"))
    ]
    weapons = printed.profile(hire.card).weapons
    return list(dict.fromkeys(w.name for w in weapons if any(takes(w, item, "") for item in items)))


class Workbench:
    def __init__(self, crew: Crew, judge: Judge) -> None:
        self.crew, self._library, self._offers = crew, judge.library, judge.offers
        self.verdict = self._offers.verdict(crew)
        # A deck is illegal until its last card, and that should not stop the hiring.
        self._deckless = replace(crew, deck=None, since=Since())

    def candidates(self, words: str, owned: Miniatures) -> tuple[list[Candidate], int]:
        """Those that fit the words, or else the crew's own people, and how many more there are.

        All that can be hired come before any that cannot.
        """
        cards = search(self._library.characters, words) if words.strip() else self._own_people()
        cards = list(filter(owned.allows, cards))
        verdict = self._offers.verdict(self._deckless)
        judged = cache(lambda place: self._candidate(cards[place], set(verdict.problems)))
        might_join = Prospects(verdict).might_join
        places = range(len(cards))
        hirable = (n for n in places if might_join(cards[n]) and not judged(n).objection)
        shown = list(dict.fromkeys([*islice(hirable, MOST_SHOWN), *places]))[:MOST_SHOWN]
        return list(map(judged, shown)), len(cards) - len(shown)

    def _candidate(self, card: Character, known: set[Problem]) -> Candidate:
        larger = replace(self._deckless, models=(*self.crew.models, Hire(card)))
        larger = links.completed(larger, self._library)
        verdict = self._offers.verdict(larger)
        new = [problem for problem in verdict.problems if problem not in known]
        linked = tuple(self._library.linked_with(card))
        if any(hire.card == card for hire in self.crew.models):
            for problem in forming.repeats(verdict.lineup):
                if problem in new:
                    return Candidate(card, str(problem), linked, all_hired=True)
        return Candidate(card, str(new[0]) if new else "", linked)

    def purchases(self, place: int) -> list[Offer]:
        offers = self._offers.purchases(self._deckless, place)
        return [Offer(offer.label, replace(offer.crew, deck=self.crew.deck)) for offer in offers]

    def objectives(self) -> list[Offer]:
        """The crew's own cards first."""
        offers = self._offers.objectives(self.crew)
        return sorted(offers, key=lambda offer: offer.label.endswith(", general"))

    def changed(self, form: Form) -> Crew:
        """A button's name says what to do, and its value with what."""
        crew = self.crew
        match form:
            case {"hire": card}:
                if len(crew.models) == MOST_MODELS:
                    raise Unusable(f"A crew has {MOST_MODELS} models at most.")
                return replace(crew, models=(*crew.models, Hire(self._library.character(card))))
            case {"objective": label}:
                return _taken(self.objectives(), label)
            case {"drop": number}:
                deck = crew.deck or ()
                return replace(crew, deck=_without(deck, _place(number, deck)) or None)
            case {"model": number}:
                return self._model_changed(_place(number, crew.models), form)
        return with_terms(crew, form)

    def _model_changed(self, place: int, form: Form) -> Crew:
        crew, hire = self.crew, self.crew.models[place]
        match form:
            case {"buy": label}:
                return _taken(self.purchases(place), label)
            case {"lead": affiliation}:
                chosen = affiliation if affiliation in hire.card.affiliations else ""
                return replace(crew, boss=place, affiliation=chosen)
            case {"dismiss": _}:
                leaving = links.hired_together(crew, place, self._library)
                lineup = self.verdict.lineup
                if any(lineup.members[gone] is lineup.boss for gone in leaving):
                    crew = replace(crew, affiliation="")  # the next Boss brings its own
                for gone in reversed(leaving):
                    crew = _dismissed(crew, gone)
                return crew
            case {"fit": choice}:
                hire = _fitted(hire, *choice.partition(" ")[::2])
            case {"rank": rank}:
                hire = replace(hire, rank=crew_file.rank_named(rank))
            case {"sell": number}:
                kept = _without(hire.equipment, _place(number, hire.equipment))
                hire = replace(hire, equipment=kept)
            case {"downgrade": number}:
                hire = replace(
                    hire, upgrades=_without(hire.upgrades, _place(number, hire.upgrades))
                )
        return replace(crew, models=(*crew.models[:place], hire, *crew.models[place + 1 :]))

    def _own_people(self) -> list[Character]:
        lineup = self.verdict.lineup
        own = lineup.affiliation
        welcome = {own} if lineup.charter.own_models_only else {own, ANY_CREW}
        cards = [
            card
            for card in self._library.characters
            if welcome & set(card.affiliations) and (self.crew.eternal or not card.eternal)
            if links.is_for_hire(card)
        ]
        return sorted(cards, key=lambda c: (own not in c.affiliations, LEADER in c.ranks, c.alias))


def _dismissed(crew: Crew, place: int) -> Crew:
    if len(crew.models) == 1:
        raise Unusable("A crew needs at least one model.", "Hire another first.")
    models = _without(crew.models, place)
    if crew.boss is None or crew.boss == place:
        return replace(crew, models=models, boss=None)
    return replace(crew, models=models, boss=crew.boss - (crew.boss > place))


def _fitted(hire: Hire, number: str, weapon: str) -> Hire:
    place = _place(number, hire.equipment)
    order, orders = hire.equipment[place], list(hire.equipment)
    if weapon not in weapons_for(hire, order):
        raise Unusable(f"{order.items[0].name} does not fit {weapon!r:.80}.")
    orders[place] = replace(order, weapon=weapon)
    return replace(hire, equipment=tuple(orders))


def _taken(offers: list[Offer], label: str) -> Crew:
    for offer in offers:
        if offer.label == label:
            return offer.crew
    raise Unusable(f"This crew cannot take {label!r:.80} now.")


def _place(number: str, among: tuple[object, ...]) -> int:
    return whole_number(number, "The place in the list", 0, len(among) - 1)


def _without(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]
