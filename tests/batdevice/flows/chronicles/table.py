"""Players at a box that has the seven missions. Everything here is done by pressing buttons."""

from batbox.missions.mission_pack import starter_packs
from batdevice.ui.text import INVERT, RULED
from tests.batdevice.player import Player
from tests.batdevice.walk import check_rows

RED = (0, 0, 1)
BLANK, BEST = 1, 6  # faces: a red die shows 0 and 3
FIELDS = "yellow orange red white black free bonus hinder need cubes".split()  # noqa: SIM905


class Manor(Player):
    def __init__(self, mission, choices=(), figures=(), packs=None, **options):
        """`choices` and `figures` are changes to the two setup forms: clicks, by row."""
        super().__init__(**options)
        self.pressed, self.seen = [], []
        self.box.give_starters(packs or starter_packs())
        self.press("right next").choose(mission)
        self.fill(dict(choices)).fill(dict(figures))
        self.go_on()

    def press(self, script):
        for key in script.split():
            self.box.press(key)
            check_rows(self.box.app.rows)
            self.pressed.append(key)
            self.seen.append(self.text)
        return self

    def fill(self, clicks):
        for _ in range(60):
            if not clicks:
                return self.press("next")
            row = next(row for row in self.box.app.rows[1:] if INVERT in row)
            label = row.partition(INVERT)[0].strip(RULED + " ")
            self.turn(clicks.pop(label, 0)).press("ok")
        raise AssertionError(f"no {clicks} in this form")

    def turn(self, clicks):
        return self.press(("right " if clicks > 0 else "left ") * abs(clicks))

    @property
    def at_the_board(self):
        return self.lines[7].endswith("end turn")

    @property
    def moment(self):
        return self.get("game", "round"), self.get("game", "phase")

    def go_on(self):
        """Take every default, as far as the next side's screen or the verdict."""
        for _ in range(40):
            if self.at_the_board or self.lines[7] == "NEXT new game":
                return self
            self.press("roll" if self.lines[7].endswith("ROLL roll") else "next")
        raise AssertionError(f"stuck at {self.lines}")

    def end_turn(self):
        return self.go_on().press("next").go_on()

    def until(self, turn, phase):
        while self.moment != (turn, phase):
            assert not self.get("game", "over")
            self.end_turn()
        return self

    def to_the_end(self):
        while not self.get("game", "over"):
            self.end_turn()
        return self

    def pick(self, name):
        """A hero or a tile, on a side's screen."""
        self.press("right left")  # clears a banner
        for _ in range(12):
            if any(row.startswith(INVERT) and name in row for row in self.box.app.rows):
                return self.press("ok")
            self.press("right")
        raise AssertionError(f"no {name} in {self.lines}")

    def do(self, name, action):
        """A refused action is in brackets."""
        labels = [option[1] for option in self.pick(name).box.app.screen.options]
        return self.choose(next(each for each in labels if each.lstrip("(").startswith(action)))

    def refusal(self, name, action):
        self.do(name, action)
        assert self.lines[7].endswith("BACK no"), self.lines
        said = self.text
        self.press("back")
        return said

    def roll(self, *faces, **pool):
        """Set the pool's numbers, left out as 0 dice, and roll these faces."""
        form = self.box.app.screen
        wanted = dict.fromkeys(FIELDS[:5], 0) | pool
        for place, field in enumerate(FIELDS[: 1 + max(map(FIELDS.index, wanted))]):
            self.turn(wanted.get(field, form.values[place]) - form.values[place]).press("ok")
        return self.load(*faces).press("roll")

    def succeed(self, name, action):
        """With 6 successes."""
        return self.do(name, action).roll(BEST, BEST, red=2).press("next")

    def activate(self, name):
        return self.do(name, "Activate")

    def wound(self, name, action, amount):
        return self.do(name, action).turn(amount - 1).press("next")

    @property
    def river(self):
        return [self.get(tile, "name") for tile in self.get("B", "river")]

    def cubes(self, who):
        return [self.get(who, zone) for zone in ("reserve", "spent", "fatigue", "wounds")]

    def notes(self):
        return [note for record in self.records() for note in record.notes]

    def saw(self, text):
        return any(text in screen for screen in self.seen)
