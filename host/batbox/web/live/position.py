"""The game on the box at one moment, read from its journal."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from batbox.archive.journal import Journal, final_state, read_journal, taken_back
from batbox.web.live import secrecy
from batbox.web.live.reasons import last_roll, reasons
from batrules import meanwhile, steps
from batrules.calls import StepCall
from batrules.fields import Progress
from batrules.formats.packs import Pack
from batrules.formats.records import Change
from batrules.game import SIDES, Game
from batrules.questions import Choice, Question
from batrules.skirmish.objectives import plays
from batrules.skirmish.objectives.calling_off import CAN_BE_CALLED_OFF


@dataclass(frozen=True)
class HeldUp:
    """A question that is still open, though something else has been begun on top of it."""

    question: Choice[object]
    depth: int  # of its step


@dataclass(frozen=True)
class OwnAction:
    call: StepCall  # of its waiting step
    depth: int
    label: str


class Position:
    """Pages get only what `secrecy` lets through: the whole journal stays in here."""

    def __init__(self, id: str, raw: bytes) -> None:
        self.id = id
        self.raw = raw
        self._journal = read_journal(id, raw)
        self._whole = final_state(self._journal)
        self._seen: dict[str, tuple[Journal, Game]] = {}
        self.records = self._whole.records
        self.over = bool(self._whole.text("game", Progress.over))
        self.has_sides = self._whole.text("game", Progress.level) not in ("", "dice")
        self.pack_ids = self._journal.header.packs

    def give_packs(self, packs: list[Pack]) -> None:
        level = self._whole.text("game", Progress.level)
        if self._journal.header.game == "skirmish" and level == "full":
            self._whole.packs = dict(zip(SIDES, packs, strict=False))

    def journal(self, side: str = "") -> Journal:
        journal, _ = self._for(side)
        return journal

    def game(self, side: str = "") -> Game:
        _, game = self._for(side)
        return game

    def question(self, side: str) -> Choice[object] | None:
        return secrecy.asked_of(self._pending, side) if self._whole.packs else None

    def held_up(self, side: str) -> HeldUp | None:
        for depth in self._interrupted if self._whole.packs else ():
            with suppress(Exception):  # as for `_pending`
                if asked := secrecy.asked_of(meanwhile.question_at(self._whole, depth), side):
                    return HeldUp(asked, depth)
        return None

    def asked_side(self) -> str:
        """The side that the open question is for, wherever it has to be answered."""
        return self._pending.side if self._pending else ""

    def own_action(self, side: str) -> OwnAction | None:
        """What the side's question belongs to, if the side began that and it has done nothing."""
        calls, held_up = self._whole.under_way(), self.held_up(side)
        depth = len(calls) - 1 if self.question(side) else held_up.depth if held_up else -1
        if depth < 0 or calls[depth][StepCall.step] not in CAN_BE_CALLED_OFF:
            return None
        void, place = taken_back(self._journal), ("stack", str(depth))
        for record in reversed(self._journal.records):
            changed = {(change[Change.entity], change[Change.field]) for change in record.changes}
            if place in changed and record.number not in void and not record.reverts:
                is_idle = all(entity in ("stack", "given", "history") for entity, _ in changed)
                is_own = list(record.action or ())[1:2] == [side]
                return OwnAction(calls[depth], depth, record.label) if is_idle and is_own else None
        return None

    def is_playing(self, side: str) -> bool:
        """Whether a card of this side's waits on some question."""
        ways = (plays.AS_OBJECTIVE, plays.AS_RESOURCE)
        return any(plays.being_played(self._whole, side, way) for way in ways)

    @cached_property
    def _interrupted(self) -> list[int]:
        """The depths of the steps that had asked something when another began, the latest first."""
        void, depths, asked = taken_back(self._journal), set[int](), set[int]()
        for record in self._journal.records:
            if record.number in void or record.reverts:
                continue
            for change in record.changes:
                if change[Change.entity] == "stack" and change[Change.field].isdecimal():
                    depth = int(change[Change.field])
                    asked.discard(depth)
                    (depths.add if change[Change.new] else depths.discard)(depth)
            asked.update(sorted(depths)[-1:])
        return sorted(asked, reverse=True)[1:]

    @cached_property
    def reasons(self) -> list[str]:
        """For the last roll."""
        roll = last_roll(self._journal)
        return reasons(self._journal, roll, self._whole.packs) if roll else []

    @cached_property
    def _pending(self) -> Question[object] | None:
        try:
            return steps.pending(self._whole)
        except Exception:  # other firmware's step, or a damaged journal: the box still asks it
            return None

    def _for(self, side: str) -> tuple[Journal, Game]:
        if side not in self._seen:
            journal = self._journal
            if journal.header.game != "chronicles":  # where nothing is secret
                journal = secrecy.seen_by(journal, side)
            game = final_state(journal)
            game.packs = self._whole.packs
            self._seen[side] = journal, game
        return self._seen[side]
