"""A Pico plugged in with BOOTSEL held: a drive that takes one UF2 and then restarts."""

import errno
import os
import string
import sys
import time
from contextlib import suppress
from pathlib import Path

from batbox.errors import Failed, Unusable
from batbox.flash import uf2
from batbox.flash.installing.board import BUY
from batbox.link import ports

_LABEL = "RPI-RP2"
_START_SECONDS = 30


def find_drive() -> Path | None:
    drives = sorted({path.resolve() for path in _mounts() if _board(path).startswith("RP")})
    if len(drives) > 1:
        raise Unusable(
            f"{len(drives)} Picos are in BOOTSEL mode: {', '.join(map(str, drives))}.",
            f"Choose one, as in `--drive {drives[0]}`.",
        )
    if not drives and (disk := Path("/dev/disk/by-label", _LABEL)).exists():
        raise Failed(
            "A Pico is in BOOTSEL mode, but its drive is not mounted.",
            f"Run `udisksctl mount -b {disk}`, or mount it yourself and give `--drive`.",
        )
    return drives[0] if drives else None


def wait_for_drive() -> Path:
    """That of a Pico that is restarting in BOOTSEL mode."""
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        with suppress(Failed):  # its disk shows a moment before it is mounted
            if drive := find_drive():
                return drive
        time.sleep(0.5)
    if drive := find_drive():
        return drive
    raise Failed(
        "The box was restarted in BOOTSEL mode, but no drive appeared. Its games are synced.",
        "Unplug it, plug it in with BOOTSEL held, and run the command again.",
    )


def check_drive(drive: Path) -> None:
    if not (board := _board(drive)):
        raise Unusable(
            f"{drive} is not a Pico's drive.",
            f"Plug the Pico in with BOOTSEL held, and a drive called {_LABEL} appears.",
        )
    if board != _LABEL:
        raise Unusable(
            f"{drive} is a {board}, and batbox needs the first Pico, with an RP2040.", BUY
        )


def install_micropython(drive: Path, pages: dict[int, bytes], port: str | None) -> str:
    """Returns the port that it then appears on, unless one is given. Files on the Pico stay."""
    check_drive(drive)
    others = ports.plugged_in()
    try:
        with (drive / "micropython.uf2").open("wb") as file:
            file.write(uf2.encode(pages))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:  # any other may be the drive leaving as it takes the last block
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC):
            raise Failed(f"Cannot write to {drive}: {error.strerror}.") from error
    deadline = time.monotonic() + _START_SECONDS
    while not port:
        if time.monotonic() > deadline:
            raise Failed(
                f"MicroPython was copied to {drive}, but no new port appeared.",
                "Unplug the Pico, plug it in with BOOTSEL held, and run `batbox flash` again.",
            )
        time.sleep(0.5)
        new = (port for serial, port in ports.plugged_in().items() if serial not in others)
        port = min(new, default=None)
    time.sleep(1)  # a new port takes a moment to get its permissions
    return port


def _mounts() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    if sys.platform == "darwin":
        return list(Path("/Volumes").glob("*"))
    with suppress(OSError):
        rows = map(str.split, Path("/proc/mounts").read_text(errors="replace").splitlines())
        return [Path(row[1].replace("\\040", " ")) for row in rows if row[2] in ("vfat", "msdos")]
    return []


def _board(drive: Path) -> str:
    with suppress(OSError):
        for line in (drive / "INFO_UF2.TXT").read_text(errors="replace").splitlines():
            if line.startswith("Board-ID:"):
                return line.partition(":")[2].strip()
    return ""
