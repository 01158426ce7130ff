"""Copying a box's journals into the archive. It can stop anywhere, and be run again."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from batbox.archive import card_answers
from batbox.archive.journal import read_journal
from batbox.archive.store import Archive, Entry
from batbox.archive.summary import summarise
from batbox.link.box import Box, StoredGame
from batbox.link.channel import Refused

_SAVE_EVERY = 32 << 10  # bytes; all that killing the process can cost


@dataclass(frozen=True)
class Synced:
    entry: Entry
    outcome: str  # "new", "updated", "unchanged", "mended" or "diverged"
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
    recheck: bool = True,
) -> Report:
    """Set the box's clock, fetch whatever the archive lacks, and tell the box what is now safe.

    Without `recheck`, a game that the box knows to be safe, and that is here, is not compared.
    """
    report = Report()
    box.set_clock(int(time.time()))
    unfinished: dict[str, int] = {}  # the size of each
    for stored in box.each_game():
        sizes = map(len, archive.copies(stored.id).values())
        if not recheck and stored.size == stored.confirmed and stored.size in sizes:
            continue
        try:
            synced, raw = _fetch(box, archive, stored, demo)
        except Refused as refusal:
            report.failures.append(f"Game {stored.id} was not copied. {refusal.problem}")
            continue
        report.games.append(synced)
        report.warnings += _warnings(archive, stored, synced)
        on_game(synced)
        if _is_unfinished(archive, synced.entry, raw):
            _fetch_packs(box, archive, raw)
            unfinished[stored.id] = len(raw)
        elif len(raw) != stored.confirmed:
            report.warnings += _confirm(box, stored.id, len(raw))
    # These come last, since a box that is full drops the first game that it is told is safe.
    for id, size in unfinished.items():
        report.warnings += _confirm(box, id, size, unfinished=True)
    report.warnings += card_answers.learn(archive)
    return report


def needs_sync(box: Box, archive: Archive, stored: StoredGame) -> bool:
    """Judged by this laptop's bytes: the box's own count may come from another."""
    openings = (copy[: stored.size] for copy in archive.copies(stored.id).values())
    whole = (opening for opening in openings if len(opening) == stored.size == stored.confirmed)
    with suppress(Refused):  # a sync says why the box cannot read it
        return not any(box.starts_with(stored.id, opening) for opening in whole)
    return True


def damaged_copies(box: Box, archive: Archive, stored: StoredGame) -> list[str]:
    """The ids of the archive's copies whose bad lines are not the box's own."""
    with suppress(Refused):
        return [
            id
            for id, copy in archive.copies(stored.id).items()
            if archive.journal(id).problems and not box.starts_with(stored.id, copy[: stored.size])
        ]
    return []


def catch_up(box: Box, archive: Archive) -> None:
    """If the archive has the game in play as finished, fetch what has since happened in it.

    The players may have undone its end.
    """
    id, records = box.watch()
    held = [entry.summary for entry in archive.entries() if entry.journal_id == id]
    if any(copy.finished and copy.records < records for copy in held):
        for stored in box.each_game():
            if stored.id == id:
                _fetch(box, archive, stored, demo=False)


def _fetch(box: Box, archive: Archive, stored: StoredGame, demo: bool) -> tuple[Synced, bytes]:
    """Also returns the box's bytes, which the archive now holds."""
    copies = archive.copies(stored.id)
    openings = (copy[: stored.size] for copy in copies.values())
    raw = next((opening for opening in openings if box.starts_with(stored.id, opening)), b"")
    held = saved = len(raw)
    # Until it is past a copy that it disagrees with, it is too soon to tell whether that is damage.
    known = held or max(map(len, copies.values()), default=0)

    def save_whole_lines() -> None:
        if (end := raw.rfind(b"\n") + 1) > known:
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
    if entry.id not in copies:
        outcome = "diverged" if copies else "new"
    elif not raw.startswith(copies[entry.id][: len(raw)]):
        outcome = "mended"
    else:
        outcome = "updated" if len(raw) > held else "unchanged"
    return Synced(entry, outcome, len(raw) - held), raw


def _is_unfinished(archive: Archive, entry: Entry, raw: bytes) -> bool:
    """Judged by the box's bytes, as the archive may have more. Free dice never count."""
    same = len(raw) == len(archive.raw(entry.id))
    game = entry.summary if same else summarise(read_journal(entry.id, raw))
    return game.has_sides and not game.finished


def _fetch_packs(box: Box, archive: Archive, raw: bytes) -> None:
    """The box drops a game's cards along with it, and the players will want to play on."""
    for id in read_journal("", raw.partition(b"\n")[0]).header.packs:
        if isinstance(id, str) and not archive.pack(id):
            with suppress(Refused):  # the journal has enough to make them again
                archive.keep_pack(id, box.fetch("pack", id))


def _confirm(box: Box, id: str, size: int, unfinished: bool = False) -> list[str]:
    """Tell the box that so much of a game is safe here. Returns a warning if it refuses."""
    try:
        box.confirm(id, size, unfinished)
    except Refused as refusal:
        if refusal.code != "no-such-game":  # which it may have dropped since, to make room
            return [f"Game {id} is safe here. {refusal.problem}"]
    return []


def _warnings(archive: Archive, stored: StoredGame, synced: Synced) -> list[str]:
    id, warnings = synced.entry.id, []
    if synced.outcome == "diverged":
        warnings.append(
            f"The box's game {stored.id} differs from the archive's. Both are kept:"
            f" the box's is {id}."
        )
    if synced.outcome == "mended":
        warnings.append(f"The archive's copy of game {id} was damaged, and is mended from the box.")
    if synced.fetched and synced.entry.summary.problems:
        first, *rest = archive.journal(id).problems
        more = f" (and {len(rest)} more; see `batbox games show {id}`)" if rest else ""
        warnings.append(f"Game {id}: {first}{more}. All of its bytes are kept.")
    return warnings
