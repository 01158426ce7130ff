"""Finding a box's port and opening it, or saying what stands in the way."""

import errno
import os
import socket
import sys
from urllib.parse import urlsplit

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from batbox.errors import BatboxError, Failed, Unusable
from batbox.home import home

RASPBERRY_PI = 0x2E8A  # USB vendor
MICROPYTHON = 0x0005  # USB product

_READ_SECONDS = 0.005


class NoBox(Failed):
    """There is nothing to talk to."""


def plugged_in() -> dict[str, str]:
    """The port of each Pico that runs MicroPython, by its serial number, which never changes."""
    boxes = (port for port in _picos() if port.pid == MICROPYTHON)
    return {port.serial_number or port.device: port.device for port in boxes}


def find_port() -> str:
    """The one Pico that runs MicroPython, else the running simulator."""
    picos = _picos()
    boxes = [port for port in picos if port.pid == MICROPYTHON]
    if len(boxes) == 1:
        return boxes[0].device
    if boxes:
        names = ", ".join(f"{port.device} (serial {port.serial_number})" for port in boxes)
        raise Unusable(
            f"{len(boxes)} boxes are plugged in: {names}.",
            f"Choose one, as in `--port {boxes[0].device}`.",
        )
    if simulator := simulator_url():
        return simulator
    if picos:
        raise NoBox(
            f"The Pico on {picos[0].device} is not running MicroPython.",
            "To make it a box, plug it in with BOOTSEL held and run `batbox flash`.",
        )
    raise NoBox(
        "No box found.",
        "Plug it in with a USB cable that carries data; many only charge.\n"
        "A new Pico needs `batbox flash` first. With no hardware, start `batbox sim`.",
    )


def _picos() -> list[ListPortInfo]:
    return sorted(port for port in list_ports.comports() if port.vid == RASPBERRY_PI)


def simulator_url() -> str | None:
    """That of a running simulator, unless the file was left by one that has been killed."""
    try:
        url = (home() / "sim" / "port").read_text(encoding="utf-8").strip()
        address = urlsplit(url)
        if address.hostname not in ("127.0.0.1", "localhost") or not address.port:
            return None
        socket.create_connection((address.hostname, address.port), timeout=1).close()
    except (OSError, ValueError):
        return None
    return url


def open_port(name: str) -> serial.Serial:
    try:
        return serial.serial_for_url(
            name, baudrate=115200, timeout=_READ_SECONDS, write_timeout=3, exclusive=True
        )
    except (OSError, ValueError) as error:
        raise explain(name, error, sys.platform) from error


def explain(name: str, error: Exception, platform: str) -> BatboxError:
    """Why a port did not open, and the fix on this system."""
    code, text = getattr(error, "errno", None), str(error)
    if "://" in name:
        if isinstance(error, OSError) and isinstance(error.__context__, OSError):
            return NoBox(
                f"Cannot reach {name}: {error.__context__.strerror or error.__context__}.",
                "If that is the simulator, start it with `batbox sim`.",
            )
        return Unusable(
            f"{name} is not a port that pyserial can open.",
            "A URL looks like socket://127.0.0.1:7654.",
        )
    # On Windows pyserial gives no number, and a port in use is "access denied".
    if code in (errno.EBUSY, errno.EAGAIN) or (platform == "win32" and "PermissionError" in text):
        return Failed(f"{name} is in use by another program.", _busy_fix(name, platform))
    if code in (errno.EACCES, errno.EPERM):
        return Failed(f"You have no permission to open {name}.", _permission_fix(name, platform))
    if code in (errno.ENOENT, errno.ENXIO, errno.ENODEV) or "FileNotFoundError" in text:
        return NoBox(
            f"There is no port {name}.", "Plug the box in, and leave out --port to find it."
        )
    return Unusable(f"{name} is not a serial port ({text}).", "Leave out --port to find the box.")


def _busy_fix(name: str, platform: str) -> str:
    fix = "Close Thonny, mpremote, any serial monitor or other batbox command, and try again."
    if platform == "linux":
        return (
            f"{fix}\n`fuser -v {name}` names the program. ModemManager can hold a new port"
            " for half a minute."
        )
    return f"{fix}\n`lsof {name}` names the program." if platform == "darwin" else fix


def _permission_fix(name: str, platform: str) -> str:
    if platform != "linux":
        return (
            f"`ls -l {name}` shows who may. Allow the accessory if the system asks, and replug it."
        )
    return f"Run `sudo usermod -aG {_group(name)} $USER`, then log out and in again."


def _group(device: str) -> str:
    """The group that owns a serial device: uucp on Arch and its kin, dialout on the rest."""
    if sys.platform != "win32":
        import grp

        try:
            if grp.getgrgid(os.stat(device).st_gid).gr_name == "uucp":
                return "uucp"
        except (OSError, KeyError):
            pass
    return "dialout"
