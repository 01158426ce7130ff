"""The form that sets a model's or a side's numbers outright. It needs no cards."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.form import Form
from batrules.skirmish import actions
from batrules.skirmish.engine import roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from batdevice.table import Table
    from batrules.draft import Draft

_NO_YES = ("no", "yes")


async def amend(
    table: Table,
    entity: str,
    step: Callable[[Draft, str, list[Any]], None],
    fields: Sequence[tuple[str, str, int]],
) -> None:
    """Each field is its name, its label and its highest value, which is 1 for a yes or a no."""
    game = table.game
    before = [game.get(entity, field[0]) for field in fields]
    rows = [(label, 0, max(most, now), now) for (_, label, most), now in zip(fields, before)]
    form = Form(roster.name(game, entity), rows, "NEXT save", keys.NEXT)
    form.units = {n: roster.unit_of(row[2]) for n, row in enumerate(rows)}
    form.words = {n: _NO_YES for n, row in enumerate(rows) if row[2] == 1}
    if not await form:
        return
    changed, said = [], []
    for n, new in enumerate(form.values):
        if new != before[n]:
            changed.append([fields[n][0], new])
            said.append("%s %s" % (fields[n][1], _NO_YES[new] if n in form.words else new))
    action = actions.by(game, entity, ", ".join(said), step, changed)
    if changed and await table.begin(action):
        table.banner = table.banner or "%s: %s" % (action.subject, action.label)
