"""Opening crew packs. Each is `crews/NUMBER-ID.pack`, and is read a line at a time."""

from __future__ import annotations

from batrules.formats.packs import Pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.board import Files

_BYTES_KEPT = 4608  # of each pack's lines, which take about three times that on the heap


class MissingPack(ValueError):
    """The pack is not on flash, is damaged, or this release cannot read it."""


def paths(files: Files) -> list[str]:
    """Newest first."""
    names = [name for name in files.names("crews") if name[:6].isdigit() and name[-5:] == ".pack"]
    return ["crews/" + name for name in sorted(names, reverse=True)]


def id_of(path: str) -> str:
    return path[13:-5]


def path_of(files: Files, id: str) -> str:
    for path in paths(files):
        if id_of(path) == id:
            return path
    raise MissingPack(id)


def open_pack(files: Files, id: str) -> Pack:
    """Checked now, so that damage cannot turn up in the middle of an attack."""
    from batdevice.storage.pack_check import whole_path  # a game without cards never needs these
    from batdevice.storage.pack_index import of as index_of

    path = whole_path(files, id)

    def line_at(offset: int) -> bytes:
        nonlocal path
        try:
            return files.line_at(path, offset)
        except OSError:  # storing a pack again renumbers it
            path = path_of(files, id)
            return files.line_at(path, offset)

    try:
        return Pack(line_at, _BYTES_KEPT, index_of(files, path))
    except (ValueError, LookupError, TypeError):
        raise MissingPack(id)
