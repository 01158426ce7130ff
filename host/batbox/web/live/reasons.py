"""Why an attack's dice needed what they did, and which reminders the box showed.

A record has neither, so its step is run again.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from batbox.archive.journal import Journal, replay, taken_back
from batbox.archive.rerun import Rerun, same_dice
from batbox.archive.rolls import ATTACK_ROWS
from batbox.reports.modifiers import face_needed, worded
from batrules.dice import Row
from batrules.formats.packs import Pack
from batrules.formats.records import Record
from batrules.game import Game
from batrules.questions import Question
from batrules.shapes import T, cast
from batrules.skirmish.activation.movement import Move
from batrules.skirmish.combat.aim import Aim
from batrules.skirmish.combat.attack_plan import AttackPlan, from_stored
from batrules.skirmish.engine.state import Order

if TYPE_CHECKING:
    from batrules.questions import Reminder


@dataclass(frozen=True)
class Hindsight:
    """Empty if today's rules would not have shown the record's dice."""

    reasons: list[str] = field(default_factory=list)  # for an attack
    reminders: list[Reminder] = field(default_factory=list)


class _Reminding(Rerun):
    def ask(self, question: Question[T]) -> T:
        answer = super().ask(question)
        for tip in tips(question, answer):
            self.remind(*tip)
        return answer


def tips(question: Question[object], answer: object) -> list[Reminder]:
    """The reminders that the screen of an attack or a move has, while it shows this answer."""
    if isinstance(question, Aim):
        return [tip for shot in question.shots(cast(Order, answer)) for tip in shot.tips]
    return question.tips if isinstance(question, Move) else []


def last_roll(journal: Journal) -> Record | None:
    void = taken_back(journal)
    return next((r for r in reversed(journal.records) if r.dice and r.number not in void), None)


def look_back(
    journal: Journal, numbers: Collection[int], packs: dict[str, Pack]
) -> dict[int, Hindsight]:
    """At the records with these numbers."""
    found = {}
    for record, before in replay(journal) if numbers else ():
        if record.number in numbers:
            before.packs = packs
            found[record.number] = _hindsight(before, record)
    return found


def _hindsight(before: Game, record: Record) -> Hindsight:
    again = _Reminding(before, record)
    if not again.play() or (record.dice and not same_dice(again.record.dice, record.dice)):
        return Hindsight()
    is_attack = record.dice and record.dice[0][Row.kind] in ATTACK_ROWS
    plans = again.plans.values() if is_attack else ()
    lines = dict.fromkeys(line for plan in plans for line in _lines(from_stored(plan)))
    return Hindsight(list(lines), again.record.reminders)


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
