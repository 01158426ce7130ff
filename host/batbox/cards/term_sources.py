"""Where each of the cards' terms came from, so that an undo takes one back and an edit stands.

`card-terms.json` has the last word on each topic. Whatever differs in it from the last statement
here was changed by hand, and counts as an edit.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from batbox.cards import terms
from batbox.cards.terms import Said, Topic, Value
from batbox.errors import Failed, Unusable
from batbox.saving import write_whole

FORMAT = 1
FILE = "card-terms-sources.json"
_PATIENCE = 5  # seconds, for another batbox that is saving


class Statement(msgspec.Struct, frozen=True, omit_defaults=True):
    card: str
    part: str
    value: Value | None  # None says to forget it
    time: float  # Unix time, or 0 if the box's clock was not set
    game: str = ""  # the id of the journal that has it; an edit has none

    @property
    def topic(self) -> Topic:
        return Topic(self.card, self.part)


class Answers(NamedTuple):
    """All that stands in one game, after so many records."""

    game: str
    records: int
    statements: list[Statement]


class _Version(msgspec.Struct):
    format: int


class _Sources(msgspec.Struct):
    format: int = FORMAT
    statements: list[Statement] = []  # the last one on a topic counts
    games: dict[str, int] = {}  # how many records of each have been read


def records_read(folder: Path) -> Mapping[str, int]:
    """By each game's id."""
    return _read(folder).games


def hear(folder: Path, games: Sequence[Answers]) -> None:
    """Each game's answers take the place of what was heard from it before."""
    with _changing(folder) as sources:
        for game, records, answers in games:
            if records >= sources.games.get(game, 0):  # the archive can lag behind the table
                sources.games[game] = records
                if answers or any(each.game == game for each in sources.statements):
                    _replace(sources, game, answers)


def edit(folder: Path, values: Mapping[Topic, Value | None]) -> None:
    with _changing(folder) as sources:
        now = time.time()
        sources.statements += [Statement(*topic, value, now) for topic, value in values.items()]


def without(folder: Path, is_secret: Callable[[Statement], bool]) -> dict[str, Said]:
    """What would be known if some things had not been said."""
    statements = _with_edits_by_hand(folder).statements
    return terms.by_card(_last_words([each for each in statements if not is_secret(each)]))


def _replace(sources: _Sources, game: str, answers: list[Statement]) -> None:
    standing = {(each.topic, each.value) for each in answers}
    kept = [s for s in sources.statements if s.game != game or (s.topic, s.value) in standing]
    heard = {(each.topic, each.value) for each in kept if each.game == game}
    for new in answers:
        if (new.topic, new.value) not in heard:
            later = (place for place, old in enumerate(kept) if _outranks(old, new))
            kept.insert(next(later, len(kept)), new)
    sources.statements = kept


def _outranks(old: Statement, new: Statement) -> bool:
    """An answer with no time gives way only to a value that was edited."""
    if (old.card, old.part) != (new.card, new.part):
        return False
    return old.time > new.time if new.time else not old.game and old.value is not None


def _last_words(statements: list[Statement]) -> dict[Topic, Value]:
    last = {each.topic: each.value for each in statements}
    return {topic: value for topic, value in last.items() if value is not None}


@contextmanager
def _changing(folder: Path) -> Iterator[_Sources]:
    from filelock import FileLock  # slow to load

    try:
        with FileLock(folder / f"{terms.FILE}.lock", timeout=_PATIENCE):
            sources = _with_edits_by_hand(folder)
            before = _last_words(sources.statements)
            yield sources
            # In this order, a power cut between the two only makes answers look like edits.
            if (after := _last_words(sources.statements)) != before:
                terms.write(folder, terms.by_card(after))
            write_whole(folder / FILE, msgspec.json.encode(sources))
    except OSError as error:
        problem = f"Cannot write {folder / terms.FILE}: {error.strerror or 'it is in use'}."
        raise Failed(problem, "Check that you can write to that folder.") from None


def _with_edits_by_hand(folder: Path) -> _Sources:
    sources, written, saved = _read(folder), terms.by_topic(terms.read(folder)), time.time()
    with suppress(OSError):
        saved = min(saved, (folder / terms.FILE).stat().st_mtime)
    expected = _last_words(sources.statements)
    for topic in written | expected:
        if written.get(topic) != expected.get(topic):
            sources.statements.append(Statement(*topic, written.get(topic), saved))
    return sources


def _read(folder: Path) -> _Sources:
    """One that is damaged is begun again: every term then stands as an edit."""
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        data = (folder / FILE).read_bytes()
        if msgspec.json.decode(data, type=_Version).format > FORMAT:
            raise Unusable(f"{folder / FILE} was written by a newer batbox.", "Update batbox.")
        sources = msgspec.json.decode(data, type=_Sources)
        terms.by_card(_last_words(sources.statements))
        return sources
    return _Sources()
