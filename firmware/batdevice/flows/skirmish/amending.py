"""The form that sets a model's or a side's numbers outright. It needs no cards."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.form import Form
from batrules.skirmish import correctable
from batrules.skirmish.correctable import Number
from batrules.skirmish.engine import roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table


async def amend(table: Table, entity: str) -> None:
    game = table.game
    numbers = correctable.numbers(game, entity)
    before = [game.get(entity, number[Number.field]) for number in numbers]
    rows = [(each[Number.label], 0, each[Number.limit], now) for each, now in zip(numbers, before)]
    form = Form(roster.name(game, entity), rows, "NEXT save", keys.NEXT)
    for row, number in enumerate(numbers):
        form.units[row] = number[Number.unit]
        if number[Number.limit] == 1:
            form.words[row] = correctable.NO_YES
    if not await form:
        return
    changes = [(each, new) for each, old, new in zip(numbers, before, form.values) if new != old]
    if changes:
        action = correctable.set_numbers(game, entity, changes)
        if await table.begin(action):
            table.banner = table.banner or "%s: %s" % (action.subject, action.label)
