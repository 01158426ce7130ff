"""The MENU button. Each entry's value is the task that it opens."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import earlier_games, history, home, settings, tray
from batdevice.tasks import Task, flows_of
from batdevice.ui.menu import Menu
from batrules import GAMES
from batrules.fields import Named
from batrules.formats.records import REDO, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.questions import Option


async def menu(table: Table) -> None:
    last = Task(settings.settings), "Settings", "Dice, lights, screen and power"
    screen = Menu("Menu", _this_game(table) + _other_games(table) + [last])
    game = table.game
    flows = flows_of(game.header.game) if game.packs else None
    if flows and flows.correcting(game, "A"):
        screen.exits, screen.corner = (keys.SIDE_A, keys.SIDE_B), lambda: "A, B: markers"
    task = await screen
    if flows and screen.key in screen.exits:
        task = flows.correcting(game, screen.key.upper())
    if task:
        await task


def _this_game(table: Table) -> list[Option[Task[None]]]:
    game = table.game
    entries: list[Option[Task[None]]] = []
    if game.text("A", Named.name):
        entries += flows_of(game.header.game).menu_entries(game)
    entries.append((Task(tray.tray), "Roll dice", "Any kind, at any time"))
    for way, place in ((UNDO, 1), (REDO, 0)):  # Undo is never first: holding BACK is quicker
        past = history.next_to(table, way)
        if past:
            entries.insert(place, (Task(history.undo, way), way[0].upper() + way[1:], past.label))
    if table.journal:
        entries.append((Task(history.log), "Log", "Every step and roll so far"))
    return entries


def _other_games(table: Table) -> list[Option[Task[None]]]:
    game = table.game
    entries: list[Option[Task[None]]] = [
        (Task(home.new_game), "New game", dict(GAMES)[game.header.game])
    ]
    for kind, name in GAMES:
        if kind != game.header.game:
            entries.append((Task(home.new_game, kind), "Play " + name, "Starts a new game"))
    if game.text("A", Named.name):
        entries.append((Task(home.put_away), "Put this game aside", "It waits under Earlier games"))
    if table.stored_games.ids():
        entries.append(
            (Task(earlier_games.earlier), "Earlier games", "Take one up where it stopped")
        )
    return entries
