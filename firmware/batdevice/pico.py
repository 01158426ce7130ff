"""The Board of a Raspberry Pi Pico. This is the only module that touches MicroPython's own."""

from __future__ import annotations

import binascii
import gc
import io
import os
import select
import sys
import time

import machine

from batdevice import watchdog
from batdevice.app import App
from batdevice.board import Board
from batdevice.drivers.controls import Controls
from batdevice.storage.journal import line_pieces
from batrules import calls, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

_SDA_PIN, _SCL_PIN, _LED_PIN = 4, 5, 16
_WS2812_NS = (400, 850, 800, 450)  # high then low, for a 0 and for a 1
_USB_PACKET = 64
_WATCHDOG_MS = 8388  # its longest
# Garbage that filled the heap would scatter what lasts. The frames of calls count towards this.
_GARBAGE_AT_MOST = 28 * 1024
_LONGEST_LINE = 1344  # of those read without allocating; few rules are longer
_KEPT_OPEN = 2  # files: a pack for each side
_SIZE = 6  # in what `os.stat` gives
_BLOCK_SIZE = 0  # these two in what `os.statvfs` gives
_FREE_BLOCKS = 3
_DATA = "/data/"
_REGULATOR, _AT_1_15_VOLTS = 0x40064000, 0xC1


class _Files:
    inline_limit = 512  # littlefs keeps a file this small in its folder: see `storage.tail`

    def __init__(self) -> None:
        self.make_folder("")
        self._line = bytearray(_LONGEST_LINE)
        self._kept_open: dict[str, Any] = {}  # finding a file takes longer than reading it

    def open(self, path: str, mode: str) -> BinaryIO:
        return open(_DATA + path, mode)  # type: ignore[return-value]

    def line_at(self, path: str, offset: int) -> Any:
        if path not in self._kept_open:
            if len(self._kept_open) == _KEPT_OPEN:
                self._let_go(*self._kept_open)
            self._kept_open[path] = self.open(path, "rb")
        file, view, count = self._kept_open[path], memoryview(self._line), 0
        file.flush()  # as `journal.skip_to` does; rules are read where the stack is deepest
        file.seek(offset)
        while read := file.readinto(view[count : count + 192]):  # readline() takes a byte at a time
            count += read
            if end := self._line.find(b"\n", count - read, count) + 1:
                return view[:end]
        file.seek(offset)
        return b"".join(list(line_pieces(file)) + [b"\n"])

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(_DATA + folder)
        except OSError:
            return []

    def size(self, path: str) -> int:
        return int(os.stat(_DATA + path)[_SIZE])

    def make_folder(self, path: str) -> None:
        path = (_DATA + path).rstrip("/")
        try:
            os.stat(path)
        except OSError:
            os.mkdir(path)

    def replace(self, source: str, target: str) -> None:
        self._let_go(source, target)
        os.rename(_DATA + source, _DATA + target)

    def remove(self, path: str) -> None:
        self._let_go(path)
        os.remove(_DATA + path)

    def free_bytes(self) -> int:
        volume = os.statvfs("/")
        return int(volume[_BLOCK_SIZE] * volume[_FREE_BLOCKS])

    def _let_go(self, *paths: str) -> None:
        for path in paths:
            if path in self._kept_open:
                self._kept_open.pop(path).close()


class _Serial:
    def __init__(self) -> None:
        self._byte = bytearray(1)
        self._in: Any = sys.stdin.buffer
        self._arrived, self._room = select.poll(), select.poll()
        self._arrived.register(sys.stdin, select.POLLIN)
        self._room.register(sys.stdout, select.POLLOUT)

    def read_into(self, buffer: bytearray | memoryview) -> int:
        # A read waits until it is full, and a poll promises only one byte.
        count = 0
        while count < len(buffer) and _ready(self._arrived):
            self._in.readinto(self._byte)
            buffer[count] = self._byte[0]
            count += 1
        return count

    def write(self, data: bytes | memoryview) -> int:
        # A poll does not say how much room there is. A packet at a time, only the one that fills
        # the queue can stall, and only if the laptop has stopped reading.
        return (sys.stdout.buffer.write(data[:_USB_PACKET]) or 0) if _ready(self._room) else 0


