"""A stock screen for each kind of question that a rule can ask."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import calling_off
from batdevice.table import HOLD_TO_UNDO
from batdevice.tasks import Task, flows_of
from batdevice.ui.dice import dice_lines
from batdevice.ui.form import Form
from batdevice.ui.grid import Grid
from batdevice.ui.lights import on_leds
from batdevice.ui.menu import Menu, Ticks
from batdevice.ui.page import Page
from batdevice.ui.text import BODY, BOX, KNOB, RULED, TICKED, clock, terse, wrap
from batrules.chronicles.state import Match as Manor
from batrules.fields import Named, Progress
from batrules.formats.records import Change
from batrules.questions import Checklist, Choice, Numbers, Offer, Picks, Roll
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batdevice.ui.screen import Screen
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Question
    from batrules.shapes import T

FIRST = "First to "  # starts the note of who was given the initiative
_WILL_YOU = KNOB + " use it   NEXT go on"
_IS_IT_SO = KNOB + " yes, use it NEXT no"
_READ = -1  # the value of the entry that shows the rules on offer


async def ask(table: Table, question: Question[object]) -> None:
    task = flows_of(table.game.header.game).own_screen(question)
    if question.secret:
        task = (task or Task(stock_screen, question)).only_for(question.side)
    value = await (task or stock_screen(table, question))
    if value is not None and await table.answer(question, value):
        _, key, _ = table.kept
        if key == question.key:
            table.kept = None, "", None
        echo = table.banner.startswith(FIRST) or table.banner.startswith(question.title + ":")
        if echo and question.key in ("initiative", "audacity") and not question.secret:
            table.banner = ""  # it would only say what the players have just chosen


def hand_over(game: Game, side: str) -> Page:
    warning = "Only %s may see the next screen." % game.text(side, Named.name)
    return Page("Hand it over", wrap(warning), "NEXT go on", keys.NEXT)


def status(table: Table) -> str:
    """The round, and the match clock: time played, or time left of a limit."""
    game, played = table.game, table.seconds()
    left = game.get("game", Progress.minutes) * 60 - played
    time = "TIME" if left <= 0 else clock(left + 59)
    if not game.get("game", Progress.minutes):
        time = clock(played)
    return (_round(game) + " " + ("stop" if game.get("game", Progress.paused) else time)).strip()


def _round(game: Game) -> str:
    number = game.get("game", Progress.round)
    return "%s%d" % (game.text("game", Manor.round_letter) or "R", number) if number else ""


async def stock_screen(table: Table, question: Question[object]) -> Any:
    title = question.title
    dice = dice_lines(table.game, question.dice, packed=True)
    above = dice + wrap(question.text)
    screen: Screen[Any]
    if isinstance(question, Numbers):
        form = Form(title, question.fields, "ROLL roll", keys.ROLL)
        return form.values if await show(table, question, form) else None
    if isinstance(question, Picks):
        picker = _Picker(table.game, question)
        keep(table, question, picker.picked)
        if not await show(table, question, picker):
            return None
        return [model for model in question.models if model in picker.picked]
    if isinstance(question, Checklist) and len(question.items) > 1:
        screen = Ticks(title, question.items)
        keep(table, question, screen.ticked)
    elif isinstance(question, Offer):
        screen = _Reactions(question, dice)
        while (taken := await show(table, question, screen)) == _READ:
            from batdevice.flows.skirmish.model_card import read

            await Task(read, question.rules)
            screen.cursor = 0
        return taken
    elif isinstance(question, Choice):
        screen = _Options(question, above)
    elif isinstance(question, Roll) and question.entered:
        from batdevice.flows.drawn_cards import enter_cards

        return await Task(enter_cards, question)
    elif isinstance(question, Roll):
        screen = Page(title, above, "ROLL roll", keys.ROLL)
        screen.throws = question.kinds
    else:
        if isinstance(question, Checklist):  # of one item, so there is no place to keep
            label, about = question.items[0]
            above = wrap(about if label == title else label + ": " + about)
        page = Page(title, above, "NEXT go on", keys.NEXT, keys.OK)
        return 1 if await show(table, question, page) else None
    return await show(table, question, screen)


async def show(table: Table, question: Question[object], screen: Screen[T]) -> T | None:
    """Gives None if BACK has called off the action that led to this question."""
    if isinstance(screen, Form):
        keep(table, question, screen.values)
    number = table.game.get("game", Progress.round)
    if number and len(screen.title) < 19 and not screen.corner:
        screen.corner = lambda: status(table) if len(screen.title) < 14 else _round(table.game)
    if question.dice:
        screen.dice = on_leds(question.dice)
    while (result := await screen) is None and not await Task(calling_off.call_off):
        table.banner = HOLD_TO_UNDO
    return result


def can_stay(record: Record, question: Question[object] | None) -> bool:
    """Whether an attack's or a move's screen still fits, after a Resource is played into it."""
    entities = [change[Change.entity] for change in record.changes]
    others = [entity for entity in entities if entity not in ("A", "B", "game", "history")]
    return bool(question and question.key in ("aim", "move") and not others)


def keep(table: Table, question: Question[object], values: object) -> None:
    """Have this list, which the screen changes, outlast it until the question is answered.

    If the question was on show before, the list starts as the players left it.
    """
    step = table.game.under_way()[-1]
    asker, key, before = table.kept
    same = asker is step and key == question.key
    if same and (isinstance(question, Checklist) or question.accepts(before)):
        cast("list[object]", values)[:] = cast("list[object]", before)
    table.kept = step, question.key, values


class _Options(Menu[object]):
    hints = KNOB + " or NEXT: pick"

    def __init__(self, question: Choice[object], above: list[str]) -> None:
        super().__init__(question.title, question.options, above)
        if self.above:  # or the question would read as one more option
            self.above[-1] = RULED + self.above[-1]
        self.vital = range(len(above) + len(self.options))
        self.snug = len(self.options) > BODY // 2


class _Reactions(Menu[int]):
    """The terms come first: to make room, the outcome becomes the title, and then dice go."""

    snug = True
    vital = range(BODY)

    def __init__(self, question: Offer, dice: list[str]) -> None:
        title, said, options = question.title, wrap(question.text), question.options[1:]
        if said and len(dice) + len(said) > 2:
            said = wrap(terse(question.text)) if len(said) > 1 else said
            title = said.pop() if len(said) == 1 else title
        terms = min(3, max([len(wrap(about)) for _, _, about in options]))
        options = list(options) + [(_READ, "Read the rule", "")] if question.rules else options
        super().__init__(title, options, dice[: max(0, BODY - 1 - terms - len(said))] + said)

    def body(self) -> list[str]:
        value, _, about = self.options[self.cursor]
        self.hints = _IS_IT_SO if about.endswith("?") else _WILL_YOU
        if value == _READ:
            self.hints = KNOB + " read     NEXT go on"
        return super().body()

    def press(self, key: str) -> bool:
        if key != keys.NEXT:
            return super().press(key)
        self.close(0)
        return True


class _Picker(Grid):
    exits = (keys.NEXT,)

    def __init__(self, game: Game, question: Picks[str]) -> None:
        cells = [(model, game.text(model, Named.name) or model[1:]) for model in question.models]
        super().__init__(question.title, [cells])
        self.hints = KNOB + " pick      NEXT done"
        self._question = question
        self.picked = list(question.default[: question.most])

    def heading(self) -> list[str]:
        return wrap(self._question.about)[:3]

    def icon(self, name: str) -> str:
        return TICKED if name in self.picked else BOX

    def about(self) -> str:
        most, count = self._question.most, len(self.picked)
        if count < most and self._question.text:
            return "%d of %d, %d %s" % (count, most, most - count, self._question.text)
        full = count == most and self.chosen not in self.picked
        return "%d of %d" % (count, most) + (": unpick one" if full else "")

    def press(self, key: str) -> bool:
        if key != keys.OK:
            return super().press(key)
        if self.chosen in self.picked:
            self.picked.remove(self.chosen)
        elif len(self.picked) < self._question.most:
            self.picked.append(self.chosen)
            if len(self.picked) < self._question.most:
                super().press(keys.RIGHT)
        return True
