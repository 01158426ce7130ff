"""What a box is doing and what it holds. Finding out changes nothing."""

from dataclasses import dataclass, field, replace
from typing import Any

from batbox.archive import Archive
from batbox.archive.crew_names import Retelling, side_name
from batbox.archive.journal import final_state, read_journal
from batbox.archive.sync import damaged_copies, needs_sync
from batbox.games import kind
from batbox.link.box import Box, Status, StoredGame
from batbox.reports import wording
from batrules.game import SIDES


@dataclass(frozen=True)
class Survey:
    identity: str
    port: str
    version: str
    runtime: str
    status: Status
    games: list[StoredGame] = field(default_factory=list)
    unsynced: list[str] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)  # the archive's copies

    def lines(self) -> dict[str, str]:
        """By heading."""
        status, unsynced = self.status, len(self.unsynced)
        behind = f"{unsynced} to fetch with `batbox sync`" if unsynced else "nothing to sync"
        memory = f", {status.free_heap // 1024} KB of memory" if status.free_heap else ""
        lines = {
            "Box": f"{self.identity} on {self.port}",
            "Firmware": f"{self.version} ({self.runtime})",
            "Clock": wording.date(status.time) if status.time else "not set; a sync sets it",
            "Playing": _playing(status.playing),
            "Games": f"{len(self.games)}, {behind}",
        }
        if self.damaged:
            lines["Archive"] = f"damaged in {', '.join(self.damaged)}; a sync mends it from the box"
        return lines | {"Free": f"{status.free_flash // 1024:,} KB of flash{memory}"}


def survey(box: Box, archive: Archive, earlier: Survey | None = None) -> Survey:
    """Comparing every game is slow, so those that `earlier` found safe are taken on trust."""
    status = box.status()
    if status.playing:
        status = replace(status, playing=_with_whole_names(box, status.playing))
    found = Survey(box.identity, box.port, box.version, box.runtime, status)
    safe = {game for game in earlier.games if game.id not in earlier.unsynced} if earlier else ()
    for game in box.each_game():
        found.games.append(game)
        if game not in safe and needs_sync(box, archive, game):
            found.unsynced.append(game.id)
            found.damaged.extend(damaged_copies(box, archive, game))
    return found


def _with_whole_names(box: Box, game: dict[str, Any]) -> dict[str, Any]:
    """The box gives its own labels. The names are at the start of the game's journal."""
    match game:
        case {"level": "full", "id": str(id), "sides": [[_, vp_a], [_, vp_b]]}:
            header = box.line(id, 0)
            journal = read_journal(id, header + box.line(id, len(header)))
            a, b = (side_name(final_state(journal), side) for side in SIDES)
            over = game.get("over") and Retelling(journal)(str(game["over"]))
            return {**game, "sides": [[a, vp_a], [b, vp_b]], "over": over}
    return game


def _playing(game: dict[str, Any] | None) -> str:
    match game:
        case {"level": "dice"}:
            return "free dice"
        case {"sides": [[name_a, vp_a], [name_b, vp_b]], "round": round, "over": over, **rest}:
            played = kind(str(rest.get("game")))
            stage = f"over ({over})" if over else f"{played.round} {round}" if round else "setup"
            if not played.scored:
                return f"{name_a} v {name_b}; {stage}"
            return f"{name_a or 'Side A'} {vp_a}, {name_b or 'Side B'} {vp_b}; {stage}"
    return "nothing"
