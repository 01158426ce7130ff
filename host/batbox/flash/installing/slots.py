"""The two update slots. A good one is never touched, and one rename switches between them."""

import hashlib
import itertools
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from batbox.crews.packing.starter_file import starter_file
from batbox.errors import Failed
from batbox.flash.building.release import Release
from batbox.flash.installing.board import check_board
from batbox.flash.installing.micropython import OLDEST
from batbox.flash.installing.pico import Pico
from batrules import VERSION
from batrules.formats import starters

POINTER = "/slots/active"
FORMAT = 1
OTHER = {"a": "b", "b": "a"}

_MANIFEST = "manifest.json"
_STARTERS = f"/data/{starters.PATH}"
_INBOX = "/data/inbox"  # where release 0.2.0 left its starter packs
_PART = "/slots/part"
_FOREIGN_MAIN = "/main.before-batbox{}.py"
_BLOCK = 4096


@dataclass(frozen=True)
class Pointer:
    slot: str
    on_trial: bool = False  # the box goes back to the other slot unless this one confirms itself

    def encode(self) -> bytes:
        return f"{FORMAT} {self.slot}{' new' if self.on_trial else ''}\n".encode()


@dataclass(frozen=True)
class Installed:
    slot: str
    version: str
    size: int = 0  # bytes copied
    kept_as: str | None = None  # where another project's main.py went
    left_out: int = 0  # starter packs that found no room


def install(release: Release, pico: Pico, progress: Callable[[int, int], None]) -> Installed:
    check_runtime(pico, release.mpy_version)
    pointer = read_pointer(pico)
    fallback = _fallback(pico, pointer)
    slot = OTHER[fallback] if fallback else "a"
    files = staged(release, slot)
    folders = sorted({str(up) for path in files for up in PurePosixPath(path).parents} - {"/"})
    free = pico.free_bytes() + sum(pico.size(f"/slots/{slot}/{name}") for name in release.slot)
    packs, left_out = files.pop(_STARTERS), 0
    firmware = [*files.values(), *release.boot.values()]
    needed = _room_for([*firmware, packs], len(folders))
    if pico.sha256(_STARTERS) == hashlib.sha256(packs).digest():
        packs, needed = b"", _room_for(firmware, len(folders))
    elif fallback and free < needed:
        # The old firmware made this room, and may have expected less. Its box has starter packs.
        packs, needed, left_out = b"", _room_for(firmware, len(folders)), len(release.crews)
    if free < needed:
        raise Failed(
            f"The firmware needs {needed // 1024} KB of flash, and {free // 1024} KB are free.",
            "The game in play is never dropped, so start a new one on the box and try again."
            " If that is not enough, run `batbox sync` and remove crews or games with mpremote.",
        )

    if fallback and pointer != Pointer(fallback):
        _replace(pico, POINTER, Pointer(fallback).encode())
    pico.remove(f"/slots/{slot}")
    for folder in folders:
        pico.make_folder(folder)
    copied, total = 0, sum(map(len, files.values())) + len(packs)

    def sent(count: int) -> None:
        nonlocal copied
        copied += count
        progress(copied, total)

    for path, data in files.items():
        _verify(path, data, pico.write(path, data, sent))
    if packs:
        _replace(pico, _STARTERS, packs, sent)
    pico.remove(_INBOX)
    kept_as = _install_boot_code(pico, release, new_box=pointer is None)
    _replace(pico, POINTER, Pointer(slot, on_trial=bool(fallback)).encode())
    return Installed(slot, VERSION, total, kept_as, left_out)


def roll_back(pico: Pico) -> Installed:
    pointer = read_pointer(pico)
    if not pointer or not (version := version_in(pico, OTHER[pointer.slot])):
        raise Failed(
            "The box holds no whole firmware to go back to. It has one only after an update,"
            " and deletes that if it needs the room for games.",
            "Install the batbox that you want on this computer, and run `batbox flash`.",
        )
    slot = OTHER[pointer.slot]
    _replace(pico, POINTER, Pointer(slot, _fallback(pico, pointer) == pointer.slot).encode())
    return Installed(slot, version)


