"""The game in play, as flows see it: every change to it goes through here, to the journal.

What is seldom wanted is imported inside a method, so that it does not stay loaded on the box.
"""

from __future__ import annotations

from binascii import hexlify

from batdevice.heap import Heap
from batdevice.storage.journal import Journal
from batdevice.storage.pack_reader import MissingPack, open_pack
from batdevice.storage.settings import Settings
from batdevice.storage.stored_games import AMPLE, LOW, StoredGames, is_cold
from batdevice.tasks import Call, Task
from batdevice.ui.lights import Lights, on_leds
from batrules import GAMES, steps
from batrules.dice import fair_faces
from batrules.draft import Refused
from batrules.fields import Progress
from batrules.formats.records import BY_HAND, Header
from batrules.game import SIDES, Game
from batrules.questions import Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from batdevice.board import Board
    from batdevice.ui.lights import Die
    from batrules.formats.packs import Pack
    from batrules.formats.records import Change, Record
    from batrules.questions import Question

HIDDEN = "card"  # the kind of a draw that no one may see
HOLD_TO_UNDO = "Hold BACK to undo"  # for a tap of BACK with nothing to close
NO_JOURNAL = "none"  # in the settings, once the players have put their game aside
_MEASURE_EVERY = 64  # records; counting the free flash walks the whole filesystem


class _FacesWanted(Exception):
    pass


def _append(journal: Journal, record: Record) -> None:
    if journal.midway or journal.last is record:
        raise MemoryError  # an earlier try got as far as the flash, and must not be repeated
    journal.append(record)


