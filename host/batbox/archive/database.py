"""The archive's SQLite file, with its failures put in a player's words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from batbox.errors import Failed

START_AGAIN = "Move it aside and run `batbox sync` to fetch the games that the box has."
_CHECK_THE_DISK = "Check that the disk has room, and that you can write to that folder."


class Database:
    def __init__(self, path: Path, schema: Sequence[str]) -> None:
        """`schema` makes it, if there is none yet."""
        self._path = path
        with self._explained():
            if not path.exists():
                _create(path, schema)
            self._db = sqlite3.connect(path, timeout=10, isolation_level=None)

    def close(self) -> None:
        self._db.close()

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.rows("BEGIN IMMEDIATE")
        with self._explained(), self._db:
            yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            name = getattr(error, "sqlite_errorname", "")
            problem = f"Cannot use the archive {self._path}"
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                problem, fix = f"The archive {self._path} is damaged", START_AGAIN
            elif name.startswith("SQLITE_BUSY"):
                fix = "Close the other program that has it open, and try again."
            else:
                fix = _CHECK_THE_DISK
            raise Failed(f"{problem}: {error}.", fix) from error
        except OSError as error:
            problem = f"Cannot use the archive {self._path}: {error.strerror}."
            raise Failed(problem, _CHECK_THE_DISK) from error


def _create(path: Path, schema: Sequence[str]) -> None:
    """A new archive is renamed into place once it is whole, so an empty one is always damaged."""
    from filelock import FileLock

    with FileLock(f"{path}.lock"):
        if path.exists():  # another process got here first
            return
        draft = Path(f"{path}.part")
        for leftover in (draft, Path(f"{draft}-journal"), Path(f"{path}-journal")):
            leftover.unlink(missing_ok=True)  # SQLite would play an old journal into the new file
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(";".join(("BEGIN", *schema, "COMMIT")))
        draft.replace(path)
