"""The crews that a box offers for a new game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from batbox.link import Box, Refused
from batrules.formats.packs import LISTED, Pack, read_title
from batrules.formats.starters import read_opening


@dataclass(frozen=True)
class Shelved:
    id: str  # of its pack
    label: str
    stored_name: str


def shelf(box: Box) -> list[Shelved]:
    """Newest first, as the box lists them."""
    found: dict[str, Shelved] = {}
    for title in titles(box):
        match title:
            case {"game": "skirmish", "id": str(id), "name": str(label), "full_name": str(name)}:
                found.setdefault(name, Shelved(id, label, name))
    return list(found.values())[:LISTED]


def titles(box: Box) -> Iterator[dict[str, Any]]:
    """Of the box's packs, of every game. Each displaces any later one of its name."""
    packs = box.packs()[::-1]
    own = [box.line(pack.id, 0, "pack") for pack in packs if not pack.starter]
    superseded = [box.line(pack.id, 0, "pack") for pack in packs if pack.starter]
    for line in (*own, *_starter_titles(box), *superseded):
        with suppress(ValueError):  # damaged, or a later release's
            yield read_title(line)


def _starter_titles(box: Box) -> list[bytes]:
    offset = 0

    def next_line() -> bytes:
        nonlocal offset
        line = box.line("all", offset, "starters")
        offset += len(line)
        return line

    try:
        _, lines = read_opening(next_line)
    except (ValueError, Refused):  # release 0.2.0 has no such file, and refuses the request
        return []
    return lines


def whole_name(box: Box, crew: Shelved) -> str:
    try:
        return name_in(Pack(lambda at: box.line(crew.id, at, "pack")))
    except (ValueError, LookupError, Refused):  # it is damaged, or a starter that is still packed
        return crew.stored_name


def name_in(pack: Pack) -> str:
    """The crew's whole name. A pack's title has only a label and a name in ASCII."""
    return str(pack.aside("profiles")["name"])


def leaving_notice(name: str) -> str:
    return f"{name} has left the box, which lists {LISTED} crews."
