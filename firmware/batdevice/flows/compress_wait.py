"""The wait while games are compressed, when flash is short and there was no pause to do it in."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import rematch
from batdevice.table import NO_JOURNAL
from batdevice.ui.screen import Screen
from batdevice.ui.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

_PERCENT_A_FRAME = 4


async def wait(table: Table) -> bool:
    """Before leaving the game in play for another. False if the players went back."""
    return bool(await _Progress(table))


async def before_new_game(table: Table) -> bool:
    """As `wait`. If the heap has no blocks to compress in, the last game gives up its own."""
    if not await _Progress(table):
        return False
    if table.heap.cramped and table.journal:
        table.settings.change({"journal": NO_JOURNAL, "picks": rematch.last_picks(table)})
        table.put_away(table.game.header.game)
        table.heap.cramped = False
        if not await _Progress(table):
            return False
        if table.heap.cramped:  # a heap that has held no game has the blocks for it
            table.board.system.restart()
    return True


class _Progress(Screen[bool]):
    unfinished = True
    hints = "BACK cancel"

    def __init__(self, table: Table) -> None:
        super().__init__("Making room")
        self._table = table
        self._percent = 0

    def press(self, key: str) -> bool:
        if key == keys.BACK or self._percent < 0:
            self.close(key != keys.BACK)
        return True

    def finish(self) -> bool:
        shown = self._percent
        while shown <= self._percent < shown + _PERCENT_A_FRAME:
            self._percent = self._table.compress_a_little()
        if self._percent < 0:
            self._table.carried = keys.OK  # only a key moves a flow on
        self.unfinished = self._percent >= 0
        return True

    def body(self) -> list[str]:
        percent = 100 if self._percent < 0 else self._percent
        return wrap("Compressing an earlier game. Nothing is lost.") + ["", "%d%%" % percent]
