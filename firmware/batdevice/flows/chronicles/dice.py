"""Gathering a pool, with its odds, and picking rerolls."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import show
from batdevice.ui.form import Form
from batdevice.ui.rerolls import Rerolls
from batdevice.ui.text import BAR, BODY, KNOB, RULED, fit, lit, spread
from batrules.chronicles import cubes, odds, rolls
from batrules.chronicles.rolls import COLOURS
from batrules.chronicles.state import Colour, Pool
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game

_MOST_FOR_ODDS = 12  # dice; more would keep the buttons waiting
_ABOUT = (  # each of a pool's numbers that follow its dice
    "That cost no cube",
    "Successes to add",
    "Successes to take off",
    "Successes to reach",
    "To pay for this roll",
)


async def pool(table: Table, question: rolls.Gathering) -> list[int] | None:
    form = _Pool(table.game, question)
    return form.values if await show(table, question, form) else None


async def reroll(table: Table, question: rolls.Reroll) -> list[int]:
    screen = _Reroll(table.game, question)
    while True:
        screen.can_go_back, table.still = False, ()
        places = await screen
        if isinstance(places, str):  # the only key that it gives is NEXT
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
    def __init__(self, game: Game, question: rolls.Gathering) -> None:
        super().__init__(question.title, question.fields, "ROLL roll", keys.ROLL)
        self.hints = spread(KNOB + " move on", "ROLL roll")
        self._game, self._question = game, question
        self._pool = cast("Pool", self.values)  # the same list, so it follows the knob
        self._odds = ""
        self.unfinished = True

    def press(self, key: str) -> bool:
        if not super().press(key):
            return False
        if key in keys.TURNS:
            self._odds, self.unfinished = "", True
            if self.cursor < len(COLOURS) and self._question.buys:
                dice = sum(rolls.counts_of(self._pool))
                self._pool[Pool.cubes] = min(dice, self._question.reserve)
        return True

    def finish(self) -> bool:
        pool = self._pool
        colours = rolls.kinds(rolls.counts_of(pool))
        dice = [self._game.items(colour, Colour.faces) for colour in colours]
        if pool[Pool.need] and 0 < len(dice) <= _MOST_FOR_ODDS:
            ways = odds.ways(dice, pool[Pool.free])
            wins = odds.reaching(ways, pool[Pool.need] + pool[Pool.hindering] - pool[Pool.bonus])
            self._odds = "%d%% to succeed" % _percent(wins, sum(ways))
        return True

    def body(self) -> list[str]:
        cells = [lit("%2d" % value, n == self.cursor) for n, value in enumerate(self.values)]
        *counts, free, bonus, hindering, need, cost = cells
        reserve, past_dice = self._question.reserve, self.cursor - len(COLOURS)
        return [
            " " + " ".join([self._game.text(colour, Colour.label) for colour in COLOURS]),
            RULED + " " + "  ".join(counts),
            fit("Rerolls", 8) + free + BAR + fit(self._question.bonus, 8) + bonus,
            fit("Hinder", 8) + hindering + BAR + fit("Need", 8) + need,
            fit("Cubes", 8) + cost + (" of %d" % reserve if reserve else ""),
            self._odds or (_ABOUT[past_dice] if past_dice >= 0 else "Turn: how many dice"),
        ]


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
