"""What a legal crew can take on next, and still be legal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from batbox.cards.library import STARTER, Library
from batbox.cards.model import Character
from batbox.cards.names import is_among
from batbox.crews.crew import LEADER, SIDEKICK, Crew, Hire, Order, Pick
from batbox.crews.edition import book_of, edition_of
from batbox.crews.legality import deck, forming, links
from batbox.crews.legality.check import Verdict, check
from batbox.crews.legality.members import Reader


@dataclass(frozen=True)
class Offer:
    label: str
    crew: Crew  # once it is taken


class Offers:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._readers: dict[str, Reader] = {}

    def verdict(self, crew: Crew) -> Verdict:
        if (edition := edition_of(crew, self._library)) not in self._readers:
            self._readers[edition] = Reader(book_of(crew, self._library), self._library)
        return check(crew, self._library, self._readers[edition])

    def bosses(self, crew: Crew) -> Iterator[Offer]:
        """For a crew with no model yet. A card with several affiliations is offered for each."""
        for card in self._library.characters:
            alone = self.hiring(replace(crew, boss=0), card)
            lineup = self.verdict(alone).lineup
            leads = lineup.by_the_app and (card.may_lead or card.must_lead or card.postings)
            if lineup.members[0].rank in (LEADER, SIDEKICK) or leads:
                for name in lineup.members[0].affiliations:
                    if self.verdict(led := replace(alone, affiliation=name)).legal:
                        yield Offer(f"{_label(card)}{self._company(crew, led)}, {name}", led)

    def models(self, crew: Crew) -> Iterator[Offer]:
        for card in self._library.characters:
            if crew.eternal or not card.eternal:
                larger = self.hiring(crew, card)
                if self.verdict(larger).legal:
                    yield Offer(_label(card) + self._company(crew, larger), larger)

    def purchases(self, crew: Crew, place: int) -> Iterator[Offer]:
        """Upgrades and equipment for one model, at what they would cost this crew."""
        hire, now, library = crew.models[place], self.verdict(crew), self._library
        hires = [
            (upgrade.name, replace(hire, upgrades=(*hire.upgrades, upgrade)))
            for upgrade in library.upgrades
            if is_among(upgrade, hire.card.upgrades) and upgrade not in hire.upgrades
        ]
        borrows = any(term.clause.borrows for term in now.lineup.terms)
        stock = library.equipment if borrows else library.equipment_for(now.lineup.affiliation)
        for name in dict.fromkeys(item.name for item in stock):
            order = Order(tuple(item for item in library.equipment if item.name == name))
            hires.append((name, replace(hire, equipment=(*hire.equipment, order))))
        for name, equipped in hires:
            models = (*crew.models[:place], equipped, *crew.models[place + 1 :])
            then = self.verdict(richer := replace(crew, models=models))
            if then.legal:
                cost = then.reputation - now.reputation, then.funding_spent - now.funding_spent
                yield Offer(f"{name}, {price(*cost)}", richer)

    def objectives(self, crew: Crew) -> Iterator[Offer]:
        """Cards that keep the deck within its size, and general and single cards within half."""
        lineup = self.verdict(crew).lineup
        held, size = [card for card, _ in deck.cards(lineup)], deck.size(lineup)
        limited = deck.limits_singles(lineup)
        practising = any(hire.card.pack == STARTER for hire in crew.models)
        for card in self._library.objectives:
            if card.pack == STARTER and not practising:  # its cards are no part of the real game
                continue
            if deck.refusal(lineup, card) or any(card.name == other.name for other in held):
                continue
            total, general, singles = deck.tally(lineup, [(c, c.copies) for c in (*held, card)])
            if total <= size and 2 * max(general, singles * limited) <= size:
                kind = "character card" if card.characters else card.affiliation or "general"
                picks = (*(crew.deck or ()), Pick((card,), card.copies))
                yield Offer(f"{card.name} x{card.copies}, {kind}", replace(crew, deck=picks))

    def hiring(self, crew: Crew, card: Character) -> Crew:
        """With this model, and any that must come along."""
        models = [*crew.models, Hire(card)]
        lineup = self.verdict(replace(crew, models=tuple(models))).lineup
        for term in lineup.terms:
            if term.bearer is lineup.members[-1] and term.clause.brings:
                along = forming.companions(lineup, term)[: term.clause.count]
                models += [other.hire for other in along if other.hire not in crew.models]
        return links.completed(replace(crew, models=tuple(models)), self._library)

    def _company(self, crew: Crew, larger: Crew) -> str:
        """Whom the first new model brings, to deploy or to keep aside."""
        first, *along = (hire.card for hire in larger.models[len(crew.models) :])
        along += links.kept_aside(first, self._library)
        return f", with {forming.listed(card.alias for card in along)}" if along else ""


def price(reputation: int, funding: int) -> str:
    parts = [f"{reputation} Rep"] * bool(reputation) + [f"${funding}"] * bool(funding)
    return " + ".join(parts) or "free"


def _label(card: Character) -> str:
    name = [card.name] * (card.name not in ("Unknown", card.alias))
    parts = [card.alias, *name, "/".join(card.ranks), price(card.reputation, card.funding)]
    return ", ".join(filter(None, parts))
