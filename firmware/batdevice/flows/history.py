"""Undo, redo and the log."""

from __future__ import annotations

from batdevice import keys
from batdevice.storage import tail
from batdevice.storage.journal import line_pieces, lines_of
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.screen import Screen
from batdevice.ui.text import BODY, KNOB, clock, spread, wrap
from batrules import history
from batrules.fields import Progress
from batrules.formats.records import UNDO, Change, Record
from batrules.skirmish.engine.state import Match, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.storage.journal import Journal
    from batdevice.table import Table

_MARKS = {"hand": "dice entered", "override": "overruled", "undo": "undone", "redo": "redone"}


def next_to(table: Table, way: str) -> Record | None:
    """The record that UNDO or REDO would take back."""
    number = history.target(table.game, way)
    return table.journal.find(number) if table.journal and number else None


async def undo(table: Table, way: str = UNDO) -> None:
    past = next_to(table, way)
    if past:
        table.commit(history.revert(table.game, way, past))
        table.lights.show(())
        table.banner = "%s: %s" % ("Undid" if way == UNDO else "Redid", past.label)
    elif history.target(table.game, way):
        table.banner = "That step's record is damaged"
    else:
        table.banner = "Nothing to " + way


async def log(table: Table) -> None:
    if table.journal:
        await _Log(table.journal, _reverted(table))


def _reverted(table: Table) -> set[int]:
    """While the box holds the hands: every record that was taken back, or took one back."""
    game = table.game
    found: set[int] = set()
    if game.get("game", Match.decks) and not game.text("game", Progress.over):
        files, path = table.board.files, table.stored_games.path(game.header.id)
        with files.open(path, "rb") as file:
            for _ in line_pieces(file):  # the header, which is too long to hold
                pass
            for line in lines_of(file, tail.of(files, path)):
                try:
                    if b'"reverts"' in line:
                        record = Record.decode(line)
                        found.update((record.number, record.reverts))
                except ValueError:
                    pass  # the log says that it is damaged
    return found


def _moves_a_card(record: Record) -> bool:
    """It changes a hand, or a step of the objective cards comes onto the stack or leaves it."""
    return any(
        change[Change.field] == Side.hand or "objectives." in str(change)
        for change in record.changes
    )


class _Log(Screen[None]):
    """One record at a time, read from flash as the knob turns."""

    def __init__(self, journal: Journal, reverted: set[int]) -> None:
        self._journal, self._reverted = journal, reverted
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
        if record and number in self._reverted and _moves_a_card(record):
            self._lines = ["A hidden step"]  # the card may be back in a hand
        elif record:
            marks = "".join([" (%s)" % _MARKS.get(mark, mark) for mark in record.marks])
            self._lines = wrap(record.label + marks) + dice_lines(self._journal.game, record.dice)
            self._lines += wrap("\n".join(record.notes))
            self.corner = lambda: clock(record.seconds)
            self.dice = on_leds(record.dice)
