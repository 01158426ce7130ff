"""The game as a rule sees it: a draft that it may change and ask questions of.

A step is a function `step(game: Draft, *arguments)`, with an id in `batrules.ids`. Unfinished steps
are a stack in the game's state, each with the answers it has had. A step that asks something new
is taken back whole, and runs again from its first line once the answer is in. So a rule reads top
to bottom, yet nothing lives in the call stack and a game can stop at any question.
"""

from __future__ import annotations

from batrules import calls
from batrules.calls import StepCall
from batrules.dice import Row
from batrules.formats.records import BY_HAND, CORRECTION, OVERRIDE, Answer, Change, Record
from batrules.game import Game
from batrules.questions import Roll
from batrules.shapes import Count, Listed, Slot, Unchecked, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Literal

    from batrules.calls import Arguments
    from batrules.questions import Choice, Question
    from batrules.shapes import Field, T

    Answerer = Callable[[Question[object]], object]  # returns None to leave the question open

_NOTHING: dict[str, object] = {}
_SLOTS = [str(depth) for depth in range(16)]  # made once, as a new string is slow


class Refused(Exception):
    """The rules forbid this action, for the reason given. The players may overrule them."""


class BadAnswer(ValueError):
    """The value is no answer to the question that is open."""


class _Waiting(Exception):
    pass


class Given(Listed):
    """An answer that a waiting step has had. The entity "given" holds each step's."""

    key: Slot[str]
    value: Slot[object]


def _slot(depth: int) -> str:
    return _SLOTS[depth] if depth < len(_SLOTS) else str(depth)


