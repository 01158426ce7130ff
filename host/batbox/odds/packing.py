"""A fighter's pack, held in memory. Only the box needs one written out as checked lines."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Any

import batbox.compendium.declarations  # noqa: F401 (every situation compiles rules, so it loads now)
from batbox.compendium.book import Compendium
from batbox.crews.packing.crew_pack import SKILLS, Index, in_every_pack
from batbox.crews.packing.profiles import Profile
from batbox.crews.packing.short_names import shorten
from batbox.odds.situation import Fighter
from batrules.formats.packs import Names, Pack
from batrules.shapes import cast
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.compiled import Card, Rule

_skills_of = attrgetter(*SKILLS)
_rest_of = attrgetter(*(each.name for each in fields(Profile) if each.name not in SKILLS))


class _Unskilled:
    """A profile, equal to any that differs from it only in its skills."""

    def __init__(self, profile: Profile) -> None:
        self.profile, self._rest = profile, _rest_of(profile)

    def __hash__(self) -> int:
        return hash(self.profile.traits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Unskilled) and self._rest == other._rest


def pack_of(fighter: Fighter) -> Pack:
    """Fighters that differ only in their skills share all but the card."""
    pack = copy(_shared(_Unskilled(fighter.profile), fighter.book))
    card = lookup.cards_in(pack)[0].copy()
    card[Card.skills] = list(_skills_of(fighter.profile))
    pack.cards = [cast(Sequence[Any], card)]
    return pack


def rewritten(pack: Pack, rewrite: Callable[[str, Rule], Rule]) -> Pack:
    """A fighter's pack, with each rule passed through `rewrite` when it is first read."""
    changed = copy(cast(_HeldPack, pack))
    changed.rewrite, changed.faces = rewrite, {}
    return changed


@lru_cache(16)
def _shared(model: _Unskilled, book: Compendium) -> Pack:
    return _HeldPack(model.profile, book)


class _HeldPack(Pack):
    """Gives the rules what a compiled pack of this one model would. An offset is a list's index."""

    def __init__(self, profile: Profile, book: Compendium) -> None:
        self.rewrite: Callable[[str, Rule], Rule] = lambda _, face: face
        self.faces: dict[int, Rule] = {}
        self._parts: list[Any] = []
        index = Index(book, self._add)
        self.cards = [cast(Sequence[Any], index.card(profile, shorten([profile.alias])[0]))]
        self.names = _NamesOnDemand(index, book)
        self.hooks, self.auras, self.topics = index.hooks, index.auras, index.topics
        self._offsets = index.offsets
        self.title = {"deck": self._add([])}

    def __copy__(self) -> "_HeldPack":
        """The usual way, through pickling's hooks, takes several times as long."""
        other = object.__new__(_HeldPack)
        vars(other).update(vars(self))
        return other

    def part(self, offset: int) -> Any:
        return self._parts[offset]

    def named_rule(self, number: int) -> tuple[str, Rule]:
        return self.names[number], self.rule(number)

    def rule(self, number: int) -> Rule:
        if number not in self.faces:
            face = self._parts[self._offsets[number]]
            self.faces[number] = self.rewrite(self.names[number], face)
        return self.faces[number]

    def summary(self, number: int) -> str:
        return next(part for part in self._parts[self._offsets[number] :] if isinstance(part, str))

    def aside(self, name: str) -> Any:
        return self._parts[self.title[name]]

    def _add(self, part: object) -> int:
        self._parts.append(part)
        return len(self._parts) - 1


class _NamesOnDemand(Names):
    """A pack holds every effect, but one attack meets few, so each is compiled when asked for."""

    def __init__(self, index: Index, book: Compendium) -> None:
        self._index, self._effects = index, in_every_pack(book)

    def __len__(self) -> int:
        for short in self._effects:
            self._index.number(short)
        return len(self._index.names)

    def __getitem__(self, number: int) -> str:
        return self._index.names[number]

    def find(self, name: str) -> int:
        numbers = self._index.numbers
        if name not in numbers and (short := name.removesuffix(lookup.MARK)) in self._effects:
            self._index.number(short)
        return numbers.get(name, -1)
