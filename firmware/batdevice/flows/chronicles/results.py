"""What came of a step, and a special rule at the moment when it applies."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import questions
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.page import Page
from batdevice.ui.text import BANNER, KNOB, fit, lit, wrap
from batrules.chronicles import ending, mission, rolls
from batrules.game import opponent
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.questions import Choice, Question


async def show(table: Table, record: Record, question: Question[object] | None) -> None:
    """Show the record as a banner if it fits, or else as a page. `question` comes next."""
    game, table.still = table.game, ()
    if question and question.dice:  # its screen shows them, and what they come to
        return
    pack = mission.pack(game)
    reminders = [
        "%s: %s" % (name, pack.summary(cast("int", number))) for name, number, _ in record.reminders
    ]
    if record.label == rolls.ATTACK and not question:
        reminders.append("Press %s to defend" % opponent(mission.playing(game)))
    news = "\n".join(record.notes + reminders)
    # Over a question, reminders can take their turn. A side's screen holds its banner still.
    if not record.dice and len(wrap("\n".join(record.notes) if question else news)) <= BANNER:
        table.banner = news
        return
    lines = dice_lines(game, record.dice) + wrap(news)
    title = "Result" if record.label.endswith("?") else record.label  # it has been answered
    page = Page(title, lines, "NEXT go on", keys.NEXT, keys.OK)
    page.dice = on_leds(record.dice) if record.dice else None
    await page


async def rule(table: Table, question: Choice[int]) -> int | None:
    optional = question.default == 0
    hints = KNOB + " do it     NEXT skip" if optional else "NEXT go on"
    news, table.banner = wrap(table.banner), ""  # as a banner, it would hide the rule
    lines = [lit(fit(line)) for line in news] + wrap(question.text)
    page = Page(question.title, lines, hints, keys.NEXT, keys.OK)
    if isinstance(question, ending.Notice):
        page.exits += (keys.BACK,)
    page.corner = lambda: ""  # the scroll arrow goes where the clock would
    key = await questions.show(table, question, page)
    return int(key == keys.OK or not optional) if key else None
