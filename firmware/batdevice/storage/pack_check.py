"""Seeing that a pack is on flash and whole, before it is stored or a game opens it."""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256

from batdevice.storage import pack_reader
from batrules.formats.packs import LONGEST_TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.board import Files


def whole_path(files: Files, id: str) -> str:
    """A starter pack that is missing or damaged is unpacked. Any other raises MissingPack."""
    try:
        path = pack_reader.path_of(files, id)
        if worked_out_id(files, path) == id:
            return path
    except pack_reader.MissingPack:
        path = "crews/000000-%s.pack" % id
    from batdevice.storage.starters import unpack

    if not unpack(files, id, path) or worked_out_id(files, path) != id:
        raise pack_reader.MissingPack(id)
    return path


def worked_out_id(files: Files, path: str) -> str:
    """An id is the hash of all the rest, so it shows that a pack is whole."""
    with files.open(path, "rb") as file:
        line = file.readline(LONGEST_TITLE)
        return short_hash(sha256(line[9 : line.rfind(b',"id":')] + b"}"), file)


def short_hash(digest: Any, file: Any) -> str:
    piece = bytearray(1024)
    while (count := file.readinto(piece)) == len(piece):
        digest.update(piece)
    digest.update(piece[:count])
    return hexlify(digest.digest()[:6]).decode()
