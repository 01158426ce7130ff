"""Which table a request is about, and which side of it the visitor plays."""

from dataclasses import dataclass

from aiohttp import web

from batbox.web.club import players
from batbox.web.live.tables import TABLES, Table
from batbox.web.server.guard import Role, ticket
from batrules.game import SIDES


@dataclass(frozen=True)
class Seat:
    table: Table
    side: str  # empty for anyone who holds no cards there
    is_laptop: bool

    @property
    def may_correct(self) -> bool:
        return self.is_laptop or bool(self.side)

    @property
    def query(self) -> str:
        """For links that should stay at this table."""
        return f"?table={self.table.key}"


def seat_of(request: web.Request) -> Seat:
    """Unless the address names a table: where the visitor is playing, or else the first."""
    tables, is_laptop = request.app[TABLES], ticket(request).role is Role.OWNER
    if key := request.query.get("table"):
        table = tables.find(key)
    else:
        own = [table for table in tables.all() if _side_at(request, table)]
        table = max(own, key=_freshness) if own else tables.find("")
    return Seat(table, _side_at(request, table), is_laptop)


def _side_at(request: web.Request, table: Table) -> str:
    if player := players.visitor(request):
        seated = zip(SIDES, table.follower.players, strict=True)
        return next((side for side, name in seated if player.is_called(name)), "")
    return ticket(request).role.side if ticket(request).table == table.key else ""


def _freshness(table: Table) -> tuple[bool, float]:
    """A player who has moved to another table may still be named in their last game here."""
    return table.is_in_use, table.follower.began
