"""The laptop's end of the link (docs/protocol.md): `with connect(port) as box: ...`."""

from collections.abc import Iterator
from contextlib import contextmanager

from batbox.link.box import Box
from batbox.link.channel import Channel, LinkLost, NoFirmware, Refused
from batbox.link.port_sharing import borrowed
from batbox.link.ports import NoBox, find_port, open_port

__all__ = ["Box", "LinkLost", "NoBox", "NoFirmware", "Refused", "connect", "find_port"]


@contextmanager
def connect(port: str | None = None) -> Iterator[Box]:
    """The box at a device or pyserial URL; without one, the box that can be found."""
    with borrowed(), open_port(name := port or find_port()) as opened:
        yield Box(Channel(opened, name))
