"""The crews on the box: the newest pack of each name, and any other that a stored game uses."""

from __future__ import annotations

from binascii import crc32

from batdevice import watchdog
from batdevice.storage import pack_check, pack_reader, starters
from batdevice.storage.journal import line_pieces, read_header, skip_to
from batdevice.storage.stored_games import StoredGames
from batrules.formats.lines import DamagedLine, checksum
from batrules.formats.packs import LISTED, LONGEST_TITLE, read_title
from batrules.formats.records import PROFILES, NewerFormat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from batdevice.board import Files
    from batrules.formats.records import Header

# A pack displaces one of its name with a lower number. Each kind has a range of numbers. The file
# of starter packs ranks just below RESTORED, above those that earlier releases numbered from 1.
SUPERSEDED = (0, 0)  # a starter pack, unpacked or from a backup, in case a game needs it
RESTORED = (50_001, 100_000)
OWN = (100_001, 999_999)

_PACKED = "packed"  # marks a title that is listed from the file of starter packs


def listed(files: Files, game: str = "skirmish") -> list[dict[str, Any]]:
    """The titles of the packs that a new game can use, newest first."""
    titles = [title for title in _newest(files) if title["game"] == game]
    # The laptop gives each crew a label of its own, but a backup can bring in another box's.
    taken: list[str] = []
    for title in reversed(titles) if game == "skirmish" else ():
        label, number = title["name"], 1
        while title["name"].lower() in taken:
            number += 1
            title["name"] = "%s %d" % (label[: 7 if number < 10 else 6], number)
        taken.append(title["name"].lower())
    return titles


def add(files: Files, source: str, kind: tuple[int, int] = OWN) -> str:
    """Move this file in as its kind's newest, and return its id. A bad one raises ValueError."""
    id: str = _title(files, source)["id"]
    if pack_check.worked_out_id(files, source) != id:
        raise DamagedLine("the pack is not whole")
    stored = pack_reader.paths(files)
    numbers = [int(path[6:12]) for path in stored]
    lowest, highest = kind
    number = max([lowest] + [n + 1 for n in numbers if lowest <= n < highest])
    copies = [path for path in stored if pack_reader.id_of(path) == id]
    target = max(copies + ["crews/%06d-%s.pack" % (number, id)])  # a pack never moves down
    files.make_folder("crews")
    files.replace(source, target)
    for path in copies:
        if path != target:
            files.remove(path)
    drop_unused(files)
    return id


def drop_unused(files: Files, unpacked_too: bool = False) -> None:
    """Remove the packs that no new game can use and no stored game names.

    With `unpacked_too`, a new game is left to unpack its starter packs again.
    """
    wanted = [title["id"] for title in _newest(files) if not (unpacked_too and _PACKED in title)]
    spare = [path for path in pack_reader.paths(files) if pack_reader.id_of(path) not in wanted]
    used = _in_games(files) if spare else []
    for path in spare:
        if pack_reader.id_of(path) not in used and not _is_newer(files, path):
            files.remove(path)


def header_line(files: Files, header: Header) -> Iterator[bytes]:
    """The header with its packs' profiles, in pieces: whole, it would not fit the heap."""
    stored = {pack_reader.id_of(path): path for path in pack_reader.paths(files)}
    # Making room for this very journal can have dropped an unpacked starter pack.
    paths = [stored.get(id) or pack_check.whole_path(files, id) for id in header.packs]
    crc = 0
    for piece in _header_text(files, header, paths):
        crc = crc32(piece, crc)
    yield checksum(crc)
    yield from _header_text(files, header, paths)
    yield b"\n"


def _header_text(files: Files, header: Header, paths: list[str]) -> Iterator[bytes]:
    before = header.encode()[9:-2] + PROFILES + b"["
    for path in paths:
        yield before
        with files.open(path, "rb") as file:
            offset = read_title(file.readline())["profiles"]
            for _ in line_pieces(file):  # the index, which is too long to hold
                pass
            skip_to(file, file.tell() + offset + 9)
            yield from line_pieces(file)
        before = b","
    yield b"]}"


def _newest(files: Files) -> list[dict[str, Any]]:
    titles = []
    found: dict[str, list[str]] = {}
    for title in _ranked(files):
        name, names = title["full_name"], found.setdefault(title["game"], [])
        if name not in names and len(names) < title.get("shelf", LISTED):
            names.append(name)
            titles.append(title)
    return titles


def _ranked(files: Files) -> Iterator[dict[str, Any]]:
    lowest, _ = RESTORED
    paths = pack_reader.paths(files)
    own = [path for path in paths if int(path[6:12]) >= lowest]
    yield from _readable(files, own)
    for title in starters.titles(files):
        title[_PACKED] = 1
        yield title
    yield from _readable(files, paths[len(own) :])


def _readable(files: Files, paths: list[str]) -> Iterator[dict[str, Any]]:
    for path in paths:
        try:
            title = _title(files, path)
        except ValueError:
            continue
        yield title


def _title(files: Files, path: str) -> dict[str, Any]:
    with files.open(path, "rb") as file:
        title = read_title(file.readline(LONGEST_TITLE))
    for name in ("id", "game", "name", "full_name"):
        if not isinstance(title.get(name), str):
            raise DamagedLine("its title has no " + name)
    return title


def _is_newer(files: Files, path: str) -> bool:
    try:
        _title(files, path)
    except ValueError as error:
        return isinstance(error, NewerFormat)
    return False


def _in_games(files: Files) -> list[str]:
    """Finished games count too, since an undo can reopen one."""
    stored, used = StoredGames(files), []
    for id in stored.ids():
        watchdog.feed()
        try:
            with files.open(stored.path(id), "rb") as file:
                used += read_header(file).packs
        except DamagedLine:
            pass
        except ValueError:  # a later release's game may need any of them
            return [pack_reader.id_of(path) for path in pack_reader.paths(files)]
    return used