def _ready(stream: Any) -> bool:
    """`poll` would make a list on every pass of the main loop."""
    for _ in stream.ipoll(0):
        return True
    return False


class _Clock:
    def __init__(self) -> None:
        self._mark = self._millis_at_mark = time.ticks_ms()
        self._power_on_time = 0
        self._timer = machine.Timer(-1)

    def millis(self) -> int:
        return self._millis_at_mark + time.ticks_diff(time.ticks_ms(), self._mark)

    def now(self) -> int:
        return self._power_on_time and self._power_on_time + self.millis() // 1000

    def set(self, unix_time: int) -> None:
        self._power_on_time = unix_time - self.millis() // 1000

    def sleep(self, millis: int) -> None:
        # Ticks wrap, so the mark must move. Not in millis(), which button handlers call too.
        ticks = time.ticks_ms()
        self._millis_at_mark += time.ticks_diff(ticks, self._mark)
        self._mark = ticks
        time.sleep_ms(millis)

    def every(self, millis: int, call: Callable[[object], None] | None) -> None:
        self._timer.deinit()
        if call:
            self._timer.init(period=millis, callback=call)


class _System:
    identity = binascii.hexlify(machine.unique_id()).decode()

    @property
    def runtime(self) -> str:
        with open("/slots/active") as pointer:
            about = sys.implementation.version[:3] + (sys.platform, pointer.read()[2:-1])
        return "MicroPython %d.%d.%d on %s, slot %s" % about

    def free_heap(self) -> int:
        gc.collect()
        return gc.mem_free()

    def has_block(self, size: int) -> bool:
        try:
            io.BytesIO(size).close()  # which frees it at once
        except MemoryError:
            return False
        return True

    def unload(self, keep: list[str]) -> None:
        modules.load("batdevice.bundle").unload(keep + ["batdevice.pico"])

    def restart(self) -> None:
        machine.mem32[0x4005800C] = 0  # for main.py, which would count it as a crash
        machine.reset()

    def restart_for_maintenance(self) -> None:
        machine.mem32[0x40058014] = 1  # for main.py; a file would outlast a power cut
        time.sleep_ms(50)  # lets the last reply leave
        machine.reset()


def _speed_up() -> None:
    """Raspberry Pi rates the RP2040 for 200 MHz once its core has 1.15 V."""
    machine.mem32[_REGULATOR] = _AT_1_15_VOLTS
    time.sleep_ms(2)  # for the voltage to settle
    machine.freq(200_000_000)


def build(load: Callable[[str], Any], news: str) -> App:
    """The boot code of any release calls this, with `news` of a crash or a rollback."""
    if not news:  # in case it was the speed that made the last start fail
        _speed_up()
    find = load("batdevice.bundle").find
    modules.importer, calls.find = load, find
    watchdog.feed = machine.WDT(timeout=_WATCHDOG_MS).feed
    gc.threshold(_GARBAGE_AT_MOST)
    pin = machine.Pin
    clock = _Clock()
    leds = pin(_LED_PIN, pin.OUT, value=0)
    board = Board(
        screen=machine.I2C(0, sda=pin(_SDA_PIN), scl=pin(_SCL_PIN), freq=400_000),
        send_leds=lambda frame: machine.bitstream(leds, 0, _WS2812_NS, frame),
        controls=Controls(lambda number: pin(number, pin.IN, pin.PULL_UP), clock),
        files=_Files(),
        serial=_Serial(),
        clock=clock,
        entropy=os.urandom,
        system=_System(),
    )
    if news:
        from batdevice.crash_notice import prepare

        prepare(board, news)
    app = App(board)
    if news:
        from batdevice.crash_notice import announce

        announce(app, news)
    heap = app.table.heap
    modules.importer, calls.find = heap.with_room(load), heap.with_room(find)
    return app
