"""The SQLite archive. A journal's bytes are the truth and lose no line; the rest is derived."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Self

import msgspec

from batbox.archive import club, summary, tally
from batbox.archive.club import ClubBook, two_players
from batbox.archive.database import START_AGAIN, Database
from batbox.archive.journal import Journal, read_journal
from batbox.archive.mending import mended
from batbox.archive.summary import Summary, summarise
from batbox.errors import Failed, Unusable
from batbox.home import folder
from batrules.formats.lines import seal

SCHEMA_VERSION = 1

# The bytes have a table of their own, so that listing games never pages through them.
_SCHEMA = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, journal_id TEXT NOT NULL,
        demo INTEGER NOT NULL, synced INTEGER NOT NULL,
        game TEXT, level TEXT, box TEXT, started INTEGER, seconds INTEGER, rounds INTEGER,
        over TEXT, winner TEXT, name_a TEXT, name_b TEXT, vp_a INTEGER, vp_b INTEGER,
        records INTEGER, problems INTEGER
    )""",
    "CREATE INDEX games_by_journal ON games (journal_id)",
    "CREATE TABLE journals (id TEXT PRIMARY KEY REFERENCES games (id), bytes BLOB NOT NULL)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
# An archive of this version that lacks them is given them when it is opened.
_SIDE_TABLES = {
    "players": "id TEXT PRIMARY KEY REFERENCES games (id), player_a TEXT, player_b TEXT",
    "tallies": "id TEXT PRIMARY KEY REFERENCES games (id), version INTEGER, tally BLOB",
    "missions": "id TEXT PRIMARY KEY REFERENCES games (id), mission TEXT",
    "summarised": "id TEXT PRIMARY KEY REFERENCES games (id), version INTEGER",
    "packs": "id TEXT PRIMARY KEY, bytes BLOB NOT NULL",
    **club.TABLES,
}
_COLUMNS = [column.name for column in fields(Summary) if column.name != "mission"]  # of `games`
_SUMMARY = ", ".join(f'"{column}"' for column in _COLUMNS)
_BLANKS = ", ".join("?" for _ in _COLUMNS)
_ENTRIES = f"""SELECT id, demo, synced, coalesce(player_a, ''), coalesce(player_b, ''), {_SUMMARY},
    coalesce(mission, '') FROM games LEFT JOIN players USING (id) LEFT JOIN missions USING (id)"""

# An editor of SQLite files may have stored the bytes as text, or removed their row.
_JOURNALS = "SELECT id, CAST(coalesce(bytes, '') AS BLOB) FROM games LEFT JOIN journals USING (id)"

_CANDIDATES_SHOWN = 10


def archive_path() -> Path:
    return folder() / "archive.sqlite"


@dataclass(frozen=True)
class Entry:
    id: str  # the journal's id; a copy that went another way adds ~2, ~3 and so on
    demo: bool
    synced: int  # Unix time of its first sync
    summary: Summary
    players: tuple[str, str] = ("", "")  # of A and B, as named on the laptop

    @property
    def journal_id(self) -> str:
        """The id that a box knows it by, without the ~2 of a second copy."""
        return self.id.partition("~")[0]


def _fitting(copies: dict[str, bytes], raw: bytes) -> Iterator[tuple[str, bytes]]:
    """The copies that these bytes agree with and then those that they mend, as each would be."""
    for id, held in copies.items():
        if held[: len(raw)] == raw[: len(held)]:
            yield id, max(held, raw, key=len)
    for id, held in copies.items():
        if whole := mended(held, raw):
            yield id, whole


def _is_whole(id: str, pack: bytes) -> bool:
    """A pack's id is the hash of all the rest of it."""
    title, _, rest = pack.partition(b"\n")
    _checksum, _, text = title.partition(b" ")
    without_id = text.rpartition(b',"id":')[0] + b"}"
    sealed = seal(text.decode(errors="replace")) == title + b"\n"
    return sealed and hashlib.sha256(without_id + rest).hexdigest()[:12] == id


