"""The socket that a server listens on, and the addresses at which other devices can reach it."""

import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address

from batbox.errors import Failed

LOOPBACK = "127.0.0.1"

_EVERY_ADDRESS = "0.0.0.0"


def listen(port: int, option: str, lan: bool = False) -> socket.socket:
    """On loopback unless `lan`. Port 0 takes any that is free."""
    try:
        return socket.create_server((_EVERY_ADDRESS if lan else LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise Failed(
            f"Cannot listen on port {port}: {reason}.",
            f"Choose another with {option}, or leave that option out.",
        ) from error


def listen_at(addresses: list[str], port: int) -> list[socket.socket]:
    """On each of this machine's addresses that will have it, beside a socket on loopback."""
    listeners = []
    for address in addresses:
        with suppress(OSError):
            listeners.append(socket.create_server((address, port)))
    if not listeners:
        raise Failed(
            "This laptop is on no network that phones could reach it by.",
            "Join it to the Wi-Fi or to a phone's hotspot, and try again.",
        )
    return listeners


def lan_addresses() -> list[str]:
    """This machine's own, the likeliest to be a home network's first. With none, loopback."""
    import ifaddr

    given = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [IPv4Address(ip) for ip in given if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (ip[:8] != "192.168.", ip[:3] != "10.")) or [LOOPBACK]
