"""The hardware, built once and passed in. The Pico supplies one Board, the simulator another."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, Protocol

    class ScreenBus(Protocol):
        def writeto(self, __address: int, __data: bytes | memoryview) -> object:
            """One I2C write. Raises OSError if nothing answers."""

    # An I2C write that goes on whether or not anything answers. A stuck wire raises OSError.
    WriteBlind = Callable[[int, bytes | memoryview], None]

    class Controls(Protocol):
        def poll(self) -> str | None:
            """The oldest key not yet handled (see `batdevice.keys`)."""

    class Files(Protocol):
        """The box's data folder. Paths are relative and use "/"; failures raise OSError."""

        def open(self, path: str, mode: str) -> BinaryIO:
            """Mode "rb", "wb" or "ab". What is written is safe on flash once the file is closed."""

        def line_at(self, path: str, offset: int) -> bytes:
            """One line of a file that never grows. It may be a view, good until the next."""

        def names(self, folder: str) -> list[str]:
            """What a folder holds, in no order; nothing if there is no such folder."""

        def size(self, path: str) -> int: ...
        def make_folder(self, path: str) -> None:
            """Does nothing if it is there."""

        def replace(self, source: str, target: str) -> None:
            """Rename in one step, over any file at the target."""

        def remove(self, path: str) -> None: ...
        def free_bytes(self) -> int: ...

    class Serial(Protocol):
        """Neither call waits for a laptop that has stopped."""

        def read_into(self, buffer: bytearray | memoryview) -> int:
            """Take what has arrived, as far as it fits, and return the count."""

        def write(self, data: bytes | memoryview) -> int:
            """Send as much as there is room for, and return the count.

            What is meant for a laptop that is asleep may be dropped, and counts as sent.
            """

    class Clock(Protocol):
        def millis(self) -> int:
            """Since power-on. Never wraps."""

        def now(self) -> int:
            """Unix time, or 0 until it is set."""

        def set(self, unix_time: int) -> None: ...
        def sleep(self, millis: int) -> None: ...
        def every(self, millis: int, call: Callable[[object], None] | None) -> None:
            """Break into long work this often for a brief call, until given None."""

    class System(Protocol):
        identity: str  # hex digits that no other box has

        @property
        def runtime(self) -> str:
            """Such as "MicroPython 1.25.0 on rp2, slot a" or "simulator"."""

        def free_heap(self) -> int:
            """Collect garbage, then count the free bytes; 0 where that means nothing."""

        def has_block(self, size: int) -> bool:
            """Whether this many bytes of the heap are free in one piece."""

        def unload(self, keep: list[str]) -> None:
            """Forget the code that neither these modules nor the main loop import."""

        def restart(self) -> None:
            """Start again with an empty heap. Where there is heap to spare, it may just return."""

        def restart_for_maintenance(self) -> None:
            """Reboot without starting the firmware, so that mpremote can get in."""


class Board:
    def __init__(
        self,
        *,
        screen: ScreenBus,
        write_blind: WriteBlind,
        send_leds: Callable[[bytearray], None],
        controls: Controls,
        files: Files,
        serial: Serial,
        clock: Clock,
        entropy: Callable[[int], bytes],
        system: System,
    ) -> None:
        self.screen = screen
        self.write_blind = write_blind
        self.send_leds = send_leds
        self.controls = controls
        self.files = files
        self.serial = serial
        self.clock = clock
        self.entropy = entropy
        self.system = system
