"""Why an attack's dice needed what they did. A record lacks that, so its step is run again."""

from collections.abc import Iterator

from batbox.archive.journal import Journal, replay, taken_back
from batbox.archive.rerun import rerun
from batbox.archive.rolls import ATTACK_ROWS
from batbox.reports.modifiers import face_needed, worded
from batrules.dice import Row
from batrules.formats.packs import Pack
from batrules.formats.records import Record
from batrules.skirmish.combat.attack_plan import AttackPlan, from_stored


def last_roll(journal: Journal) -> Record | None:
    void = taken_back(journal)
    return next((r for r in reversed(journal.records) if r.dice and r.number not in void), None)


def reasons(journal: Journal, roll: Record, packs: dict[str, Pack]) -> list[str]:
    """Empty if it was no attack, or if today's rules would not have shown those dice."""
    if not packs or roll.dice[0][Row.kind] not in ATTACK_ROWS:
        return []
    before = next(game for record, game in replay(journal) if record is roll)
    again = rerun(before, roll, packs)
    plans = again.plans.values() if again else ()
    return list(dict.fromkeys(line for plan in plans for line in _lines(from_stored(plan))))


def _lines(plan: AttackPlan) -> Iterator[str]:
    for count, text, need in (
        (plan.attack_dice, "Attack dice hit", plan.hit_on),
        (plan.strength_dice, "Strength hits", plan.strength_on),
        (plan.defense_dice, "Defense dice block", plan.block_on),
    ):
        if count:
            yield f"{text} on {face_needed(need)}"
    for source, stat, amount in plan.modifiers:
        if amount and stat != "tip":
            yield f"{source}: {worded(stat, amount)}"
