"""One rule of the Compendium: as it was declared, and as it is compiled."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from batrules.skirmish.engine.compiled import Rule as Face

Table = dict[str, Any]  # as TOML gave it, perhaps from a player's own file: nothing is checked yet

# What the book's names carry that a card's do not: a placeholder for the value, or a category.
PLACEHOLDER = re.compile(r":? (\((X|Model|Name|Weapon|DOSE|FLASH|Mental Disorder)\)|X|Crew/s)$")


@dataclass(frozen=True)
class Rule:
    name: str  # as the book prints it
    kind: str
    declared: Table
    file: str

    @cached_property
    def short(self) -> str:
        """The name without its placeholder. The box knows the rule by it."""
        return str(self.declared.get("short") or PLACEHOLDER.sub("", self.name))

    @property
    def summary(self) -> str:
        return str(self.declared.get("summary", ""))

    def over(self, earlier: "Rule | None") -> "Rule":
        """The rule as it stands in place of an earlier one. If it `amends`, it keeps the rest."""
        if self.declared.get("amends") is not True or not earlier or earlier.kind != self.kind:
            return self
        declared = earlier.declared | self.declared
        del declared["amends"]
        for key in ("mark", "routines"):
            old, new = earlier.declared.get(key), self.declared.get(key)
            if isinstance(old, dict) and isinstance(new, dict):
                declared[key] = old | new
        return replace(self, declared=declared)

    @property
    def is_status(self) -> bool:
        """An effect is one, unless it is tagged otherwise, is a rule's step, or removes a model."""
        declared = self.declared
        other = "No Status" in declared.get("tags", ()) or declared.get("harm") == "casualty"
        return self.kind == "effect" and not (other or declared.get("unresisted"))


@dataclass(frozen=True)
class Compiled:
    """A face is what one model bears: the rule itself, or the mark that it leaves."""

    faces: dict[str, Face]  # by the box's name for each
    needs: list[str]  # rules that a pack must carry along
    summons: list[str]  # cards that it must
    counters: list[str]  # the named ones that it uses
    support: str  # "automatic", "prompted" or "reminder"
