"""A mission's heroes and tiles, under the names that fit the box."""

from batbox.crews.packing.short_names import shorten
from batbox.missions.mission import Mission, Tile
from batbox.missions.tables import TILE_WIDTH


def twins(mission: Mission, tile: Tile) -> list[str]:
    """A lone character's tiles. Groups of the same name have nothing to do with each other."""
    lone = [other for other in mission.river + mission.aside if not other.size]
    return [tile.id] if tile.size else [other.id for other in lone if other.name == tile.name]


def short_names(mission: Mission, tile_width: int = TILE_WIDTH) -> dict[str, str]:
    """By id."""
    tiles = mission.river + mission.aside
    units = {twins(mission, tile)[0]: tile.label or tile.name for tile in tiles}
    short = dict(zip(units, shorten(list(units.values()), tile_width), strict=True))
    heroes = zip(mission.heroes, shorten([hero.name for hero in mission.heroes]), strict=True)
    names = {tile.id: short[twins(mission, tile)[0]] for tile in tiles}
    return names | {hero.id: name for hero, name in heroes}
