"""A crew from a list as people and crew builders write one. docs/crews.md shows what is read.

`pasted_lines` sorts the lines. Here their cards are hired, and then the list is held to its own
totals, so that a model which was misread or left out does not go unseen.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace

from batbox.cards.library import Library
from batbox.cards.model import Character, Objective
from batbox.cards.names import is_among, matching
from batbox.compendium.book import folded
from batbox.crews.crew import LONGEST_NAME, MOST_MODELS, STANDARD_REPUTATION, Crew, Hire, Pick
from batbox.crews.files import pasted_cards, pasted_figures, tables
from batbox.crews.files.pasted_entries import Entry, Kind
from batbox.crews.files.pasted_figures import Claim, Unit
from batbox.crews.files.pasted_lines import Aside, Line, listing_in
from batbox.crews.files.pasted_names import AllNames
from batbox.crews.legality import deck, links
from batbox.crews.legality.check import judged
from batbox.errors import Unusable
from batbox.validation import Mistakes

_OF_A_CREW = r" +(?:crew|gang|list|team|band|army|roster)\b"  # "Joker gang" names no model


def crew_in(
    text: str, file: str, library: Library, reputation: int | None = None
) -> tuple[Crew, list[str]]:
    """The crew, and a note on whatever was not read as a card. `reputation` outranks the list's."""
    return _Importer(text, file, library).crew(reputation)


@dataclass
class _Hired:
    """The models of one line, which are all alike."""

    hire: Hire
    count: int
    entry: Entry


