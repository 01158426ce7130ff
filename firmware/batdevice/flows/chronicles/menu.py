"""This game's part of the menu: the rules to read, corrections, the clock and the ending."""

from __future__ import annotations

from batdevice import keys
from batdevice.tasks import Task
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.page import Page
from batdevice.ui.text import wrap
from batrules.chronicles import cubes, ending, mission, river, turn
from batrules.chronicles.compiled import Counter, Facts, Rule
from batrules.chronicles.mission import HEROES, VILLAIN
from batrules.chronicles.rolls import COLOURS
from batrules.chronicles.state import Colour, Cubes, Elevator, Hero, Match, Setting, Tile, Villain
from batrules.fields import Named
from batrules.game import SIDES
from batrules.shapes import Count, Listed, Slot
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option
    from batrules.shapes import Field


class _Line(Listed):
    """A number that a correction's form shows, and the field that holds it."""

    entity: Slot[str]
    field: Slot[str]
    label: Slot[str]
    lowest: Slot[int]
    highest: Slot[int]


def entries(game: Game) -> list[Option[Task[None]]]:
    found: list[Option[Task[None]]] = []

    def offer(label: str, about: str, task: Task[None]) -> None:
        found.append((task, label, about))

    def offer_switch(field: Field[int], labels: tuple[str, str], about: str) -> None:
        on = game.get("game", field)
        offer(labels[on], about, Task(play, Action.of(labels[on], turn.switch, field, 1 - on)))

    offer("Mission", "How it ends, and its special rules", Task(read, False))
    offer("Reference", "Elevator, boards and their legend", Task(read, True))
    if not game.text("game", Match.over):
        offer("Objectives", "See or correct each counter, and the elevator", Task(counters))
        offer("Correct a tile", "In the river or out of it", Task(any_tile))
        offer("Correct the dice", "Their faces are unconfirmed", Task(faces))
        offer("Correct the rules", "Unconfirmed figures, and the last turn", Task(core))
        offer_switch(Match.cubes, ("Track cubes", "Stop tracking cubes"), "Off, you use real cubes")
        offer_switch(Match.paused, ("Stop the clock", "Start the clock"), "The match clock")
        offer("Concede", "The other side wins", Task(concede))
    return found


async def play(table: Table, action: Action) -> None:
    if await table.begin(action):
        table.banner = table.banner or action.label


async def concede(table: Table) -> None:
    options = [(side, table.game.text(side, Named.name), "") for side in SIDES]
    side = await Menu("Who concedes?", options)
    if side:
        await table.begin(
            Action.of(table.game.text(side, Named.name) + " concedes", ending.concede, side)
        )


async def read(table: Table, reference: bool) -> None:
    game, pack = table.game, mission.pack(table.game)
    notes = mission.rules_at(game, "reference")
    numbers = [n for n in range(len(pack.names)) if (n in notes) == reference and pack.summary(n)]
    if not reference:
        numbers.insert(0, numbers.pop())  # the pack's last rule says how the mission ends
    menu = Menu("Reference" if reference else "Mission", [(n, pack.names[n], "") for n in numbers])
    while (number := await menu) is not None:
        text = mission.wording(game, number)
        done = mission.rule(game, number).get(Rule.done)
        lines = wrap(text + ("\nThen: %s." % done if done else ""))
        await Page(pack.names[number], lines, "BACK close", keys.NEXT, keys.OK)


async def counters(table: Table) -> None:
    facts = mission.facts(table.game)
    names = [counter[Counter.name] for counter in facts[Facts.counters]]
    lines = [_Line("count", name, name, 0, 99) for name in names]
    lines.append(_Line("elevator", Elevator.at, "Elevator", 0, len(facts[Facts.boards])))
    await _correct(table, "Objectives", lines, ["none"] + facts[Facts.boards])


async def core(table: Table) -> None:
    lines = [
        _Line("game", Match.tiles_a_turn, "Tiles a turn", 1, 9),
        _Line("game", Match.dredge_cost, "Cubes to dredge", 0, 9),
        _Line("game", Match.last_round, "Last turn", 1, 30),
    ]
    await _correct(table, "Rules", lines)


