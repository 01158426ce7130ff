"""A record's step run again, to learn what a record lacks: what an attack's dice needed."""

from dataclasses import dataclass
from typing import Any

from batbox.archive.journal import Journal
from batbox.crews.packing.crew_pack import open_pack
from batbox.errors import Failed
from batbox.games import as_played
from batrules.draft import Draft
from batrules.formats.packs import Pack
from batrules.formats.records import Record
from batrules.game import SIDES, Game
from batrules.questions import Question, Roll
from batrules.skirmish.combat.attack_plan import AttackPlan


@dataclass(frozen=True)
class Throw:
    """An attack's first, before any reroll."""

    side: str
    plan: AttackPlan
    kinds: list[str]
    faces: list[int]


class Rerun(Draft):
    """Keeps each attack's plan, which the rules clear as soon as the attack is over."""

    def __init__(self, game: Game, record: Record) -> None:
        super().__init__(game, self._recorded)
        self.plans = {name: each["plan"] for name, each in game.state.items() if "plan" in each}
        self.throws: list[Throw] = []
        self._left = list(record.answers)
        self._latest_plan: list[Any] = []

    def set(self, entity: str, field: str, value: Any) -> None:
        if field == "plan" and value:
            self.plans[entity] = self._latest_plan = value
        super().set(entity, field, value)

    def _recorded(self, question: Question) -> Any:
        value = self._left.pop(0)[2] if self._left else None
        if value and isinstance(question, Roll) and question.key == "attack":
            plan = AttackPlan(*self._latest_plan)
            self.throws.append(Throw(question.side, plan, list(question.kinds), value))
        return value


def rerun(before: Game, record: Record, packs: dict[str, Pack]) -> Rerun | None:
    """None if today's rules would not have shown the record's dice. The game is left as it was."""
    before.packs = packs
    again = Rerun(before, record)
    try:
        if record.action:
            again.start(record.action, overrule=True)
        again.run()
    except Exception:  # other firmware's step, or a damaged journal
        return None
    finally:
        again.discard()
    return again if again.record.dice == record.dice else None


def packs_as_played(journal: Journal, **options: Any) -> dict[str, Pack]:
    """By side: the crews in the journal's header, with today's rules."""
    header = journal.header
    try:
        packs = [as_played(header.game, profile, **options) for profile in header.profiles]
    except (AttributeError, KeyError, TypeError, ValueError):
        problem = f"The crews in the header of game {header.id} cannot be read."
        raise Failed(problem, "If a later release wrote it, update batbox.") from None
    return dict(zip(SIDES, map(open_pack, packs), strict=False))
