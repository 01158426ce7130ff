"""A league table of the Miniature Game, for a range of days."""

from dataclasses import dataclass
from datetime import date

from batbox.archive import Archive, Entry
from batbox.archive.summary import name_key
from batbox.reports.history import SideResults, as_entry, once_each, players_of
from batrules.game import SIDES

POINTS_FOR_A_WIN, POINTS_FOR_A_DRAW = 3, 1


@dataclass
class Standing(SideResults):
    place: int = 0  # players who are level in everything share one

    @property
    def points(self) -> int:
        return POINTS_FOR_A_WIN * self.won + POINTS_FOR_A_DRAW * self.drawn

    @property
    def merit(self) -> tuple[int, int, int]:
        """What ranks it: points, then the difference in VP, then VP scored."""
        return self.points, self.vp_for - self.vp_against, self.vp_for


def league(archive: Archive, first: date = date.min, last: date = date.max) -> list[Standing]:
    """Best first. Both days count, in this laptop's time."""
    entries = once_each([entry for entry in archive.entries() if not entry.demo])
    standings: dict[str, Standing] = {}
    for entry in entries + [as_entry(game) for game in archive.club.reported()]:
        game = entry.summary
        if game.finished and game.kind.scored and first <= _day(entry) <= last:
            for side, name in zip(SIDES, players_of(entry), strict=True):
                if name:
                    standings.setdefault(name_key(name), Standing(name)).count(game, side)
    rows = sorted(standings.values(), key=lambda row: row.name.casefold())
    for row in rows:
        row.place = 1 + sum(other.merit > row.merit for other in rows)
    return sorted(rows, key=lambda row: row.place)


def _day(entry: Entry) -> date:
    """A box whose clock was not set gives none, and the day of its sync is the nearest."""
    return date.fromtimestamp(entry.summary.started or entry.synced)
