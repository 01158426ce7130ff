"""Entering the playing cards that a crew draws in place of dice. Few crews do, so it loads late."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.prompts import die_label
from batdevice.flows.questions import show
from batdevice.ui.form import Form
from batdevice.ui.text import BODY, wrap
from batrules.fields import Named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.questions import Roll


async def enter_cards(table: Table, roll: Roll) -> list[int] | None:
    """The values of the cards that a side draws in place of dice, the Strength die's first."""
    places = sorted(range(len(roll.kinds)), key=lambda n: (roll.kinds[n] != "strength", n))
    fields = [(die_label(table, roll, place, "Card"), 1, roll.sides, 3) for place in places]
    name = table.game.text(roll.side, Named.name)
    form = Form(name + " draws", fields, "NEXT done", keys.NEXT, keys.ROLL)
    about = wrap(roll.title) + wrap(roll.text)
    form.below = lambda: about[: max(1, BODY - len(fields))]
    if not await show(table, roll, form):
        return None
    return [form.values[places.index(place)] for place in range(len(places))]
