"""Playing a game: `begin` an action, `answer` what is `pending`, and `apply` each record.

None of the three changes the game. Given `dice`, a function from a Roll to its faces, they also
make the rolls that follow on, so one record holds everything up to the next question.
"""

from __future__ import annotations

from batrules import watching
from batrules.calls import id_of
from batrules.draft import BadAnswer, Draft
from batrules.formats.records import Answer
from batrules.history import stack_on
from batrules.questions import Roll
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batrules.calls import Arguments, StepCall
    from batrules.draft import Answerer
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Question, Reminder

    Dice = Callable[[Roll], list[int] | None]  # None leaves the roll open


class Action:
    """Something that a player may start. `refusal` says why the rules forbid it now, if they do."""

    def __init__(self, label: str, step: str, *arguments: object) -> None:
        self.label = label
        self.call = cast("StepCall", [cast("object", step)] + list(arguments))
        self.subject = ""  # who does it, for the log
        self.refusal = ""
        self.rule: Reminder | None = None  # the one that it is an action of, if any

    @staticmethod
    def of(label: str, step: Callable[[Draft, *Arguments], None], *arguments: *Arguments) -> Action:
        """From the step itself in place of its id, so that the arguments are checked."""
        return Action(label, id_of(step), *arguments)


def begin(game: Game, action: Action, dice: Dice | None = None, overrule: bool = False) -> Record:
    """Raises Refused if the rules forbid the action and `overrule` is not set."""
    record = advance(game, action.call, lambda asked: _follow_on(asked, dice), overrule)
    record.label = "%s: %s" % (action.subject, action.label) if action.subject else action.label
    return record


def pending(game: Game) -> Question[object] | None:
    draft = Draft(game, lambda _: None)
    try:
        return draft.run()
    finally:
        draft.discard()


def answer(
    game: Game, question: Question[object], value: object, dice: Dice | None = None
) -> Record:
    """Raises BadAnswer if the question is not the pending one, or does not accept the value."""
    unused = [value]

    def answerer(asked: Question[object]) -> object:
        if not unused:
            return _follow_on(asked, dice)
        return unused.pop() if (asked.key, asked.side) == (question.key, question.side) else None

    record = advance(game, None, answerer)
    if not record.answers:
        raise BadAnswer("'%s' is not waiting for that answer" % question.title)
    record.label = question.logged_as(value)
    return record


def advance(
    game: Game, action: StepCall | None, answerer: Answerer, overrule: bool = False
) -> Record:
    """The record of starting `action`, if any, and going on while `answerer` has answers."""
    draft = Draft(game, answerer)
    try:
        if action:
            draft.start(action, overrule)
        record = draft.record
        record.waiting = draft.run()
        if record.waiting:
            watching.carry_over(draft)
        record.changes = draft.changes()
        draft.write_out_covered_dice()
    finally:
        draft.discard()
    if not any(len(entry) > Answer.sides for entry in record.answers):
        record.dice = []  # a waiting step showed its old dice again
    stack_on(game, record)
    return record


def _follow_on(question: Question[object], dice: Dice | None) -> list[int] | None:
    if dice and isinstance(question, Roll) and not question.held:
        return dice(question)
    return None
