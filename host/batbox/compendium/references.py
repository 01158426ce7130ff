"""The rules, marks, counters and weapons that a declaration names, as the box knows them."""

from collections.abc import Collection, Mapping
from typing import Literal, Protocol

from batbox.compendium import vocabulary
from batbox.compendium.rule import Rule
from batbox.compendium.shapes import Table, Term, Value, WeaponRule
from batbox.compendium.terms import known, only, plain_text
from batbox.compendium.vocabulary import BadDeclaration
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.compiled import MELEE


class Book(Protocol):
    """What the compiler asks of a `Compendium`."""

    @property
    def counters(self) -> Mapping[str, int]: ...
    def by_short(self, short: str) -> Rule: ...
    def read(self, text: str, kinds: tuple[str, ...]) -> tuple[Rule, Value]: ...
    def weapon_rule(self, text: str) -> WeaponRule: ...
    def shorts(self, text: str) -> list[str]: ...
    def granted(self, rule: Rule, value: Value) -> list[tuple[Rule, Value]]: ...


class References:
    """Looks names up for one rule, and notes what a pack must then carry along with it."""

    def __init__(self, book: Book, rule: Rule) -> None:
        self._book, self._rule = book, rule
        self.needs: list[str] = []
        self.summons: list[str] = []
        self.counters: list[str] = list(rule.declared.get("counters", ()))

    def bring(self, text: str) -> tuple[str, Value]:
        """The box's name and the value for a rule that this one brings into play."""
        rule, value = self._book.read(text, ("effect", "trait"))
        self.needs.append(rule.short)
        return rule.short, value

    def names(self, text: str) -> list[str]:
        """The rules that a name or a tag stands for. A trailing * means a rule's mark."""
        suffix = lookup.MARK if text.endswith(lookup.MARK) else ""
        return [name + suffix for name in self._book.shorts(text.rstrip(lookup.MARK))]

    def count(self, name: str, words: Collection[str] = vocabulary.COUNTS) -> str:
        """The field for one of these words, or for a side's named counter."""
        spaced = name.replace("_", " ")
        if spaced in self._book.counters:
            self.counters.append(spaced)
            return spaced
        return known(name, [*words, *self._book.counters], "a count")

    def most(self, count: str) -> int | None:
        return self._book.counters.get(count)

    def mark_name(self, owner: Literal[True] | str) -> str:
        rule = self._rule if owner is True else self._book.by_short(self.bring(owner)[0])
        if "mark" not in rule.declared:
            raise BadDeclaration(f"{rule.name} has no `mark` table to put on a model.")
        return rule.short + lookup.MARK

    def weapon_rules(self, texts: list[str]) -> list[WeaponRule]:
        rules = [self._book.weapon_rule(text) for text in texts]
        self.needs += [rule[0] for rule in rules]
        return rules

    def weapon(self, declared: Table) -> list[Term]:
        only(declared, ("name", "injury", "stun", "rof", "rules"))
        return [
            plain_text(declared.get("name", self._rule.short)),
            declared.get("injury", 0),
            declared.get("stun", 0),
            declared.get("rof", MELEE),
            0,
            self.weapon_rules(declared.get("rules", [])),
        ]
