"""The journals on the box. Listing them opens none, since a name says all that is needed.

Each is `games/NUMBER-ID.log`, or `games/NUMBER-ID.SIZE.z1` once it is compressed, or cold.
"""

from __future__ import annotations

from batdevice.storage import documents, tail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from batdevice.board import Files

# In bytes of free flash. Games are compressed to keep AMPLE, which holds a game of twenty models a
# side and then its cold copy. Synced ones are dropped to keep ROOM, which holds any usual game.
# LOW is what a game can take between two counts.
AMPLE = 512 * 1024
ROOM = 256 * 1024
LOW = 48 * 1024

COLD = ".z1"  # the digit is the format, so a release sees only the kind that it can read


def is_cold(path: str) -> bool:
    return path.endswith(COLD)


def journal_size(files: Files, path: str) -> int:
    if is_cold(path):
        return int(path.split(".")[1])
    return files.size(path) + len(tail.of(files, path))


class StoredGames:
    def __init__(self, files: Files) -> None:
        self.files = files
        try:
            files.make_folder("games")
        except OSError:
            pass  # a box with no room must still start, to roll dice

    def ids(self) -> list[str]:
        """Oldest first."""
        paths = self.paths()
        return sorted(paths, key=lambda id: paths[id])

    def path(self, id: str) -> str:
        """Raises KeyError for any id but a stored journal's, so no id can name another file."""
        for name in reversed(self._names()):
            if name.startswith(id + ".", 7) and "." not in id:
                return "games/" + name
        raise KeyError(id)

    def paths(self) -> dict[str, str]:
        """By id. A journal sorts after its cold copy, and so hides it."""
        return {name[7 : name.find(".")]: "games/" + name for name in self._names()}

    def add(self, id: str, opening: bytes, before: Iterable[bytes] = ()) -> str:
        """Store a new journal that starts with `before` and then these lines. Returns its path."""
        path = self.new_path(id)
        documents.write_bytes(self.files, path, opening, before)
        return path

    def new_path(self, id: str) -> str:
        self.files.make_folder("games")
        names = self._names()
        return "games/%06d-%s.log" % (int(names[-1][:6]) + 1 if names else 1, id)

    def _names(self) -> list[str]:
        names = self.files.names("games")
        return sorted([name for name in names if name[:6].isdigit() and _is_journal(name)])


def _is_journal(name: str) -> bool:
    return name.endswith(".log") or (is_cold(name) and name.split(".")[1].isdigit())
