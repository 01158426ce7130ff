"""Putting back what a backup holds. A request names an id, never a path, and nothing is lost."""

from __future__ import annotations

from hashlib import sha256

from batdevice.link.errors import Refused
from batdevice.storage import cold, crews, documents, pack_check, room, tail
from batdevice.storage.confirmations import Confirmations
from batdevice.storage.stored_games import is_cold, journal_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.board import Files
    from batdevice.table import Table

_ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_ID = 32
_SETTINGS_LIMIT = 4096


def restore(table: Table, source: str, file: str, kind: str, game: str) -> None:
    """Move the file that has arrived at `source` into its place. `file` is its hash."""
    files = table.stored_games.files
    with files.open(source, "rb") as arrived:
        if pack_check.short_hash(sha256(), arrived) != file:
            raise Refused("no-such-file")
    if kind == "game":
        _game(table, source, game)
    elif kind == "settings" and files.size(source) <= _SETTINGS_LIMIT:
        _settings(table, source)
    elif kind in ("crew", "starter"):
        try:
            crews.add(files, source, crews.RESTORED if kind == "crew" else crews.SUPERSEDED)
        except ValueError:
            raise Refused("bad-pack")
    else:
        raise Refused("bad-request")


def _game(table: Table, source: str, id: str) -> None:
    stored = table.stored_games
    if not 0 < len(id) <= _LONGEST_ID or any(letter not in _ID_LETTERS for letter in id):
        raise Refused("bad-request")
    files = stored.files
    tail.fold(files)
    if id not in stored.ids():
        Confirmations(stored).record(id, 0)  # a laptop vouched for the copy that was dropped
        files.replace(source, stored.new_path(id))
        return
    path = stored.path(id)
    if not _continues(files, source, path):
        raise Refused("would-lose")
    if files.size(source) > journal_size(files, path):
        files.replace(source, path.split(".")[0] + ".log")
    else:  # it has all of it, so the players want it back among the newest, which are listed
        table.stop_compressing()
        for twin in room.twins(files, path):
            files.remove(twin)
        files.replace(path, stored.new_path(id)[:-4] + path[path.find(".") :])
    if table.game and table.game.header.id == id:
        table.reopen()


def _continues(files: Files, source: str, path: str) -> bool:
    held: Any = cold.Reader(files, path) if is_cold(path) else files.open(path, "rb")
    with held, files.open(source, "rb") as arrived:
        while piece := held.read(512):
            if piece != arrived.read(len(piece)):
                return False
    return True


def _settings(table: Table, source: str) -> None:
    table.settings.change(documents.read(table.stored_games.files, source))
    table.lights.configure()
    if not table.game or table.game.header.id != table.settings["journal"]:
        table.reopen()
