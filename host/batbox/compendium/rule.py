"""One rule of the Compendium, as it was declared."""

import re
from dataclasses import dataclass
from functools import cached_property

from batbox.compendium.shapes import Table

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

    @property
    def is_status(self) -> bool:
        """An effect is one, unless it is tagged otherwise, is a rule's step, or removes a model."""
        declared = self.declared
        other = "No Status" in declared.get("tags", ()) or declared.get("harm") == "casualty"
        return self.kind == "effect" and not (other or declared.get("unresisted"))
