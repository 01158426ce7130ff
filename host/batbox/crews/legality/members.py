"""A hired model, and what its traits have to say about the crew."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from batbox.cards.library import Library
from batbox.cards.model import Character, Equipment, Trait
from batbox.cards.names import key
from batbox.compendium.book import Compendium, Rule, UnknownRule
from batbox.crews.crew import Hire
from batbox.crews.edition import Wording
from batbox.crews.legality import hiring
from batbox.crews.legality.hiring import Clause

Held = tuple[Rule, int | str]  # a trait and its value
_MOST_GRANTED = 100  # a trait may grant itself with an ever longer value


class Reader:
    """Cards' traits as one Compendium has them. It remembers, since a search asks often."""

    def __init__(self, book: Compendium, library: Library) -> None:
        self.book = book
        self.wording = Wording(book, library)
        self._held: dict[str, list[Held]] = {}
        self._clauses: dict[str, tuple[Clause, ...]] = {}
        self.companions: dict[tuple[str, ...], list[Member]] = {}  # for `forming.companions`
        self.of_anyone = [
            (rule, clause)
            for rule in book.rules
            if "hiring" in rule.declared
            for clause in self.clauses(rule)
            if clause.anyone
        ]

    def held(self, traits: Iterable[Trait]) -> list[Held]:
        """With those that they grant. One that the book lacks has no say in hiring."""
        return [held for trait in traits for held in self._read(self.wording.of(trait))]

    def _read(self, text: str) -> list[Held]:
        if text not in self._held:
            found = self._held[text] = []
            try:
                found.append(self.book.read(text, ("trait",)))
                for rule, value in found:  # grows as it goes
                    if len(found) < _MOST_GRANTED:
                        found += [h for h in self.book.granted(rule, value) if h not in found]
            except UnknownRule:
                pass
        return self._held[text]

    def clauses(self, rule: Rule) -> tuple[Clause, ...]:
        if rule.short not in self._clauses:
            self._clauses[rule.short] = hiring.clauses(rule)
        return self._clauses[rule.short]


@dataclass(frozen=True)
class Bought:
    item: Equipment
    funding: int  # as paid
    weapon: str = ""
    borrowed: bool = False  # from another crew's list
    broken: bool = False


@dataclass(eq=False)
class Member:
    hire: Hire
    rank: str  # as hired; a few cards have none
    traits: list[Held]
    affiliations: tuple[str, ...]
    ranks: tuple[str, ...]  # that its card gives it in this crew
    equipment: list[Bought] = field(default_factory=list)
    admitted_by: "Term | None" = None  # the trait that let it in from outside the affiliation

    @property
    def card(self) -> Character:
        return self.hire.card

    def __str__(self) -> str:
        return self.card.alias

    def has(self, traits: Iterable[str]) -> bool:
        names = {key(title(rule, v)) for rule, value in self.traits for v in (0, value)}
        return not names.isdisjoint(map(key, traits))

    def prints(self, traits: Iterable[Trait]) -> bool:
        """Whether its card or equipment lists one of these, whatever their texts now say."""
        listed = [*self.card.traits, *(t for bought in self.equipment for t in bought.item.traits)]
        return any(trait.is_among(listed) for trait in traits)

    def belongs_to(self, crews: Iterable[str]) -> bool:
        return not set(map(key, self.affiliations)).isdisjoint(map(key, crews))


@dataclass(frozen=True)
class Term:
    """One clause of one model's trait."""

    bearer: Member
    rule: Rule
    value: int | str
    clause: Clause

    @property
    def title(self) -> str:
        return title(self.rule, self.value)

    @property
    def copies(self) -> int:
        """How often the bearer's card may be hired."""
        if isinstance(self.clause.copies, int):
            return self.clause.copies
        most = self.value or self.rule.declared.get("default", 1)
        return most if isinstance(most, int) else 1

    def words(self, written: hiring.Words) -> list[str]:
        return hiring.words(written, self.value)


def title(rule: Rule, value: int | str) -> str:
    return f"{rule.short} ({value})" if value else rule.short


def adds_up(rule: Rule) -> bool:
    """Whether a second of this trait is worth anything."""
    return "stacks" in rule.declared or "Dose" in rule.declared.get("tags", ())
