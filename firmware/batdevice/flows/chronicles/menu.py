"""This game's part of the menu: the rules to read, corrections, the clock and the ending."""

from __future__ import annotations

from batdevice import keys
from batdevice.tasks import load
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.page import Page
from batdevice.ui.text import wrap
from batrules.chronicles import cubes, mission, river, turn
from batrules.chronicles.mission import HEROES, VILLAIN
from batrules.chronicles.rolls import COLOURS
from batrules.game import SIDES
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option

    Entry = tuple[str, str, str, int, int]  # entity, field, label, lowest, highest


def entries(game: Game) -> list[Option]:
    found: list[Option] = []

    def offer(label: str, about: str, flow: str, *arguments: object) -> None:
        found.append((("chronicles.menu." + flow,) + arguments, label, about))

    def offer_switch(field: str, labels: tuple[str, str], about: str) -> None:
        on = game.get("game", field)
        offer(labels[on], about, "play", Action.of(labels[on], turn.switch, field, 1 - on))

    offer("Mission", "How it ends, and its special rules", "read", False)
    offer("Reference", "Elevator, boards and their legend", "read", True)
    if not game.get("game", "over"):
        offer("Objectives", "See or correct each counter, and the elevator", "counters")
        offer("Correct a tile", "In the river or out of it", "any_tile")
        offer("Correct the dice", "Their faces are unconfirmed", "faces")
        offer("Correct the rules", "Unconfirmed figures, and the last turn", "core")
        offer_switch("cubes", ("Track cubes", "Stop tracking cubes"), "Off, you use real cubes")
        offer_switch("paused", ("Stop the clock", "Start the clock"), "The match clock")
        offer("Concede", "The other side wins", "concede")
    return found


async def play(table: Table, action: Action) -> None:
    if await table.begin(action):
        table.banner = table.banner or action.label


async def concede(table: Table) -> None:
    options = [(side, table.game.get(side, "name"), "") for side in SIDES]
    side = await Menu("Who concedes?", options)
    if side:
        await table.begin(Action.of(table.game.get(side, "name") + " concedes", turn.concede, side))


async def read(table: Table, reference: bool) -> None:
    game, pack = table.game, mission.pack(table.game)
    notes = mission.rules_at(game, "reference")
    numbers = [n for n in range(len(pack.names)) if (n in notes) == reference and pack.summary(n)]
    if not reference:
        numbers.insert(0, numbers.pop())  # how it ends
    menu = Menu("Reference" if reference else "Mission", [(n, pack.names[n], "") for n in numbers])
    while await menu is not None:
        number = menu.result
        text = mission.wording(game, number)
        done = mission.rule(game, number).get("done")
        lines = wrap(text + ("\nThen: %s." % done if done else ""))
        await Page(pack.names[number], lines, "BACK close", keys.NEXT, keys.OK)


async def counters(table: Table) -> None:
    facts = mission.facts(table.game)
    fields = [("count", name, name, 0, 99) for name, _, _ in facts["counters"]]
    fields.append(("elevator", "at", "Elevator", 0, len(facts["boards"])))
    await _correct(table, "Objectives", fields, ["none"] + facts["boards"])


async def core(table: Table) -> None:
    fields = [
        ("game", "tiles_a_turn", "Tiles a turn", 1, 9),
        ("game", "dredge_cost", "Cubes to dredge", 0, 9),
        ("game", "last_round", "Last turn", 1, 30),
    ]
    await _correct(table, "Rules", fields)


async def any_tile(table: Table) -> None:
    game = table.game
    tiles = river.tiles(game)
    tiles += [tile for tile in mission.facts(game)["tiles"] if tile not in tiles]
    tile = await Menu("Correct which tile?", [(tile, game.get(tile, "name"), "") for tile in tiles])
    if tile:
        await correct(table, tile)


async def correct(table: Table, who: str) -> None:
    name = table.game.get(who, "name")
    zones = [(who, zone, zone[0].upper() + zone[1:], 0, 40) for zone in cubes.ZONES]
    recovery = (who, "recovery", "Recovery", 0, 20)
    if who == VILLAIN:
        await _correct(table, name, zones[:3] + [recovery, (who, "lost", "Lost for good", 0, 40)])
    elif mission.side_of(who) == HEROES:
        rest = [(who, "rest", "  when resting", 0, 20), (who, "resting", "Stance", 0, 1)]
        await _correct(table, name, zones + [recovery] + rest, ["active", "resting"])
    else:
        await _correct(table, name, _tile_entries(table.game, who))


def _tile_entries(game: Game, tile: str) -> list[Entry]:
    place = (tile, "place", "Position (0: out)", 0, len(mission.facts(game)["tiles"]))
    size = game.get(tile, "size")
    if size:
        return [place, (tile, "left", "Miniatures", 0, size), (tile, "price", "RP for one", 1, 9)]
    return [place] if tile == river.EVENT else [place, (tile, "left", "Life", 0, 40)]


async def faces(table: Table) -> None:
    game = table.game
    shown = [" ".join(map(str, game.get(colour, "faces"))) for colour in COLOURS]
    options = [(colour, game.get(colour, "name"), row) for colour, row in zip(COLOURS, shown)]
    colour = await Menu("Dice faces", options)
    if colour:
        now = game.get(colour, "faces")
        fields = [("Face %d" % place, 0, 6, face) for place, face in enumerate(now, 1)]
        form = Form(game.get(colour, "name"), fields, "NEXT save", keys.NEXT)
        if await form and form.values != now:
            label = "Corrected the %s die" % colour
            await play(table, Action.of(label, turn.correct, [[colour, "faces", form.values]]))
            load("chronicles.new_game.remember_faces")(table, colour, form.values)


async def _correct(
    table: Table, title: str, entries: list[Entry], words: Sequence[str] = ()
) -> None:
    """`words` are for the last entry."""
    fields = []
    for entity, field, label, low, high in entries:
        now = _current(table.game, entity, field)
        fields.append((label, low, max(high, now), now))
    form = Form(title, fields, "NEXT save", keys.NEXT)
    if words:
        form.words[len(fields) - 1] = words
    if await form:
        edits = zip(entries, fields, form.values)
        changed = [(entry, new) for entry, field, new in edits if new != field[3]]
        if changed:
            parts = [
                "%s %s" % (entry[2].strip(), words[new] if words and entry is entries[-1] else new)
                for entry, new in changed
            ]
            said = ", ".join(parts)
            values = [[entry[0], entry[1], new] for entry, new in changed]
            await play(table, Action.of("%s: %s" % (title, said), turn.correct, values))


def _current(game: Game, entity: str, field: str) -> int:
    """A tile's "place" is no field of the state: it is its position in the river, or 0."""
    if field != "place":
        return int(game.get(entity, field))
    tiles = river.tiles(game)
    return tiles.index(entity) + 1 if entity in tiles else 0
