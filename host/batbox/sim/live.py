"""A simulator that lives in a folder: `flash/` is the box's, and `port` says where it listens.

`batbox sim` outranks the web app, which lets go of the folder when it sees that it `is_wanted`.
"""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from batbox.errors import Failed
from batbox.saving import write_whole
from batbox.sim.box import Entropy, SimulatedBox
from batbox.sim.clocks import RealClock
from batbox.sim.face import Face
from batbox.sim.port import SerialPort

_HANDOVER_SECONDS = 10


class AlreadyRunning(Failed):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"A simulator is already running on {folder}.",
            "Use that one or stop it. For a second box, set BATBOX_HOME to another folder.",
        )


@contextmanager
def simulator(
    folder: Path, *, serial_port: int = 0, entropy: Entropy | None = None, yields: bool = False
) -> Iterator[Face]:
    """Claim the folder and the serial port. The box runs while its face's `run()` is awaited."""
    with ExitStack() as stack:
        try:
            if not yields:
                stack.enter_context(FileLock(folder / "wanted", timeout=0.2))
            stack.enter_context(FileLock(folder / "lock", 0 if yields else _HANDOVER_SECONDS))
        except Timeout:
            raise AlreadyRunning(folder) from None
        box = SimulatedBox(folder / "flash", entropy=entropy, clock=RealClock())
        serial = stack.enter_context(closing(SerialPort(box, serial_port)))
        stack.callback((folder / "port").unlink, missing_ok=True)
        write_whole(folder / "port", f"{serial.url}\n".encode())
        yield Face(box, serial)


def is_wanted(folder: Path) -> bool:
    try:
        with FileLock(folder / "wanted", timeout=0):
            return False
    except Timeout:
        return True
