"""What the archive knows and no journal does: who was paired, and games played without a box."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from batbox.archive.database import Database
from batbox.archive.summary import name_key, text
from batbox.errors import Unusable
from batrules.formats.records import Header

LONGEST_NAME = 60  # of a player
TABLES = {
    "pairings": """number INTEGER PRIMARY KEY, box TEXT, loaded INTEGER, games INTEGER DEFAULT 0,
        pack_a TEXT, pack_b TEXT, player_a TEXT, player_b TEXT""",
    "reported": """number INTEGER PRIMARY KEY AUTOINCREMENT, day TEXT, winner TEXT,
        player_a TEXT, player_b TEXT, name_a TEXT, name_b TEXT, vp_a INTEGER, vp_b INTEGER""",
}

_EVENING_SECONDS = 12 * 3600
_CLOCK_ERROR_SECONDS = 5


@dataclass(frozen=True)
class Reported:
    """The result of a game that no box saw."""

    day: date
    players: tuple[str, str]
    crews: tuple[str, str]  # either may be empty
    vp: tuple[int, int]
    winner: str  # "A", "B" or "draw"
    number: int = 0  # once it is kept


def player_name(typed: str) -> str:
    name = " ".join(text(typed).split())
    if len(name) > LONGEST_NAME:
        raise Unusable(f"A player's name has {LONGEST_NAME} letters at most.", "Shorten it.")
    return name


def two_players(a: str, b: str) -> tuple[str, str]:
    a, b = player_name(a), player_name(b)
    if a and name_key(a) == name_key(b):
        fix = 'Case is ignored. Give two names, or leave one side unnamed with "".'
        raise Unusable(f"{a} cannot have played both sides.", fix)
    return a, b


class ClubBook:
    def __init__(self, database: Database) -> None:
        self._db = database

    def pair(self, box: str, packs: Sequence[str], players: tuple[str, str]) -> None:
        """Say who will play these two crews, which have just been loaded into that box."""
        columns = "box, loaded, pack_a, pack_b, player_a, player_b"
        values = box, int(time.time()), *packs, *two_players(*players)
        self._db.rows(f"INSERT INTO pairings ({columns}) VALUES (?, ?, ?, ?, ?, ?)", *values)

    def players_of(self, header: Header) -> tuple[str, str] | None:
        """For a game that has just arrived. Its players may have changed sides on the box.

        A pairing holds for its first game, whenever that is. After that it lasts for the evening,
        which takes in a rematch, but not others who play those crews next week.
        """
        columns = "number, loaded, games, pack_a, pack_b, player_a, player_b"
        latest_first = f"SELECT {columns} FROM pairings WHERE box = ? ORDER BY number DESC"
        for number, loaded, games, *packs, a, b in self._db.rows(latest_first, text(header.box)):
            waited = (header.started or time.time()) - loaded
            if list(header.packs) not in (packs, packs[::-1]) or waited < -_CLOCK_ERROR_SECONDS:
                continue
            if waited > _EVENING_SECONDS and games:
                return None
            self._db.rows("UPDATE pairings SET games = games + 1 WHERE number = ?", number)
            return (a, b) if list(header.packs) == packs else (b, a)
        return None

    def has_played(self, name: str) -> bool:
        """Whether any game is filed under this player, or waits to be."""
        tables = ("players", "pairings", "reported")
        query = " UNION ".join(f"SELECT player_a, player_b FROM {table}" for table in tables)
        known = (name_key(text(each)) for row in self._db.rows(query) for each in row)
        return name_key(name) in known

    def report(self, game: Reported) -> None:
        players = two_players(*game.players)
        if not all(players):
            raise Unusable("A result needs the names of both players.")
        values = game.day.isoformat(), game.winner, *players, *game.crews, *game.vp
        self._db.rows("INSERT INTO reported VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", *values)

    def reported(self) -> list[Reported]:
        """In the order in which they were played."""
        rows = self._db.rows("SELECT * FROM reported ORDER BY day, number")
        return [
            Reported(date.fromisoformat(day), (a, b), (crew_a, crew_b), (vp_a, vp_b), won, number)
            for number, day, won, a, b, crew_a, crew_b, vp_a, vp_b in rows
        ]

    def strike_out(self, number: int) -> None:
        self._db.rows("DELETE FROM reported WHERE number = ?", number)
