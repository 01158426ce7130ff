"""A crew as its player wrote it down, with each name looked up in the library."""

from dataclasses import dataclass, field

from batbox.cards.model import Card, Character, Equipment, Objective, Upgrade
from batbox.printable import printable

STANDARD_REPUTATION = 350
MOST_REPUTATION = 9999
MOST_MODELS = 60
MOST_PURCHASES = 120  # items and upgrades, in the whole crew
LONGEST_NAME = 200  # of a crew, or of anything that its file names
RANKS = ("Leader", "Sidekick", "Free Agent", "Henchman", "Vehicle")
LEADER, SIDEKICK, FREE_AGENT, HENCHMAN, VEHICLE = RANKS
UNNAMED = "My crew"


def tidy_name(typed: str) -> str:
    return printable(" ".join(typed.split()))[:LONGEST_NAME]


@dataclass(frozen=True)
class Order:
    """An item to buy. Many lists sell a Magazine: the crew's affiliation settles whose it is."""

    items: tuple[Equipment, ...]
    weapon: str = ""  # that it is for, where it fits only one
    broken: bool = False  # the enemy's Broken Equipment has picked it: paid for, and never used


@dataclass(frozen=True)
class Hire:
    card: Character
    rank: str = ""  # left out, whichever of its ranks suits the crew
    equipment: tuple[Order, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()  # it is deployed with the first


@dataclass(frozen=True)
class Pick:
    """Copies of an objective card. Namesakes are settled by who is in the crew."""

    cards: tuple[Objective, ...]
    copies: int


@dataclass(frozen=True)
class Since:
    """How the library has changed since a crew's file was saved."""

    changed: tuple[tuple[Card, str], ...] = ()  # a card as it is now, and what is new about it
    gone: tuple[str, ...] = ()  # a sentence for each card that the crew is now without
    notes: tuple[str, ...] = ()  # of a choice that could not be kept


@dataclass(frozen=True)
class Crew:
    name: str
    models: tuple[Hire, ...] = ()
    reputation: int = STANDARD_REPUTATION  # the agreed limit
    boss: int | None = None  # a place in `models`, from 0
    affiliation: str = ""  # left out, whichever of the Boss's suits the crew
    eternal: bool = False
    deck: tuple[Pick, ...] | None = None  # None is not checked
    deck_size: int | None = None
    since: Since = field(default=Since(), compare=False)


@dataclass(frozen=True)
class Problem:
    rule: str
    text: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.text}"
