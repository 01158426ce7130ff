"""Every card on this laptop, and finding one by its id, name or alias."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from batbox import spelling
from batbox.cards import corrections, items, model, pack_files, saved_cards
from batbox.cards.model import Card, Character, Equipment, Pack, Reference, Trait
from batbox.cards.names import Found, answers_to, is_among, matching
from batbox.compendium.book import Rule, folded
from batbox.errors import Unusable

RULEBOOK, STARTER = "rulebook", "starter"
BUNDLED = (RULEBOOK, STARTER)
_MOST_LISTED = 12
_NEAR_ENOUGH = 75  # as a `spelling.likeness`


class UnknownCard(Unusable):
    pass


class AmbiguousCard(Unusable):
    def __init__(self, reference: Reference, candidates: Sequence[Card]) -> None:
        lines = [f"  {describe(card)}" for card in candidates[:_MOST_LISTED]]
        if len(candidates) > _MOST_LISTED:
            lines.append(f"  and {len(candidates) - _MOST_LISTED} more")
        problem = "\n".join([f"{reference!r} could be any of {len(candidates)} cards:", *lines])
        super().__init__(problem, "Give the id of the one that you mean.")
        self.candidates = candidates


class Library:
    def __init__(self, packs: Iterable[Pack]) -> None:
        """A later pack's card replaces an earlier one with the same number for its id."""
        self.packs = items.reviewed(list(packs))
        imported = next((pack for pack in self.packs if pack.name == saved_cards.OFFICIAL), None)
        self._has_import = imported is not None
        if imported:
            self.packs = corrections.applied(self.packs, imported)
        self.affiliations: list[model.Affiliation] = self._gathered("affiliations")
        self.characters: list[Character] = self._gathered("characters")
        self.weapons: list[model.Weapon] = self._gathered("weapons")
        self.upgrades: list[model.Upgrade] = self._gathered("upgrades")
        self.objectives: list[model.Objective] = self._gathered("objectives")
        self.events: list[model.Event] = self._gathered("events")
        self.encounters: list[model.Encounter] = self._gathered("encounters")
        self.texts: list[model.RuleText] = self._gathered("texts")
        self.equipment: list[Equipment] = self._gathered("equipment")
        self._linked: dict[tuple[Reference, ...], list[Character]] = {}
        self._among: dict[tuple[Reference, ...], list[Character]] = {}
        self._retire_bundled_cards()

    @classmethod
    def load(cls) -> "Library":
        """The bundled packs, then the imported one, then the player's own."""
        return cls([*map(pack_files.bundled, BUNDLED), *saved_cards.packs()])

    def character(self, reference: Reference) -> Character:
        return find(self.characters, reference, "character")

    def is_imported(self, card: Card) -> bool:
        """Corrected or not: a correction puts a card in the player's pack, but keeps its number."""
        return card.pack == saved_cards.OFFICIAL or (self._has_import and isinstance(card.id, int))

    def linked_with(self, card: Character) -> list[Character]:
        """The characters that are hired with this one."""
        if card.linked not in self._linked:  # a check asks often, and each name is a search
            found = (matching(self.characters, name)[:1] for name in card.linked)
            self._linked[card.linked] = list(chain.from_iterable(found))
        return self._linked[card.linked]

    def among(self, references: tuple[Reference, ...]) -> list[Character]:
        """The characters that another card's list points to."""
        if references not in self._among:
            self._among[references] = [c for c in self.characters if is_among(c, references)]
        return self._among[references]

    def bringing(self, card: Character) -> list[Character]:
        """The characters that this one is hired with."""
        owners = [other for other in self.characters if other.linked] if card.link else []
        return [owner for owner in owners if card in self.linked_with(owner)]

    def equipment_for(self, affiliation: str) -> list[Equipment]:
        """A crew's list, with the items that are on every list."""
        crew = folded(affiliation)
        return [
            item
            for item in self.equipment
            if not item.affiliations or crew in map(folded, item.affiliations)
        ]

    def text_of(self, trait: Trait) -> model.RuleText | None:
        """The imported wording of a trait or weapon rule, if it came with one."""
        return self._texts_by_id.get(trait.id) if trait.id is not None else None

    def rules(self) -> list[Rule]:
        """What the packs declare for themselves, to lay over a Compendium."""
        return [rule for pack in self.packs for rule in pack_files.rules_of(pack)]

    @cached_property
    def _texts_by_id(self) -> dict[Reference, model.RuleText]:
        return {text.id: text for text in self.texts}

    def _gathered(self, plural: str) -> list[Found]:
        cards: dict[object, Found] = {}
        for pack in self.packs:
            for card in getattr(pack, plural):
                cards[card.id if isinstance(card.id, int) else (pack.name, card.id)] = card
        return list(cards.values())

    def _retire_bundled_cards(self) -> None:
        """The app's cards are newer than the book's, so they outrank them."""
        imported = [item for item in self.equipment if self.is_imported(item)]
        crews = {folded(crew) for item in imported for crew in item.affiliations}
        self.equipment = [
            item
            for item in self.equipment
            if item.pack != RULEBOOK or crews.isdisjoint(map(folded, item.affiliations))
        ]
        self.affiliations = self._without_examples(self.affiliations)
        self.objectives = self._without_examples(self.objectives)
        self.characters = self._without_examples(self.characters)

    def _without_examples(self, cards: list[Found]) -> list[Found]:
        imported = {card.title for card in cards if self.is_imported(card)}
        return [card for card in cards if card.pack != RULEBOOK or card.title not in imported]


