"""Checking a journal against today's rules.

Each record is played again from the state that the records before it left, with its own action
and answers. So one difference does not spread to the rest of the game.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from batbox.archive.journal import Journal, replay
from batbox.archive.rerun import packs_as_played
from batrules import history, steps
from batrules.draft import BadAnswer, Refused
from batrules.fields import Named, Progress
from batrules.formats.records import BY_HAND, OVERRIDE, REDO, UNDO, Record
from batrules.game import Game
from batrules.questions import Question
from batrules.skirmish.engine.state import Event

_UNFINISHED_STEPS = re.compile(r"stack|given|e\d+")
_WORDING = ("name", "title", "summary")  # fields that hold only what the screen calls something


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
    for record, game in replay(journal):
        game.packs = {} if game.text("game", Progress.level) == "rounds" else packs
        way = next((mark for mark in record.marks if mark in (UNDO, REDO)), "")
        texts = list(_false_old_values(game, record))
        texts += _reverted(game, record, way, numbered) if way else _replayed(game, record)
        found += [Difference(record.number, record.label, text) for text in texts]
    return found


def _false_old_values(game: Game, record: Record) -> Iterator[str]:
    for entity, field, old, _ in record.changes:
        if old != (was := game.get(entity, field)):
            what = _field(game, entity, field)
            yield f"it says that {what} was {_shown(old)}, but it was {_shown(was)}"


def _reverted(game: Game, record: Record, way: str, numbered: dict[int, Record]) -> Iterator[str]:
    due = history.target(game, way)
    if not (isinstance(due, int) and due in numbered):
        yield f"there was nothing to {way}"
    elif record.reverts != due:
        yield f"it takes back record {record.reverts}, but the next to {way} was record {due}"
    else:
        yield from _changes(game, record, history.revert(game, way, numbered[due]))


def _replayed(game: Game, record: Record) -> Iterator[str]:
    left, unanswered = list(record.answers), list[Question]()

    def recorded(question: Question) -> Any:
        if left and left[0][:2] == [question.key, question.side]:
            return left.pop(0)[2]
        unanswered.append(question)
        return None

    try:
        today = steps.advance(game, record.action, recorded, OVERRIDE in record.marks)
        today = Record.decode(today.encode())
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
        yield from _changes(game, record, today)
        if today.dice != record.dice:
            yield f"it shows {_dice(record)}, and today's rules {_dice(today)}"
        then, now = ([mark for mark in r.marks if mark != BY_HAND] for r in (record, today))
        if then != now:
            yield f"its marks are {_shown(then)}, and today's rules give {_shown(now)}"


def _changes(game: Game, record: Record, today: Record) -> Iterator[str]:
    then, now = ({(e, field): new for e, field, _, new in r.changes} for r in (record, today))
    on_the_table: list[str] = []
    under_way: list[str] = []
    for key in then | now:
        recorded, ruled = (made.get(key, game.get(*key)) for made in (then, now))
        is_wording = key[1] in _WORDING and recorded and ruled
        if recorded != ruled and not is_wording:
            differences = under_way if _UNFINISHED_STEPS.fullmatch(key[0]) else on_the_table
            differences.append(
                f"it leaves {_field(game, *key)} at {_shown(recorded)}, "
                f"and today's rules at {_shown(ruled)}"
            )
    yield from on_the_table or under_way[:1]


def _field(game: Game, entity: str, field: str) -> str:
    field = field.replace("_", " ")
    if entity in ("stack", "given"):
        return "the step under way"
    if _UNFINISHED_STEPS.fullmatch(entity):
        return f"the {field} of '{game.text(entity, Event.title) or 'what is under way'}'"
    owner = (
        "the " + entity
        if entity in ("game", "history")
        else game.text(entity, Named.name) or entity
    )
    return f"{owner}'s {field}"


def _dice(record: Record) -> str:
    try:
        rows = [
            " ".join([kind, *(f"{face}{'*' * (hits >> n & 1)}" for n, face in enumerate(faces))])
            for kind, faces, hits in record.dice
        ]
    except (TypeError, ValueError):
        return "dice that cannot be read"
    return "the dice " + ", ".join(rows) if rows else "no dice"


def _shown(value: Any) -> str:
    text = "none" if value == [] else repr(value)
    return text if len(text) <= 100 else text[:97] + "..."