class Draft(Game):
    """Works on the game's own state, to spare the heap a copy, and `discard` puts it all back."""

    def __init__(self, game: Game, answerer: Answerer) -> None:
        self.header = game.header
        self.state = game.state
        self.records = game.records
        self.packs = game.packs
        self.memo = game.memo
        self.record = Record(game.records + 1, "")
        self.watching: dict[str, int] = {}  # where in the trail each watched event starts
        self._answerer = answerer
        self._noted_dice: list[tuple[int, Sequence[Row]]] = []  # the place of a note, and its dice
        self._overruling = False  # the players have said to go ahead with this action regardless
        self._trail: list[tuple[str, str, object]] = []  # entity, field, old
        self._given: list[Given] = []
        self._asked = 0
        self._following: list[StepCall] = []
        self._overrule: bool | None = None  # None once the action's own step has run
        self.interrupting = False  # the players have begun this action while another waits

    # For rules.

    def set(self, entity: str, field: Field[T], value: T | Literal[0]) -> None:
        old = self.state.get(entity, _NOTHING).get(field, 0)
        if (value or 0) != old:
            self._trail.append((entity, field, old))
            self._put(entity, field, 1 if value is True else value)

    def add(self, entity: str, field: Field[int], amount: int) -> None:
        """Change a count, which stops at 0."""
        self.set(entity, field, max(0, self.get(entity, field) + amount))

    def then(self, step: Callable[[Draft, *Arguments], None], *arguments: *Arguments) -> None:
        """Run this step after the present one, and before anything that was already waiting."""
        given: tuple[object, ...] = arguments
        self._following.append(cast("StepCall", [calls.id_of(step)] + list(given)))

    def then_call(self, call: StepCall) -> None:
        """As `then`, for a call that was made up earlier."""
        self._following.append(call)

    def clear(self, entity: str) -> None:
        for field in sorted(self.state.get(entity, ())):
            self.set(entity, Unchecked(field), 0)

    def abandon_steps(self) -> None:
        """Drop what is waiting, and the entities that those steps held `open`."""
        for entity in sorted(self.state):
            if entity in ("stack", "given") or self.get(entity, Count("open")):
                self.clear(entity)

    def ask(self, question: Question[T]) -> T:
        given, asked = self._given, self._asked
        if asked < len(given) and not (
            given[asked][Given.key] == question.key and question.accepts(given[asked][Given.value])
        ):
            del given[asked:]  # a correction has changed the step's course since it was answered
        if asked == len(given):
            given.append(Given(question.key, self._fresh_answer(question)))
        self._asked += 1
        return cast("T", given[asked][Given.value])

    def choose(self, question: Choice[T]) -> T:
        """A lone option is taken unasked."""
        return self.ask(question) if len(question.options) > 1 else question.default

    def refuse(self, reason: str) -> None:
        """Stop the action if there is a reason to, unless the players have overruled it."""
        if reason and self._overrule is not None:
            if not self._overrule:
                raise Refused(reason)
            self.mark(OVERRIDE)

    def stops(self, reason: str) -> bool:
        """As `refuse`, in a later step of the action.

        Once the players have answered anything it is too late to refuse, and this gives True.
        """
        if self.record.answers or not self.record.action:
            return bool(reason)
        self._overrule = self._overruling
        self.refuse(reason)
        return False

    def mark(self, mark: str = CORRECTION) -> None:
        if mark not in self.record.marks:
            self.record.marks.append(mark)

    def note(self, text: str, dice: Sequence[Row] = ()) -> None:
        """The faces of its `dice` are added to it if later dice take their place on the table."""
        if dice:
            self._noted_dice.append((len(self.record.notes), dice))
        self.record.notes.append(text)

    def remind(self, rule: str, value: int | str, bearer: str) -> None:
        if rule not in [name for name, _, _ in self.record.reminders]:
            self.record.reminders.append((rule, value, bearer))

    def show(self, *rows: Row) -> None:
        """Put these dice on the table, in place of any before them."""
        self.record.dice = [row for row in rows if row[Row.faces]]

    # For `batrules.steps`.

    def start(self, action: StepCall, overrule: bool) -> None:
        self.record.action = calls.as_list(action)
        self._overrule = self._overruling = overrule
        self.interrupting = "stack" in self.state
        self._push(action)

    def run(self) -> Question[object] | None:
        """Run steps until one waits for an answer, or none is left."""
        while "stack" in self.state:
            slot = Unchecked(_slot(len(self.state["stack"]) - 1))
            frame, shown = self.state["stack"][slot], self.record.dice
            trail, notes = len(self._trail), len(self.record.notes)
            efforts = len(self.record.efforts)
            self._given, self._asked = [], 0
            self.set("stack", slot, 0)
            if "given" in self.state:
                self._given += self.items("given", slot)
                self.set("given", slot, 0)
            try:
                calls.find(self.header.game, frame[StepCall.step])(self, *frame[1:])
            except _Waiting as waiting:
                self.discard(trail)
                del self.record.notes[notes:]
                del self.record.efforts[efforts:]
                self.set("given", slot, self._given)
                question: Question[object] = waiting.args[0]
                question.dice = [] if self.record.dice is shown else self.record.dice
                return question
            self._overrule = None
            while self._following:
                self._push(self._following.pop())
        return None

    def write_out_covered_dice(self) -> None:
        for place, dice in self._noted_dice:
            if self.record.dice and dice[0] not in self.record.dice:
                rows = [" ".join(map(str, row[Row.faces])) for row in dice]
                self.record.notes[place] += "; dice " + ", ".join(rows)

    def count_changes(self) -> int:
        """A point to give `changes` later."""
        return len(self._trail)

    def changes(self, since: int = 0) -> list[Change]:
        """Each field that ends up different, in the order first touched."""
        changes = []
        seen: dict[str, list[str]] = {}
        for entity, field, old in self._trail[since:] if since else self._trail:
            if entity not in seen:
                seen[entity] = []
            if field not in seen[entity]:
                seen[entity].append(field)
                new = self.get(entity, Unchecked(field))
                if new != old:
                    changes.append(Change(entity, field, old, new))
        return changes

    def discard(self, keep: int = 0) -> None:
        while len(self._trail) > keep:
            entity, field, old = self._trail.pop()
            self._put(entity, field, old)

    def _push(self, frame: StepCall) -> None:
        self.set("stack", Unchecked(_slot(len(self.state.get("stack", ())))), frame)

    def _fresh_answer(self, question: Question[object]) -> object:
        value = self._answerer(question)
        if value is None:
            raise _Waiting(question)
        if not question.accepts(value):
            raise BadAnswer("%r is no answer to '%s'" % (value, question.title))
        if isinstance(question, Roll):
            self.record.answers.append(Answer(question.key, question.side, value, question.sides))
            if question.entered:
                self.mark(BY_HAND)
        else:
            self.record.answers.append(Answer(question.key, question.side, value))
        if question.secret:
            self.record.secret = question.side
        return value
