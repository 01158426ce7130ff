"""Getting a box to MicroPython's prompt, and starting it again afterwards."""

import io
import re
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any

from mpremote.transport import TransportError, TransportExecError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from batbox.errors import Failed
from batbox.flash.installing.pico import Pico
from batbox.link.channel import Channel, LinkLost, NoFirmware
from batbox.link.ports import NoBox, open_port
from batbox.link.whereabouts import Whereabouts

_CUT_OFF = (TransportError, OSError, struct.error)  # the last when mpremote reads half a header
_REBOOT_SECONDS = 15
_REPLY_SECONDS = 10
_START_SECONDS = 90  # time for a hang, the watchdog and a second start


@dataclass(frozen=True)
class Errand:
    """What the box is restarted for, in the words of the errors."""

    name: str
    command: str
    if_it_stays_down: str

    @property
    def hold_menu(self) -> str:
        return f"Unplug the box, plug it in with MENU held, and run `{self.command}` again."


UPDATE = Errand("update", "batbox flash", "Run `batbox doctor`.")
CHECK = Errand(
    "check",
    "batbox doctor",
    "Unplug it and plug it in again. If it stays dark, run `batbox flash`.",
)


@contextmanager
def maintenance_prompt(
    where: Whereabouts, errand: Errand, before: Callable[[Channel], None] = lambda channel: None
) -> Iterator[Pico]:
    """If the firmware is running, `before` gets to speak to it first."""
    _stop_firmware(where.port(), before)
    transport, restart = _raw_prompt(where, errand), "reset"
    try:
        yield (pico := Pico(transport))
        restart = "bootloader" if pico.to_bootsel else restart
    except TransportExecError as error:
        reason = error.error_output.strip().splitlines()[-1]
        raise Failed(
            f"The {errand.name} stopped on the box: {reason}.", errand.hold_menu
        ) from error
    except _CUT_OFF as error:
        _close(transport)  # a box that has gone is not waited for a second time
        raise Failed(
            f"The {errand.name} was cut short: the box stopped answering.",
            f"Check the cable and run `{errand.command}` again. Nothing on the box is lost.",
        ) from error
    finally:
        # The port vanishes as the box restarts, if it has not already.
        with suppress(*_CUT_OFF):
            transport.exec_raw_no_follow(
                f"import machine, time\ntime.sleep_ms(50)\nmachine.{restart}()"
            )
        _close(transport)


def running_slot(where: Whereabouts, errand: Errand) -> str:
    """Wait until the restarted firmware is out of any trial, and set its clock."""
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        try:
            with open_port(name := where.port()) as opened:
                channel = Channel(opened, name)
                if slot := re.search(r", slot ([ab])$", str(channel.ask("hello").get("runtime"))):
                    channel.ask("clock", time=int(time.time()))
                    return slot[1]
        except NoFirmware:
            break
        except Failed:  # the port comes and goes with each restart
            pass
        time.sleep(0.25)
    raise Failed("The box did not come back after its restart.", errand.if_it_stays_down)


def _stop_firmware(name: str, before: Callable[[Channel], None]) -> None:
    with open_port(name) as opened:
        channel = Channel(opened, name)  # not a Box, which refuses firmware that needs updating
        try:
            runtime = channel.ask("hello").get("runtime")
        except (NoFirmware, LinkLost):
            return  # there is a prompt already, or another program that mpremote interrupts
        if runtime == "simulator":
            raise Failed(
                f"{name} is the simulator, which always runs this release.",
                "Plug in a Pico to flash it.",
            )
        before(channel)
        with suppress(LinkLost):  # the restart can overtake the reply
            channel.ask("maintenance")


def _raw_prompt(where: Whereabouts, errand: Errand) -> Any:
    """A restarting Pico leaves USB for a moment, and may come back under another name."""
    deadline = time.monotonic() + _REBOOT_SECONDS
    while True:
        transport = None
        try:
            transport = SerialTransport(where.port())
            transport.serial.timeout = _REPLY_SECONDS
            with redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
                transport.enter_raw_repl(timeout_overall=3)
        except (NoBox, *_CUT_OFF) as error:
            if transport:
                _close(transport)
            if time.monotonic() > deadline:
                raise Failed("MicroPython's prompt did not answer.", errand.hold_menu) from error
            time.sleep(0.25)
        else:
            return transport


def _close(transport: Any) -> None:
    with suppress(OSError):
        transport.serial.close()
