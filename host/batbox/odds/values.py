"""One table of a situation file, giving each value as the type that it should be."""

import re
from collections.abc import Iterable
from typing import Any

from batbox.errors import Unusable
from batbox.userfiles import known_keys

MOST_NAMES = 60
LONGEST_NAME = 120

_ALIASES = {
    "attacks": "attack",
    "defence": "defense",
    "defence_markers": "defense_markers",
    "defender": "target",
    "efforts": "effort",
    "rate_of_fire": "rof",
}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Values:
    def __init__(self, table: Any, keys: Iterable[str], where: str) -> None:
        self.where = where
        self.given = known_keys(table, keys, where, _ALIASES)

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def number(self, key: str, least: int, most: int) -> int:
        """Also as a card prints it: "4+"."""
        value = self.given[key]
        digits = re.fullmatch(r"\+?(\d{1,3})(\.0+)?\+?", str(value).strip())
        if not (digits and least <= int(digits[1]) <= most):
            raise self.wrong(key, f"Give a whole number from {least} to {most}.")
        return int(digits[1])

    def numbers(self, ranges: dict[str, tuple[int, int]]) -> dict[str, int]:
        return {key: self.number(key, *ranges[key]) for key in ranges if key in self}

    def truth(self, key: str) -> bool:
        truth = _TRUTHS.get(str(self.given.get(key, False)).strip().lower())
        if truth is None:
            raise self.wrong(key, "Give true or false.")
        return truth

    def text(self, key: str) -> str:
        value = self.given.get(key, "")
        if type(value) not in (str, int) or len(str(value)) > LONGEST_NAME:
            raise self.wrong(key, "Give one name, in double quotes.")
        return " ".join(str(value).split())

    def names(self, key: str) -> tuple[str, ...]:
        """A list of names, or one text with commas between them."""
        value = self.given.get(key, [])
        if isinstance(value, str) and len(value) <= MOST_NAMES * LONGEST_NAME:
            value = re.split(r"[,;](?![^(]*\))", value)
        listed = isinstance(value, list) and len(value) <= MOST_NAMES
        if not (listed and all(isinstance(n, str) and len(n) <= LONGEST_NAME for n in value)):
            raise self.wrong(key, f'Give a list of up to {MOST_NAMES} names: ["One", "Another"].')
        return tuple(" ".join(name.split()) for name in value if name.strip())

    def check_format(self) -> None:
        if self.given.get("format", 1) not in (1, "1"):
            raise self.wrong("format", "This release reads format 1: update batbox.")

    def wrong(self, key: str, fix: str) -> Unusable:
        return Unusable(f"{self.where}: {key} cannot be {self.given[key]!r:.60}.", fix)

    def missing(self, key: str, fix: str) -> Unusable:
        return Unusable(f"{self.where}: {key} is missing.", fix)
