"""Someone at the box, who presses its buttons and reads its screen."""

import json
import re

from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.files import MemoryFiles
from batdevice.ui.text import INVERT, RULED
from batrules.formats.records import Record

# Batman and Joker, six models each. A wins both roll-offs; the first four of each get Audacity.
TO_THE_LEAD = "next next roll next next"
TO_THE_PLAN = TO_THE_LEAD + " roll next"
TO_THE_BOARD = TO_THE_PLAN + " ok ok ok ok next ok ok ok ok next"
OPENING_FACES = (6, 1, 6, 1)
_ID_BYTES = 6


class Player:
    def __init__(self, seed=1, files=None):
        """The box has no crews, unless they are in `files`."""
        files = files or MemoryFiles()
        self._loaded = []
        self._random = seeded_entropy(seed)
        self.box = SimulatedBox(entropy=self._entropy, files=files, identity="b0")

    @property
    def game(self):
        return self.box.app.table.game

    def get(self, entity, field):
        return self.game.get(entity, field)

    def load(self, *faces):
        """The next dice will show these faces."""
        self._loaded += faces
        return self

    def press(self, script):
        self.box.press(*script.split())
        return self

    def choose(self, label):
        """Turn the knob to the entry that starts like this, and push."""
        for _ in range(40):
            if any(row.lstrip(RULED).startswith(INVERT + label) for row in self.box.app.rows):
                return self.press("ok")
            self.press("right")
        raise AssertionError(f"no '{label}' on this screen: {self.lines}")

    @property
    def lines(self):
        """The eight rows, without styles or runs of spaces."""
        plain = [re.sub("[\x00-\x0f]", "", row) for row in self.box.app.rows]
        return [re.sub(" +", " ", row).strip(" ") for row in plain]

    @property
    def title(self):
        return self.lines[0]

    @property
    def text(self):
        return " ".join(filter(None, self.lines))

    @property
    def faces(self):
        return [die.face for die in self.box.dice() if die]

    def records(self):
        """The journal in play, read from flash."""
        path = self.box.app.table.stored_games.path(self.game.header.id)
        return [Record.decode(line) for line in self.box.files.contents[path].splitlines()[1:]]

    def position(self):
        state = {name: value for name, value in self.game.state.items() if name != "history"}
        return json.loads(json.dumps(state))  # several times as quick as `deepcopy`

    def rebooted(self, without=()):
        """A second box, switched on with a copy of this one's flash less some files."""
        files = MemoryFiles(self.box.files.capacity)
        for folder in ("games", "crews"):
            files.make_folder(folder)
        files.contents = {k: v for k, v in self.box.files.contents.items() if k not in without}
        return Player(files=files)

    def _entropy(self, count):
        """Loaded faces go to the dice, never into a new game's id."""
        for_an_id = count == _ID_BYTES and not self.box.app.table.journal
        if for_an_id or not self._loaded:
            return self._random(count)
        return bytes(self._loaded.pop(0) - 1 for _ in range(count))
