"""The games that the box plays, by the name in a journal's header."""

import importlib
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Kind:
    packs: str = ""  # the module with its `starter_packs()` and `as_played(profile)`
    round: str = "round"  # what it calls one
    scored: bool = True  # in VP


GAMES = {
    "skirmish": Kind("batbox.crews.packing.starter_packs"),
    "chronicles": Kind("batbox.missions.mission_pack", round="turn", scored=False),
}


def kind(game: str) -> Kind:
    return GAMES.get(game, Kind())


def bundled_packs() -> dict[str, bytes]:
    """The starter packs that a newly flashed box has, in the order that it lists them."""
    modules = [importlib.import_module(game.packs) for game in GAMES.values()]
    return {name: pack for module in modules for name, pack in module.starter_packs().items()}


def as_played(game: str, profile: Any, **options: Any) -> bytes:
    """The pack for one of the profiles in a journal's header."""
    pack: bytes = importlib.import_module(GAMES[game].packs).as_played(profile, **options)
    return pack
