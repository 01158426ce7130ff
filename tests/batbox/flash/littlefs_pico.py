"""A Pico on real littlefs. CPython runs the boot code and what `batbox flash` types at the prompt.

A slot's "firmware" is any bytes: it crashes or hangs if its code.bin starts with that word.
"""

import builtins
import traceback
from collections import defaultdict
from pathlib import Path
from types import ModuleType, SimpleNamespace

from littlefs import LittleFSError

from batbox.flash.building.release import Release
from batbox.flash.installing.image import FILESYSTEM_SIZE, filesystem
from batbox.flash.installing.pico import Pico
from batbox.flash.installing.slots import install
from tests.power.flash import Chip

BOOT = {p.name: p.read_bytes() for p in (Path(__file__).parents[3] / "firmware/boot").glob("*.py")}


def release(code, **boot):
    return Release({"bundle.mpy": b"M\x06", "code.bin": code}, BOOT | boot)


class _Restart(BaseException):
    pass


class _Playing(BaseException):
    pass


class LittlefsPico:
    def __init__(
        self, contents=None, machine="Raspberry Pi Pico with RP2040", version=(1, 25, 0), mpy=6
    ):
        """Unlike MicroPython, this fails on `contents` that do not mount."""
        self.flash = Chip(bytearray(contents or b"\xff" * FILESYSTEM_SIZE))
        self.volume = filesystem(self.flash)
        if not contents:
            self.volume.format()
        self.volume.mount()
        self.flash.operations.clear()
        self.blocks = self.volume.block_count
        self.held, self.screen = set(), 0x3C
        self.pulled_up = set()  # by resistors outside the Pico
        self.news = None  # as the running firmware was told
        self.garble = lambda code: code
        self._about = machine, SimpleNamespace(version=version, _mpy=mpy)
        self._scratch = defaultdict(int)

    def prompt(self):
        return Pico(self.transport())

    def transport(self):
        names = self._python()
        return SimpleNamespace(
            exec=lambda code: exec(self.garble(code), names),
            eval=lambda code: eval(code, names),
            fs_readfile=lambda path, _: self.read(path),
        )

    def install(self, release):
        return install(release, self.prompt(), lambda copied, total: None)

    def power_on(self):
        """The code.bin that ends up running, or None at the prompt."""
        self._scratch.clear()
        return self.restart()

    def restart(self):
        """As the watchdog does it."""
        for _ in range(10):
            try:
                exec(self.read("/main.py") or "", self._python())
            except _Restart:
                continue
            except _Playing as playing:
                return playing.args[0]
            return None
        raise AssertionError("the box restarts for ever")

    def read(self, path):
        try:
            with self.volume.open(path, "rb") as file:
                return file.read()
        except FileNotFoundError:
            return None

    def write(self, path, data):
        self.volume.makedirs(path.rpartition("/")[0] or "/", exist_ok=True)
        with self.volume.open(path, "wb") as file:
            file.write(data)

    def _python(self):
        machine, implementation = self._about
        modules, self._watched = {}, False
        sys = SimpleNamespace(path=[""], modules=modules, implementation=implementation)
        sys.print_exception = lambda error, file=None: (
            file and traceback.print_exception(error, file=file)
        )
        built_in = {
            "sys": sys,
            "os": self._os(machine),
            "machine": self._machine(),
            "rp2": SimpleNamespace(Flash=lambda: SimpleNamespace(readblocks=self._read_block)),
            "time": SimpleNamespace(sleep_ms=lambda ms: None),
            "micropython": SimpleNamespace(kbd_intr=lambda key: None),
            "bundle": SimpleNamespace(Bundle=self._bundle),
        }

        def load(name, *_):
            if name in ("io", "binascii", "hashlib"):
                return __import__(name)
            if name not in built_in and name not in modules:
                modules[name] = module = ModuleType(name)
                module.__builtins__ = names
                exec(self.read(f"/{name}.py"), vars(module))
            return built_in.get(name) or modules[name]

        names = vars(builtins) | {"__import__": load, "open": self.volume.open}
        return {"__builtins__": names}

    def _read_block(self, block, into, offset):
        into[:] = self.flash.buffer[4096 * block + offset : 4096 * block + offset + len(into)]

    def _os(self, machine):
        volume = self.volume

        def stat(path):
            try:
                found = volume.stat(path)
            except LittleFSError as error:
                raise OSError(path) from error
            return (0x4000 if found.type == found.TYPE_DIR else 0x8000, 0, 0, 0, 0, 0, found.size)

        return SimpleNamespace(
            stat=stat,
            statvfs=lambda _: (4096, 0, self.blocks, volume.block_count - volume.used_block_count),
            uname=lambda: SimpleNamespace(machine=machine),
            **{n: getattr(volume, n) for n in ("listdir", "mkdir", "rmdir", "remove", "rename")},
        )

    def _machine(self):
        def pin(number, mode=None, pull=None):
            high = number in self.pulled_up if pull == "down" else number not in self.held
            return SimpleNamespace(value=lambda: high)

        def reset():
            raise _Restart

        def writeto(address, data):
            if address != self.screen:
                raise OSError(5)
            return len(data)

        pin.IN, pin.PULL_UP, pin.PULL_DOWN = "in", "up", "down"
        return SimpleNamespace(
            freq=lambda hz: None,
            mem32=self._scratch,
            Pin=pin,
            reset=reset,
            WDT=lambda timeout: setattr(self, "_watched", True),
            I2C=lambda *_, **__: SimpleNamespace(writeto=writeto),
        )

    def _bundle(self, slot):
        code = self.read(f"{slot}/code.bin")
        if self.read(f"{slot}/bundle.mpy") != b"M\x06":
            raise ImportError("no module named 'bundle'")

        def run(millis=0):
            if code.startswith(b"crash"):
                raise ZeroDivisionError(code[:20])
            if code.startswith(b"hang"):
                assert self._watched
                raise _Restart
            if not millis:
                raise _Playing(code)

        def build(load, news):
            self.news = news
            return SimpleNamespace(run=run)

        return SimpleNamespace(load=lambda name: SimpleNamespace(build=build))