def staged(release: Release, slot: str) -> dict[str, bytes]:
    """By path: the slot's files, their manifest, and the starter packs."""
    sums = {name: hashlib.sha256(data).hexdigest() for name, data in release.slot.items()}
    manifest = json.dumps({"format": FORMAT, "version": VERSION, "sha256": sums}).encode()
    files = {
        f"/slots/{slot}/{n}": data for n, data in (release.slot | {_MANIFEST: manifest}).items()
    }
    return files | {_STARTERS: starter_file(release.crews.values())}


def read_pointer(pico: Pico) -> Pointer | None:
    match (pico.read(POINTER) or b"").decode(errors="replace").split():
        case [number, *_] if number.isdecimal() and int(number) > FORMAT:
            raise Failed("A later batbox set up this box.", "Update batbox on this computer.")
        case [_, "a" | "b" as slot, *trial]:
            return Pointer(slot, bool(trial))
    return None


def version_in(pico: Pico, slot: str) -> str | None:
    """None unless every file of the slot is as its manifest says."""
    try:
        manifest = json.loads(pico.read(f"/slots/{slot}/{_MANIFEST}") or b"")
        sums = {name: bytes.fromhex(digest) for name, digest in manifest["sha256"].items()}
        version = str(manifest["version"])
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    whole = all(pico.sha256(f"/slots/{slot}/{name}") == digest for name, digest in sums.items())
    return version if whole else None


def check_runtime(pico: Pico, mpy_version: int) -> None:
    check_board(pico)  # first, as the advice below would format another board
    runtime = pico.runtime()
    version = ".".join(map(str, runtime.version))
    if runtime.version < OLDEST:
        raise Failed(
            f"This Pico runs MicroPython {version}, and batbox needs 1.25 or later.",
            "Plug it in with BOOTSEL held, and run `batbox flash`.",
        )
    if runtime.mpy_version != mpy_version:
        raise Failed(
            f"MicroPython {version} loads .mpy version {runtime.mpy_version}, but mpy-cross"
            f" writes version {mpy_version}.",
            f"Run `pip install 'mpy-cross=={version}.*'` and try again.",
        )


def _fallback(pico: Pico, pointer: Pointer | None) -> str | None:
    """The slot to keep: the active one, unless it is unproven or damaged."""
    if not pointer:
        return None
    slots = [OTHER[pointer.slot]] if pointer.on_trial else [pointer.slot, OTHER[pointer.slot]]
    return next((slot for slot in slots if version_in(pico, slot)), None)


def _room_for(files: list[bytes], folders: int) -> int:
    """littlefs gives a file whole blocks, less a few bytes of links in each, and a folder two."""
    return _BLOCK * (sum(len(data) // (_BLOCK - 16) + 1 for data in files) + 2 * folders)


def _install_boot_code(pico: Pico, release: Release, new_box: bool) -> str | None:
    """Returns where another project's main.py went."""
    found = pico.read("/main.py") if new_box else None
    kept_as = None
    if found is not None and POINTER.encode() not in found:
        names = (_FOREIGN_MAIN.format(f"-{n}" if n > 1 else "") for n in itertools.count(1))
        kept_as = next(name for name in names if pico.read(name) in (None, found))
        pico.rename("/main.py", kept_as)
    for name in sorted(release.boot, key=lambda name: name == "main.py"):  # it needs the others
        if pico.sha256(f"/{name}") != hashlib.sha256(release.boot[name]).digest():
            _replace(pico, f"/{name}", release.boot[name])
    return kept_as


def _verify(path: str, data: bytes, digest: bytes) -> None:
    if digest != hashlib.sha256(data).digest():
        raise Failed(
            f"{path} did not arrive intact, so the box keeps the firmware it had.",
            "Try again, with another cable if it happens twice.",
        )


def _replace(
    pico: Pico, path: str, data: bytes, sent: Callable[[int], None] = lambda count: None
) -> None:
    _verify(path, data, pico.write(_PART, data, sent))
    pico.rename(_PART, path)
