"""What the official app's file does not say about itself, from app_notes.toml."""

from functools import cache
from importlib import resources

import msgspec

from batbox import toml


class Lacking(msgspec.Struct, frozen=True):
    crews: tuple[str, ...]
    decks: tuple[str, ...]
    characters: tuple[int, ...]
    profiles: tuple[int, ...]
    upgrades: tuple[int, ...]
    objectives: tuple[int, ...]


class Notes(msgspec.Struct, frozen=True):
    ranked_teams: tuple[str, ...]
    lacking: Lacking


@cache
def read() -> Notes:
    file = resources.files(__package__).joinpath("app_notes.toml")
    return msgspec.convert(toml.bundled(file), Notes)
