"""What the compiler reads and what it makes. The box is given each record as a plain list."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Table = dict[str, Any]  # as TOML gave it, perhaps from a player's own file: nothing is checked yet
Value = int | str  # what a card puts after a rule's name: the 2 of "Bleed 2", or 0 for nothing

# A condition or an amount: a number, a word, or an operator followed by its operands.
Term = int | str | Sequence["Term"]
Step = list[Term]  # a compiled op: its id, its conditions, who it is done to, then its arguments
WeaponRule = list[Any]  # a rule's name and its value, then 1 if only a Critical brings it
Face = dict[str, Any]  # what one model bears, a rule or its mark, as the JSON that a pack stores


class Modifier(NamedTuple):
    group: int  # the hook bit of its stat, such as `affects.ATTACK`
    scope: str
    when: Sequence[Term]
    stat: str
    amount: Term


class Limit(NamedTuple):
    key: str  # uses with the same key draw on one allowance
    span: str  # how long a use counts against it
    times: Term


class Use(NamedTuple):
    """A trigger or an action. With no ops, it is a reminder."""

    on: str  # a moment, or the kind of action spent
    scope: str
    when: Sequence[Term]
    seen: str  # what the players must see to be so
    may: int
    limits: Sequence[Term]
    cost: Sequence[Term]
    ops: Sequence[Step]
    label: str


@dataclass
class Compiled:
    faces: dict[str, Face] = field(default_factory=dict)  # by the box's name for each
    needs: list[str] = field(default_factory=list)  # rules that a pack must carry along
    summons: list[str] = field(default_factory=list)  # cards that it must
    counters: list[str] = field(default_factory=list)  # the named ones that it uses
    support: str = "reminder"
