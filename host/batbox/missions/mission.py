"""A mission, as its file describes it."""

import re
from dataclasses import dataclass, field
from typing import Any

Operand = int | str  # a number, or a counter's name

SIDES = {"heroes": "A", "villain": "B"}

_COMPARISON = re.compile(r"(?i) ?(<=|>=|==?|<|>) ?(.+?)(?= and | or |$)")
_SIGNS = {
    "<": " below {}",
    "<=": " at {} or less",
    "=": " at {}",
    "==": " at {}",
    ">=": " at {} or more",
    ">": " above {}",
}


@dataclass(frozen=True)
class Condition:
    text: str = ""
    alternatives: list[list[list[Any]]] = field(default_factory=list)  # as the box reads them

    @property
    def words(self) -> str:
        """For players: "Gems >= 3" reads "Gems at 3 or more"."""
        return _COMPARISON.sub(lambda found: _SIGNS[found[1]].format(found[2]), self.text)


@dataclass(frozen=True)
class Tile:
    id: str
    name: str
    size: int  # miniatures in a group; 0 for a lone character or the event tile
    label: str = ""  # for the box, where the name is too long


@dataclass(frozen=True)
class Hero:
    id: str
    name: str
    equipment: str
    seat: int  # from 1; a seat's heroes are alternatives
    recovery: tuple[int, int]  # when active, and when resting


@dataclass(frozen=True)
class Counter:
    name: str
    start: int
    most: Operand
    ask: str  # its label at setup, if only the diagram gives its start
    shown: bool


@dataclass(frozen=True)
class Rule:
    """A special rule, an event or a note. `fields` are those that the box acts on."""

    name: str
    label: str
    text: str
    when: tuple[str, ...]
    sides: tuple[str, ...]
    fields: dict[str, Any]
    covers: tuple[str, ...] = ()  # other headings in the booklet


@dataclass(frozen=True)
class Ending:
    condition: Condition
    text: str
    rule: str = ""  # its heading in the booklet, if it has one


@dataclass(frozen=True)
class Verdict:
    ends_early: list[Ending]
    heroes_win: Condition
    heroes: str
    villain: str
    heroes_ways: list[Ending]  # the first that holds takes the place of `heroes`
    villain_ways: list[Ending]


@dataclass(frozen=True)
class Core:
    """What the booklet leaves to the core rulebook."""

    dice: dict[str, list[int]]
    figures: dict[str, int]


@dataclass(frozen=True)
class Mission:
    name: str
    label: str
    villain: str
    about: str
    first: str
    last_turn: int
    ends_after: str
    elevator: bool
    elevator_control: Condition
    setup: list[str]
    heroes: list[Hero]
    river: list[Tile]
    aside: list[Tile]
    counters: list[Counter]
    verdict: Verdict
    rules: list[Rule]  # its own, then its events, then those that all missions share
    core: Core
    document: dict[str, Any]  # the file's content, with the core that it was read with
