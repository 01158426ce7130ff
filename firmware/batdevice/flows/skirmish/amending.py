"""The form that sets a model's or a side's numbers outright. It needs no cards."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.form import Form
from batdevice.ui.text import DOWN, KNOB, UP, spread
from batrules.skirmish import correctable
from batrules.skirmish.correctable import Number
from batrules.skirmish.engine import roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

LEAP = 5  # rows that a side button skips in a long list


class _LongForm(Form):
    """Side B skips down it."""

    def press(self, key: str) -> bool:
        if key != keys.SIDE_B:
            return super().press(key)
        self.cursor = (self.cursor + LEAP) % len(self.fields)
        return True


async def amend(table: Table, entity: str, row: int = 0) -> None:
    game = table.game
    numbers = correctable.numbers(game, entity)
    before = [game.get(entity, number[Number.field]) for number in numbers]
    rows = [(each[Number.label], 0, each[Number.limit], now) for each, now in zip(numbers, before)]
    is_long = len(rows) >= 2 * LEAP
    form = (_LongForm if is_long else Form)(roster.name(game, entity), rows, "NEXT save", keys.NEXT)
    if is_long:
        form.hints = spread(KNOB + DOWN + " A" + UP + " B" + DOWN + DOWN, "NEXT save")
    form.cursor = row
    for place, number in enumerate(numbers):
        form.units[place] = number[Number.unit]
        if number[Number.limit] == 1:
            form.words[place] = correctable.NO_YES
    if not await form:
        return
    changes = [(each, new) for each, old, new in zip(numbers, before, form.values) if new != old]
    if changes:
        await save(table, entity, changes)


async def save(table: Table, entity: str, changes: list[tuple[Number, int]]) -> None:
    action = correctable.set_numbers(table.game, entity, changes)
    if await table.begin(action):
        table.banner = table.banner or "%s: %s" % (action.subject, action.label)
