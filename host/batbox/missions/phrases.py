"""Conditions and effects, from the phrases in a mission file to the lists that the box reads."""

import re
from dataclasses import dataclass
from typing import Any

from batbox.crews.packing.short_names import WIDTH
from batbox.errors import Unusable
from batbox.missions.core import pool
from batbox.missions.mission import Condition, Operand, Tile
from batbox.missions.naming import one_of

_EFFECTS = (
    "COUNTER +N, COUNTER -N, reinforce N, return GROUP, revive CHARACTER N, activate TILE, "
    "strain TILE N, swap TILE, sacrifice SPARED, relic, elevator, become NAME N N, roll POOL, "
    "use RULE, offer RULE, choose RULE, RULE"
)


@dataclass(frozen=True)
class Names:
    """What a mission's phrases may mention."""

    counters: list[str]
    tiles: list[Tile]
    rules: dict[str, int]  # those that other rules can use, with their numbers

    def condition(self, text: str, where: str) -> Condition:
        alternatives = [
            [test for part in _split("and", either) for test in self._tests(part, where)]
            for either in (_split("or", text) if text else ())
        ]
        return Condition(text, alternatives)

    def effect(self, text: str, where: str) -> list[Any]:
        phrase, condition, *_ = *re.split(r"(?i) if ", text, maxsplit=1), ""
        verb, *arguments = self._effect(phrase, where)
        return [verb, self.condition(condition, where).alternatives, *arguments]

    def operand(self, text: str, where: str) -> Operand:
        return int(text) if text.isdecimal() else one_of(text, self.counters, where)

    def tile_ids(self, name: str, where: str) -> list[str]:
        name = one_of(name, [tile.name for tile in self.tiles], where)
        return [tile.id for tile in self.tiles if tile.name == name]

    def _tests(self, text: str, where: str) -> list[list[Any]]:
        if found := re.fullmatch(r"(?i)(.+) (in river|in play|in pool|neutrali[sz]ed)", text):
            return [[self.tile_ids(found[1], where), found[2].lower(), 0]]
        if not (found := re.fullmatch(r"(.+?) ?(<=|>=|==?|<|>) ?(.+)", text)):
            fix = 'Write it as "Clues >= 4", "Bane in play", "Bane in river" or "Bane neutralized".'
            raise Unusable(f"{where}: {text!r:.60} is no condition.", fix)
        a, sign, b = self.operand(found[1], where), found[2], self.operand(found[3], where)
        if sign in ("=", "=="):
            return [[a, ">=", b], [b, ">=", a]]
        return [[a, sign, b] if sign in ("<", ">=") else [b, "<" if sign == ">" else ">=", a]]

    def _effect(self, phrase: str, where: str) -> list[Any]:
        if found := re.fullmatch(r"(.+?) ?([+-]) ?(\d\d?)", phrase):
            return ["count", one_of(found[1], self.counters, where), int(found[2] + found[3])]
        verb, _, rest = phrase.partition(" ")
        name, _, last = rest.rpartition(" ")
        number = int(last) if last.isdecimal() and len(last) < 3 else 0
        match verb := verb.lower():
            case "relic" | "elevator" if not rest:
                return [verb]
            case "reinforce" if number and not name:
                return [verb, number]
            case "revive" | "strain" if number:
                return [verb, self.tile_ids(name, where), number]
            case "return":
                ids = self.tile_ids(rest, where)
                if not any(tile.size for tile in self.tiles if tile.id in ids):
                    raise Unusable(f"{where}: {rest} is a lone character.", "Use revive.")
                return [verb, ids]
            case "activate" | "swap" | "sacrifice":
                return [verb, self.tile_ids(rest, where) if rest or verb != "sacrifice" else []]
            case "become" if found := re.fullmatch(rf"(.{{1,{WIDTH}}}) (\d\d?) (\d\d?)", rest):
                return [verb, found[1], int(found[2]), int(found[3])]
            case "roll":
                return [verb, pool(rest, where)]
            case "use" | "offer":
                return [verb, self._rule(rest, where)]
            case "choose":
                return [verb, [self._rule(each, where) for each in rest.split(",")]]
        raise Unusable(f"{where}: {phrase!r:.60} is no effect.", f"Use one of: {_EFFECTS}.")

    def _rule(self, name: str, where: str) -> int:
        return self.rules[one_of(name, self.rules, f'{where} (a rule with when = "used")')]


def _split(word: str, text: str) -> list[str]:
    return re.split(rf"(?i) {word} ", text)
