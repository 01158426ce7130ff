"""An emulated box and a simulated twin in step, so that scripted players have a screen to read."""

from batbox.sim.box import seeded_entropy
from batbox.sim.speech import spoken
from batdevice import keys
from batdevice.storage import documents
from batdevice.storage.stored_games import StoredGames
from batdevice.table import NO_JOURNAL
from batrules.formats.records import Record
from tests.board.emulated_files import files_in
from tests.power.flash import LittleFiles

_LONGEST_WAIT_MS = 600_000  # for games to be compressed


class Mirror:
    """Both boxes take each press, and must store the same records.

    The twin is given the Pico's dice, since a step that is tried again for memory rolls afresh.
    `flash` is the file that the Pico was started from, and is kept up to date.
    """

    def __init__(self, box, twin, flash):
        self.presses = []  # what the Pico did at each
        self.restarts = 0  # for a heap with room to compress in; any other restart is a failure
        self.box, self.twin, self._flash = box, twin, flash
        self._began = box.now
        self._owed = []  # keys that the twin has had, and the Pico has not
        self._hasty = self._fidgeted = False
        self._journal, self._seen = _newest_journal(flash)
        self._faces, self._random_bytes = [], seeded_entropy(box.seed)
        twin.entropy = self._entropy
        twin.power_cycle()

    def press(self, key, hasty=False):
        """After a `hasty` press, the next does not wait for the box. The Pico gets both then."""
        if key == keys.UNDO:  # holding a button down is no way to hurry
            self.catch_up()
        self._hasty, self._fidgeted = hasty and not self._owed, False
        self._owed.append(key)
        self.twin.press(key)
        if self._fidgeted:
            self.twin.press(keys.RIGHT)
            self.press(keys.LEFT)
        elif not self._hasty:
            self.catch_up()

    @property
    def in_step(self):
        return not self._owed

    def catch_up(self):
        self._press_the_pico()
        journal = self.twin.app.table.journal
        ours = _gist(journal.last.encode()) if journal else None
        theirs = _gist(self._seen[-1]) if self._seen else None
        assert ours == theirs, f"the Pico lost its way, before {spoken(self.twin.app.rows)}"
        assert not self.box.since(self._began, "boot"), "the Pico restarted"
        self._began = self.box.now

    def _entropy(self, count):
        """The players cannot see past dice yet to be rolled, so in haste they click the knob."""
        if self._hasty and self._owed:
            self._owed.append(keys.RIGHT)
            self._fidgeted = True
        self._press_the_pico()
        if not self.twin.app.table.journal and not self._faces:  # a new game's id
            return self._random_bytes(count)
        assert len(self._faces) >= count, f"the Pico did not roll, at {spoken(self.twin.app.rows)}"
        return bytes(self._faces.pop(0) - 1 for _ in range(count))

    def _press_the_pico(self):
        owed, self._owed = self._owed, []
        if len(owed) == 2:
            made = self.box.press_in_haste(*owed, limit_ms=_LONGEST_WAIT_MS)
        else:
            made = [self.box.press(key, limit_ms=_LONGEST_WAIT_MS) for key in owed]
        if self.box.since(self._began, "boot") and _is_between_games(self._saved()):
            made[-1] = self._new_game_again(made[-1])
        self.presses += made
        if any(press.times("program") for press in made):
            journal, lines = _newest_journal(self._saved())
            new = lines[len(self._seen) :] if journal == self._journal else lines
            answers = [answer for line in new for answer in Record.decode(line).answers]
            self._faces = [face for _, _, value, *sides in answers if sides for face in value]
            self._journal, self._seen = journal, lines

    def _new_game_again(self, first):
        """The player has to ask twice, and the two presses are timed as one wait."""
        self.restarts += 1
        self._began = self.box.now
        second = self.box.press(keys.NEXT, limit_ms=_LONGEST_WAIT_MS)
        return first._replace(events=first.events + second.events)

    def _saved(self):
        return self.box.save_flash(self._flash)


def _files(flash):
    return LittleFiles(bytes(files_in(flash).flash.buffer))


def _is_between_games(flash):
    return documents.read(_files(flash), "settings").get("journal") == NO_JOURNAL


def _newest_journal(flash):
    """The id of its game, and its records' lines."""
    files = _files(flash)
    stored = StoredGames(files)
    if not (ids := stored.ids()):
        return "", []
    return ids[-1], files.journal(stored.path(ids[-1])).splitlines(keepends=True)[1:]


def _gist(line):
    record = Record.decode(line)
    return record.number, record.label, record.answers, record.dice
