"""The Compendium: its rules by name, however a card or a player spells them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from importlib import resources
from typing import TYPE_CHECKING

from batbox import spelling, toml
from batbox.compendium.rule import PLACEHOLDER, Compiled, Table
from batbox.compendium.rule import Rule as Rule
from batbox.compendium.vocabulary import BadDeclaration
from batbox.errors import Unusable
from batrules.skirmish.engine.compiled import WeaponRule

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Value

KINDS = ("trait", "weapon", "effect")
CORE = "core"  # rules of the rulebook itself, such as an event card; the Compendium lists none
CREW = "crew"  # an affiliation's own rules, which its side bears
STATUS = "Status"  # the tag that every Status has without saying so
# The other crew's cards may be of a later edition, which has these Statuses too.
LATER_STATUSES = ("Acid Status", "Cold", "Pull", "Quarry", "Sonic")
LASTING = "Lasting Status"  # the tag of those that do not end with the round
LATER_FOR_A_ROUND = ("Acid Status",)

_VALUE = re.compile(r"(?P<name>.+?)\s*(?:[:/]\s*\(?|\(|\s(?=\d))\s*(?P<value>[^()]+?)\s*\)?$")
_CRITICAL = re.compile(r"\s*(?:crt|crit|critical)\b\W*(.+?)\s*$", re.IGNORECASE)
_IDLE_KEYS = (
    *("summary", "short", "aliases", "pattern", "tags"),
    *("until", "default", "counters", "affiliation", "scenario", "zones", "each_side"),
)


class UnknownRule(Unusable):
    pass


class Compendium:
    def __init__(self, rules: Iterable[Rule]) -> None:
        """Of two rules with one short name, the later stands."""
        self._by_short: dict[str, Rule] = {}
        for rule in rules:
            self._by_short[rule.short] = rule.over(self._by_short.get(rule.short))
        self._compiled: dict[str, Compiled] = {}

    @property
    def rules(self) -> list[Rule]:
        return list(self._by_short.values())

    @cached_property
    def counters(self) -> dict[str, int]:
        """What sides keep count of by name, with the most that each can hold."""
        tables = [rule.declared.get("counters", {}) for rule in self.rules]
        return {name: most for table in tables for name, most in table.items()}

    def overlaid(self, rules: Iterable[Rule]) -> Compendium:
        return Compendium([*self.rules, *rules])

    def by_short(self, short: str) -> Rule:
        return self._by_short[short]

    def read(self, text: str, kinds: tuple[str, ...] = KINDS) -> tuple[Rule, Value]:
        """The rule that a card means by this, and its value or 0: "Bleed 2", "Elite (SWAT)"."""
        if rule := self._spelled(text, kinds):
            return rule, 0
        text = re.sub(r"(?<=[\d)])\.$", "", unicodedata.normalize("NFKC", text).strip())
        for rule in self._patterned:
            if rule.kind in kinds and (match := re.fullmatch(rule.declared["pattern"], text, re.I)):
                return rule, _value(match[1])
        for split in (_VALUE.match(text), _VALUE.match(PLACEHOLDER.sub("", text))):
            if split and (rule := self._spelled(split["name"], kinds)):
                return rule, _value(split["value"])
        raise self._unknown(text, kinds)

    def weapon_rule(self, text: str) -> WeaponRule:
        """An entry in a weapon's rules, as the box holds it."""
        if critical := _CRITICAL.match(text):
            inner = critical[1]
            # "CRT (Bleed (2))" leaves its outer bracket's end behind.
            inner = inner[:-1] if inner.count(")") > inner.count("(") else inner
            rule, value = self.read(inner, ("effect", "weapon"))
            return WeaponRule(rule.short, value, critical=1)
        rule, value = self.read(text, ("weapon", "effect", CORE))
        return WeaponRule(rule.short, value)

    def shorts(self, text: str) -> list[str]:
        """The short name of one rule, or those of all that carry this tag."""
        if text in self._by_short:
            return [text]
        if text == STATUS:
            own = [rule.short for rule in self.rules if rule.is_status]
            return own + [name for name in LATER_STATUSES if name not in own]
        if text == LASTING:
            brief = [rule.short for rule in self.rules if rule.declared.get("until") == "round"]
            return [
                name for name in self.shorts(STATUS) if name not in (*brief, *LATER_FOR_A_ROUND)
            ]
        if tagged := self.tagged(text):
            return tagged
        named, _ = self.read(text)
        return [named.short]

    def tagged(self, tag: str) -> list[str]:
        return [rule.short for rule in self.rules if tag in rule.declared.get("tags", ())]

    def compiled(self, rule: Rule) -> Compiled:
        if rule.short not in self._compiled:
            # Imported here, as it loads every op, and checking a crew compiles nothing.
            from batbox.compendium.declarations import Compiler

            if "amends" in rule.declared:  # as its file has it, which is only a part of the rule
                rule = self.by_short(rule.short)
            try:
                self._compiled[rule.short] = Compiler(self, rule).compile()
            except (BadDeclaration, UnknownRule) as error:
                raise Unusable(f"{rule.file}, {rule.name}: {error}") from None
            except (TypeError, AttributeError, KeyError) as error:
                problem = f"{rule.file}, {rule.name}: a value has the wrong shape ({error})."
                raise Unusable(problem, "See docs/vocabulary.md.") from None
        return self._compiled[rule.short]

    def granted(self, rule: Rule, value: Value) -> list[tuple[Rule, Value]]:
        """The traits that come with this one, which may depend on its value."""
        grants = rule.declared.get("grants", [])
        grants = grants.get(str(value), []) if isinstance(grants, dict) else grants
        return [self.read(text.replace("{x}", str(value)), ("trait",)) for text in grants]

    def without_declaration(self, rule: Rule) -> Compendium:
        """The same book with one rule reduced to its names, to show that a test depends on it."""
        declared = {key: value for key, value in rule.declared.items() if key in _IDLE_KEYS}
        declared |= {"mark": {}} if "mark" in rule.declared else {}
        return self.overlaid([replace(rule, declared=declared)])

    def _spelled(self, name: str, kinds: tuple[str, ...]) -> Rule | None:
        """Of two rules with one name, the one whose kind is listed first."""
        for kind in kinds:
            if rule := self._spellings.get((kind, folded(name))):
                return rule
        return None

    def _unknown(self, text: str, kinds: tuple[str, ...]) -> UnknownRule:
        names = {key: rule.short for (kind, key), rule in self._spellings.items() if kind in kinds}
        fix = spelling.suggestion(folded(text), names, 3) or "Try `batbox rules search`."
        what = " or ".join("weapon rule" if kind == "weapon" else kind for kind in kinds)
        return UnknownRule(f"There is no {what} called {text!r}.", fix)

    @cached_property
    def _spellings(self) -> dict[tuple[str, str], Rule]:
        return {
            (rule.kind, folded(name)): rule
            for rule in self.rules
            for name in (
                PLACEHOLDER.sub("", rule.name),
                rule.name,
                rule.short,
                *rule.declared.get("aliases", ()),
            )
        }

    @cached_property
    def _patterned(self) -> list[Rule]:
        return [rule for rule in self.rules if "pattern" in rule.declared]


@lru_cache(4096)
def folded(text: str) -> str:
    """A name without case, accents, spacing or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()


def rules_in(document: Table, file: str) -> list[Rule]:
    """The rules of a parsed TOML file: tables named [trait."Luck"], [weapon."Heavy"] and so on."""
    return [
        Rule(name, kind, declared, file)
        for kind in (*KINDS, CORE, CREW)
        for name, declared in document.get(kind, {}).items()
    ]


def bundled(folder: str) -> list[Rule]:
    files = sorted(resources.files(__package__).joinpath(folder).iterdir(), key=lambda f: f.name)
    return [rule for f in files for rule in rules_in(toml.bundled(f), f.name)]


@cache
def version_1_4() -> Compendium:
    return Compendium(bundled("data"))


def _value(text: str) -> Value:
    number = re.fullmatch(r"\+?(\d{1,2})[+\"]?", text)
    return int(number[1]) if number else text
