"""The players who have joined. Each has a folder in `players`, and a key that their phone keeps."""

import itertools
import secrets
import threading
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from batbox.archive.club import player_name
from batbox.archive.summary import name_key
from batbox.errors import BatboxError, Failed, Unusable
from batbox.home import folder, home
from batbox.printable import printable
from batbox.web.club import records
from batbox.web.server.guard import Role, role

MOST_PLAYERS = 200

_FILE = "player.json"
_COOKIE = "batbox-player"  # with no port in its name: next week's app will have another
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class _Card(records.Stored, frozen=True):
    name: str
    key: str


@dataclass(frozen=True)
class Player:
    id: str  # the number of their folder
    name: str
    key: str

    @property
    def folder(self) -> Path:
        return home() / "players" / self.id

    def is_called(self, name: str) -> bool:
        return name_key(name) == name_key(self.name)


class Players:
    def __init__(self) -> None:
        self.unreadable: list[BatboxError] = []
        self._joined: dict[str, Player] = {}
        self._changing = threading.Lock()
        for path in sorted(home().glob(f"players/*/{_FILE}")):
            try:
                if path.parent.name.isdecimal():
                    self._joined[path.parent.name] = self._read(path)
            except BatboxError as error:
                self.unreadable.append(error)

    def all(self) -> list[Player]:
        return sorted(self._joined.values(), key=lambda player: name_key(player.name))

    def find(self, id: str) -> Player:
        if id not in self._joined:
            raise Unusable("That player has left the club.", "Reload the page.")
        return self._joined[id]

    def called(self, name: str) -> Player | None:
        return next((player for player in self.all() if player.is_called(name)), None)

    def with_key(self, key: str) -> Player | None:
        given = key.encode(errors="replace")
        fits = (p for p in self.all() if key and secrets.compare_digest(given, p.key.encode()))
        return next(fits, None)

    def join(self, name: str) -> Player:
        with self._changing:
            if len(self._joined) >= MOST_PLAYERS:
                raise Failed(f"The club has {MOST_PLAYERS} players.", "Ask the host to remove one.")
            used = {path.name.partition(".")[0] for path in folder("players").iterdir()}
            id = next(id for id in map(str, itertools.count(1)) if id not in used)
            return self._kept(id, name, secrets.token_urlsafe(16))

    def rename(self, player: Player, name: str) -> Player:
        with self._changing:
            return self._kept(self.find(player.id).id, name, player.key)

    def remove(self, player: Player) -> None:
        """Their crews stay on the disk, in a folder that is no longer read."""
        with self._changing:
            player.folder.rename(player.folder.with_suffix(".bak"))
            self._joined.pop(player.id, None)

    def _read(self, path: Path) -> Player:
        """A name opens a hand, so one that was edited or brought back is checked afresh."""
        card, fix = records.read(path, _Card), "Change the name there, and start batbox again."
        if not name_key(card.name) or printable(card.name) != card.name:
            raise Unusable(f"{path} has a name that cannot be shown.", fix)
        if other := self.called(card.name):
            raise Unusable(f"{path} names {card.name}, as {other.folder / _FILE} does.", fix)
        return Player(path.parent.name, card.name, card.key)

    def _kept(self, id: str, typed: str, key: str) -> Player:
        name = player_name(typed)
        if not name_key(name) or printable(name) != name:
            raise Unusable("Type the name that your games should be filed under.")
        if (other := self.called(name)) and other.id != id:
            raise Failed(
                f"{name} has joined already.",
                "If that is you, ask the host for your own code, which is on the page Join.",
            )
        player = Player(id, name, key)
        records.write(folder("players", id) / _FILE, _Card(name, key))
        self._joined[id] = player
        return player


PLAYERS = web.AppKey("players", Players)


def visitor(request: web.Request) -> Player | None:
    """A key counts only beside tonight's link for players, so that a spectator stays one."""
    if role(request) is not Role.PLAYER:
        return None
    return request.app[PLAYERS].with_key(request.cookies.get(_COOKIE, ""))


def sent_on_as(player: Player, address: str) -> web.HTTPSeeOther:
    onward = web.HTTPSeeOther(address)
    onward.set_cookie(_COOKIE, player.key, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return onward


def sent_on_as_nobody(address: str) -> web.HTTPSeeOther:
    onward = web.HTTPSeeOther(address)
    onward.del_cookie(_COOKIE)
    return onward
