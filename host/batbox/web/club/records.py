"""The small JSON files that the web app keeps for a player."""

from pathlib import Path
from typing import TypeVar

import msgspec

from batbox import userfiles
from batbox.errors import Unusable
from batbox.saving import write_whole

FORMAT = 1


class Stored(msgspec.Struct, kw_only=True, frozen=True):
    format: int = FORMAT


T = TypeVar("T", bound=Stored)


def read(path: Path, shape: type[T]) -> T:
    document = userfiles.read_document(path)
    try:
        if msgspec.convert(document, Stored).format > FORMAT:
            raise Unusable(f"{path} was written by a newer batbox.", "Update batbox.")
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise Unusable(f"{path} is damaged: {error}.", "Put that right, or delete it.") from None


def write(path: Path, record: Stored) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(record)) + b"\n")
