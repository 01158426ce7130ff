"""Picos on a stand-in for USB. Each restart brings one back under another port name."""

import threading
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from types import SimpleNamespace

import serial
from mpremote.transport import TransportError
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from batbox.flash.installing import maintenance
from batbox.flash.installing.slots import read_pointer
from tests.batbox.flash.littlefs_pico import LittlefsPico, release
from tests.batbox.web.table_rig import Bench
from tests.link_rig import listening


class UsbPico:
    """`player`'s box stands for its firmware, whenever the flash holds one that starts."""

    def __init__(self, usb, serial_number, player, firmware, is_plugged_in):
        self.serial_number, self.pico, self.name = serial_number, LittlefsPico(), ""
        self.is_plugged_in = is_plugged_in
        self.at_prompt = threading.Event()  # set once the laptop has reached it
        self.may_answer = threading.Event()  # clear it to hold the laptop there
        self.may_answer.set()
        self._usb = usb
        self._system = player.box.app.table.board.system
        self._system.restart_for_maintenance = lambda: self._return(is_running=False)
        self._prompt = usb.held.enter_context(listening(lambda typed: typed))
        self.bench = usb.held.enter_context(closing(Bench(player)))
        if firmware:
            self.pico.install(release(firmware))
        self.restart()

    @property
    def url(self):
        return self.bench.url if self.running else self._prompt

    def restart(self):
        self._return(is_running=True)

    def transport(self):
        self.at_prompt.set()
        transport = self.pico.transport()
        run = transport.exec

        def exec(code):
            self.may_answer.wait(20)
            if not self.is_plugged_in:
                raise TransportError
            run(code)

        transport.exec, transport.enter_raw_repl = exec, lambda **_: None
        transport.serial = SimpleNamespace(close=lambda: None)
        transport.exec_raw_no_follow = lambda code: self.restart()
        return transport

    def _return(self, is_running):
        self.running = self.pico.power_on() if is_running else None
        if self.running:
            self._system.runtime = (
                f"MicroPython 1.25.0, slot {read_pointer(self.pico.prompt()).slot}"
            )
        self.name = next(self._usb.names)


class Usb:
    def __init__(self, held):
        self.held, self.picos = held, []
        self.names = (f"COM{number}" for number in count(1))

    def plug_in(self, player, firmware=b"old", is_plugged_in=True):
        self.picos.append(UsbPico(self, f"e66{len(self.picos)}", player, firmware, is_plugged_in))
        return self.picos[-1]

    def at(self, name):
        for pico in self.picos:
            if pico.is_plugged_in and pico.name == name:
                return pico
        raise FileNotFoundError(2, name)

    def comports(self):
        found = []
        for pico in filter(lambda pico: pico.is_plugged_in, self.picos):
            found.append(port := ListPortInfo(pico.name, skip_link_detection=True))
            port.vid, port.pid, port.serial_number = 0x2E8A, 5, pico.serial_number
        return found


@contextmanager
def stand_in_usb(monkeypatch):
    real = serial.serial_for_url
    with ExitStack() as held:
        usb = Usb(held)

        def opened(name, **options):
            return real(name if "://" in name else usb.at(name).url, **options)

        monkeypatch.setattr(list_ports, "comports", usb.comports)
        monkeypatch.setattr(serial, "serial_for_url", opened)
        monkeypatch.setattr(maintenance, "SerialTransport", lambda name: usb.at(name).transport())
        yield usb
