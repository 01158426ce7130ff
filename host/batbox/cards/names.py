"""Whether a name means a card. Players, cards and traits each name one more or less loosely."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import Protocol, TypeVar

from batbox.cards.model import Card, Reference
from batbox.compendium.book import folded

Found = TypeVar("Found", bound=Card)


class By(Enum):
    """How loosely a name is taken. Case, accents, spacing and punctuation never count."""

    TITLE = auto()  # "Bane (Rebirth)" is only the card with that whole alias
    NAME = auto()  # "Bane" is every edition, and "Bruce Wayne" is every Batman
    LOOSE_NAME = auto()  # "Penguin" is also The Penguin, and "Thugs" a Thug
    PART = auto()  # "Maroni" is also Sal Maroni, and "Talia" is Talia Al Ghul, as traits have it


class Named(Protocol):
    @property
    def names(self) -> tuple[str, ...]:
        """Its title, then for a model its person's name, and whatever else it goes by."""


def answers_to(card: Named, name: str, by: By = By.NAME) -> bool:
    return _spelt(name, by) in _spellings(card.names, by)


def is_meant_by_a_trait(card: Named, name: str, by_the_app: bool) -> bool:
    """For hiring and play alike. The app has an Explosive Penguin, which is not The Penguin."""
    return answers_to(card, name, By.LOOSE_NAME if by_the_app and name[:4] == "The " else By.PART)


def is_among(card: Card, references: Sequence[Reference], by: By = By.NAME) -> bool:
    """Whether another card's list of ids, names and aliases points to this one."""
    return card.id in references or any(
        isinstance(name, str) and answers_to(card, name, by) for name in references
    )


def matching(cards: Sequence[Found], reference: Reference) -> list[Found]:
    """What a player means: by number or PACK:ID; else by whole title; else by any name or id."""
    text = str(reference).strip()
    if exact := [card for card in cards if f"{card.pack}:{card.id}" == text]:
        return exact
    numbered = [card for card in cards if isinstance(card.id, int) and str(card.id) == text]
    if numbered or isinstance(reference, int) or not folded(text):
        return numbered
    titled = [card for card in cards if answers_to(card, text, By.TITLE)]
    return titled or [card for card in cards if is_among(card, [text])]


@cache
def key(name: str) -> str:
    """One spelling for "The Court of Owls" and "Court of Owls", "Gangster" and "Gangsters"."""
    return folded(re.sub(r"(?i)^\s*the\s+", "", name)).removesuffix("s")


def _spelt(name: str, by: By) -> str:
    return folded(name) if by in (By.TITLE, By.NAME) else key(name)


@cache
def _spellings(names: tuple[str, ...], by: By) -> frozenset[str]:
    """All that a card with these `Card.names` answers to."""
    title, *others = names
    if by is By.TITLE:
        others = []
    elif by is By.PART:
        # "Beast Boy - Hawk" is one of Beast Boy's profiles.
        parted = [name.partition(" - ")[0].split() for name in others]
        first_name = parted[0][:1] if parted else []
        others += [" ".join(words[start:]) for words in parted for start in range(len(words))]
        others += first_name
    return frozenset(_spelt(name, by) for name in (title, *others))
