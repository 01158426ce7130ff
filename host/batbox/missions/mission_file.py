"""Reading a mission file. docs/wayne-manor.md describes its keys."""

import re
from dataclasses import replace
from typing import Any

from batbox.errors import Unusable
from batbox.missions.core import FORMAT, corrected
from batbox.missions.entries import Entries, one_of
from batbox.missions.mission import SIDES, Core, Counter, Ending, Hero, Mission, Tile, Verdict
from batbox.missions.phrases import Names
from batbox.missions.rule_tables import LABEL, read_rules
from batrules.chronicles.river import EVENT

MOST_TILES = 9  # in the river, and again beside it
MOST_HEROES = 12
TILE_WIDTH = 14  # characters of a tile's name in the river
MOST_COUNT = 99

_KEYS = """format name label villain about first last_turn ends_after elevator elevator_control
    setup heroes recovery river aside labels counters verdict events rules dice core"""


def read(document: dict[str, Any], where: str, core: Core) -> Mission:
    file = Entries(document, _KEYS, where)
    core = corrected(core, file)
    name, last_turn = file.text("name", longest=60), file.number("last_turn", 1, 30)
    river, aside = _tiles(file)
    heroes, counters = _heroes(file, core), _counters(file)
    tiles = [tile for tile in river + aside if tile.id != EVENT]
    names = Names([counter.name for counter in counters], tiles, {})
    control = names.condition(file.text("elevator_control", ""), f"{where}: elevator_control")
    return Mission(
        name=name,
        label=file.text("label", name[:LABEL].rstrip(), LABEL),
        villain=file.text("villain", "", 10) or "Villain",
        about=file.text("about", "", 120),
        first=file.word("first", SIDES, "heroes"),
        last_turn=last_turn,
        ends_after=file.word("ends_after", SIDES),
        elevator=file.flag("elevator"),
        elevator_control=control,
        setup=file.texts("setup", 20),
        heroes=heroes,
        river=river,
        aside=aside,
        counters=counters,
        verdict=_verdict(file, names),
        rules=read_rules(file, names, heroes, last_turn),
        core=core,
        document=file.values | {"format": FORMAT, "dice": core.dice, "core": core.figures},
    )


def _tiles(file: Entries) -> tuple[list[Tile], list[Tile]]:
    river, tiles = file.texts("river", MOST_TILES, needed=True), list[Tile]()
    spellings: dict[str, str] = {}
    for number, text in enumerate(river + file.texts("aside", MOST_TILES), 1):
        group = re.fullmatch(r"(.+) [xX] ?(\d+)", text)
        name, size = group.groups() if group else (text, "1")
        name = spellings.setdefault(name.casefold(), file.as_text("a tile's name", name, 40))
        count = file.as_number(f"the number of {name}", size, 1, 9)
        is_event = name.casefold() == "event" and number <= len(river)
        tiles.append(Tile(EVENT if is_event else f"t{number}", name, count if count > 1 else 0))
    if (events := sum(tile.id == EVENT for tile in tiles)) != 1:
        raise file.wrong("river", f"has {events} event tiles", 'It needs exactly one "Event".')
    tiles = _labelled(file, tiles)
    return tiles[: len(river)], tiles[len(river) :]


def _labelled(file: Entries, tiles: list[Tile]) -> list[Tile]:
    labels = {}
    for written, label in file.table("labels", 2 * MOST_TILES).items():
        name = one_of(written, [tile.name for tile in tiles], f"{file.where}: labels")
        labels[name] = file.as_text(f"the label of {name}", label, TILE_WIDTH)
    return [replace(tile, label=labels.get(tile.name, "")) for tile in tiles]


def _heroes(file: Entries, core: Core) -> list[Hero]:
    listed = []
    for seat, choices in enumerate(file.items("heroes", MOST_HEROES, needed=True), 1):
        for choice in choices if isinstance(choices, list) else [choices]:
            name, _, equipment = file.as_text("a hero", choice, 100).partition(" (")
            listed.append((file.as_text("a hero's name", name, 30), equipment.rstrip(")"), seat))
    if not 0 < len(listed) <= MOST_HEROES:
        raise file.wrong("heroes", f"names {len(listed):,}", f"Name 1 to {MOST_HEROES}.")
    own = {}
    for written, pair in file.table("recovery", MOST_HEROES).items():
        name = one_of(written, [hero[0] for hero in listed], f"{file.where}: recovery")
        if not isinstance(pair, list) or len(pair) != 2:
            raise file.wrong(f"recovery of {name}", "should be two numbers", "As in [2, 5].")
        active, resting = (file.as_number(f"recovery of {name}", n, 0, 20) for n in pair)
        own[name] = active, resting
    usual = core.figures["active_recovery"], core.figures["resting_recovery"]
    return [
        Hero(f"h{number}", name, equipment, seat, own.get(name, usual))
        for number, (name, equipment, seat) in enumerate(listed, 1)
    ]


def _counters(file: Entries) -> list[Counter]:
    tables = file.table("counters", 12)
    names = [file.as_text("a counter's name", name, 16) for name in tables]
    for name in names:
        if not re.fullmatch(r"[A-Za-z][\w' ]*", name) or re.search(r"(?i) (and|or|if) ", name):
            fix = "Start with a letter, and leave out signs and the words and, or, if."
            raise Unusable(f"{file.where}: {name!r} cannot name a counter.", fix)
    if len({name.casefold() for name in names}) < len(names):
        raise file.wrong("counters", "has a name twice", "Rename one.")
    counters = []
    for name, written in zip(names, tables.values(), strict=True):
        table = Entries(written, "start most ask shown", f"{file.where}, counter {name}")
        most = table.value("most", MOST_COUNT)
        if isinstance(most, str) and not most.isdecimal():
            most = one_of(most, names, f"{table.where}: most")
        else:
            most = table.number("most", 1, MOST_COUNT, MOST_COUNT)
        start = table.number("start", 0, most if isinstance(most, int) else MOST_COUNT, 0)
        counters.append(Counter(name, start, most, table.text("ask", "", 17), table.flag("shown")))
    return counters


def _verdict(file: Entries, names: Names) -> Verdict:
    keys, where = "ends_early heroes_win heroes villain", f"{file.where}, [verdict]"
    table = Entries(file.value("verdict"), keys, where)
    endings = []
    for number, written in enumerate(table.items("ends_early", 4), 1):
        ending = Entries(written, "if text rule", f"{where}, early end {number}")
        condition = names.condition(ending.text("if"), f"{ending.where}: if")
        text = ending.text("text", "", 100) or condition.text
        endings.append(Ending(condition, text, ending.text("rule", "")))
    return Verdict(
        endings,
        names.condition(table.text("heroes_win"), f"{where}: heroes_win"),
        table.text("heroes", "The heroes win", 100),
        table.text("villain", "The villain wins", 100),
    )
