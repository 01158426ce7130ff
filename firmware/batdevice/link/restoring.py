"""Putting back what a backup holds. A request names an id, never a path, and nothing is lost."""

from __future__ import annotations

from hashlib import sha256

from batdevice.link import Refused
from batdevice.link.delivery import PATH
from batdevice.storage import cold, confirmed, crews, documents, pack_reader, tail
from batdevice.storage.stored_games import is_cold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.board import Files
    from batdevice.link.requests import Table

_ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_ID = 32
_SETTINGS_LIMIT = 4096


def restore(table: Table, file: str, kind: str, game: str) -> None:
    """Move the file that has arrived into its place."""
    files = table.shelf.files
    with files.open(PATH, "rb") as arrived:
        if pack_reader.short_hash(sha256(), arrived) != file:
            raise Refused("no-such-file")
    if kind == "game":
        _game(table, game)
    elif kind == "settings" and files.size(PATH) <= _SETTINGS_LIMIT:
        _settings(table)
    elif kind in ("crew", "starter"):
        try:
            crews.add(files, PATH, crews.RESTORED if kind == "crew" else crews.SUPERSEDED)
        except ValueError:
            raise Refused("bad-pack")
    else:
        raise Refused("bad-request")


def _game(table: Table, id: str) -> None:
    shelf = table.shelf
    if not 0 < len(id) <= _LONGEST_ID or any(letter not in _ID_LETTERS for letter in id):
        raise Refused("bad-request")
    tail.fold(shelf.files)
    if id not in shelf.ids():
        confirmed.record(shelf, id, 0)  # a laptop vouched for the copy that was dropped
        shelf.files.replace(PATH, shelf.new_path(id))
    elif _continues(shelf.files, shelf.path(id)):
        shelf.files.replace(PATH, shelf.path(id).split(".")[0] + ".log")
        if table.game and table.game.header.id == id:
            table.reopen()
    else:
        raise Refused("would-lose")


def _continues(files: Files, path: str) -> bool:
    held: Any = cold.Reader(files, path) if is_cold(path) else files.open(path, "rb")
    with held, files.open(PATH, "rb") as arrived:
        while piece := held.read(512):
            if piece != arrived.read(len(piece)):
                return False
    return True


def _settings(table: Table) -> None:
    table.settings.change(documents.read(table.shelf.files, PATH))
    table.lights.configure()
    if not table.game or table.game.header.id != table.settings["journal"]:
        table.reopen()
