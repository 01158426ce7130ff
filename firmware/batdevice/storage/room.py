"""Making room on the flash. No game goes that a laptop does not hold."""

from __future__ import annotations

from batdevice import watchdog
from batdevice.storage import crews, starters
from batdevice.storage.confirmations import Confirmations
from batdevice.storage.journal import read_header
from batdevice.storage.stored_games import ROOM, is_cold, journal_size
from batrules.formats.records import NewerFormat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.board import Files
    from batdevice.storage.stored_games import StoredGames

_SLOT = 304 * 1024
_SLOTS = "../slots/"


def make(
    stored: StoredGames,
    playing: str,
    wanted: int,
    spared: str = "",
    held: Confirmations | None = None,
) -> int:
    """Drop games to free `wanted` bytes if it can. Returns how many are free.

    The oldest go first, but an unfinished one only after all the others.
    """
    files = stored.files
    free = files.free_bytes()
    if free >= wanted:
        return free
    for name in files.names(""):
        if name in ("part", starters.DRAFT):  # left by a write that failed
            files.remove(name)
    drop_twins(stored, playing)
    crews.drop_unused(files, True)
    free, held, ids = files.free_bytes(), held or Confirmations(stored), stored.ids()
    last = [id for id in ids if id in held.unfinished]
    for id in [id for id in ids if id not in last] + last:
        watchdog.feed()
        if (
            free < wanted
            and id not in (playing, spared)
            and _can_go(stored, id, held.sizes.get(id))
        ):
            path = stored.path(id)
            for each in twins(files, path) + [path]:
                files.remove(each)
            crews.drop_unused(files, True)
            free = files.free_bytes()
    return free


def twins(files: Files, path: str) -> list[str]:
    """The cold copies of this journal, whether or not it has grown since."""
    stem = path[6:-3]
    found = [name for name in files.names("games") if name.startswith(stem) and is_cold(name)]
    return [] if is_cold(path) else ["games/" + name for name in found]


def has_twin(files: Files, path: str) -> bool:
    """Whether a cold copy has all of it. A journal only grows, so its size tells."""
    return journal_size(files, path) in [journal_size(files, twin) for twin in twins(files, path)]


def drop_twins(stored: StoredGames, playing: str) -> None:
    """Leave only the cold copy of each game that has one, but for the game in play."""
    names = stored.files.names("games")
    for stem in [name.split(".")[0] for name in names if is_cold(name)]:
        path = "games/%s.log" % stem
        if path[6:] in names and stem[7:] != playing and has_twin(stored.files, path):
            names.remove(path[6:])
            stored.files.remove(path)


def due(stored: StoredGames, playing: str) -> int:
    """How many bytes will come free once this game has been left."""
    path = stored.paths().get(playing)
    return stored.files.size(path) if path and has_twin(stored.files, path) else 0


def for_update(files: Files) -> int:
    """An update takes the idle slot's room. A slot with no manifest may have little or none."""
    filled = [slot for slot in "ab" if "manifest.json" in files.names(_SLOTS + slot)]
    return ROOM if len(filled) == 2 else ROOM + _SLOT


def give_up_rollback(stored: StoredGames, playing: str, wanted: int) -> bool:
    """The last resort: delete the idle slot's firmware, as a game is worth more than a rollback.

    Returns whether it did so. It does not while `wanted` bytes are free, or a game could go.
    """
    files = stored.files
    try:
        if files.free_bytes() >= wanted:
            return False
        with files.open(_SLOTS + "active", "rb") as file:
            pointer = file.read().split()
        if b"trying" in pointer:  # this firmware is on trial, and may yet need the other
            return False
        held = Confirmations(stored).sizes
        if any(id != playing and _can_go(stored, id, held.get(id)) for id in stored.ids()):
            return False
        idle = _SLOTS + ("a" if b"b" in pointer else "b")
        for name in sorted(files.names(idle), reverse=True):  # the manifest first, for `for_update`
            watchdog.feed()
            files.remove(idle + "/" + name)
        files.remove(idle)
    except OSError:  # there is no idle slot
        return False
    return True


def _can_go(stored: StoredGames, id: str, held: int | None) -> bool:
    path = stored.path(id)
    if held != journal_size(stored.files, path):
        return False
    try:
        with stored.files.open(path, "rb") as file:
            read_header(file)
    except ValueError as error:
        return not isinstance(error, NewerFormat)
    return True
