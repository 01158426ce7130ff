"""The packs that came with the firmware. One is unpacked only when a game opens it."""

from __future__ import annotations

from binascii import crc32

from batdevice import watchdog
from batdevice.storage.journal import lines_of, skip_to
from batrules.formats.lines import checksum
from batrules.formats.packs import LONGEST_TITLE, read_title
from batrules.formats.starters import FIRST_TAG, PATH, read_opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from batdevice.board import Files

DRAFT = "unpacking"  # not the usual `part`, which may be a journal that is waiting for this pack


def titles(files: Files) -> list[dict[str, Any]]:
    if PATH not in files.names(""):
        return []
    with files.open(PATH, "rb") as file:
        _, lines = _opening(file)
    return [title for title in map(_title, lines) if title]


def unpack(files: Files, id: str, target: str) -> bool:
    """False if no starter pack has this id, or it is damaged. Raises OSError for want of room."""
    if PATH not in files.names(""):
        return False
    from batdevice.storage.cold import crc_of, inflating  # listing the titles does without these

    with files.open(PATH, "rb") as file:
        streams, lines = _opening(file)
        ids = [_title(line).get("id") for line in lines]
        if id not in ids:
            return False
        place = ids.index(id)
        offset, length, crc = streams[_title(lines[place])["game"]]
        start = file.tell() + offset
        skip_to(file, start)
        if crc_of(file, length) != crc:
            return False
        skip_to(file, start)
        try:
            with files.open(DRAFT, "wb") as draft:
                draft.write(lines[place])
                _copy(inflating(file, length), FIRST_TAG + place, draft)
            files.make_folder("crews")
            files.replace(DRAFT, target)
        finally:
            if DRAFT in files.names(""):
                files.remove(DRAFT)
    return True


def _copy(stream: BinaryIO, tag: int, draft: BinaryIO) -> None:
    for line in lines_of(stream):
        watchdog.feed()
        if line[0] == tag:
            text = memoryview(line)[1:]
            draft.write(checksum(crc32(text[:-1])))
            draft.write(text)


def _opening(file: BinaryIO) -> tuple[dict[str, Any], list[bytes]]:
    try:
        return read_opening(lambda: file.readline(LONGEST_TITLE))
    except ValueError:  # damaged, or a later release's
        return {}, []


def _title(line: bytes) -> dict[str, Any]:
    try:
        return read_title(line)
    except ValueError:
        return {}