class _Importer:
    def __init__(self, text: str, file: str, library: Library) -> None:
        self._file, self._library, self._names = file, library, AllNames(library)
        self._listing = listing_in(text, file, library, self._names)
        self._hired: list[_Hired] = []
        self._deck: Counter[tuple[Objective, ...]] = Counter()
        self._own_prices: Counter[Unit] = Counter()  # the sums, at whatever costs the list gives
        self._models_alone: Counter[Unit] = Counter()  # as a spreadsheet adds up a column
        self._notes: list[str] = []

    def crew(self, reputation: int | None) -> tuple[Crew, list[str]]:
        listing, mistakes = self._listing, Mistakes()
        self._drop_numbering()
        for line in listing.lines:
            mistakes.noting(line.place, self._take, line)
        mistakes.raise_any()
        crew = self._assembled()
        for aside in listing.asides:
            mistakes.noting(aside.place, self._check_aside, aside, crew)
        mistakes.raise_any()
        if not crew.models:
            raise Unusable(f"{self._file} names no model.", "Write one alias on each line.")
        crew = self._held_to_its_figures(replace(crew, name=self._name()), reputation)
        return crew, list(dict.fromkeys(self._notes))

    def _drop_numbering(self) -> None:
        """Bare numbers that go 1, 2, 3 down the list are not counts, if they cannot be."""
        led = [ln for ln in self._listing.lines if ln.entry.kind is Kind.MODEL and ln.entry.lead]
        leads = [line.entry.lead or 0 for line in led]
        if len(leads) < 2 or leads != list(range(leads[0], leads[0] + len(leads))) or leads[0] > 2:
            return
        repeated = [line.entry for line in led if line.entry.lead != 1]
        if all(map(self._may_be_hired_twice, repeated)):
            problem = f"{led[1].place}: the {leads[1]} could be a count or the line's number."
            raise Unusable(problem, "Write a count as 2x, and a line's number as 2. with a stop.")
        for line in self._listing.lines:
            line.entry.lead = None if line.entry.kind is Kind.MODEL else line.entry.lead

    def _may_be_hired_twice(self, entry: Entry) -> bool:
        cards = matching(self._library.characters, entry.id or entry.name)
        twins = Crew("", tuple(Hire(card) for card in cards[:1] * 2))
        problems = judged(twins, self._library).problems
        return entry.count is None and all(p.rule not in ("Name", "Alias") for p in problems)

    def _take(self, line: Line) -> None:
        entry = line.entry
        if entry.kind is Kind.OBJECTIVE:
            cards = pasted_cards.objectives_for(entry, self._library)
            self._deck[cards] += _count(entry)
            tables.check_deck(len(self._deck), self._deck[cards])
        elif entry.kind is Kind.MODEL:
            self._hire(entry)
        else:
            self._buy(self._buyer(line), [entry, *entry.purchases])
        remarks = [remark for card in (entry, *entry.purchases) for remark in card.remarks]
        self._listing.asides += [Aside(line.place, remark) for remark in remarks]

    def _hire(self, entry: Entry) -> None:
        hire = pasted_cards.hire_for(entry, self._library)
        card = hire.card
        if entry.lead == card.reputation > 1:  # the cost is in front
            entry.lead = None
        hired = _Hired(hire, _count(entry), entry)
        if sum(each.count for each in self._hired) + hired.count > MOST_MODELS:
            raise Unusable(f"a crew has {MOST_MODELS} models at most.")
        self._hired.append(hired)
        for unit, stated, printed in (
            (Unit.REP, entry.reputation, card.reputation),
            (Unit.FUNDING, entry.funding, card.funding),
        ):
            cost = _sum_of(stated, printed, hired.count)
            self._own_prices[unit] += cost
            if stated is not None:
                self._models_alone[unit] += cost
            if stated not in (None, printed, printed * hired.count) and not entry.purchases:
                real = unit.value.format(printed)
                self._notes.append(f"{card.alias} costs {real}; the list says {stated}.")
        if not (entry.id or card in matching(self._library.characters, entry.name)):
            self._notes.append(f"Took {entry.name!r} for {card.alias}, by what stands beside it.")
        self._buy(hired, entry.purchases)

    def _buyer(self, line: Line) -> _Hired:
        """The model above an item, unless a remark names another."""
        entry = line.entry
        if not self._hired:
            raise Unusable(f"{entry.name} has no model above it.", "Put it under its buyer.")
        for remark in entry.remarks:
            named = [h for h in self._hired if is_among(h.hire.card, [remark.removeprefix("for ")])]
            if len(named) == 1:
                entry.remarks.remove(remark)
                return named[0]
        if line.is_plain:
            self._notes.append(f"Gave {entry.name} to {self._hired[-1].hire.card.alias}, above it.")
        return self._hired[-1]

    def _buy(self, buyer: _Hired, entries: list[Entry]) -> None:
        for entry in entries:
            count = _count(entry)
            bought = sum(h.count * len((*h.hire.equipment, *h.hire.upgrades)) for h in self._hired)
            tables.check_purchases(bought + count * buyer.count)
            buyer.hire = pasted_cards.with_purchase(buyer.hire, entry, count, self._library)
            card = matching(self._names.purchases.cards, entry.id or entry.name)[0]
            count *= buyer.count
            self._own_prices[Unit.REP] += _sum_of(entry.reputation, card.reputation, count)
            self._own_prices[Unit.FUNDING] += _sum_of(entry.funding, card.funding, count)
            if buyer.count > 1:
                each = f"each of the {buyer.count} of {buyer.hire.card.alias}"
                self._notes.append(f"Gave {entry.name} to {each}.")

    def _assembled(self) -> Crew:
        listing, models, bosses = self._listing, list[Hire](), list[Character]()
        for hired in self._hired:
            bosses += [hired.hire.card] * ("boss" in hired.entry.roles)
            models += [] if self._is_not_hired(hired) else [hired.hire] * hired.count
        if any(boss != bosses[0] for boss in bosses):
            both = " and ".join(dict.fromkeys(boss.alias for boss in bosses))
            raise Unusable(f"{self._file} has {both} for its Boss.", "Keep one.")
        cards = [hire.card for hire in models]
        of_banner = any(listing.banner in card.affiliations for card in cards)
        picks = tuple(Pick(cards, copies) for cards, copies in self._deck.items())
        crew = Crew(
            name="",
            models=tuple(models),
            boss=next((cards.index(boss) for boss in bosses if boss in cards), None),
            affiliation=listing.affiliation or listing.banner * of_banner,
            eternal=listing.eternal,
            deck=picks if picks or listing.empty_deck else None,
            deck_size=listing.deck_size,
        )
        return links.completed(crew, self._library)

    def _is_not_hired(self, hired: _Hired) -> bool:
        """A list may name its Boss again, or the other profiles that it lays out on the table."""
        card = hired.hire.card
        others = [other for other in self._hired if other is not hired]
        again = any(o.hire.card == card and not o.entry.is_announced for o in others)
        if again and hired.entry.is_announced and hired.hire == Hire(card):
            return True
        if any(card in links.kept_aside(other.hire.card, self._library) for other in others):
            self._notes.append(f"{card.alias} comes with another model, and is not hired too.")
            return True
        return False

    def _check_aside(self, aside: Aside, crew: Crew) -> None:
        """A title or a remark may speak of the crew's own cards, but of no other."""
        names, listed = self._names, [hired.hire.card for hired in self._hired]
        for name in names.models.within(aside.text):
            is_listed = any(is_among(card, [name]) for card in listed)
            if not (is_listed or re.search(re.escape(name) + _OF_A_CREW, aside.text, re.I)):
                fix = "Give each model a line of its own, with any remark after a dash."
                fix += " If this is the crew's name, write Name: before it." * aside.is_title
                raise Unusable(f"{aside.text!r} could name {name}, who is not listed.", fix)
        if aside.is_title:
            return
        bought = [item for hire in crew.models for order in hire.equipment for item in order.items]
        owned = [*bought, *(u for hire in crew.models for u in hire.upgrades), *sum(self._deck, ())]
        for name in (*names.purchases.within(aside.text), names.objectives.at(aside.text)):
            if name and not any(is_among(card, [name]) for card in (*owned, *listed)):
                problem = f"{aside.text!r} could name {name}, which is not listed."
                raise Unusable(problem, "Put an item after a +, or take its name out.")

    def _name(self) -> str:
        """The first title, if the list does not say. Every other aside gets its note."""
        listing, asides = self._listing, list(self._listing.asides)
        titles = [a for a in asides if a.is_title and folded(a.text)]
        name = listing.name
        if not name and (titles or listing.banner or listing.affiliation):
            name = titles[0].text if titles else listing.banner or listing.affiliation
            asides = [aside for aside in asides if aside not in titles[:1]]
            self._notes.insert(0, f"Took {name!r} for the crew's name.")
        self._notes += [f"Skipped {aside.text!r}, as a remark." for aside in asides if aside.text]
        return name[:LONGEST_NAME]

    def _held_to_its_figures(self, crew: Crew, reputation: int | None) -> Crew:
        figures, prices = self._listing.figures, self._own_prices
        verdict = judged(crew, self._library)
        sums = {
            Unit.MODELS: (len(crew.models), sum(hired.count for hired in self._hired)),
            Unit.CARDS: (self._deck.total(), deck.held(verdict.lineup)),
            Unit.REP: (verdict.reputation, prices[Unit.REP]),
            Unit.FUNDING: (verdict.funding_spent, prices[Unit.FUNDING]),
        }
        for unit, (ours, fair) in sums.items():
            bare = self._models_alone.get(unit, fair)
            self._notes += pasted_figures.compare(figures, unit, ours, [fair, bare])
        limit = reputation or pasted_figures.limit_of(figures, sums[Unit.REP], verdict.reputation)
        if not limit:
            usual = f"so it is {STANDARD_REPUTATION}; --reputation sets another"
            self._notes.append(f"The list states no limit, {usual}. A list can say Limit: 450.")
        crew = replace(crew, reputation=limit or STANDARD_REPUTATION)
        for figure in figures:
            if (figure.unit, figure.claim) == (Unit.FUNDING, Claim.LIMIT):
                stash = judged(crew, self._library).funding_limit
                differs = f"The list allows {figure}, but this crew has ${stash}."
                self._notes += [differs] * (stash != figure.amount)
                break
        return crew


def _sum_of(stated: int | None, printed: int, count: int) -> int:
    """A stated cost is for one, unless it is just what they all cost."""
    return printed * count if stated is None or stated == printed * count else stated * count


def _count(entry: Entry) -> int:
    if entry.lead is not None and entry.count is None:
        entry.counted(entry.lead)
    return entry.count or 1
