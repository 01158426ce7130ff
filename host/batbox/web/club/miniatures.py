"""The miniatures that a player owns, or that the laptop's holder does."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from batbox.cards.library import handle
from batbox.cards.model import Character
from batbox.home import folder
from batbox.web.club import records
from batbox.web.club.crew_folder import WRITING
from batbox.web.club.players import Player


class Miniatures(records.Stored, frozen=True):
    cards: tuple[str, ...] = ()  # by id, so that a card which is renamed is still owned
    only_these: bool = False  # whether the builder leaves out all others

    def has(self, card: Character) -> bool:
        return handle(card) in self.cards

    def allows(self, card: Character) -> bool:
        return not self.only_these or self.has(card)


def of(player: Player | None) -> Miniatures:
    return records.read(_path(player), Miniatures) if _path(player).exists() else Miniatures()


def own(player: Player | None, cards: Iterable[Character], owned: bool = True) -> None:
    named = set(map(handle, cards))
    with WRITING:
        held = of(player)
        now = set(held.cards) | named if owned else set(held.cards) - named
        records.write(_path(player), structs.replace(held, cards=tuple(sorted(now))))


def offer_only_these(player: Player | None, only: bool) -> None:
    with WRITING:
        records.write(_path(player), structs.replace(of(player), only_these=only))


def _path(player: Player | None) -> Path:
    return (player.folder if player else folder()) / "miniatures.json"
