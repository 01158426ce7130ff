"""Builds a reply in the link's own buffer, so that a sync never needs a large block of heap."""

from __future__ import annotations

from binascii import b2a_base64, crc32

from batdevice.link.errors import Refused
from batrules.formats.lines import compact

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BODY = 10  # after a newline, which ends any noise, and the checksum


def build(outbox: memoryview, fields: dict[str, Any]) -> int:
    """Returns the line's length. A `data` field is pieces of bytes, and goes as one base64 text."""
    pieces = fields.pop("data", None)
    end = _put(outbox, _BODY, compact(fields).encode())
    if pieces is not None:
        end = _put(outbox, end - 1, b',"data":"')
        for piece in pieces:
            end = _put(outbox, end, b2a_base64(piece, newline=False))
        end = _put(outbox, end, b'"}')
    _put(outbox, 0, ("\n%08x " % crc32(outbox[_BODY:end])).encode())
    return _put(outbox, end, b"\n")


def _put(outbox: memoryview, start: int, data: bytes) -> int:
    end = start + len(data)
    if end > len(outbox):
        raise Refused("too-long")
    outbox[start:end] = data
    return end
