"""BACK on an action's first question calls the action off, and takes back nothing else."""

from __future__ import annotations

from batdevice.flows import history
from batdevice.tasks import Task
from batrules import meanwhile
from batrules.formats.records import UNDO, Change
from batrules.skirmish.engine.state import Match, Side
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.formats.records import Record


async def call_off(table: Table) -> bool:
    """False if the question that is open is not the first of an action."""
    last = record = history.next_to(table, UNDO) if table.game.packs else None
    depth = len(table.game.under_way()) - 1
    while record and table.journal and _is_apart(record, depth):
        record = table.journal.find(_before(record))
    if not (record and _began(record)):
        return False
    if record is last:
        await Task(history.undo)
        return True
    changes = [change for change in record.changes if change[Change.entity] != "history"]
    # What has been played since may rest on the new phase, or on the cards that were moved.
    if any(change[Change.field] in (Match.phase, Side.hand) for change in changes):
        return False
    label = "Called off: " + record.label
    await table.begin(Action.of(label, meanwhile.call_off, changes, record.secret))
    table.banner = label
    return True


def _of_steps(record: Record) -> list[Change]:
    return [change for change in record.changes if change[Change.entity] in ("stack", "given")]


def _is_apart(record: Record, depth: int) -> bool:
    """Whether it belongs to something done meanwhile, and not to the step at this depth."""
    depths = [int(change[Change.field]) for change in _of_steps(record)]
    return depth not in depths if record.action else min(depths or [depth]) > depth


def _began(record: Record) -> bool:
    """Whether it started an action, and got no further than the action's first question."""
    fresh = not any(change[Change.old] for change in _of_steps(record))
    return bool(record.action and fresh and not record.answers and record.number > 1)


def _before(record: Record) -> int:
    """The number of the record that undo would come to after this one."""
    for change in record.changes:
        if change[Change.entity] == "history" and change[Change.field] == UNDO:
            number: int = change[Change.old]
            return number
    return 0
