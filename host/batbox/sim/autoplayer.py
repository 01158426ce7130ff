"""Plays the full level from what the screen says, so its presses follow any change in the rules."""

import itertools
import re
from collections.abc import Iterator

from batbox.sim.box import SimulatedBox, Stuck
from batbox.sim.speech import spoken

_MOST_PRESSES = 5000
_AT_REST = "actions NEXT done|NEXT Recount|NEXT pass|new game|pick BACK close"  # hints
# What models do with their activations, in turn. A number is that far down the model's menu,
# and a bar parts one rulebook's word from the other's.
_ACTIVATIONS: tuple[tuple[str | int, ...], ...] = (
    ("Move", "Attack"),
    ("Attack",),
    (1,),
    (),
    ("Attack", 1),
    ("Place a Suspect|Set a Suspect",),
    ("Attack",),
)


def play_full_game(box: SimulatedBox, setup: str = "") -> tuple[str, ...]:
    """From a new box's home screen to the verdict. `setup` fills in the form for the full level."""
    pressed: list[str] = []
    for presses in itertools.chain([f"next right {setup} next"], Autoplayer(box).presses()):
        box.press(*presses.split())
        pressed += presses.split()
        if len(pressed) > _MOST_PRESSES:
            raise Stuck(f"the game does not end, showing {spoken(box.app.rows)}")
    return tuple(pressed)


class Autoplayer:
    def __init__(self, box: SimulatedBox) -> None:
        self._box = box
        self._attacks = itertools.cycle(
            ("roll", "b a roll", "right roll", "ok right a roll", "right right b roll")
        )
        self._reactions = itertools.cycle(("ok", "next"))

    def presses(self) -> Iterator[str]:
        for number, actions in enumerate(itertools.cycle(_ACTIVATIONS)):
            yield from self._questions()
            if "new game" in self._hints:
                return
            for action in actions:
                if "NEXT done" in self._hints:
                    yield from self.act(action)
                    yield from self._questions()
            if "new game" not in self._hints:
                yield from self.between_activations(number)
                yield from self._questions()
            if "new game" not in self._hints:
                yield "next"

    def between_activations(self, number: int) -> Iterator[str]:
        if number % 5 == 4:
            yield "ab"[number % 2] + " ok"

    def pick(self) -> str:
        """The presses for any question that has a default."""
        return "next"

    @property
    def lines(self) -> list[str]:
        return spoken(self._box.app.rows)

    @property
    def _hints(self) -> str:
        return self.lines[-1]

    def act(self, action: str | int) -> Iterator[str]:
        yield "ok"
        if self._highlighted().startswith("Activate"):
            yield "ok"
            yield from self._questions()
            if "BACK close" not in self._hints:  # its menu has not opened by itself
                if "NEXT done" not in self._hints:
                    return
                yield "ok"
        labels = tuple(str(action).split("|"))
        if isinstance(action, int):
            yield "right " * action
        else:
            for _ in range(20):
                if self._highlighted().startswith((*labels, "Card")):  # what it can do is above
                    break
                yield "right"
        wanted = self._highlighted()
        found = isinstance(action, int) or wanted.startswith(labels)
        yield "ok" if found and not wanted.startswith(("(", "Card", "Correct", "Cas")) else "back"

    def _highlighted(self) -> str:
        return next(line[1:] for line in self.lines if line.startswith("["))

    def _questions(self) -> Iterator[str]:
        """Until the board shows, or a model's menu, or the verdict."""
        while not re.search(_AT_REST, self._hints):
            if "why?" in self._hints:
                yield next(self._attacks)
            elif "use it" in self._hints:
                yield next(self._reactions)
            elif "BACK no" in self._hints:
                yield "ok"
            elif "ROLL roll" in self._hints:
                yield "roll"
            elif "pick NEXT done" in self._hints and "ticked" not in self._words():
                yield "ok ok ok ok next"
            else:
                yield self.pick()

    def _words(self) -> list[str]:
        return re.findall(r"\w+", " ".join(self.lines))
