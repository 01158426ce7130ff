"""The main loop: keys go to the screen on top, and what it leaves goes to the shortcuts."""

from __future__ import annotations

from batdevice import keys, watchdog
from batdevice.drivers.oled import Oled
from batdevice.flows import history, menu, play, questions, tray
from batdevice.link.listening import Link
from batdevice.table import HOLD_TO_UNDO, Table
from batdevice.tasks import Task
from batdevice.ui.canvas import Canvas
from batdevice.ui.screen import Screen
from batdevice.ui.text import wrap
from batrules.fields import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.board import Board

DIM_AFTER_MS = 120_000
BANNER_MS = 4000
REFRESH_MS = 1000  # for the match clock
PAUSE_MS = 90  # after a press, before the work that can wait: longer than a spun knob's clicks
COMPRESS_AFTER_MS = 2000  # after a press, once the game is over


def shortcut(key: str) -> Task[None] | None:
    """What a key opens when the screen has no use of its own for it."""
    if key == keys.ROLL:
        return Task(tray.tray)
    if key == keys.MENU:
        return Task(menu.menu)
    if key == keys.UNDO:
        return Task(history.undo)
    if key in (keys.SIDE_A, keys.SIDE_B):
        return Task(play.side, key.upper())
    return None


class _Running:
    """A flow on the stack, and the screen or task that it waits for."""

    def __init__(self, task: Task[Any], table: Table, overlaid: bool = False) -> None:
        self.task = task
        self.flow = task.start(table)
        self.overlaid = overlaid  # whether a key laid it over another flow's screen
        self.awaiting: Any = None


