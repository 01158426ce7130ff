"""What the players said of their objective cards in a game, on the box or on a phone."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from batbox.archive.journal import new_values, read_journal
from batbox.archive.store import Archive, archive_path
from batbox.cards import term_sources, terms
from batbox.cards.term_sources import Answers, Statement
from batbox.cards.terms import Known, Topic, Value
from batbox.crews.packing.short_names import card_name
from batbox.errors import BatboxError
from batbox.home import home
from batrules.formats.records import Header
from batrules.game import SIDES
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side

MENTION = f'"{Side.told}"'.encode()  # is in each record that gives an answer or takes one back


def in_journal(id: str, raw: bytes, records: int, watched: int | None = None) -> Answers:
    """Those that stand. Any after the first `watched` records have been given just now."""
    header, *lines = raw.split(b"\n")
    journal = read_journal(id, b"\n".join([header, *(line for line in lines if MENTION in line)]))
    first: dict[tuple[Topic, Value], Statement] = {}  # so that a redo keeps an answer's time
    standing: dict[str, list[tuple[Topic, Value]]] = {}  # by side
    for record in journal.records:
        when = journal.header.started and min(journal.header.started + record.seconds, time.time())
        when = time.time() if watched is not None and record.number > watched else when
        for (side, field), told in new_values(record).items():
            if side in SIDES and field == Side.told:
                standing[side] = list(_told(journal.header, side, told))
                for topic, value in standing[side]:
                    first.setdefault((topic, value), Statement(*topic, value, when, id))
    said = {each for told in standing.values() for each in told}
    return Answers(id, records, [statement for each, statement in first.items() if each in said])


def learn(archive: Archive) -> list[str]:
    """From each game that has grown since it was last read. Returns a warning if that fails."""
    folder, games = archive.path.parent, []
    try:
        read = term_sources.records_read(folder)
        for entry in archive.entries():
            game = entry.summary
            if game.level == "full" and not entry.demo and game.records > read.get(entry.id, 0):
                raw = archive.raw(entry.id)
                games.append(in_journal(entry.id, raw if MENTION in raw else b"", game.records))
        if games:
            term_sources.hear(folder, games)
    except BatboxError as error:
        return [_warning(error)]
    return []


def known() -> Known:
    """For a crew that is about to be loaded, which nothing here should stop."""
    cards, warnings = {}, []
    try:
        cards = dict(terms.read(home()))
        if archive_path().exists():
            with Archive() as archive:
                warnings = learn(archive)
            cards = dict(terms.read(home()))
    except BatboxError as error:
        warnings = [_warning(error)]
    return Known(cards, tuple(warnings))


def _warning(error: BatboxError) -> str:
    return f"The box may ask again for a card's cost or timing. {error.problem} {error.fix}"


def _told(header: Header, side: str, told: Any) -> Iterator[tuple[Topic, Value]]:
    """Whatever has not the shape that this release writes is passed over."""
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        deck = header.profiles[SIDES.index(side)]["objectives"]
        parts = {(card, part): value for card, part, value in told or () if 0 < card <= len(deck)}
        for (card, part), value in parts.items():
            name = card_name(deck[card - 1]["name"])
            if part == Objective.when:
                topic, value = Topic(name, "terms"), (parts[card, Objective.vp], value)
            elif part == Objective.cost or part == Objective.type:
                topic = Topic(name, "cost" if part == Objective.cost else "type")
            elif isinstance(part, str):
                topic, value = Topic(name, part), bool(value)
            else:
                continue
            with suppress(msgspec.ValidationError):
                yield from terms.by_topic(terms.by_card({topic: value})).items()