class Archive:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or archive_path()
        self._db = Database(self.path, _SCHEMA)
        self.club = ClubBook(self._db)
        try:
            self._prepare()
        except BaseException:
            self._db.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._db.close()

    def entries(self) -> list[Entry]:
        """In the order in which they arrived."""
        return self._entries("ORDER BY number")

    def find(self, wanted: str) -> Entry:
        """By id, a prefix that only one id has, or "last"."""
        entries, key = self.entries(), wanted.strip().lower()
        if not entries:
            raise Unusable("The archive holds no games.", "Run `batbox sync`, or `batbox demo`.")
        if key == "last":
            return entries[-1]
        found = [entry for entry in entries if entry.id.lower() == key]
        found = found or [entry for entry in entries if key and entry.id.lower().startswith(key)]
        if not found:
            raise Unusable(f"No game's id starts with '{wanted}'.", "See `batbox games list`.")
        if len(found) > 1:
            ids = ", ".join(entry.id for entry in found[:_CANDIDATES_SHOWN])
            more = ", ..." if len(found) > _CANDIDATES_SHOWN else "."
            raise Unusable(f"'{wanted}' fits {len(found)} games: {ids}{more}", "Type more of it.")
        return found[0]

    def raw(self, id: str) -> bytes:
        return bytes(self._db.rows(f"{_JOURNALS} WHERE id = ?", id)[0][1])

    def journal(self, id: str) -> Journal:
        return read_journal(id, self.raw(id))

    def copies(self, journal_id: str) -> dict[str, bytes]:
        """What is held of a journal, longest first: one copy, unless two ever disagreed."""
        order = "ORDER BY length(CAST(bytes AS BLOB)) DESC, number"
        return dict(self._db.rows(f"{_JOURNALS} WHERE journal_id = ? {order}", journal_id))

    def keep(self, journal_id: str, raw: bytes, demo: bool = False) -> Entry:
        """Extend or mend the copy that these bytes belong to; if there is none, start another."""
        with self._db.transaction():
            copies = self.copies(journal_id)
            id, whole = next(_fitting(copies, raw), ("", raw))
            if not id:
                id = f"{journal_id}~{len(copies) + 1}" if copies else journal_id
                self._db.rows(
                    "INSERT INTO games (id, journal_id, demo, synced) VALUES (?, ?, ?, ?)",
                    *(id, journal_id, demo, int(time.time())),
                )
                if copies:
                    same_players = "SELECT ?, player_a, player_b FROM players WHERE id = ?"
                    self._db.rows(f"INSERT INTO players {same_players}", id, journal_id)
                elif paired := self.club.players_of(
                    read_journal(id, raw.partition(b"\n")[0]).header
                ):
                    self.name_players(id, *paired)
            if whole != copies.get(id):
                journal = read_journal(id, whole)
                self._keep_summary(id, journal)
                self._keep_tally(id, journal)
                self._db.rows("INSERT OR REPLACE INTO journals VALUES (?, ?)", id, whole)
            return self._entries("WHERE id = ?", id)[0]

    def pack(self, id: str) -> bytes:
        """The cards and rules that a game was played with. Empty if missing or damaged."""
        held = self._db.rows("SELECT CAST(bytes AS BLOB) FROM packs WHERE id = ?", id)
        return next((data for (data,) in held if _is_whole(id, data)), b"")

    def keep_pack(self, id: str, data: bytes) -> None:
        self._db.rows("INSERT OR REPLACE INTO packs VALUES (?, ?)", id, data)

    def name_players(self, id: str, a: str, b: str) -> None:
        """Say who played sides A and B. An empty name leaves that side unnamed."""
        self._db.rows("INSERT OR REPLACE INTO players VALUES (?, ?, ?)", id, *two_players(a, b))

    def tallies(self) -> dict[str, tally.Tally]:
        """By id, for every game."""
        found = {}
        current = "SELECT id, tally FROM tallies JOIN games USING (id) WHERE version = ?"
        for id, encoded in self._db.rows(current, tally.VERSION):
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                found[id] = tally.Tally.decode(encoded)
        for (id,) in self._db.rows("SELECT id FROM games"):
            if id not in found:
                with self._db.transaction():
                    found[id] = self._keep_tally(id, self.journal(id))
        return found

    def _keep_tally(self, id: str, journal: Journal) -> tally.Tally:
        counts = tally.tally(journal)
        row = id, tally.VERSION, counts.encode()
        self._db.rows("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?)", *row)
        return counts

    def _keep_summary(self, id: str, journal: Journal) -> None:
        *columns, mission = astuple(summarise(journal))
        self._db.rows(f"UPDATE games SET ({_SUMMARY}) = ({_BLANKS}) WHERE id = ?", *columns, id)
        self._db.rows("INSERT OR REPLACE INTO missions VALUES (?, ?)", id, mission)
        self._db.rows("INSERT OR REPLACE INTO summarised VALUES (?, ?)", id, summary.VERSION)

    def _prepare(self) -> None:
        if self._version() > SCHEMA_VERSION:
            raise Failed(
                f"A later release wrote {self.path} (schema {self._version()}).",
                "Update batbox on this laptop. The archive has not been changed.",
            )
        if not self._db.rows("SELECT 1 FROM sqlite_master WHERE name = 'journals'"):
            what = "it has no table of journals" if self.path.stat().st_size else "it is empty"
            raise Failed(f"The archive {self.path} is damaged: {what}.", START_AGAIN)
        for table, columns in _SIDE_TABLES.items():
            self._db.rows(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        current = "SELECT id FROM summarised JOIN missions USING (id) WHERE version = ?"
        stale = f"SELECT id FROM games WHERE id NOT IN ({current})"
        for (id,) in self._db.rows(stale, summary.VERSION):
            with self._db.transaction():
                self._keep_summary(id, self.journal(id))

    def _version(self) -> int:
        return int(self._db.rows("PRAGMA user_version")[0][0])

    def _entries(self, clause: str, *values: object) -> list[Entry]:
        rows = self._db.rows(f"{_ENTRIES} {clause}", *values)
        return [
            Entry(id, bool(demo), synced, Summary(*rest), (a, b))
            for id, demo, synced, a, b, *rest in rows
        ]
