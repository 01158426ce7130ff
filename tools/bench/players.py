"""The players of the workloads. They read the screen, and run errands between their moves."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator

from batbox.sim.autoplayer import Autoplayer
from batbox.sim.box import SimulatedBox, Stuck

Presses = Iterator[str]  # each is one key or several, and is pressed before the next is chosen

_ERRANDS_AN_ACTIVATION = 0.5
_WHY_AN_ATTACK = 0.25
_MOST_PRESSES = 5000
_MOST_ROWS = 20


class CardPlayers(Autoplayer):
    """One game at the full level, from the home screen or a verdict."""

    FORM = (("Level", "full"), ("Box runs decks", "yes"), ("Encounter", "draw"), ("Event", "draw"))

    def __init__(self, box: SimulatedBox, seed: int) -> None:
        super().__init__(box)
        self._chance = random.Random(seed)
        self._errands = self.errands()
        self._due: list[Callable[[], Presses]] = []
        self.done: Counter[str] = Counter()

    def errands(self) -> list[Callable[[], Presses]]:
        return [self.browse_the_menu, self.undo_and_redo, self.read_a_card, self.open_the_hand]

    def script(self) -> Iterator[str]:
        """The keys up to the verdict. Each must be pressed before the next is asked for."""
        for count, key in enumerate(key for presses in self._game() for key in presses.split()):
            if count > _MOST_PRESSES:
                raise Stuck(f"the game does not end, showing {self.lines}")
            yield key
        if missed := [each.__name__ for each in self._errands if not self.done[each.__name__]]:
            raise Stuck(f"the players never got to {' or '.join(missed)}")

    def between_activations(self, number: int) -> Presses:
        """Every errand has its turn, in a seeded order, before any is run again."""
        if self._on_the_board and self._chance.random() < _ERRANDS_AN_ACTIVATION:
            self._due = self._due or self._chance.sample(self._errands, len(self._errands))
            errand = self._due.pop()
            yield from errand()
            self.done[errand.__name__] += 1
        else:
            yield from super().between_activations(number)

    def browse_the_menu(self) -> Presses:
        yield f"menu {self._a_few_clicks()} back"

    def undo_and_redo(self) -> Presses:
        yield "undo menu"
        yield from self._choose("Redo")

    def read_a_card(self) -> Presses:
        yield "ok"
        yield from self._choose("Card$")
        yield self._a_few_clicks()
        while not self._on_the_board:
            yield "back"

    def open_the_hand(self) -> Presses:
        """Either side's, and play a card from it as an Objective or as a Resource."""
        side = self._chance.choice("AB")
        yield "menu"
        yield from self._choose(re.escape(self._box.app.table.game.text(side, "name")) + " cards")
        if "Hand it over" in self.lines[0]:
            yield "next"
        yield f"{self._chance.choice(('', side.lower()))} {self._a_few_clicks()} ok"

    def _game(self) -> Presses:
        yield "next"
        yield from self._fill_in_the_form()
        for presses in self.presses():
            if "why?" in self._hints and self._chance.random() < _WHY_AN_ATTACK:
                yield f"next {self._a_few_clicks()} back"
                self.done["ask_why"] += 1
            yield presses

    def _fill_in_the_form(self) -> Presses:
        """The box remembers it, so only the first game's needs filling in."""
        for label, value in () if self._box.app.table.journal else self.FORM:
            yield from self._press_until("ok", label + r" \[")
            yield from self._press_until("right", rf"{label} \[{value}\]")
        if "NEXT start" in self._hints:
            yield "next"

    def _press_until(self, key: str, wanted: str) -> Presses:
        for _ in range(_MOST_ROWS):
            if any(re.match(wanted, line) for line in self.lines):
                return
            yield key
        raise Stuck(f"no row is {wanted}, showing {self.lines}")

    def _choose(self, wanted: str) -> Presses:
        """From a menu, turning the shorter way."""
        menu = self._box.app.screen
        labels = [label for _, label, _ in menu.options]
        places = [place for place, label in enumerate(labels) if re.match(wanted, label)]
        if not places:
            raise Stuck(f"no entry is {wanted}, among {labels}")
        ahead, behind = ((way * (places[0] - menu.cursor)) % len(labels) for way in (1, -1))
        yield ("right " * ahead if ahead <= behind else "left " * behind) + "ok"

    def _a_few_clicks(self) -> str:
        return "right " * self._chance.randrange(4)

    @property
    def _on_the_board(self) -> bool:
        return "NEXT done" in self._hints


class RoundsPlayers(CardPlayers):
    """One game with numbered models, which have no cards. Attacks are rolled as free dice."""

    FORM = (("Level", "rounds"),)

    def errands(self) -> list[Callable[[], Presses]]:
        return [self.browse_the_menu, self.undo_and_redo, self.roll_an_attack]

    def presses(self) -> Presses:
        activations = 0
        while "new game" not in self._hints:
            if "pick NEXT done" in self._hints:  # Audacity
                yield "next" if "ticked" in self._words() else "ok ok ok ok next"
            elif "ROLL roll" in self._hints:
                yield "roll"
            elif "BACK no" in self._hints:
                yield "ok"
            else:
                if self._on_the_board:
                    activations += 1
                    yield from self.between_activations(activations)
                yield "next"

    def roll_an_attack(self) -> Presses:
        """The first die is rerolled."""
        yield "roll menu"
        yield from self._choose("Melee")
        yield f"{self._a_few_clicks()} roll ok roll next"