async def any_tile(table: Table) -> None:
    game = table.game
    tiles = river.tiles(game)
    tiles += [tile for tile in mission.facts(game)[Facts.tiles] if tile not in tiles]
    options = [(tile, game.text(tile, Tile.name), "") for tile in tiles]
    tile = await Menu("Correct which tile?", options)
    if tile:
        await correct(table, tile)


async def correct(table: Table, who: str) -> None:
    name = table.game.text(who, Named.name)
    if who == VILLAIN:
        lost = _Line(who, Villain.lost, "Lost for good", 0, 40)
        await _correct(table, name, _cube_lines(who, cubes.VILLAIN_ZONES) + [lost])
    elif mission.side_of(who) == HEROES:
        lines = _cube_lines(who, cubes.ZONES)
        lines.append(_Line(who, Hero.rest, "  when resting", 0, 20))
        lines.append(_Line(who, Hero.resting, "Stance", 0, 1))
        await _correct(table, name, lines, ["active", "resting"])
    else:
        await _correct(table, name, _tile_lines(table.game, who))


def _cube_lines(who: str, zones: Sequence[cubes.Zone]) -> list[_Line]:
    lines = [_Line(who, zone, zone[0].upper() + zone[1:], 0, 40) for zone in zones]
    return lines + [_Line(who, Cubes.recovery, "Recovery", 0, 20)]


def _tile_lines(game: Game, tile: str) -> list[_Line]:
    lines = [_Line(tile, turn.PLACE, "Position (0: out)", 0, len(mission.facts(game)[Facts.tiles]))]
    size = game.get(tile, Tile.size)
    if size:
        lines.append(_Line(tile, Tile.left, "Miniatures", 0, size))
        lines.append(_Line(tile, Tile.price, "RP for one", 1, 9))
    elif tile != river.EVENT:
        lines.append(_Line(tile, Tile.left, "Life", 0, 40))
    return lines


async def faces(table: Table) -> None:
    game = table.game
    shown = [" ".join(map(str, game.items(colour, Colour.faces))) for colour in COLOURS]
    options = [(colour, game.text(colour, Colour.name), row) for colour, row in zip(COLOURS, shown)]
    colour = await Menu("Dice faces", options)
    if colour:
        now = game.items(colour, Colour.faces)
        fields = [("Face %d" % place, 0, 6, face) for place, face in enumerate(now, 1)]
        form = Form(game.text(colour, Colour.name), fields, "NEXT save", keys.NEXT)
        if await form and form.values != now:
            settings = [Setting(colour, Colour.faces, form.values)]
            await play(table, Action.of("Corrected the %s die" % colour, turn.correct, settings))
            # Imported late, as the menu stays loaded and the rest of that module is not needed.
            from batdevice.flows.chronicles.new_game import remember_faces

            remember_faces(table, colour, form.values)


async def _correct(table: Table, title: str, lines: list[_Line], words: Sequence[str] = ()) -> None:
    """Show a form, and record what was changed. `words` stand for the last line's numbers."""
    before = [_current(table.game, line) for line in lines]
    fields = [
        (line[_Line.label], line[_Line.lowest], max(line[_Line.highest], now), now)
        for line, now in zip(lines, before)
    ]
    form = Form(title, fields, "NEXT save", keys.NEXT)
    if words:
        form.words[len(fields) - 1] = words
    if not await form:
        return
    settings, said = [], []
    for line, old, new in zip(lines, before, form.values):
        if new != old:
            settings.append(Setting(line[_Line.entity], line[_Line.field], new))
            shown = words[new] if words and line is lines[-1] else new
            said.append("%s %s" % (line[_Line.label].strip(), shown))
    if settings:
        await play(table, Action.of("%s: %s" % (title, ", ".join(said)), turn.correct, settings))


def _current(game: Game, line: _Line) -> int:
    entity, field = line[_Line.entity], line[_Line.field]
    if field != turn.PLACE:
        return game.get(entity, Count(field))
    tiles = river.tiles(game)
    return tiles.index(entity) + 1 if entity in tiles else 0