class Table:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.settings = Settings(board.files)
        self.stored_games = StoredGames(board.files)
        self.lights = Lights(board, self.settings)
        self.journal: Journal | None = None
        kind, _ = GAMES[0]
        self.game = Game(Header("", kind))
        self.heap = Heap(board.system, self.game)
        self.banner = ""  # shown over the next screen; it blocks nothing
        self.unseen: Record | None = None  # a step whose result has yet to be shown
        self.carried: str | None = None  # a press on its way; a result passes one to the board
        self.focus = ""  # the model last picked on the board
        self.menu_due = ""  # a model that has just been activated, whose menu opens by itself
        self.moved = False  # screens left open underneath no longer fit the game
        # A waiting step, its question's key, and what has been set there. See `questions.keep`.
        self.kept: tuple[object, str, object] = (None, "", None)
        self.still: Sequence[Die] = ()  # dice that stay put during the next roll
        self._played = self._since = 0  # the match clock in ms, and when it was last read
        self.unsaved: list[Change] = []  # changes by free dice that flash had no room for
        self.reopened = False  # the laptop has changed the game, so every open screen must go
        # The work that `compress_a_little` goes on with: () if there is none, None if not known.
        self._compressing: Generator[int, None, None] | tuple[()] | None = None
        self._short = False  # flash was short at the last New game
        self._take_up()

    def reopen(self) -> None:
        self.put_away(self.game.header.game)
        self._take_up()
        self.reopened = True

    def _take_up(self) -> None:
        stored, current = self.stored_games.ids(), self.settings["journal"]
        if stored and current != NO_JOURNAL:
            self.resume(current if current in stored else stored[-1])

    def resume(self, id: str, packs: dict[str, Pack] | None = None) -> None:
        """Take up a stored game. One that cannot be read is left on flash as it is."""
        self.stop_compressing()
        try:
            path = self.stored_games.path(id)
            if is_cold(path):
                from batdevice.storage.shortage import inflate

                path = inflate(self, id)
            journal = self.heap.with_room(Journal)(self.board.files, path, packs)
        except MissingPack:
            self.banner = "That game's cards are missing or damaged. Load them again"
            return
        except (ValueError, OSError):
            self.banner = "That game needs the laptop: batbox sync"
            return
        try:
            self.settings.change({"journal": id})
        except OSError:
            self.banner = "Not saved: flash full"
        else:
            if self.heap.has_held_another(journal.game):
                self.board.system.restart()
        self.unsaved = []
        self.journal, self.game, self.moved = journal, journal.game, True
        self.heap.hold(self.game)
        last = journal.last
        self._played, self._since = 1000 * last.seconds if last else 0, self.board.clock.millis()
        self.unseen = last if last and last.dice else None
        self.lights.show(on_leds(last.dice if last else ()))
        if journal.damaged:
            self.banner = "Damaged records: %d. Check the score." % journal.damaged

    def put_away(self, kind: str, packs: Sequence[str] = ()) -> None:
        """Leave the game on flash. The next record starts a journal of this kind of game."""
        self.stop_compressing()
        self.heap.release(self.game)
        self.journal, self.game, self.moved = None, Game(Header("", kind)), True
        self.unseen, self.unsaved = None, []
        if packs:
            self.heap.clear()  # the last game's code lies all over the heap
        for side, id in zip(SIDES, packs):
            self.heap.collect()
            self.game.packs[side] = open_pack(self.board.files, id)
        self.game.header.packs = list(packs)
        self.heap.hold(self.game)

    def seconds(self) -> int:
        """The match clock. It runs while the box is on, and the game neither paused nor over."""
        now = self.board.clock.millis()
        if self.game.text("game", Progress.phase) and not self.game.get("game", Progress.paused):
            left = self.game.get("game", Progress.minutes) * 60_000 - self._played
            if 0 < left <= now - self._since:
                self.banner = "Time is up. MENU can call the last round"
            self._played += now - self._since
        self._since = now
        return self._played // 1000

    async def begin(self, action: steps.Action, quiet: bool = False) -> bool:
        """Play the action, unless the players call it off. A `quiet` one disturbs no screen."""
        try:
            return await self._play(lambda dice: Call(steps.begin, self.game, action, dice), quiet)
        except Refused as refusal:
            from batdevice.flows.prompts import overrule

            if not await Task(overrule, action, refusal.args[0]):
                return False
        return await self._play(
            lambda dice: Call(steps.begin, self.game, action, dice, True), quiet
        )

    async def answer(self, question: Question[object], value: object = None) -> bool:
        """Answer what is pending. A Roll needs no value, unless it is one that is entered."""

        def make(dice: steps.Dice) -> Call[Record]:
            given = dice(question) if isinstance(question, Roll) and not question.entered else value
            return Call(steps.answer, self.game, question, given, dice)

        return await self._play(make)

    def compress_a_little(self) -> int:
        """If flash is short, compress a little of a game. Returns its percent done, or else -1."""
        if self._compressing is None:
            if self.board.files.free_bytes() >= AMPLE:
                self._compressing = ()
            else:
                from batdevice.storage.shortage import compress

                self._compressing = compress(self)
        for percent in self._compressing:
            return percent
        return -1

    def stop_compressing(self) -> None:
        if self._compressing:
            self._compressing.close()  # now, or the collector would close its files at any time
        self._compressing = None

    def clear_flash(self) -> None:
        """Before a new game, let old ones make way, or else warn."""
        self._short = self.board.files.free_bytes() < AMPLE
        if self._short:
            from batdevice.storage.shortage import before_new_game

            self.banner = before_new_game(self)

    def store(self, record: Record) -> bool:
        self.stop_compressing()
        try:
            if self.journal:
                record.seconds = self.seconds()
                self.journal.midway = False  # if left so, a full flash refused that record whole
                self.heap.with_room(_append)(self.journal, record)
            else:
                self._start_journal(record)
        except OSError:
            return False
        return True

    def commit(self, record: Record, quiet: bool = False) -> None:
        journal, low, warning = self.journal, False, ""
        if journal and (journal.roomy is None or not record.number % _MEASURE_EVERY):
            low = self.board.files.free_bytes() < LOW
            journal.roomy = not low
        if low or self.unsaved or not self.store(record):
            from batdevice.storage.shortage import commit

            warning = commit(self, record)
        self.moved = self.moved or not quiet
        if record.dice:
            self.unseen = record
            self.lights.show(on_leds(record.dice))
        elif self.game.packs:
            self.unseen = record if record.notes or record.reminders else None
        if record.notes and not record.dice:
            self.banner = record.notes[-1]
        self.banner = warning or self.banner

    def _start_journal(self, first: Record) -> None:
        board = self.board
        id = hexlify(board.entropy(6)).decode()
        header = Header(id, self.game.header.game, board.system.identity, board.clock.now())
        header.packs = self.game.header.packs
        if header.packs:
            from batdevice.storage.crews import header_line

            self.stored_games.add(id, first.encode(), header_line(board.files, header))
        else:
            self.stored_games.add(id, header.encode() + first.encode())
        moved = self.moved
        self.resume(id, self.game.packs)
        self.moved = moved
        if self._short:
            from batdevice.storage.room import drop_twins

            drop_twins(self.stored_games, id)

    async def _play(self, make: Callable[[steps.Dice], Call[Record]], quiet: bool = False) -> bool:
        self.heap.drop_ahead()
        if not self.settings["by_hand"]:
            self.commit(await make(self._roll), quiet)
            return True
        entered: list[list[int]] = []
        while True:  # the rules cannot wait for a player, so they run again after each entry
            try:
                record = await make(self._replay(list(entered)))
            except _FacesWanted as wanted:
                from batdevice.flows.prompts import enter_dice

                faces = await Task(enter_dice, wanted.args[0])
                if faces is None:
                    return False
                entered.append(faces)
            else:
                record.marks += [BY_HAND] if entered and BY_HAND not in record.marks else []
                self.commit(record, quiet)
                return True

    def tumble(self, kinds: Sequence[str]) -> None:
        if HIDDEN not in kinds and not self.settings["by_hand"]:
            self.lights.tumble(kinds, self.still)

    def _roll(self, roll: Roll) -> list[int]:
        self.tumble(roll.kinds)
        return fair_faces(self.board.entropy, len(roll.kinds), roll.sides)

    def _replay(self, entered: list[list[int]]) -> steps.Dice:
        def dice(roll: Roll) -> list[int]:
            if HIDDEN in roll.kinds:
                return self._roll(roll)
            if roll.kinds and not entered:
                raise _FacesWanted(roll)
            return entered.pop(0) if roll.kinds else []

        return dice
