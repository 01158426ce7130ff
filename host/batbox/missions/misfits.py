"""Rules that are well written but name a hero or a tile that they cannot apply to.

Only a file on its way in is held to these. A stored mission or game that has one still opens.
"""

from collections.abc import Iterator
from typing import Any

from batbox.errors import Unusable
from batbox.missions.mission import Mission, Rule

_OF_TILES = ("activated", "neutralized")


def refuse_any(mission: Mission, where: str) -> None:
    for rule in mission.rules:
        for problem, fix in (*_in_who(mission, rule), *_in_effects(mission, rule)):
            raise Unusable(f"{where}, {rule.name!r}: {problem}.", fix)


def _in_who(mission: Mission, rule: Rule) -> Iterator[tuple[str, str]]:
    """Each problem, with its fix."""
    sides = rule.sides
    if all(moment in _OF_TILES for moment in rule.when):
        sides = tuple(side for side in sides if side == "villain")
        if not sides:
            yield f"only a tile is {rule.when[0]}", "Remove side."
    by = rule.fields.get("by", ())
    heroes = {hero.name for hero in mission.heroes if hero.id in by}
    tiles = {tile.name for tile in mission.river + mission.aside if tile.id in by}
    if "heroes" not in sides and heroes - tiles:  # a hero and a tile can share a name
        name = min(heroes - tiles)
        yield f"it is for the villain, but by names {name}, a hero", "Change one of the two."
    if "villain" not in sides and tiles - heroes:
        name = min(tiles - heroes)
        yield f"it is for the heroes, but by names {name}, a tile", "Change one of the two."


def _in_effects(mission: Mission, rule: Rule) -> Iterator[tuple[str, str]]:
    tiles = {tile.id: tile for tile in mission.river + mission.aside}
    aside = {tile.id for tile in mission.aside}
    swapped_in: list[str] = []
    for verb, condition, *arguments in rule.fields.get("do", ()):
        if verb == "roll" and not any(arguments[0][:-1]):  # the last count is of rerolls
            yield "it rolls no dice", 'Write it as "roll 2 orange".'
        if verb not in ("revive", "strain", "swap", "activate"):
            continue
        ids = arguments[0]
        name = tiles[ids[0]].name
        if verb in ("revive", "strain") and any(tiles[id].size for id in ids):
            fix = "Use return." if verb == "revive" else "Name a lone character."
            yield f"{name} is a group, which has no life to {verb}", fix
        if verb == "swap":
            swapped_in += ids
            if not aside.issuperset(ids):
                yield f"{name} is in the river already", "Swap in a tile from aside."
        if verb == "activate" and aside.issuperset(ids):
            guarded = _needs(condition, ids) or _needs(rule.fields.get("if", []), ids)
            if not (guarded or ids[0] in swapped_in or rule.fields.get("by") == ids):
                problem = f"{name} starts aside, and only a tile in the river can activate"
                yield problem, f'End the effect with "if {name} in play".'


def _needs(condition: list[list[list[Any]]], ids: list[str]) -> bool:
    """Whether it can hold only while one of these tiles is in the river."""
    wanted = [[ids, "in play", 0], [ids, "in river", 0]]
    return bool(condition) and all(any(each in wanted for each in way) for way in condition)
