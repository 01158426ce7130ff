"""The crew that a player has given the host. It is a copy, so later changes stay the player's."""

from dataclasses import dataclass
from pathlib import Path

from batbox.crews.legality.check import Verdict
from batbox.errors import BatboxError, Failed
from batbox.saving import write_whole
from batbox.web.club.crew_folder import WRITING
from batbox.web.club.judge import judge
from batbox.web.club.players import Player


@dataclass(frozen=True)
class HandedIn:
    player: Player
    path: Path
    verdict: Verdict
    when: float


def hand_in(player: Player, crew: Path) -> None:
    """In place of any other."""
    judge().verdict(crew)  # a file that cannot be read is refused
    with WRITING:
        take_back(player)
        _tray(player).mkdir(exist_ok=True)
        write_whole(_tray(player) / crew.name, crew.read_bytes())


def take_back(player: Player) -> None:
    with WRITING:
        for path in _tray(player).glob("*"):
            path.unlink()


def of(player: Player) -> HandedIn | None:
    with WRITING:
        for path in _tray(player).glob("*.[tT][oO][mM][lL]"):
            return HandedIn(player, path, judge().verdict(path), path.stat().st_mtime)
    return None


def count(players: list[Player]) -> int:
    return sum(any(_tray(player).glob("*")) for player in players)


def required(player: Player) -> HandedIn:
    if handed := of(player):
        return handed
    raise Failed(f"{player.name} has not handed a crew in.", "Reload the page.")


def newest_first(players: list[Player]) -> tuple[list[HandedIn], list[BatboxError]]:
    """Also whose can no longer be read, as when a pack of cards has been removed."""
    found, unreadable = list[HandedIn](), list[BatboxError]()
    for player in players:
        try:
            found += filter(None, [of(player)])
        except BatboxError:  # which might quote the crew's deck
            fix = "They should open it, and hand it in again."
            unreadable.append(Failed(f"The crew that {player.name} handed in cannot be read.", fix))
    return sorted(found, key=lambda handed: -handed.when), unreadable


def _tray(player: Player) -> Path:
    return player.folder / "handed-in"
