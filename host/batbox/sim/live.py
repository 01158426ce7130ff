"""A simulator that lives in a folder: `flash/` is the box's, and `port` says where it listens."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from batbox.errors import Failed
from batbox.saving import write_whole
from batbox.sim.box import Entropy, SimulatedBox
from batbox.sim.clocks import RealClock
from batbox.sim.oled import OledController
from batbox.sim.port import SerialPort
from batbox.sim.server import Server
from batbox.web.server.listening import listen


class Simulator(NamedTuple):
    server: Server
    serial_url: str
    screen: OledController


@contextmanager
def simulator(
    folder: Path,
    *,
    serial_port: int = 0,
    http_port: int = 0,
    lan: bool = False,
    entropy: Entropy | None = None,
) -> Iterator[Simulator]:
    """Claim the folder and both ports. The box runs while `server.run()` is awaited."""
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / "lock", timeout=0))
        except Timeout:
            raise Failed(
                f"A simulator is already running on {folder}.",
                "Use that one or stop it. For a second box, set BATBOX_HOME to another folder.",
            ) from None
        box = SimulatedBox(folder / "flash", entropy=entropy, clock=RealClock())
        serial = stack.enter_context(closing(SerialPort(box, serial_port)))
        listener = stack.enter_context(listen(http_port, "--http-port", lan))
        stack.callback((folder / "port").unlink, missing_ok=True)
        write_whole(folder / "port", f"{serial.url}\n".encode())
        yield Simulator(Server(box, serial, listener, lan), serial.url, box.screen)
