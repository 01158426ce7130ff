"""The Board of a Raspberry Pi Pico. Only this and `pico_pio` touch MicroPython's hardware."""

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
from batdevice.drivers.controls import CHANGES_KEPT, TIME_MASK, Controls
from batdevice.storage.journal import line_pieces
from batrules import calls, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any, BinaryIO

    from batdevice.pico_pio import Channel

_SDA_PIN, _SCL_PIN, _LED_PIN = 4, 5, 16
_SDA_CONTROL, _READS_LOW = 0x40014024, 0x20000
_LED_BYTE_US, _LED_LATCH_US = 12, 300  # the longest that a byte takes; the silence after a frame
_TICKS_MASK = 0x3FFFFFFF
_USB_PACKET = 64
_USB_FRAME = 0x50110048  # counts each millisecond, while the laptop is awake
_USB_TO_LAPTOP, _NOT_TAKEN = 0x50100090, 0x400  # the state of the serial port's outgoing packet
_WATCHDOG_MS = 8388  # its longest
# Garbage that filled the heap would scatter what lasts. The frames of calls count towards this.
_GARBAGE_AT_MOST = 24 * 1024
_LONGEST_LINE = 1344  # of those read without allocating; few rules are longer
_KEPT_OPEN = 2  # files: a pack for each side
_SIZE = 6  # in what `os.stat` gives
_BLOCK_SIZE = 0  # these two in what `os.statvfs` gives
_FREE_BLOCKS = 3
_DATA = "/data/"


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
        self._out: Any = sys.stdout.buffer
        # These are asked with `ipoll`, as `poll` would make a list on every pass of the main loop.
        self._arrived: Any = select.poll()
        self._room: Any = select.poll()
        self._arrived.register(sys.stdin, select.POLLIN)
        self._room.register(sys.stdout, select.POLLOUT)
        self._wrote_at = 0

    def read_into(self, buffer: bytearray | memoryview) -> int:
        return self._read_on(buffer) if any(self._arrived.ipoll(0)) else 0

    def _read_on(self, buffer: bytearray | memoryview) -> int:
        """A read waits until it is full, and a poll promises only one byte."""
        arrived, read, byte = self._arrived.ipoll, self._in.readinto, self._byte
        for count in range(len(buffer)):
            if not any(arrived(0)):
                return count
            read(byte)
            buffer[count] = byte[0]
        return len(buffer)

    def write(self, data: bytes | memoryview) -> int:
        # MicroPython waits when its queue is full: half a second, or for ever if the laptop sleeps.
        # So the queue is never let fill. A packet goes in only when the last has been taken.
        room, sent = self._room.ipoll, 0
        while sent < len(data):
            now = time.ticks_ms()
            paused = (now - self._wrote_at) & _TICKS_MASK > 1
            if any(room(0)) and not machine.mem16[_USB_TO_LAPTOP] & _NOT_TAKEN:
                # USB takes 3 ms to fall asleep, so a laptop that has just taken a packet is awake.
                if paused and not _laptop_is_awake():
                    return len(data)  # it asks again when it wakes
                self._wrote_at = now
                sent += self._out.write(data, sent, _USB_PACKET) or 0
            elif paused:  # a laptop that is reading takes a packet in far less
                break
        return sent


def _laptop_is_awake() -> bool:
    frame, began = machine.mem32[_USB_FRAME], time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), began) < 3 and machine.mem32[_USB_FRAME] == frame:
        pass
    return bool(machine.mem32[_USB_FRAME] != frame)


class _Switches:
    def __init__(self, ring: array[int], filler: Channel, rewinder: Channel) -> None:
        self._ring, self._filler, self._rewinder = ring, filler, rewinder
        self._next = self._levels = self._time_ahead = 0
        # This is never called. It keeps the ring from the collector even after a crash, when the
        # channel goes on writing there.
        filler.irq(self.sample)

    def sample(self) -> int:
        """The ring's own time cannot be read, so "now" is reckoned from the last change."""
        now = time.ticks_ms() & TIME_MASK
        if self._next == -self._filler.count % CHANGES_KEPT:
            return self._levels | (now + self._time_ahead) & TIME_MASK
        change = self._ring[self._next]
        self._next = (self._next + 1) % CHANGES_KEPT
        self._levels = change & ~TIME_MASK
        self._time_ahead = (change - time.ticks_ms()) & TIME_MASK
        return change


class _LedChain:
    def __init__(self, feeder: Channel) -> None:
        self._feeder = feeder
        self._frame = bytearray()  # kept from the collector while it goes out
        self._began = 0
        self._starting = False

    def send(self, frame: bytearray) -> None:
        """Waits only for the frame before. A timer's frame that breaks in here is left out."""
        if not self._starting:
            self._starting = True
            takes = _LED_BYTE_US * len(self._frame) + _LED_LATCH_US
            while (time.ticks_us() - self._began) & _TICKS_MASK < takes:
                pass
            self._feeder.read = self._frame = frame
            self._feeder.count = len(frame)
            self._feeder.active(True)
            self._began, self._starting = time.ticks_us(), False


def _screen_bus() -> machine.I2C:
    return machine.I2C(0, sda=machine.Pin(_SDA_PIN), scl=machine.Pin(_SCL_PIN), freq=400_000)


def _write_blind(address: int, data: bytes | memoryview) -> None:
    """The chip's I2C stops at a missing acknowledge. MicroPython's own can be made to see one."""
    sda, scl = machine.Pin(_SDA_PIN), machine.Pin(_SCL_PIN)
    try:
        bus = machine.SoftI2C(scl, sda, freq=250_000, timeout=500)  # its next speed is too fast
        machine.mem32[_SDA_CONTROL] |= _READS_LOW
        bus.writeto(address, data)
    finally:
        _screen_bus()  # takes the pins back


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
        # Ticks wrap, so the mark must move. Not in millis(), which a timer's call may break into.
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


def build(load: Callable[[str], Any], news: str) -> App:
    """The boot code of any release calls this, with `news` of a crash or a rollback."""
    find = load("batdevice.bundle").find
    modules.importer, calls.find = load, find
    watchdog.feed = machine.WDT(timeout=_WATCHDOG_MS).feed
    gc.threshold(_GARBAGE_AT_MOST)
    from batdevice.pico_pio import feed_leds, watch_switches

    board = Board(
        screen=_screen_bus(),
        write_blind=_write_blind,
        send_leds=_LedChain(feed_leds(_LED_PIN)).send,
        controls=Controls(_Switches(*watch_switches()).sample),
        files=_Files(),
        serial=_Serial(),
        clock=_Clock(),
        entropy=os.urandom,
        system=_System(),
    )
    # MicroPython loads its PIO assembler at every start. Nothing needs that or `pico_pio` again.
    del sys.modules["rp2"]
    __import__("__main__").__dict__.pop("rp2", None)
    board.system.unload([])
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
