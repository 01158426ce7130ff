"""A table from a mission file, whose values are checked as they are taken."""

from collections.abc import Iterable
from typing import Any

from batbox import spelling
from batbox.crews.packing.short_names import plain
from batbox.errors import Unusable
from batbox.userfiles import known_keys

LONGEST_TEXT = 400


class Entries:
    def __init__(self, table: Any, keys: str, where: str) -> None:
        self.where = where
        self.values = known_keys(table, keys.split(), where)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def wrong(self, key: str, problem: str, fix: str = "") -> Unusable:
        return Unusable(f"{self.where}: {key} {problem}.", fix)

    def value(self, key: str, default: Any = None) -> Any:
        """With no default, the key must be there."""
        if default is None and key not in self.values:
            raise self.wrong(
                key, "is missing", "Add it. `batbox missions show --toml` has examples."
            )
        return self.values.get(key, default)

    def text(self, key: str, default: str | None = None, longest: int = LONGEST_TEXT) -> str:
        if key not in self and default is not None:
            return default
        return self.as_text(key, self.value(key), longest, default is None)

    def as_text(self, key: str, value: Any, longest: int, needed: bool = True) -> str:
        """In the letters that the box can show."""
        if not isinstance(value, str):
            raise self.wrong(key, f"should be text, not {value!r:.60}", "Put it in double quotes.")
        if len(value) > 4 * LONGEST_TEXT or len(plain(value)) > longest:
            raise self.wrong(key, f"is over {longest} characters ({value!r:.40})", "Shorten it.")
        if needed and not value.strip():
            raise self.wrong(key, "is empty", "Fill it in.")
        if value.strip() and not plain(value):
            raise self.wrong(key, "has nothing that the box can show", "Use Latin letters.")
        return plain(value)

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        if key not in self and default is not None:
            return default
        return self.as_number(key, self.value(key), low, high)

    def as_number(self, key: str, value: Any, low: int, high: int) -> int:
        if (
            isinstance(value, str)
            and value.strip().removeprefix("-").isdecimal()
            and len(value) < 9
        ):
            value = int(value)
        if isinstance(value, bool) or value not in range(low, high + 1):
            raise self.wrong(key, f"is {value!r:.40}", f"Use a whole number from {low} to {high}.")
        return int(value)

    def flag(self, key: str) -> bool:
        value = self.value(key, False)
        if not isinstance(value, bool):
            raise self.wrong(key, f"is {value!r:.40}", "Use true or false, without quotes.")
        return value

    def word(self, key: str, words: Iterable[str], default: str | None = None) -> str:
        if key not in self and default is not None:
            return default
        return one_of(self.text(key), words, f"{self.where}: {key}")

    def items(self, key: str, most: int, needed: bool = False) -> list[Any]:
        """A lone item counts as a list of one."""
        value = self.value(key, None if needed else [])
        items = value if isinstance(value, list) else [value]
        if len(items) > most or (needed and not items):
            raise self.wrong(key, f"has {len(items):,} items", f"Give it {int(needed)} to {most}.")
        return items

    def texts(self, key: str, most: int, needed: bool = False) -> list[str]:
        return [self.as_text(key, item, LONGEST_TEXT) for item in self.items(key, most, needed)]

    def table(self, key: str, most: int) -> dict[str, Any]:
        """One whose keys are the writer's own names."""
        value = self.value(key, {})
        if not isinstance(value, dict) or len(value) > most:
            raise self.wrong(key, f"should be a table of at most {most} names", f"Write [{key}].")
        return value


def one_of(written: str, names: Iterable[str], where: str) -> str:
    """The name that was written, whatever its case."""
    known = {name.casefold(): name for name in names}
    wanted = plain(written).casefold()
    if wanted in known:
        return known[wanted]
    fix = spelling.suggestion(wanted, known) or f"Use one of: {', '.join(known.values())}."
    raise Unusable(f"{where}: {written!r:.60} is not known.", fix if known else "Declare it first.")
