"""Putting a model or a side right, in a game with crews. `correctable` says what can be."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.skirmish.amending import LEAP, amend, save
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.text import BODY, DOWN, KNOB, UP, WIDTH, spread, wrap
from batrules.game import SIDES
from batrules.shapes import T, cast
from batrules.skirmish import correctable
from batrules.skirmish.correctable import Number
from batrules.skirmish.engine import lookup, roster, rulebooks
from batrules.skirmish.engine.state import Mark, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from batdevice.table import Table
    from batrules.questions import Option

_LEAPS = "A" + UP + UP + " B" + DOWN + DOWN
_SET_OR_ADD = KNOB + " set NEXT +%d"


async def side(table: Table) -> None:
    side = await Menu("Which side?", [(side, roster.name(table.game, side), "") for side in SIDES])
    if side:
        await amend(table, side)


async def model(table: Table, model: str) -> None:
    game, an_effect = table.game, rulebooks.of(table.game).an_effect
    options: list[Option[Callable[[Table, str], Awaitable[None]]]] = [
        (amend, "Damage and counts", "Injury, Stun, markers and ammunition"),
        (add_effect, "Add " + an_effect, ""),
    ]
    if game.items(model, Model.marks):
        options.append((_remove_mark, "Remove " + an_effect, "Or anything else that it has gained"))
    if correctable.make_boss(game, model):
        options.append((_make_boss, "Make it the Boss", ""))
    flow = await Menu("Correct " + roster.name(game, model), options)
    if flow:
        await flow(table, model)


class _LongMenu(Menu[T]):
    """The side buttons skip through it."""

    def press(self, key: str) -> bool:
        if key not in (keys.SIDE_A, keys.SIDE_B):
            return super().press(key)
        for _ in range(LEAP):
            super().press(keys.LEFT if key == keys.SIDE_A else keys.RIGHT)
        return True


class _Effects(_LongMenu[str]):
    """The hints offer the highlighted one at its usual number, if it has one."""

    values: dict[str, int]

    def body(self) -> list[str]:
        value = self.values[self.label(self.cursor)]
        self.hints = spread(_SET_OR_ADD % value if value else KNOB + " pick", _LEAPS)
        return super().body()


async def add_to_a_model(table: Table, side: str) -> None:
    """The quickest way to any marker or effect, as it needs no turning round the board."""
    game = table.game
    options = [(model, roster.name(game, model), "") for model in roster.models(game, side)]
    screen = _LongMenu(roster.name(game, side), options)
    screen.hints = spread(KNOB + " " + rulebooks.of(game).an_effect.split()[-1], "NEXT marker")
    screen.corner = lambda: _LEAPS
    records = game.records
    while game.records == records and (model := await screen):
        await (add_effect if screen.key == keys.OK else _add_marker)(table, model)


async def _add_marker(table: Table, model: str) -> None:
    game, options = table.game, []
    for row, number in enumerate(correctable.numbers(game, model)):
        now = game.get(model, number[Number.field])
        label = spread(number[Number.label], correctable.shown(number, now), WIDTH - 1)
        options.append(((row, number, now), label, ""))
    screen = _LongMenu(roster.name(game, model), options)
    screen.hints = spread(_SET_OR_ADD % 1, _LEAPS)
    chosen = await screen
    if chosen:
        row, number, now = chosen
        if screen.key == keys.OK or now == number[Number.limit]:
            await amend(table, model, row)
        else:
            await save(table, model, [(number, now + 1)])


async def add_effect(table: Table, model: str) -> None:
    pack, options, values = table.game.packs[roster.owner(model)], [], {}
    for place, each in enumerate(pack.names):
        if correctable.is_effect(pack, place):
            options.append((each, each, pack.summary(place).replace("{x}", "X")))
            values[each] = correctable.usual_value(pack, place)
    screen = _Effects("Add " + rulebooks.of(table.game).an_effect, sorted(options))
    screen.values = values
    name = await screen
    if not name:
        return
    value = values[name]
    if value and screen.key == keys.OK:
        place = pack.names.index(name)
        summary, field = pack.summary(place), ("Its number", 1, correctable.MOST_EFFECT, value)
        form = Form(name, [field], "NEXT add", keys.NEXT, keys.OK)
        form.below = lambda: wrap(summary.replace("{x}", str(form.values[0])))[: BODY - 1]
        if not await form:
            return
        value = form.values[0]
    elif value:  # on top of what the model has
        marks = table.game.items(model, Model.marks)
        had = [cast("int", mark[Mark.value]) for mark in marks if mark[Mark.rule] == name]
        value = min(value + sum(had), correctable.MOST_EFFECT)
    await table.begin(correctable.add_effect(table.game, model, name, value))


async def _remove_mark(table: Table, model: str) -> None:
    options = [
        (mark[Mark.rule], lookup.title(mark[Mark.rule], mark[Mark.value]), "")
        for mark in table.game.items(model, Model.marks)
    ]
    name = await Menu("Remove which?", options)
    if name:
        await table.begin(correctable.remove_mark(table.game, model, name))


async def _make_boss(table: Table, model: str) -> None:
    action = correctable.make_boss(table.game, model)
    if action and await table.begin(action):
        table.banner = action.subject + " is the Boss"
