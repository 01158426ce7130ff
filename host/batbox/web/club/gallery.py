"""Which cards have a picture in the data folder, and the address at which a page finds it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from batbox.cards import pictures
from batbox.cards.library import Library
from batbox.cards.model import Card, Character, Objective, Pictures
from batbox.cards.saved_cards import OFFICIAL
from batbox.crews.packing import profiles
from batbox.crews.packing.printed import SKILLS
from batbox.errors import BatboxError
from batbox.web.club.judge import judge

ROUTE = "/pictures"
_PRINTED = (*SKILLS, "ranks", "affiliations")

Found = TypeVar("Found", bound=Card)


class Gallery:
    """Each method gives "" for a card that has no picture, or that cannot be told from another."""

    def __init__(self, library: Library | None = None) -> None:
        self._characters = library.characters if library else []
        self._objectives = library.objectives if library else []
        self._pictures = (library and pictures_of(library)) or Pictures()

    def of(self, card: Card) -> str:
        kinds = {Character: self._pictures.characters, Objective: self._pictures.objectives}
        addresses: Mapping[int, str] = kinds.get(type(card), {})
        address = addresses.get(card.id) if isinstance(card.id, int) else None
        name = address and pictures.file_of(address)
        return f"{ROUTE}/{name}" if name else ""

    def of_model(self, profile: profiles.Profile) -> str:
        """Where a game has not kept the card's id, namesakes are told apart by what they print."""

        def likeness(card: Character) -> tuple[bool, int]:
            printed = {trait.name for trait in card.traits} | {w.name for w in card.weapons}
            played = {*profile.traits, *(weapon.name for weapon in profile.weapons)}
            alike = sum(getattr(card, field) == getattr(profile, field) for field in _PRINTED)
            return card.reputation == profile.reputation, alike - len(printed ^ played)

        named = [c for c in self._characters if (c.alias, c.name) == (profile.alias, profile.name)]
        known = [card for card in self._characters if card.id == profile.id]
        return self._of_likeliest(known or named, likeness)

    def of_objective(self, played: profiles.Objective, models: Sequence[profiles.Profile]) -> str:
        """`models` are those of the crew whose card it is."""
        hired = {(model.alias, model.name, model.reputation) for model in models}

        def likeness(card: Objective) -> tuple[bool, int]:
            owners = [c for c in self._characters if c.id in card.characters]
            is_theirs = not owners or any((c.alias, c.name, c.reputation) in hired for c in owners)
            return is_theirs, card.copies == played.copies

        return self._of_likeliest([c for c in self._objectives if c.name == played.name], likeness)

    def _of_likeliest(
        self, cards: list[Found], likeness: Callable[[Found], tuple[bool, int]]
    ) -> str:
        if cards[1:]:
            best = max(map(likeness, cards))
            cards = [card for card in cards if likeness(card) == best]
        found = set(map(self.of, cards))
        return found.pop() if len(found) == 1 else ""


def gallery() -> Gallery:
    """It never raises: a page can do without pictures."""
    with suppress(OSError, BatboxError):
        if pictures.place().is_dir():  # or else there is no need to load the cards
            return Gallery(judge().library)
    return Gallery()


def pictures_of(library: Library) -> Pictures | None:
    """None unless the app's file has been imported, by a release that keeps their addresses."""
    return next((pack.pictures for pack in library.packs if pack.name == OFFICIAL), None)
