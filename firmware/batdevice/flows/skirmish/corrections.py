"""Putting a model or a side right, in a game with crews. `correctable` says what can be."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.skirmish.amending import LEAP, amend
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.text import BODY, DOWN, KNOB, UP, spread, wrap
from batrules.game import SIDES
from batrules.skirmish import correctable
from batrules.skirmish.engine import lookup, roster, rulebooks
from batrules.skirmish.engine.state import Mark, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from batdevice.table import Table
    from batrules.questions import Option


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


class _LongMenu(Menu[str]):
    """The side buttons skip through it."""

    hints = spread(KNOB + " pick", "A" + UP + UP + " B" + DOWN + DOWN)

    def press(self, key: str) -> bool:
        if key not in (keys.SIDE_A, keys.SIDE_B):
            return super().press(key)
        for _ in range(LEAP):
            super().press(keys.LEFT if key == keys.SIDE_A else keys.RIGHT)
        return True


async def add_effect(table: Table, model: str) -> None:
    pack, options = table.game.packs[roster.owner(model)], []
    for place, each in enumerate(pack.names):
        if correctable.is_effect(pack, place):
            options.append((each, each, pack.summary(place).replace("{x}", "X")))
    name = await _LongMenu("Add " + rulebooks.of(table.game).an_effect, sorted(options))
    if not name:
        return
    place = pack.names.index(name)
    value = correctable.usual_value(pack, place)
    if value:
        summary, field = pack.summary(place), ("Its number", 1, correctable.MOST_EFFECT, value)
        form = Form(name, [field], "NEXT add", keys.NEXT, keys.OK)
        form.below = lambda: wrap(summary.replace("{x}", str(form.values[0])))[: BODY - 1]
        if not await form:
            return
        value = form.values[0]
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
