"""From a mission file to a `Mission`: the checks that need more than one of its values."""

import re
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta

from batbox import validation
from batbox.crews.packing.short_names import plain
from batbox.errors import Unusable
from batbox.missions import tables
from batbox.missions.core import corrected
from batbox.missions.mission import Core, Counter, Ending, Hero, Mission, Tile, Verdict
from batbox.missions.naming import one_of
from batbox.missions.phrases import Names
from batbox.missions.rule_tables import label_of, read_rules
from batbox.missions.tables import FORMAT, MOST_HEROES, EndingTable, MissionFile, VerdictTable
from batrules.chronicles.river import EVENT


def read(document: dict[str, Any], where: str, core: Core) -> Mission:
    file = validation.read(MissionFile, document, where)
    core = corrected(core, file)
    river, aside = _tiles(file, where)
    heroes, counters = _heroes(file, core, where), _counters(file, where)
    tiles = [tile for tile in river + aside if tile.id != EVENT]
    names = Names([counter.name for counter in counters], tiles, {})
    written = validation.keyed(MissionFile, document, where)
    return Mission(
        name=file.name,
        label=label_of(file),
        villain=file.villain or "Villain",
        about=file.about,
        first=file.first,
        last_turn=file.last_turn,
        ends_after=file.ends_after,
        elevator=file.elevator,
        elevator_control=names.condition(file.elevator_control, f"{where}: elevator_control"),
        setup=list(file.setup),
        heroes=heroes,
        river=river,
        aside=aside,
        counters=counters,
        verdict=_verdict(file.verdict, names, f"{where}, [verdict]"),
        rules=read_rules(file, names, heroes, where),
        core=core,
        document=written | {"format": FORMAT, "dice": core.dice, "core": core.figures},
    )


def _tiles(file: MissionFile, where: str) -> tuple[list[Tile], list[Tile]]:
    in_river, tiles = len(file.river), list[Tile]()
    spellings: dict[str, str] = {}
    for number, text in enumerate(file.river + file.aside, 1):
        group = re.fullmatch(r"(.+) [xX] ?(\d+)", text)
        name, size = group.groups() if group else (text, "1")
        validation.check(tables.TileName, name, where, "a tile's name")
        validation.check(tables.GroupSize, size, where, f"the number of {name}")
        name, count = spellings.setdefault(name.casefold(), name), int(size)
        is_event = name.casefold() == "event" and number <= in_river
        tiles.append(Tile(EVENT if is_event else f"t{number}", name, count if count > 1 else 0))
    if (events := sum(tile.id == EVENT for tile in tiles)) != 1:
        raise Unusable(f"{where}: river has {events} event tiles.", 'It needs exactly one "Event".')
    labels = {
        one_of(name, spellings.values(), f"{where}: labels"): label
        for name, label in file.labels.items()
    }
    tiles = [replace(tile, label=labels.get(tile.name, "")) for tile in tiles]
    return tiles[:in_river], tiles[in_river:]


def _heroes(file: MissionFile, core: Core, where: str) -> list[Hero]:
    usual = core.figures["active_recovery"], core.figures["resting_recovery"]
    heroes: list[Hero] = []
    for seat, choices in enumerate(file.heroes, 1):
        for choice in choices:
            name, _, equipment = choice.partition(" (")
            validation.check(tables.HeroName, name, where, "a hero's name")
            heroes.append(Hero(f"h{len(heroes) + 1}", name, equipment.rstrip(")"), seat, usual))
    if not 0 < len(heroes) <= MOST_HEROES:
        raise Unusable(f"{where}: heroes names {len(heroes):,}.", f"Name 1 to {MOST_HEROES}.")
    own = {
        one_of(name, [hero.name for hero in heroes], f"{where}: recovery"): (active, resting)
        for name, (active, resting) in file.recovery.items()
    }
    return [replace(hero, recovery=own.get(hero.name, usual)) for hero in heroes]


def _counters(file: MissionFile, where: str) -> list[Counter]:
    for name in file.counters:
        validation.check(tables.CounterName, name, where, "a counter's name")
    names = [plain(name) for name in file.counters]
    for name in names:
        if not re.fullmatch(r"[A-Za-z][\w' ]*", name) or re.search(r"(?i) (and|or|if) ", name):
            fix = "Start with a letter, and leave out signs and the words and, or, if."
            raise Unusable(f"{where}: {name!r} cannot name a counter.", fix)
    if len({name.casefold() for name in names}) < len(names):
        raise Unusable(f"{where}: counters has a name twice.", "Rename one.")
    counters = []
    for name, table in zip(names, file.counters.values(), strict=True):
        most, place = table.most, f"{where}, counter {name}"
        if isinstance(most, str):
            most = one_of(most, names, f"{place}: most")
        else:
            validation.check(Annotated[int, Meta(ge=0, le=most)], table.start, place, "start")
        counters.append(Counter(name, table.start, most, table.ask, table.shown))
    return counters


def _verdict(table: VerdictTable, names: Names, where: str) -> Verdict:
    def endings(key: str, tables: tuple[EndingTable, ...]) -> list[Ending]:
        found = []
        for number, ending in enumerate(tables, 1):
            condition = names.condition(ending.condition, f"{where}, {key} {number}: if")
            found.append(Ending(condition, ending.text or condition.text, ending.rule))
        return found

    return Verdict(
        ends_early=endings("ends_early", table.ends_early),
        heroes_win=names.condition(table.heroes_win, f"{where}: heroes_win"),
        heroes=table.heroes,
        villain=table.villain,
        heroes_ways=endings("heroes_ways", table.heroes_ways),
        villain_ways=endings("villain_ways", table.villain_ways),
    )
