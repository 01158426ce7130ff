"""What a player's declaration must be like before the book is given it: its types and its size."""

import inspect
import json
import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from batbox import validation
from batbox.compendium.book import CORE, version_1_4
from batbox.compendium.rule import Rule, Table
from batbox.compendium.term_kinds import LARGEST, LARGEST_COUNT
from batbox.errors import Unusable
from batbox.validation import Fix
from batrules.ids import OPS

LONGEST = 10_000  # characters
MOST_OPS = 200  # with its routines written out

_Name = Annotated[
    str,
    Meta(pattern=r"^[ -~]{1,60}(?<![* ])\Z"),
    Fix("Give up to 60 plain ASCII letters, which do not end in *."),
]
_Names = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=40)]
_Counter = Annotated[int, Meta(ge=1, le=LARGEST_COUNT)]
_Amount = Annotated[int, Meta(ge=0, le=LARGEST)]


class _Face(Struct):
    """The keys that the compiler passes on to the box as they are."""

    stacks: Annotated[int, Meta(ge=1, le=LARGEST)] | None = None
    default: _Amount | Annotated[str, Meta(max_length=60)] | None = None
    always: bool | None = None
    critical: bool | None = None
    aloof: bool | None = None
    sure: bool | None = None
    unresisted: bool | None = None
    no_trait: bool | None = None
    each_source: bool | None = None


class _Declared(_Face):
    """And those that the book and the packer read."""

    short: _Name | None = None
    summary: Annotated[str, Meta(max_length=1500)] | None = None
    zones: Annotated[str, Meta(max_length=1500)] | None = None
    aliases: _Names | None = None
    tags: _Names | None = None
    pattern: Annotated[str, Meta(max_length=200)] | None = None
    grants: _Names | dict[str, _Names] | None = None
    gives: _Names | None = None
    counters: dict[str, _Counter] | None = None
    starts: dict[str, _Amount | _Name] | None = None
    in_movement: _Amount | None = None
    exchanged_for: str | None = None
    affiliation: str | None = None
    scenario: Literal["Event", "Encounter"] | None = None


def check_shape(rule: Rule) -> None:
    where, declared = f"{rule.file}, {rule.name:.60}", rule.declared
    if len(json.dumps(declared, default=str)) > LONGEST:
        raise Unusable(f"{where} is over {LONGEST:,} characters long.", "Split it into two rules.")
    _read(_Declared, declared, where)
    if isinstance(declared.get("mark"), dict):
        _read(_Face, declared["mark"], f"{where}, mark")
    validation.check(_Name, rule.short, where, "its name")
    for counter in declared.get("counters", ()):
        if not re.fullmatch("[A-Z][A-Za-z0-9 ]{0,20}", counter):
            fix = "Give up to 21 plain letters, starting with a capital."
            raise Unusable(f"{where}: a counter cannot be called {counter!r:.40}.", fix)
    if "pattern" in declared:
        _check_pattern(declared["pattern"], where)
    _check_ops(declared, where)
    _check_lasting(rule, where)


def _read(shape: type[_Face], table: Table, where: str) -> None:
    validation.read(shape, {k: v for k, v in table.items() if k in shape.__struct_fields__}, where)


def _check_lasting(rule: Rule, where: str) -> None:
    """The core rules put effects on models by name, and have to know how long each lasts."""
    earlier = next((other for other in version_1_4().rules if other.short == rule.short), None)
    if earlier and earlier.kind != rule.kind and earlier.kind in ("effect", CORE):
        fix = f'Declare it as [{earlier.kind}."{rule.short}"], or give it another name.'
        raise Unusable(f"{where}: the core rules need {rule.short} to stay what it is.", fix)
    declared = rule.over(earlier).declared
    lands = rule.kind == "effect" or "critical" in declared
    if "until" not in declared and (
        (lands and "harm" not in declared) or (earlier and "until" in earlier.declared)
    ):
        raise Unusable(f"{where}: until is missing.", 'Say how long it lasts: until = "round".')


def _check_pattern(pattern: str, where: str) -> None:
    fix = r"Give a regular expression with one group, for the value, such as 'Required \((.+)\)'."
    try:
        groups = re.compile(pattern).groups
    except (re.error, OverflowError) as error:
        raise Unusable(f"{where}: its pattern cannot be read: {error}.", fix) from None
    if not groups or re.search(r"(?<!\\)\)[*+{]", pattern):  # that could take for ever to match
        raise Unusable(f"{where}: its pattern has no group, or repeats one.", fix)


def _check_ops(declared: Table, where: str) -> None:
    routines = declared.get("routines")
    routines = routines if isinstance(routines, dict) else {}
    tables: list[tuple[Table, tuple[str, ...]]]  # each with the routines that it is inside
    tables = [(table, ()) for table in _tables(declared | {"routines": 0})]
    for table, running in tables:  # grows as it goes
        name = str(table.get("run"))
        if name in routines and name not in running:
            tables += [(inner, (*running, name)) for inner in _tables(routines[name])]
        if len(tables) > MOST_OPS:
            problem = f"{where} has over {MOST_OPS} parts, with its routines written out."
            raise Unusable(problem, "Split it into two rules.")
        if (id := str(table.get("mechanism"))) in OPS and not _is_a_mechanism(id):
            problem = f"{where}: {id} is not for `mechanism`."
            raise Unusable(problem, "Use the op's own word: see docs/vocabulary.md.")


def _tables(part: object) -> Iterator[Table]:
    if isinstance(part, dict):
        yield part
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from _tables(inner)


def _is_a_mechanism(id: str) -> bool:
    if id.startswith("poker."):  # these need a crew's own rule, which a pack cannot declare
        return False
    parameters = list(inspect.signature(OPS[id]).parameters.values())[2:]
    return all(parameter.annotation in ("Term", "int") for parameter in parameters)
