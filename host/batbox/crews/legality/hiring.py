"""The `hiring` tables of declarations. docs/crews.md says what each key means."""

import re
from typing import Annotated, Literal

from msgspec import Struct, field

from batbox import validation
from batbox.cards.model import Bonus, Printed, Rank
from batbox.compendium.book import Rule
from batbox.validation import Before

Words = str | tuple[str, ...]


class Who(Printed, frozen=True, kw_only=True):
    """Models that pass every test given. Of several words in one test, any will do."""

    named: Words = ()
    rank: Words = ()
    trait: Words = ()
    affiliation: Words = ()
    not_trait: Words = ()
    not_affiliation: Words = ()
    boss: bool = False
    same_rank: bool = False


class Clause(Printed, frozen=True, kw_only=True):
    # When it holds.
    anyone: bool = False
    boss: bool = False
    hired_as: Rank | None = None
    crew: Words = ()
    with_: Who | None = field(default=None, name="with")
    without: Who | None = None
    # Who may be hired.
    barred: bool = False
    requires: Who | None = None
    forbids: Who | None = None
    only: Who | None = None
    brings: Who | None = None
    admits: Who | None = None
    count: int | None = None
    adopts: bool = False
    loyal: bool = False
    joins_as: Rank | None = None
    affiliation: str = ""
    copies: int | Literal["{x}"] = 1
    one_of_type: bool = False
    frees_type: str = ""
    waives: str = ""
    bans_objective: Words = ()
    counts_as: str = ""
    # Ranks.
    rank: Rank | None = None
    may_rank: Rank | None = None
    plays_as: Rank | None = None
    slot: Rank | None = None
    shares_slot: Who | None = None
    # Money.
    funding: int = 0
    free: Literal["", "reputation", "funding"] = ""
    equipment_limit: int | None = None
    half_price: Words = ()
    borrows: int = 0
    kit_of: str = ""
    one_more: str = ""
    spare_upgrade: bool = False
    # Changes to cards.
    to: Who | None = None
    gains: Words = ()
    replaces: str = ""
    stows_weapons: bool = False
    bonus: Bonus | None = None


class _Hiring(Struct):
    hiring: Annotated[tuple[Clause, ...], Before(validation.as_list)]


def clauses(rule: Rule) -> tuple[Clause, ...]:
    written = {"hiring": rule.declared.get("hiring", [])}
    return validation.read(_Hiring, written, f"{rule.file}, {rule.name}").hiring


def words(written: Words, value: int | str = 0) -> list[str]:
    """With the trait's value for {x}. Alone, that may list several: "Joker/Penguin"."""
    if written == "{x}":
        return re.split(r"\s*(?:[/,&]|\band\b|\bor\b)\s*", str(value)) if value else []
    listed = [written] if isinstance(written, str) else written
    return [word.replace("{x}", str(value)) for word in listed]
