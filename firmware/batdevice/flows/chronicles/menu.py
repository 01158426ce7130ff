"""This game's part of the menu: the rules to read, corrections, the clock and the ending."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.chronicles import corrections
from batdevice.tasks import Task
from batdevice.ui.menu import Menu
from batdevice.ui.page import Page
from batdevice.ui.text import wrap
from batrules.chronicles import ending, mission, turn
from batrules.chronicles.compiled import Rule
from batrules.chronicles.state import Match
from batrules.fields import Named
from batrules.game import SIDES
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option
    from batrules.shapes import Field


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
        about = "See or correct each counter, and the elevator"
        offer("Objectives", about, Task(corrections.counters))
        offer("Correct a tile", "In the river or out of it", Task(corrections.any_tile))
        offer("Correct the dice", "Their faces are unconfirmed", Task(corrections.faces))
        offer("Correct the rules", "Unconfirmed figures, and the last turn", Task(corrections.core))
        offer_switch(Match.cubes, ("Track cubes", "Stop tracking cubes"), "Off, you use real cubes")
        offer_switch(Match.paused, ("Stop the clock", "Start the clock"), "The match clock")
        offer("Concede", "The other side wins", Task(concede))
    return found


async def play(table: Table, action: Action) -> None:
    if await table.begin(action):
        table.banner = table.banner or action.label


async def concede(table: Table) -> None:
    about = "Ends the game. Undo takes that back."
    options = [(side, table.game.text(side, Named.name), about) for side in SIDES]
    side = await Menu("Who concedes?", options)
    if side:
        await table.begin(
            Action.of(table.game.text(side, Named.name) + " conceded", ending.concede, side)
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
