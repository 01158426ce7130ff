"""The game on the box at one moment, read from its journal."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from batbox.archive.journal import Journal, final_state, read_journal, read_on, taken_back
from batbox.web.live import secrecy
from batbox.web.live.pending import Pending, pending
from batbox.web.live.reasons import Hindsight, last_roll, look_back
from batrules import meanwhile
from batrules.calls import StepCall, as_list
from batrules.draft import Given
from batrules.fields import Progress
from batrules.formats.packs import Pack
from batrules.formats.records import Change
from batrules.game import SIDES, Game
from batrules.questions import Choice
from batrules.shapes import Unchecked
from batrules.skirmish.objectives import plays
from batrules.skirmish.objectives.calling_off import CAN_BE_CALLED_OFF

if TYPE_CHECKING:
    from batrules.questions import Reminder

LATEST = 12  # how many steps the table shows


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

    def __init__(self, id: str, raw: bytes, earlier: Position | None = None) -> None:
        """What an `earlier` position of the game has read and run again is not done twice."""
        self.id = id
        self.raw = raw
        self._hindsight: dict[int, Hindsight] = {}  # by record
        journal = None
        if earlier and earlier.raw.endswith(b"\n") and raw.startswith(earlier.raw):
            self._hindsight = earlier._hindsight
            journal = read_on(earlier._journal, raw[len(earlier.raw) :])
        self._journal: Journal = journal or read_journal(id, raw)
        self._whole = final_state(self._journal)
        self._seen: dict[str, tuple[Journal, Game]] = {}
        self.records = self._whole.records
        self.over = bool(self._whole.text("game", Progress.over))
        self.has_sides = self._whole.text("game", Progress.level) not in ("", "dice")
        self.pack_ids = self._journal.header.packs
        self.started = self._journal.header.started

    def give_packs(self, packs: list[Pack]) -> None:
        if self._whole.text("game", Progress.level) == "full":
            self._whole.packs = dict(zip(SIDES, packs, strict=False))

    def journal(self, side: str = "") -> Journal:
        journal, _ = self._for(side)
        return journal

    def game(self, side: str = "") -> Game:
        _, game = self._for(side)
        return game

    def question(self, side: str) -> Choice[object] | None:
        asked = self._pending.question if self._pending and self._whole.packs else None
        return secrecy.asked_of(asked, side)

    @property
    def is_asking(self) -> bool:
        return bool(self._pending)

    def open_question(self) -> Pending | None:
        """What the box is asking, if anyone may read that."""
        asked = self._pending
        is_public = asked and secrecy.is_in_the_open(asked.question, asked.table, asked.asker)
        return asked if is_public else None

    def held_up(self, side: str) -> HeldUp | None:
        for depth in self._interrupted if self._whole.packs else ():
            with suppress(Exception):  # as for `_pending`
                if asked := secrecy.asked_of(meanwhile.question_at(self._whole, depth), side):
                    return HeldUp(asked, depth)
        return None

    def asked_side(self) -> str:
        """The side that the open question is for, wherever it has to be answered."""
        return self._pending.question.side if self._pending else ""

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

    def answered_ahead(self, side: str) -> dict[int, dict[str, object]]:
        """What the side has said of its cards that are held up: by card, then by the question."""
        found = {}
        for depth, call in enumerate(self._whole.under_way()):
            match as_list(call):
                case [step, own, int(card)] if own == side and step in CAN_BE_CALLED_OFF:
                    given: list[Given] = list(self._whole.items("given", Unchecked(str(depth))))
                    found[card] = {each[Given.key]: each[Given.value] for each in given}
        return found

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
        return self._looked_back[roll.number].reasons if roll and self._whole.packs else []

    @cached_property
    def reminders(self) -> dict[int, list[Reminder]]:
        """By record, for those of the latest steps that still count."""
        numbers = self._latest if self._whole.packs else []
        return {number: self._looked_back[number].reminders for number in numbers}

    @cached_property
    def _latest(self) -> list[int]:
        void, latest = taken_back(self._journal), self._journal.records[-LATEST:]
        return [r.number for r in latest if r.number not in void and not r.reverts]

    @cached_property
    def _looked_back(self) -> dict[int, Hindsight]:
        roll = last_roll(self._journal)
        wanted = {*self._latest, *([roll.number] if roll else [])} - self._hindsight.keys()
        self._hindsight.update(look_back(self._journal, wanted, self._whole.packs))
        return self._hindsight

    @cached_property
    def _pending(self) -> Pending | None:
        try:
            return pending(self._whole)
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
