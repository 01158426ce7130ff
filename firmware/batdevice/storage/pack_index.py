"""Reading a pack's index a few entries at a time: a worn heap has no block for its whole line."""

from __future__ import annotations

import json

from batdevice.storage.journal import line_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from batdevice.board import Files

_OPENS = b'":['  # ends a list's name
_LONGEST_NAME = 24  # of a list, with the marks around it
_BETWEEN = {b"[": b'],["', b'"': b'","'}  # entries that start like this; numbers have a comma


def of(files: Files, path: str) -> tuple[Any, int] | None:
    """The index and the offset after it, or None if it has to be read whole."""
    with files.open(path, "rb") as file:
        file.readline()
        try:
            return read(line_pieces(file)), file.tell()
        except ValueError:
            return None


def read(pieces: Iterable[bytes]) -> dict[str, list[Any]]:
    """The lists in a checked line. Raises ValueError if a name in one looks like a boundary."""
    index: dict[str, list[Any]] = {}
    name, text = "", b""
    for piece in pieces:
        text += piece
        while (opens := text.find(_OPENS)) >= 0:
            start = text.rindex(b'"', 0, opens)
            if name:
                index[name] += _entries(text[: start - 2])
            name, text = text[start + 1 : opens].decode(), text[opens + len(_OPENS) :]
            index[name] = []
        between = _BETWEEN.get(text[:1], b",")
        cut = text.rfind(between, 0, max(0, len(text) - _LONGEST_NAME))
        if name and cut > 0:
            cut += between.index(b",")
            index[name] += _entries(text[:cut])
            text = text[cut + 1 :]
    if not name:
        raise ValueError("no list")
    index[name] += _entries(text[:-2])
    return index


def _entries(text: bytes) -> Any:
    return json.loads(b"[" + text + b"]")
