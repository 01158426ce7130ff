"""Packs: a side's models and every rule that they can bring into play, compiled by the laptop.

Checked lines: a title, an index, then one line for each thing that the index points to. Only the
index stays in memory. The rest is read when it is wanted, and what was last used is kept.
"""

from __future__ import annotations

from array import array

from batrules.formats.lines import DamagedLine, unseal
from batrules.formats.records import NewerFormat
from batrules.shapes import Listed, Slot, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

FORMAT = 3  # each has added to the words that rules may use, and to the title
LISTED = 12  # packs of each game that a box offers, unless their titles have a `shelf` of their own
LONGEST_TITLE = 2048  # bytes
LARGEST_PACK = 176 * 1024  # two such leave the flash room for a game of twenty models a side
UNLEARNED = 1  # among a rule's `topics`: it may have others, which only reading it can tell
_NAMES_KEPT = 28
_QUOTE = 34
_ALL = 1_000_000  # bytes: more than any pack has


def read_title(line: bytes) -> dict[str, Any]:
    """`format`, `id`, `game`, `name`, `about` and `count`, the models that start in play."""
    title = unseal(line)
    if not isinstance(title, dict) or not isinstance(title.get("format"), int):
        raise DamagedLine("it is not a pack")
    if title["format"] > FORMAT:
        raise NewerFormat("pack format %d; this release reads up to %d" % (title["format"], FORMAT))
    return title


class Names:
    """A list of names, in a third of the heap that so many strings would take."""

    def __init__(self, names: list[str]) -> None:
        self._text = "".join(names).encode()
        self._hashes = bytes([hash(name) & 255 for name in names])
        self._starts, end = array("H", bytes(2 * len(names) + 2)), 0
        for number, name in enumerate(names):
            end += len(name.encode())
            self._starts[number + 1] = end
        self._found: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._hashes)

    def __getitem__(self, number: int) -> str:
        return self._text[self._starts[number] : self._starts[number + 1]].decode()

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def find(self, name: str) -> int:
        """Its place, or -1."""
        if name not in self._found:
            if len(self._found) >= _NAMES_KEPT:
                self._found = {}
            tag = bytes((hash(name) & 255,))
            at = self._hashes.find(tag)
            while at >= 0 and self[at] != name:
                at = self._hashes.find(tag, at + 1)
            self._found[name] = at
        return self._found[name]

    def index(self, name: str) -> int:
        if self.find(name) < 0:
            raise ValueError(name)
        return self.find(name)


class _Kept(Listed):
    """A line that has been read. These sort by when they were last used."""

    used: Slot[int]
    key: Slot[int]
    length: Slot[int]
    value: Slot[object]


class _Shelf(Listed):
    """The lines that were last used, up to `size` bytes of them."""

    size: Slot[int]
    room: Slot[int]
    lines: Slot[dict[int, _Kept]]
    used: Slot[int]  # counts each use of any


class Pack:
    def __init__(
        self, line_at: Callable[[int], bytes], kept: int = _ALL, read: tuple[Any, int] | None = None
    ) -> None:
        """`line_at` reads the line that starts at an offset. Up to `kept` bytes of them are held.

        `read` is the index and the offset after it, if the caller has read that already.
        """
        self._line_at = line_at
        first = line_at(0)
        self.title = read_title(first)
        if not read:
            second = line_at(len(first))
            read = unseal(second), len(first) + len(second)
        index, self._base = read
        self.names = Names(index["names"])
        # What each rule can affect, as bits. The last two only save time, and may be left out.
        self.hooks = array("i", index["hooks"])
        self.auras = array("i", index.get("auras") or index["hooks"])
        topics = index.get("topics") or [0xFFFF] * len(self.hooks)
        self.topics = array("i", [bits | UNLEARNED for bits in topics])
        self.cards = [_packed(card) for card in index["cards"]]
        self._offsets = array("i", index["offsets"])  # of each rule, then its summary
        self._shelf = _Shelf(kept, kept, {}, 0)
        self._first_key = 0  # on the shelf, a line's key is this and its offset

    def share(self, other: Pack) -> None:
        """Keep both packs' lines together, since a step mostly reads far more of one."""
        if self._shelf is not other._shelf:
            size = self._shelf[_Shelf.size] + other._shelf[_Shelf.size]
            self._shelf = other._shelf = _Shelf(size, size, {}, 0)
            self._first_key, other._first_key = 0, _ALL

    def forget(self) -> None:
        shelf = self._shelf
        shelf[_Shelf.lines], shelf[_Shelf.room] = {}, shelf[_Shelf.size]

    def part(self, offset: int) -> Any:
        """The line at an offset that the index gives."""
        shelf = self._shelf
        kept = shelf[_Shelf.lines].get(self._first_key + offset) or self._fetch(offset, -1)
        kept[_Kept.used] = shelf[_Shelf.used] = shelf[_Shelf.used] + 1
        return kept[_Kept.value]

    def named_rule(self, number: int) -> tuple[str, Any]:
        shelf, offset = self._shelf, self._offsets[number]
        kept = shelf[_Shelf.lines].get(self._first_key + offset) or self._fetch(offset, number)
        kept[_Kept.used] = shelf[_Shelf.used] = shelf[_Shelf.used] + 1
        return cast("tuple[str, Any]", kept[_Kept.value])

    def rule(self, number: int) -> Any:
        """Each game declares the shape of its own rules."""
        _, rule = self.named_rule(number)
        return rule

    def summary(self, number: int) -> str:
        """The first string after the rule. The faces of one rule share it."""
        at = self._base + self._offsets[number]
        while (line := self._line_at(at)) and line[9] != _QUOTE:
            at += len(line)
        text: str = unseal(line)
        return text

    def aside(self, name: str) -> Any:
        """A part that is seldom wanted, named in the title: "profiles" or "deck"."""
        return self.read(self.title[name])

    def read(self, offset: int) -> Any:
        """As `part`, for one that is not worth keeping."""
        return unseal(self._line_at(self._base + offset))

    def _fetch(self, offset: int, rule: int) -> _Kept:
        """Room is made by length, since one rule can take forty times the heap of another."""
        shelf, key, line = self._shelf, self._first_key + offset, self._line_at(self._base + offset)
        while shelf[_Shelf.room] < len(line) and shelf[_Shelf.lines]:
            stale = min(shelf[_Shelf.lines].values())
            shelf[_Shelf.room] += shelf[_Shelf.lines].pop(stale[_Kept.key])[_Kept.length]
        value = unseal(line)
        if rule >= 0:
            value = self.names[rule], value  # kept with its name, which is slow to make
        kept = shelf[_Shelf.lines][key] = _Kept(0, key, len(line), value)
        shelf[_Shelf.room] -= len(line)
        return kept


def _packed(card: list[Any]) -> Sequence[Any]:
    """Tuples take less heap than lists that have grown."""
    return tuple([tuple(part) if isinstance(part, list) else part for part in card])
