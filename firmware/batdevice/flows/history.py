"""Undo, redo and the log."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.screen import Screen
from batdevice.ui.text import BODY, KNOB, clock, spread, wrap
from batrules import history
from batrules.dice import Row
from batrules.fields import Progress
from batrules.formats.records import UNDO, Change, Record
from batrules.skirmish.engine.state import Match, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.storage.journal import Journal
    from batdevice.table import Table
    from batrules.game import Game

_MARKS = {"hand": "dice entered", "override": "overruled", "undo": "undone", "redo": "redone"}
_ON_THE_TABLE = (Side.waiting, Side.scored, Side.spent, Side.resolved, Side.aside, Side.iced)


def next_to(table: Table, way: str) -> Record | None:
    """The record that UNDO or REDO would take back."""
    number = history.target(table.game, way)
    return table.journal.find(number) if table.journal and number else None


async def undo(table: Table, way: str = UNDO) -> None:
    past = next_to(table, way)
    if past:
        table.commit(history.revert(table.game, way, past))
        back = None if way == UNDO else next_to(table, UNDO)
        table.lights.show(on_leds(back.dice if back else ()))
        table.banner = "%s: %s" % ("Undid" if way == UNDO else "Redid", past.label)
        if back and back.dice:
            faces = " ".join([str(face) for row in back.dice for face in row[Row.faces]])
            table.banner = "\n".join([table.banner, "Dice " + faces] + back.notes[:1])
    elif history.target(table.game, way):
        table.banner = "That step's record is damaged"
    else:
        table.banner = "Nothing to " + way


async def log(table: Table) -> None:
    if table.journal:
        await _Log(table.journal)


def _may_tell(game: Game, record: Record) -> bool:
    """Whether a step that has been taken back may name a card, or a pick, that is hidden again."""
    if game.text("game", Progress.over):
        return False
    if record.secret or not game.get("game", Match.decks):
        return bool(record.secret)
    return any(
        change[Change.field] in _ON_THE_TABLE or "objectives." in str(change)
        for change in record.changes
    )


class _Log(Screen[None]):
    """One record at a time, read from flash as the knob turns."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        # The records that no longer count. The knob passes each undo before what it took back.
        self._void: set[int] = set()
        self._go_to(journal.game.records)

    def press(self, key: str) -> bool:
        if key in keys.TURNS:
            self._go_to(max(1, min(self._journal.game.records, self._number + keys.TURNS[key])))
        elif key == keys.OK:
            self.top = self.top + BODY if self.top + BODY < len(self._lines) else 0
        else:
            return False
        return True

    def body(self) -> list[str]:
        self.hints = spread(KNOB + " more" if self._lines[BODY:] else "Turn knob", "BACK close")
        return self._lines[self.top :]

    def _go_to(self, number: int) -> None:
        self._number, record = number, self._journal.find(number)
        self.title = "Log %d of %d" % (number, self._journal.game.records)
        self._lines, self.top = ["Damaged record"], 0
        if not record:
            return
        void = number in self._void
        if record.reverts and not void:
            self._void.add(record.reverts)
        later = " (undone later)" if void and not record.reverts else ""
        if (void or record.reverts) and _may_tell(self._journal.game, record):
            self._lines = wrap("A hidden step" + later)
        else:
            marks = "".join([" (%s)" % _MARKS.get(mark, mark) for mark in record.marks]) + later
            self._lines = wrap(record.label + marks) + dice_lines(self._journal.game, record.dice)
            self._lines += wrap("\n".join(record.notes))
            self.corner = lambda: clock(record.seconds)
            self.dice = on_leds(record.dice)
