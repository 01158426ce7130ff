"""The move calculator."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import show
from batdevice.flows.skirmish.results import unmuted
from batdevice.ui.form import Form
from batdevice.ui.text import fit, wrap
from batrules.skirmish.engine import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.skirmish.activation.movement import Move


async def hindrances(table: Table, move: Move) -> list[int] | None:
    tips = ", ".join(
        sorted({lookup.title(name, value) for name, value, _ in unmuted(table, move.tips)})
    )
    form = Form(move.title, move.fields, "NEXT move", keys.NEXT)
    form.vital = (len(move.fields),)  # the distance
    form.below = lambda: _below(move, form, tips)
    return form.values if await show(table, move, form) else None


def _below(move: Move, form: Form, tips: str) -> list[str]:
    falling = form.cursor == len(move.fields) - 1
    note = "From start to landing" if falling else fit(tips)
    return (wrap(move.outlook(form.values)) + [note])[:2]
