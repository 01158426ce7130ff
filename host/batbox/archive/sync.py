"""Copying a box's journals into the archive. It can stop anywhere, and be run again."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from batbox.archive.store import Archive, Entry
from batbox.link.box import Box, StoredGame
from batbox.link.channel import Refused

_SAVE_EVERY = 32 << 10  # bytes; all that killing the process can cost


@dataclass(frozen=True)
class Synced:
    entry: Entry
    outcome: str  # "new", "updated", "unchanged" or "diverged"
    fetched: int  # bytes


@dataclass
class Report:
    games: list[Synced] = field(default_factory=list)  # oldest first
    warnings: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # games that are not safe on the laptop


def sync(
    box: Box,
    archive: Archive,
    demo: bool = False,
    on_game: Callable[[Synced], None] = lambda synced: None,
) -> Report:
    """Set the box's clock, fetch whatever the archive lacks, and tell the box what is now safe."""
    report = Report()
    box.set_clock(int(time.time()))
    for stored in box.each_game():
        try:
            synced, size = _fetch(box, archive, stored, demo)
        except Refused as refusal:
            report.failures.append(f"Game {stored.id} was not copied. {refusal.problem}")
            continue
        report.games.append(synced)
        report.warnings += _warnings(archive, stored, synced)
        on_game(synced)
        try:
            if size != stored.confirmed:
                box.confirm(stored.id, size)
        except Refused as refusal:
            report.warnings.append(f"Game {stored.id} is safe here. {refusal.problem}")
    return report


def catch_up(box: Box, archive: Archive) -> None:
    """If the archive has the game in play as finished, fetch what has since happened in it.

    The players may have undone its end.
    """
    id, records = box.watch()
    held = [entry.summary for entry in archive.entries() if entry.id == id]
    if held and held[0].finished and held[0].records < records:
        for stored in box.each_game():
            if stored.id == id:
                _fetch(box, archive, stored, demo=False)


def _fetch(box: Box, archive: Archive, stored: StoredGame, demo: bool) -> tuple[Synced, int]:
    """Also returns how many of the box's bytes the archive now holds."""
    copies = archive.copies(stored.id)
    openings = (copy[: stored.size] for copy in copies.values())
    raw = next((opening for opening in openings if box.starts_with(stored.id, opening)), b"")
    held = saved = len(raw)

    def save_whole_lines() -> None:
        if (end := raw.rfind(b"\n") + 1) > held:
            archive.keep(stored.id, raw[:end], demo)

    try:
        while len(raw) < stored.size and (
            piece := box.read(stored.id, len(raw), stored.size - len(raw))
        ):
            raw += piece
            if len(raw) - saved >= _SAVE_EVERY:
                save_whole_lines()
                saved = len(raw)
    except BaseException:
        save_whole_lines()
        raise
    entry = archive.keep(stored.id, raw, demo)
    if entry.id in copies:
        outcome = "updated" if len(raw) > held else "unchanged"
    else:
        outcome = "diverged" if copies else "new"
    return Synced(entry, outcome, len(raw) - held), len(raw)


def _warnings(archive: Archive, stored: StoredGame, synced: Synced) -> list[str]:
    id, warnings = synced.entry.id, []
    if synced.outcome == "diverged":
        warnings.append(
            f"The box's game {stored.id} differs from the archive's. Both are kept:"
            f" the box's is {id}."
        )
    if synced.fetched and synced.entry.summary.problems:
        first, *rest = archive.journal(id).problems
        more = f" (and {len(rest)} more; see `batbox games show {id}`)" if rest else ""
        warnings.append(f"Game {id}: {first}{more}. All of its bytes are kept.")
    return warnings
