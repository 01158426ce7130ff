"""The flow under all others: show what is pending, or else the game's own main screen."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import home, tray
from batdevice.flows.questions import ask
from batdevice.tasks import Call, Task, flows_of
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.page import Page
from batdevice.ui.text import wrap
from batrules import tray as free_dice
from batrules.calls import StepCall, id_of
from batrules.fields import Named, Progress
from batrules.shapes import cast
from batrules.steps import pending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.questions import Question


async def play(table: Table) -> None:
    while True:
        game = table.game
        question = await _pending(table) if "stack" in game.state else None
        roll, table.unseen = table.unseen, None
        if roll and _is_of_free_dice(roll):
            await Task(tray.tray, True)
        elif roll and game.packs:
            table.banner = "" if table.banner in roll.notes else table.banner
            await flows_of(game.header.game).result_screen(roll, question)
            if question:
                await ask(table, question)
        elif roll and not (question and question.dice):
            await show_roll(table, roll)
        elif question:
            await ask(table, question)
        elif game.text("game", Progress.over):
            await Task(home.verdict)
        elif game.text("game", Progress.phase):
            await flows_of(game.header.game).main_screen()
        else:
            await Task(home.home)


def _is_of_free_dice(record: Record) -> bool:
    step = cast("StepCall", record.action or [""])[StepCall.step]
    return step in (id_of(free_dice.roll), id_of(free_dice.reroll))


async def _pending(table: Table) -> Question[object] | None:
    """The step that led to a question need not be run again to find it."""
    last = table.journal.last if table.journal else None
    question: Question[object] | None = None
    if last and last.number == table.game.records:
        question, last.waiting = last.waiting, None
    return question or await Call(pending, table.game)


async def show_roll(table: Table, record: Record) -> None:
    lines = dice_lines(table.game, record.dice) + wrap("\n".join(record.notes))
    page = Page(record.label, lines, "NEXT go on", keys.NEXT, keys.OK, keys.ROLL)
    page.dice = on_leds(record.dice)
    await page


async def side(table: Table, side: str) -> None:
    """A side button, on a screen with no use of its own for it."""
    if table.game.text(side, Named.name):
        await flows_of(table.game.header.game).side_button(side)
    else:
        table.banner = "The side buttons keep score in a game"
