"""Gathering a pool, with its odds, and picking rerolls."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import prompts
from batdevice.flows.questions import show
from batdevice.tasks import Task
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
    pool = cast("Pool", form.values)
    while await show(table, question, form):
        # An automatic defense is a bonus with no dice, but a test always needs one.
        lacks_dice = not sum(rolls.counts_of(pool)) and (pool[Pool.need] or not pool[Pool.bonus])
        if lacks_dice and question.side:  # a turret's roll has no side, and may be passed up
            table.banner, form.cursor = "Set some dice first", 0
        elif await _affords(table, question.title, pool[Pool.cubes], question.reserve):
            return form.values
    return None


async def _affords(table: Table, title: str, cost: int, reserve: int) -> bool:
    """Or else the players say that it may be rolled all the same."""
    return cost <= reserve or await Task(prompts.anyway, title, cubes.TOO_FEW % (cost, reserve))


async def reroll(table: Table, question: rolls.Reroll) -> list[int]:
    screen = _Reroll(table.game, question)
    while True:
        screen.can_go_back, table.still = False, ()
        places = await screen
        if isinstance(places, str):  # the only key that it gives is NEXT
            return []
        cost = len(places or ()) - len(question.free_of(places or []))
        if not places:
            table.banner = "Mark dice first, or NEXT to keep them"
        elif not question.accepts(places):
            table.banner = "Only free rerolls: mark fewer dice"
        elif await _affords(table, question.title, cost, question.spare):
            table.still = [None if n in places else die for n, die in enumerate(screen.dice or ())]
            return places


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
                self._pool[Pool.cubes] = sum(rolls.counts_of(self._pool))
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
        _, _, pays, _ = self.fields[-1]  # the most cubes, which is 0 where none are counted
        return [
            " " + " ".join([self._game.text(colour, Colour.label) for colour in COLOURS]),
            RULED + " " + "  ".join(counts),
            fit("Rerolls", 8) + free + BAR + fit(self._question.bonus, 8) + bonus,
            fit("Hinder", 8) + hindering + BAR + fit("Need", 8) + need,
            fit("Cubes", 8) + cost + (" of %d" % reserve if pays else ""),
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
