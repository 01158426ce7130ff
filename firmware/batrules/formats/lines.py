"""Checked lines: a CRC32 in hex, a space, JSON and a newline. Files and the link both use them."""

from __future__ import annotations

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_ENTRIES = 8  # of a list or an object, in one piece


class DamagedLine(ValueError):
    """The line is cut short, altered, or not a checked line at all."""


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def checksum(crc: int) -> bytes:
    """How a line with this CRC32 starts."""
    return b"%08x " % crc


def seal(text: str) -> bytes:
    """The checked line that carries this JSON text."""
    body = text.encode()
    return checksum(crc32(body)) + body + b"\n"


def sealed_pieces(fields: Sequence[tuple[str, object]]) -> list[bytes]:
    """The line for an object with its fields in this order, which MicroPython's dicts would lose.

    It comes a few entries a piece, as a worn heap has no room for it whole.
    """
    pieces, crc, before = [b"", b"{"], 0, b'"'
    for name, value in fields:
        pieces.append(before + name.encode() + b'":')
        before = b',"'
        if type(value) is int:
            pieces.append(b"%d" % value)  # which, unlike JSON, makes no string
        elif isinstance(value, (dict, list)) and len(value) > _ENTRIES:
            _add_entries(pieces, value)
        else:
            pieces.append(compact(value).encode())
    pieces.append(b"}")
    for piece in pieces:
        crc = crc32(piece, crc)
    pieces[0] = checksum(crc)
    pieces.append(b"\n")
    return pieces


def _add_entries(pieces: list[bytes], value: Any) -> None:
    entries = list(value)
    for start in range(0, len(entries), _ENTRIES):
        some: Any = entries[start : start + _ENTRIES]
        text = compact({key: value[key] for key in some} if isinstance(value, dict) else some)
        piece = text.encode()
        pieces.append(b"," + piece[1:-1] if start else piece[:-1])
    pieces.append(piece[-1:])


def unseal(line: bytes) -> Any:
    """The value in a checked line, with or without its line ending."""
    end = len(line)
    while end and line[end - 1] in (10, 13):  # a view of a line has no rstrip, and needs no copy
        end -= 1
    body = line[9:end]
    if bytes(line[:9]) != checksum(crc32(body)):
        raise DamagedLine("the checksum does not match")
    try:
        return json.loads(body)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        raise DamagedLine("it is not JSON")
