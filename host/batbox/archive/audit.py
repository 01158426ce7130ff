"""Checking a journal against today's rules.

Each record is played again from the state that the records before it left, with its own action
and answers. So one difference does not spread to the rest of the game.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from batbox.archive.crew_names import Retelling, side_name
from batbox.archive.journal import Journal, new_values, replay
from batbox.archive.rerun import packs_as_played, same_dice
from batrules import history, steps
from batrules.calls import StepCall
from batrules.chronicles.state import Hero
from batrules.dice import Row
from batrules.draft import BadAnswer, Draft, Refused
from batrules.fields import Named, Progress
from batrules.formats.records import BY_HAND, OVERRIDE, REDO, UNDO, Answer, Change, Record
from batrules.game import SIDES, Game
from batrules.questions import Question
from batrules.shapes import Unchecked, cast
from batrules.skirmish.engine.state import Event, Match, Model, Side

_EVENT = re.compile(r"e\d+")
_WORDING = ("name", "title", "summary")  # fields that hold only what the screen calls something
# What the rules keep for their own use differs between releases that play a game alike. So of an
# unfinished action, only what it has come to so far is compared, and the question that it stops at.
_SO_FAR = (Event.faces, Event.hits, Event.critical, Event.injury, Event.stun, Event.result)
# These hold only what a later form, correction or rule starts from. Release 0.2.0 kept one "pool".
_KEPT_FOR_LATER = (
    "pool",
    Hero.pools,
    Hero.tired,
    Hero.swaps,
    Model.falls,
    Model.had_slots,
    Model.had_turn,
    Model.just_moved,
    Side.counted,
    Match.miscount,
    Match.suspended,
)


@dataclass(frozen=True)
class Difference:
    record: int  # 0 for one that is about the whole journal
    label: str
    text: str


def audit(journal: Journal, **options: Any) -> list[Difference]:
    """Empty if today's rules agree with every record. Wording is not compared."""
    found = [Difference(0, "The journal", problem) for problem in journal.problems]
    packs = packs_as_played(journal, **options)
    numbered = {record.number: record for record in journal.records}
    retold = Retelling(journal)
    for record, game in replay(journal):
        game.packs = {} if game.text("game", Progress.level) == "rounds" else packs
        way = next((mark for mark in record.marks if mark in (UNDO, REDO)), "")
        texts = list(_false_old_values(game, record))
        texts += _reverted(game, record, way, numbered) if way else _replayed(game, record)
        found += [Difference(record.number, retold.label(record), text) for text in texts]
    return found


def _false_old_values(game: Game, record: Record) -> Iterator[str]:
    for change in record.changes:
        entity, field, old = change[Change.entity], change[Change.field], change[Change.old]
        if old != (was := game.get(entity, Unchecked(field))):
            what = _field(game, entity, field)
            yield f"it says that {what} was {_shown(old)}, but it was {_shown(was)}"


def _reverted(game: Game, record: Record, way: str, numbered: dict[int, Record]) -> Iterator[str]:
    due = history.target(game, way)
    if not (isinstance(due, int) and due in numbered):
        yield f"there was nothing to {way}"
    elif record.reverts != due:
        yield f"it takes back record {record.reverts}, but the next to {way} was record {due}"
    else:
        yield from _changes(game, record, history.revert(game, way, numbered[due]), whole=True)