class App:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.table = Table(board)
        self.link = Link(board, self.table)
        self.rows = [""] * 8
        self._canvas = Canvas()
        self._controller = ""
        self._stack = [_Running(Task(play.play), self.table)]
        self._holder = ""  # the side that was handed the box, until it shows what anyone may see
        self._cover: Screen[Any] | None = None  # asks for that, in place of a secret screen
        self._banner: list[str] = []
        self._banner_rest: list[str] = []  # its lines that have yet to show
        self._stale = True
        self._pressed = False  # since power-on
        self._dimmed, self._untidy = False, True
        self._pressed_at = self._drawn_at = board.clock.millis()
        self._advance()

    @property
    def busy(self) -> bool:
        due = self.table.journal and self.table.journal.snapshot_due
        return bool(self._stale or due or self.table.lights.tumbling or self.screen.unfinished)

    @property
    def screen(self) -> Screen[object]:
        screen: Screen[object] = self._cover or self._stack[-1].awaiting
        return screen

    def run(self, millis: int = 0) -> None:
        """For this long, or else for ever."""
        end = self.board.clock.millis() + millis
        while not millis or self.board.clock.millis() < end:
            watchdog.feed()
            try:
                if not self.step():
                    self.board.clock.sleep(1)
            except MemoryError:
                heap, journal, record = self.table.heap, self.table.journal, self.table.game.records
                if heap.ran_out_at == record and not self._pressed:
                    raise  # no press is to blame, so the boot code must count it as a crash
                self._stack.clear()
                heap.recover(record, bool(journal and journal.midway))
                self._restart("Short of memory: please try that again")
                self._advance()

    def step(self) -> bool:
        """One pass of the main loop. Returns whether there was anything to do."""
        key, lights = self.board.controls.poll(), self.table.lights
        if key:
            self._press(key)
        if self.table.reopened:
            self.table.reopened = False
            self._restart()
            self._advance()
        while self.table.carried:
            carried, self.table.carried = self.table.carried, None
            if self._deliver(carried):
                self._advance()
        lights.animate()
        now = self.board.clock.millis()
        if not lights.tumbling and self._stale:
            self._draw(now)
        elif not lights.tumbling and now - self._drawn_at >= REFRESH_MS:
            self._draw(now)
            self.table.heap.collect()
        if self.link.poll() or key:
            return True
        if not lights.tumbling and now - self._pressed_at >= PAUSE_MS:
            if self.table.journal and self.table.journal.snapshot_due:
                self.table.journal.save_snapshot()
                return True
            if self._untidy:
                self._untidy = self.table.heap.tidy()
                return True  # a key may have come meanwhile
            if self.screen.unfinished:
                self._finish()
                return True
            over = self.table.game.text("game", Progress.over)
            if over and now - self._pressed_at >= COMPRESS_AFTER_MS:  # ahead of the next game
                return not self.link.inflating and self.table.compress_a_little() >= 0
        return False

    def _press(self, key: str) -> None:
        self._pressed_at = self.table.lights.pressed_at = self.board.clock.millis()
        self._stale = self._untidy = self._pressed = True
        self.table.stop_compressing()  # the players are back, and may want its memory
        if self.table.lights.tumbling:  # an impatient press must not act on a result unseen
            self.table.lights.land()
            return
        self._banner = []
        self.table.carried = key
        if key == keys.ROLL and self.screen.throws:  # the dice move before the rules have run
            self.table.tumble(self.screen.throws)
            if self.table.lights.tumbling:
                self.table.lights.show(())  # a reaction may come first, and old faces would mislead

    def _deliver(self, key: str) -> bool:
        """Returns whether a flow now has to run."""
        screen = self.screen
        if not screen.press(key):
            if task := shortcut(key):
                self._overlay(task)
                return True
            if key == keys.BACK and screen.can_go_back:
                screen.close()
            elif key == keys.BACK:
                self.table.banner = HOLD_TO_UNDO
        if screen is self._cover and screen.closed:
            top, self._cover = self._stack[-1], None
            if screen.result:
                self._holder = top.task.secret
                return False
            top.awaiting.close()
        return screen.closed

    def _overlay(self, task: Task[None]) -> None:
        """Lay a shortcut's flow over the screen. If it is open already, start it afresh instead."""
        if not any(running.overlaid for running in self._stack):
            self.table.moved = False
        self.table.heap.drop_ahead()
        while any(running.overlaid and running.task.flow == task.flow for running in self._stack):
            self._stack.pop()
        self._stack.append(_Running(task, self.table, True))

    def _restart(self, why: str = "") -> None:
        """Drop every open screen. The game is on flash, so nothing else is lost."""
        self._stack, self._stale = [_Running(Task(play.play), self.table)], True
        self.table.banner = why or self.table.banner

    def _advance(self) -> None:
        """Go on to the next screen. Every screen comes this way, so no secret goes uncovered."""
        while True:
            top = self._stack[-1]
            try:
                wanted = top.awaiting = top.flow.send(None)
            except StopIteration as stop:
                self._stack.pop()
                top.task.result = stop.value
                if top.overlaid and self.table.moved:
                    self._restart()
                elif top.overlaid:
                    break
            except OSError:  # a record is stored before it is applied, so the game is whole
                self._restart("Not saved: flash full or faulty. Run batbox sync. Dice still roll")
            except Exception as error:  # with a record missing, the state may fit no rule
                journal = self.table.journal
                if isinstance(error, MemoryError) or not (journal and journal.damaged):
                    raise
                self.table.put_away(journal.game.header.game)
                self._restart("Too damaged to play on. batbox sync can still read that game")
            else:
                if isinstance(wanted, Screen):
                    break
                if isinstance(wanted, Task):
                    wanted.secret = wanted.secret or top.task.secret
                    self._stack.append(_Running(wanted, self.table))
                    continue
                try:
                    wanted.result = self.table.heap.with_room(wanted.function)(*wanted.arguments)
                except Exception as error:
                    wanted.error = error
        self._cover_any_secret()

    def _cover_any_secret(self) -> None:
        secret, self._cover = self._stack[-1].task.secret, None
        if secret != self._holder:
            self._holder = ""
            self._cover = questions.hand_over(self.table.game, secret) if secret else None

    def _finish(self) -> None:
        screen = self.screen
        screen.unfinished = False
        try:
            self._stale = self.table.heap.with_room(screen.finish)()
        except MemoryError:
            return  # a press that needs the work will do it
        self._untidy = not screen.unfinished

    def _draw(self, now: int) -> None:
        table, screen = self.table, self.screen
        if self._controller != table.settings["screen"]:
            self._controller = table.settings["screen"]
            self._oled = Oled(self.board.screen, self.board.write_blind, self._controller)
        if table.banner:
            self._banner, table.banner = wrap(table.banner), ""
            self._banner_until = now + BANNER_MS
        elif self._banner and now >= self._banner_until:
            self._banner, self._banner_until = self._banner_rest, now + BANNER_MS
        self.rows = screen.rows()
        if self._banner:
            self._banner_rest = self._banner[screen.add_banner(self.rows, self._banner) :]
        if self._dimmed != (now - self._pressed_at >= DIM_AFTER_MS):
            self._dimmed = not self._dimmed
            self._oled.dim(self._dimmed)
        if screen.dice is not None:
            table.lights.show(screen.dice)
        self._oled.show(screen.paint(self._canvas.draw(self.rows)))
        self._stale, self._drawn_at = False, now
