"""The MENU button. Each entry's value is a task's name and its arguments."""

from __future__ import annotations

from batdevice.flows.history import next_to
from batdevice.tasks import Task, load
from batdevice.ui.menu import Menu
from batrules import GAMES
from batrules.fields import Named
from batrules.formats.records import REDO, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.questions import Option

_SETTINGS = (("settings.settings",), "Settings", "Dice, lights, screen and power")


async def menu(table: Table) -> None:
    task = await Menu("Menu", _this_game(table) + _other_games(table) + [_SETTINGS])
    if task:
        await Task(*task)


def _this_game(table: Table) -> list[Option]:
    game = table.game
    entries: list[Option] = []
    if game.text("A", Named.name):
        entries += load(game.header.game + ".menu.entries")(game)
    entries.append((("tray.tray",), "Roll dice", "Any kind, at any time"))
    for way, place in ((UNDO, 1), (REDO, 0)):  # Undo is never first: holding BACK is quicker
        past = next_to(table, way)
        if past:
            entries.insert(place, (("history." + way,), way[0].upper() + way[1:], past.label))
    if table.journal:
        entries.append((("history.log",), "Log", "Every step and roll so far"))
    return entries


def _other_games(table: Table) -> list[Option]:
    game = table.game
    entries: list[Option] = [(("home.new_game",), "New game", dict(GAMES)[game.header.game])]
    for kind, name in GAMES:
        if kind != game.header.game:
            entries.append((("home.new_game", kind), "Play " + name, "Starts a new game"))
    if game.text("A", Named.name):
        entries.append((("home.put_away",), "Put this game aside", "It waits under Earlier games"))
    if table.shelf.ids():
        entries.append((("home.earlier",), "Earlier games", "Take one up where it stopped"))
    return entries
