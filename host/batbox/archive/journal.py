"""Reading a journal's bytes. No rule runs, and damage costs only the lines that it touches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from batbox.errors import Failed
from batrules.formats.lines import DamagedLine
from batrules.formats.records import Change, Header, NewerFormat, Record
from batrules.game import Game, apply

# Cannot occur inside a line, where the quotes would be escaped.
_RECORD_START = re.compile(rb'(?=[0-9a-f]{8} \{"n":)')


@dataclass
class Journal:
    header: Header
    header_line: bytes = b""  # empty if it could not be read
    records: list[Record] = field(default_factory=list)
    lines: list[bytes] = field(default_factory=list)  # each record's, with fields of later releases
    problems: list[str] = field(default_factory=list)
    is_newer: bool = False  # than this release can read


def read_journal(id: str, raw: bytes) -> Journal:
    """Never raises: what cannot be read is named in `problems`."""
    journal = Journal(Header(id, ""))
    follows_damage = False
    for place, line in enumerate(raw.split(b"\n"), 1):
        if not line.strip():
            continue
        try:
            if place == 1:
                journal.header, journal.header_line = Header.decode(line), line
            else:
                _add(journal, line, follows_damage)
            follows_damage = False
        except NewerFormat as error:
            journal.problems.append(f"a later release wrote it ({error}); update batbox to read it")
            journal.is_newer = True
            break
        except DamagedLine as error:
            journal.problems.append(f"line {place} is damaged: {error}")
            follows_damage = True
            _salvage(journal, line)
    return journal


def read_or_refuse(id: str, raw: bytes) -> Journal:
    """As `read_journal`, but a later release's journal raises, as only part of it would show."""
    journal = read_journal(id, raw)
    if journal.is_newer:
        raise Failed(f"Cannot read game {id}: {journal.problems[0]}.")
    return journal


def read_on(journal: Journal, more: bytes) -> Journal | None:
    """The journal with these further lines. None if anything is amiss: `read_journal` says what."""
    longer = replace(journal, records=[*journal.records], lines=[*journal.lines], problems=[])
    try:
        for line in filter(bytes.strip, more.split(b"\n")):
            _add(longer, line, follows_damage=False)
    except DamagedLine:
        return None
    return None if journal.problems or longer.problems else longer


def _add(journal: Journal, line: bytes, follows_damage: bool) -> None:
    record = Record.decode(line)
    expected = journal.records[-1].number + 1 if journal.records else 1
    if record.number != expected and not follows_damage:
        journal.problems.append(f"record {record.number} stands where {expected} should")
    journal.records.append(record)
    journal.lines.append(line)


def _salvage(journal: Journal, line: bytes) -> None:
    """A torn write or a spoilt newline joins whole records to the damage."""
    for piece in _RECORD_START.split(line):
        for attempt in (piece, piece[:-1]):
            try:
                _add(journal, attempt, follows_damage=True)
            except DamagedLine:
                continue
            break


def replay(journal: Journal) -> Iterator[tuple[Record, Game]]:
    """Each record, with the game just before it. It is one Game, changed between steps."""
    game = Game(journal.header)
    for record in journal.records:
        yield record, game
        apply(game, record)


def final_state(journal: Journal) -> Game:
    game = Game(journal.header)
    for record in journal.records:
        apply(game, record)
    return game


def new_values(record: Record) -> dict[tuple[str, str], object]:
    """What the record leaves in each field that it changes, by entity and field."""
    return {
        (change[Change.entity], change[Change.field]): change[Change.new]
        for change in record.changes
    }


def taken_back(journal: Journal) -> set[int]:
    """The numbers of the records that no longer count. A redo takes back an undo."""
    void: set[int] = set()
    for record in reversed(journal.records):
        if record.reverts and record.number not in void:
            void.add(record.reverts)
    return void


def standing(journal: Journal) -> Iterator[tuple[Record, Game]]:
    """As `replay`, but only the steps that still count, and no undo or redo."""
    void = taken_back(journal)
    for record, before in replay(journal):
        if record.number not in void and not record.reverts:
            yield record, before
