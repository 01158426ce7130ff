"""What can be restored: a backup, a game's exported log, or a game in the archive."""

import re
from pathlib import Path
from typing import BinaryIO, NamedTuple

from batbox.archive import Archive
from batbox.archive.journal import read_journal
from batbox.backup import file, outcomes
from batbox.backup.file import Backup
from batbox.backup.restoring import Report, restore
from batbox.backup.taking import Progress
from batbox.errors import Unusable
from batbox.link import Box
from batbox.outcome import Outcome

_LONGEST_LOG = 1 << 20  # bytes


class OneGame(NamedTuple):
    id: str
    journal: bytes


Source = Backup | OneGame


def in_file(path: Path, opened: BinaryIO) -> Source:
    """`path` only names it in errors, so it may be an upload."""
    raw = opened.read(_LONGEST_LOG + 1)
    if not re.match(rb'[0-9a-f]{8} \{"format":\d+,"id":', raw):
        return file.read(path, opened)
    if len(raw) > _LONGEST_LOG:
        raise Unusable(f"{path} is larger than a box takes: {_LONGEST_LOG:,} bytes.")
    return OneGame(read_journal(path.name, raw).header.id, raw)


def in_archive(archive: Archive, wanted: str) -> OneGame:
    entry = archive.find(wanted)
    return OneGame(entry.journal_id, archive.raw(entry.id))


def put_back(box: Box, source: Source, progress: Progress) -> tuple[Report, Outcome]:
    if isinstance(source, Backup):
        report = restore(box, source, progress)
        return report, outcomes.restored(box, report)
    from batbox.backup.one_game import send  # loads the rules, which a backup does without

    with Archive() as archive:
        report = send(box, archive, source.id, source.journal)
    return report, outcomes.sent(box, source.id, report)
