"""The backup file (docs/formats.md): a ZIP of the box's own files, and a manifest of sums."""

import hashlib
import os
import tempfile
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, BinaryIO

import msgspec

from batbox.errors import Failed, Unusable

FORMAT = 1

_MANIFEST = "batbox-backup.json"
_LIMIT = 16 << 20  # the most flash that an RP2040 can address
_MOST_FILES = 4096


@dataclass
class Backup:
    box: str
    firmware: str
    made: int  # Unix time
    games: dict[str, bytes] = field(default_factory=dict)  # by id, oldest first
    packs: dict[str, bytes] = field(default_factory=dict)  # the same
    starters: set[str] = field(default_factory=set)  # the packs that came with the firmware
    settings: bytes = b""


class _Version(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Entry(msgspec.Struct, omit_defaults=True):
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=255)]
    sha256: str
    starter: bool = False


class _Manifest(_Version):
    box: str
    firmware: str
    made: int
    games: Annotated[list[_Entry], msgspec.Meta(max_length=_MOST_FILES)]
    packs: Annotated[list[_Entry], msgspec.Meta(max_length=_MOST_FILES)]
    settings: str  # their SHA-256


def write(path: Path, backup: Backup) -> None:
    """The file appears whole or not at all, and only once it has been read back."""
    games = [_Entry(id, _sum(data)) for id, data in backup.games.items()]
    packs = [_Entry(id, _sum(data), id in backup.starters) for id, data in backup.packs.items()]
    about = backup.box, backup.firmware, backup.made
    manifest = _Manifest(FORMAT, *about, games, packs, _sum(backup.settings))
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".batbox-") as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
                    zipped.writestr(_MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
                    zipped.writestr("settings", backup.settings)
                    for id, data in backup.games.items():
                        zipped.writestr(f"games/{id}.log", data)
                    for id, data in backup.packs.items():
                        zipped.writestr(f"crews/{id}.pack", data)
                file.flush()
                os.fsync(file.fileno())
            if read(draft) != backup:
                raise Failed(f"{path} did not read back as it was written.", "Try another disk.")
            draft.replace(path)
    except OSError as error:
        raise Unusable(f"Cannot write {path}: {error.strerror}.", "Name another file.") from error


def read(path: Path, opened: BinaryIO | None = None) -> Backup:
    try:
        with zipfile.ZipFile(opened or path) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > _LIMIT:
                raise ValueError("it holds more than any box can")
            return _unpack(path, zipped)
    except KeyError as error:
        raise _not_a_backup(path, "a file is missing from it") from error
    except msgspec.DecodeError as error:  # first: in later msgspecs it is a ValueError
        raise _not_a_backup(path, f"{_MANIFEST}: {error}") from error
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, RuntimeError) as error:
        raise _not_a_backup(path, str(error)) from error
    except OSError as error:
        reason = error.strerror or error
        raise Unusable(f"Cannot read {path}: {reason}.", "Name a backup file.") from error


def _unpack(path: Path, zipped: zipfile.ZipFile) -> Backup:
    def checked(name: str, sha256: str) -> bytes:
        data = zipped.read(name)
        if _sum(data) != sha256:
            raise ValueError(f"{name} does not match its checksum")
        return data

    text = zipped.read(_MANIFEST)
    if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
        raise Unusable(
            f"A later release wrote {path} (format {version}).", "Update batbox on this laptop."
        )
    manifest = msgspec.json.decode(text, type=_Manifest)
    for entries in (manifest.games, manifest.packs):
        if len({entry.id for entry in entries}) < len(entries):
            raise ValueError("it lists a file twice")
    return Backup(
        manifest.box,
        manifest.firmware,
        manifest.made,
        {game.id: checked(f"games/{game.id}.log", game.sha256) for game in manifest.games},
        {pack.id: checked(f"crews/{pack.id}.pack", pack.sha256) for pack in manifest.packs},
        {pack.id for pack in manifest.packs if pack.starter},
        checked("settings", manifest.settings),
    )


def _sum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _not_a_backup(path: Path, reason: str) -> Unusable:
    return Unusable(
        f"{path} is damaged, or is not a backup: {reason.rstrip('.')}.",
        "Name a file that `batbox backup` wrote, or a game exported with `--format log`.",
    )
