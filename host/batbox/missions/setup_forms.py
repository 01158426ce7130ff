"""The two forms that the box shows before a mission, as its pack holds them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from batbox.missions import cast, core
from batbox.missions.mission import SIDES, Mission
from batbox.missions.tables import MOST_COUNT
from batrules.chronicles.river import EVENT

# Only starting points: the diagrams have the real figures.
_CUBES, _RECOVERY, _LIFE, _PRICE = 10, 5, 6, 1
_NAME_WIDTH = 12  # leaves room in a row for "minis" and its number


class Ask(NamedTuple):
    label: str  # the box remembers a tile's or hero's answer by its last word
    lowest: int
    highest: int
    default: int
    entity: str
    field: str
    words: list[str] | int = 0  # a choice's words, or 1 for a figure that counts cubes


def asks(mission: Mission) -> dict[str, Any]:
    return {
        "choices": list(_choices(mission)),
        "figures": [*_counters(mission), *_cubes(mission), *_tiles(mission)],
        "dice": list(mission.core.dice.items()),
    }


def _choices(mission: Mission) -> Iterator[Ask]:
    names, boards = cast.short_names(mission), ["none", *core.shared().boards]
    start = boards.index("Computer Rm") if mission.elevator else 0
    yield Ask("First", 0, 1, list(SIDES).index(mission.first), "game", "first", list(SIDES))
    yield Ask("Track cubes", 0, 1, 1, "game", "cubes", ["no", "yes"])
    yield Ask("Elevator", 0, len(boards) - 1, start, "elevator", "at", boards)
    for hero in mission.heroes:
        leads = hero == next(other for other in mission.heroes if other.seat == hero.seat)
        yield Ask(f"{hero.seat} {names[hero.id]}", 0, 1, int(leads), hero.id, "", ["out", "plays"])


def _counters(mission: Mission) -> Iterator[Ask]:
    for counter in mission.counters:
        if counter.ask:
            yield Ask(counter.ask, 0, MOST_COUNT, counter.start, "count", counter.name)


def _cubes(mission: Mission) -> Iterator[Ask]:
    names = cast.short_names(mission)
    yield Ask("Villain cubes", 0, 40, _CUBES, "B", "reserve", 1)
    yield Ask("Villain fatigue", 0, 40, 0, "B", "fatigue", 1)
    yield Ask("Villain recovery", 0, 20, _RECOVERY, "B", "recovery", 1)
    for hero in mission.heroes:
        yield Ask(f"{names[hero.id]} cubes", 0, 40, _CUBES, hero.id, "reserve", 1)
        yield Ask(f"{names[hero.id]} fatigue", 0, 40, 0, hero.id, "fatigue", 1)


def _tiles(mission: Mission) -> Iterator[Ask]:
    names = cast.short_names(mission, _NAME_WIDTH)
    for tile in mission.river + mission.aside:
        name = names[tile.id]
        if tile.size:
            yield Ask(f"{name} minis", 0, tile.size, tile.size, tile.id, "left")
            yield Ask(f"{name} RP", 1, 9, _PRICE, tile.id, "price")
        elif tile.id == cast.twins(mission, tile)[0] != EVENT:
            yield Ask(f"{name} life", 1, 40, _LIFE, tile.id, "left")
