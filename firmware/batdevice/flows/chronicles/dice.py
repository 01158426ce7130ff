"""Gathering a pool, with its odds, and picking rerolls."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import show
from batdevice.ui.form import Form
from batdevice.ui.rerolls import Rerolls
from batdevice.ui.text import BAR, BODY, KNOB, RULED, fit, lit, spread
from batrules.chronicles import cubes, odds, rolls
from batrules.chronicles.rolls import BONUS, COLOURS, CUBES, FREE, HINDERING, NEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batrules.game import Game

_MOST_FOR_ODDS = 12  # dice; more would keep the buttons waiting
_ABOUT = {
    FREE: "That cost no cube",
    BONUS: "Successes to add",
    HINDERING: "Successes to take off",
    NEED: "Successes to reach",
    CUBES: "To pay for this roll",
}


async def pool(table: Table, question: rolls.Pool) -> list[int] | None:
    form = _Pool(table.game, question)
    return form.values if await show(table, question, form) else None


async def reroll(table: Table, question: rolls.Reroll) -> Any:
    screen = _Reroll(table.game, question)
    while True:
        screen.can_go_back, table.still = False, ()
        places = await screen
        if places == keys.NEXT:
            return []
        if places and question.accepts(places):
            table.still = [None if n in places else die for n, die in enumerate(screen.dice or ())]
            return places
        table.banner = "Too few cubes" if places else "Mark dice first, or NEXT to keep them"


def _percent(part: int, whole: int) -> int:
    """To the nearest, but only a certainty reads as 0 or 100."""
    rounded = (200 * part // whole + 1) // 2
    return max(1, min(99, rounded)) if 0 < part < whole else rounded


class _Pool(Form):
    def __init__(self, game: Game, question: rolls.Pool) -> None:
        super().__init__(question.title, question.fields, "ROLL roll", keys.ROLL)
        self.hints = spread(KNOB + " move on", "ROLL roll")
        self._game, self._question = game, question
        self._odds = ""
        self.unfinished = True

    def press(self, key: str) -> bool:
        if not super().press(key):
            return False
        if key in keys.TURNS:
            self._odds, self.unfinished = "", True
            if self.cursor < FREE and self._question.buys:
                self.values[CUBES] = min(sum(self.values[:FREE]), self.fields[CUBES][2])
        return True

    def finish(self) -> bool:
        pool = self.values
        dice = [self._game.get(colour, "faces") for colour in rolls.kinds(pool)]
        if pool[NEED] and 0 < len(dice) <= _MOST_FOR_ODDS:
            ways = odds.ways(dice, pool[FREE])
            wins = odds.reaching(ways, pool[NEED] + pool[HINDERING] - pool[BONUS])
            self._odds = "%d%% to succeed" % _percent(wins, sum(ways))
        return True

    def body(self) -> list[str]:
        def cell(place: int, label: str, width: int) -> str:
            return fit(label, width) + lit("%2d" % self.values[place], place == self.cursor)

        rows = [" " + " ".join([self._game.get(colour, "label") for colour in COLOURS])]
        rows.append(RULED + " " + "  ".join([cell(place, "", 0) for place in range(FREE)]))
        rows.append(cell(FREE, "Rerolls", 8) + BAR + cell(BONUS, self._question.bonus, 8))
        rows.append(cell(HINDERING, "Hinder", 8) + BAR + cell(NEED, "Need", 8))
        reserve = self.fields[CUBES][2]
        rows.append(cell(CUBES, "Cubes", 8) + (" of %d" % reserve if reserve else ""))
        return rows + [self._odds or _ABOUT.get(self.cursor, "Turn: how many dice")]


class _Reroll(Rerolls):
    def __init__(self, game: Game, question: rolls.Reroll) -> None:
        super().__init__(game, question.title, list(question.dice), question.text, ())
        self._question = question

    def body(self) -> list[str]:
        rows, marked, free = super().body(), self._marked, self._question.free
        paid = len(marked) - len(self._question.free_of(marked))
        price = cubes.counted(paid) if paid else "free"
        self.hints = spread(KNOB + " mark", "ROLL, " + price if marked else "NEXT keep")
        rows = (rows + [""] * BODY)[:BODY]
        if free and "" in rows[-2:]:  # in the corner, it would cut a long title
            rows[-1 if rows[-2] else -2] = "Free rerolls: %d" % free
        elif free:
            self.corner = lambda: "%d free" % free
        return rows
