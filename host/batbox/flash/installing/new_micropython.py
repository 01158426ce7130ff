"""Giving a Pico its MicroPython: one in BOOTSEL mode, or a running box that is to have another."""

from collections.abc import Callable
from pathlib import Path

from batbox.errors import Unusable
from batbox.flash.building.release import compiler
from batbox.flash.installing import bootsel
from batbox.flash.installing.update import Tell, Wait, prepare_for_micropython
from batbox.link import NoBox
from batbox.link.whereabouts import Whereabouts


def give_micropython(
    drive: Path | None,
    port: str | None,
    fetch: Callable[[], dict[int, bytes]],
    tell: Tell,
    announce: Tell,
    wait: Wait,
) -> str:
    """Returns the box's port. With no `drive`, the running box is restarted to show its own.

    `tell` gets the news of that box's sync, and `announce` that of the copying.
    """
    if drive:
        bootsel.check_drive(drive)
    compiler()  # without it, the box would be left half installed
    pages = fetch()
    may_be_renamed = port and not drive and Whereabouts(port).serial
    try:
        if port or not drive:
            prepare_for_micropython(port, tell, wait, to_bootsel=not drive)
    except NoBox:
        if not drive:
            raise Unusable(
                "MicroPython can only be installed in BOOTSEL mode, and no Pico was found.",
                "Plug it in, with BOOTSEL held if it is new, and leave out --port or give --drive.",
            ) from None
    drive = drive or bootsel.wait_for_drive()
    announce(f"Installing MicroPython on {drive}.")
    return bootsel.install_micropython(drive, pages, None if may_be_renamed else port)
