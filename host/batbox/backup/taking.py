"""Copying everything off a box. Nothing on the box changes."""

import time
from collections.abc import Callable
from pathlib import Path

from batbox.backup import file
from batbox.backup.file import Backup
from batbox.errors import Failed, Unusable
from batbox.link.box import Box
from batrules.formats.packs import read_title

_SETTINGS_LIMIT = 1 << 16

Progress = Callable[[int, int], None]  # bytes done, of how many


def take(box: Box, progress: Progress = lambda done, total: None) -> Backup:
    """Packs are listed after games, so every game's crews are there even if play goes on."""
    backup = Backup(box.identity, box.version, int(time.time()))
    games, packs = box.games(), box.packs()
    done, total = 0, sum(game.size for game in games) + sum(pack.size for pack in packs)
    for game in games:
        backup.games[game.id] = box.fetch("game", game.id, game.size)
        progress(done := done + game.size, total)
    for pack in packs:
        backup.packs[pack.id] = box.fetch("pack", pack.id, pack.size)
        progress(done := done + pack.size, total)
    backup.starters = {pack.id for pack in packs if pack.starter}
    backup.settings = settings_of(box)
    return backup


def settings_of(box: Box) -> bytes:
    return box.fetch("settings", "settings", _SETTINGS_LIMIT)


def dated_name() -> str:
    return time.strftime("batbox-%Y%m%d-%H%M%S.zip")


def save(path: Path, backup: Backup) -> None:
    """Replaces an earlier backup only if this one has its crews, and every step of its games."""
    if path.exists():
        try:
            earlier = file.read(path)
        except Unusable as error:
            raise Unusable(error.problem, "It was left as it is. Name another file.") from error
        if what := _lost(earlier, backup):
            raise Failed(
                f"{path} holds {what}, so it was left as it is.",
                "Name another file, or put it on the box first with `batbox restore`.",
            )
    file.write(path, backup)


def _lost(earlier: Backup, backup: Backup) -> str:
    for id, raw in earlier.games.items():
        if not backup.games.get(id, b"").startswith(raw):
            return f"steps of game {id} that the box lacks"
    own = {id: data for id, data in earlier.packs.items() if id not in earlier.starters}
    gone = _names(own) - _names(backup.packs)
    return f"{min(gone)}, which the box lacks" if gone else ""


def _names(packs: dict[str, bytes]) -> set[str]:
    """A crew that has been loaded again has another id, but the same name."""
    names = set()
    for id, data in packs.items():
        try:
            names.add(str(read_title(data.partition(b"\n")[0])["full_name"]))
        except (ValueError, KeyError):  # damaged, or a later release's
            names.add(f"pack {id}")
    return names