def _replayed(game: Game, record: Record) -> Iterator[str]:
    left, unanswered = list(record.answers), list[Question[object]]()

    def recorded(question: Question[object]) -> object:
        if left and (left[0][Answer.key], left[0][Answer.side]) == (question.key, question.side):
            return left.pop(0)[Answer.value]
        unanswered.append(question)
        return None

    try:
        action = cast(StepCall, record.action)
        today = steps.advance(game, action, recorded, OVERRIDE in record.marks)
        waiting, today = today.waiting, Record.decode(today.encode())
        asked_next = _pending_after(game, record)
    except Refused as refusal:
        yield f"today's rules refuse it, and no one overruled them: {refusal}"
    except BadAnswer as error:
        yield f"today's rules do not take one of its answers: {error}"
    except Exception as error:  # a step or a state that this release does not know
        yield f"today's rules cannot play it ({type(error).__name__}: {error})"
    else:
        if left:
            asked = f"ask '{unanswered[0].title}'" if unanswered else "ask nothing more"
            yield f"it holds the answer {_shown(left[0])}, where today's rules {asked}"
            return
        differences = list(_changes(game, record, today))
        yield from differences
        if not differences and _kind(asked_next) != _kind(waiting):
            yield f"it stops at {_asking(asked_next)}, and today's rules at {_asking(waiting)}"
        if not same_dice(today.dice, record.dice):
            yield f"it shows {_dice(record)}, and today's rules {_dice(today)}"
        # Release 0.2.0 noted no Efforts, so a record without any is no difference.
        if record.efforts and today.efforts != record.efforts:
            then, now = _shown(record.efforts), _shown(today.efforts)
            yield f"its Efforts are {then}, and today's rules give {now}"
        then, now = _marks(record), _marks(today)
        if then != now:
            yield f"its marks are {then}, and today's rules give {now}"


def _pending_after(game: Game, record: Record) -> Question[object] | None:
    draft = Draft(game, lambda _: None)
    try:
        for (entity, field), value in new_values(record).items():
            draft.set(entity, Unchecked(field), value)
        return draft.run()
    finally:
        draft.discard()


def _kind(question: Question[object] | None) -> tuple[str, str] | None:
    return (question.key, question.side) if question else None


def _asking(question: Question[object] | None) -> str:
    return f"the question '{question.title}'" if question else "no question"


def _marks(record: Record) -> str:
    """Without BY_HAND, which no rule decides."""
    return _shown([mark for mark in record.marks if mark != BY_HAND])


def _changes(game: Game, record: Record, today: Record, whole: bool = False) -> Iterator[str]:
    """With `whole`, what the rules keep for their own use has to agree as well."""
    then, now = new_values(record), new_values(today)
    on_the_table: list[str] = []
    under_way: list[str] = []
    for entity, field in then | now:
        unchanged = game.get(entity, Unchecked(field))
        recorded, ruled = (made.get((entity, field), unchanged) for made in (then, now))
        is_wording = field in _WORDING and recorded and ruled
        unfinished = entity in ("stack", "given") or _EVENT.fullmatch(entity)
        own = field not in _SO_FAR if unfinished else field in _KEPT_FOR_LATER
        if recorded != ruled and not is_wording and (whole or not own):
            differences = under_way if unfinished else on_the_table
            differences.append(
                f"it leaves {_field(game, entity, field)} at {_shown(recorded)}, "
                f"and today's rules at {_shown(ruled)}"
            )
    yield from on_the_table or under_way[:1]


def _field(game: Game, entity: str, field: str) -> str:
    field = field.replace("_", " ")
    if entity in ("stack", "given"):
        return "the step under way"
    if _EVENT.fullmatch(entity):
        return f"the {field} of '{game.text(entity, Event.title) or 'what is under way'}'"
    if entity in ("game", "history"):
        return f"the {entity}'s {field}"
    name = game.text(entity, Named.name)
    return f"{side_name(game, entity) if name and entity in SIDES else name or entity}'s {field}"


def _dice(record: Record) -> str:
    try:
        rows = [_row(row) for row in record.dice]
    except (LookupError, TypeError, ValueError):
        return "dice that cannot be read"
    return "the dice " + ", ".join(rows) if rows else "no dice"


def _row(row: Row) -> str:
    """With a star on each hit."""
    faces = [f"{face}{'*' * (row[Row.hits] >> n & 1)}" for n, face in enumerate(row[Row.faces])]
    return " ".join([row[Row.kind], *faces])


def _shown(value: object) -> str:
    text = "none" if value == [] else repr(value)
    return text if len(text) <= 100 else text[:97] + "..."