def find(cards: Sequence[Found], reference: Reference, what: str = "card") -> Found:
    """The one card that is meant. It never guesses: it raises `UnknownCard` or `AmbiguousCard`."""
    found = matching(cards, reference)
    if len(found) == 1:
        return found[0]
    if found:
        raise AmbiguousCard(reference, found)
    bare = re.sub(r"(?i)^the |\(.*", "", str(reference)).strip()  # of "The Joker (boss)"
    alike = search(cards, str(reference)) or (search(cards, bare) if bare else [])
    near = [card.title for card in alike]
    fix = spelling.did_you_mean(near) or "Try `batbox cards search`."
    if not any(card.pack == saved_cards.OFFICIAL for card in cards):
        fix += " Real cards come from the page Cards, or `batbox cards import`."
    raise UnknownCard(f"There is no {what} {reference!r}.", fix)


def search(cards: Sequence[Found], words: str) -> list[Found]:
    """Cards with a name that holds these words; failing that, those spelled like them."""
    parts = [part for part in map(folded, words.split()) if part]
    if not parts:
        return []
    names = [folded(" ".join(card.names)) for card in cards]
    found = [c for c, name in zip(cards, names, strict=True) if all(p in name for p in parts)]
    if found:
        return sorted(found, key=lambda card: (not answers_to(card, words), card.title))

    def likeness(card: Card) -> float:
        spellings = [part for name in card.names for part in (name, *name.split())]
        return max(spelling.likeness("".join(parts), folded(each)) for each in spellings)

    scored = sorted(((likeness(card), card) for card in cards), key=lambda pair: -pair[0])
    return [card for score, card in scored if score >= _NEAR_ENOUGH]


def handle(card: Card) -> str:
    """What a player can type to mean this card and no other of its kind."""
    return str(card.id) if isinstance(card.id, int) else f"{card.pack}:{card.id}"


def describe(card: Card) -> str:
    """One line that tells a card from its namesakes."""
    if isinstance(card, Character):
        details = [card.name, "/".join(card.ranks), f"{card.reputation} Rep"]
        details += ["Eternal"] * card.eternal + ["with linked cards"] * bool(card.linked)
    elif isinstance(card, Equipment):
        details = ["equipment", *card.affiliations, f"${card.funding}"]
    elif isinstance(card, model.Objective):
        details = ["objective", card.affiliation]
    else:
        details = [type(card).__name__.lower()]
    return f"{handle(card)}: {', '.join(filter(None, (card.title, *details)))}"
