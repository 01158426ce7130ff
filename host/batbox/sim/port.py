"""The simulated box's serial port: a loopback socket that pyserial opens as `socket://`."""

import re
import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from batbox.listening import LOOPBACK, listen
from batbox.sim.box import SimulatedBox

_CHUNK = 4096
_STEPS_PER_TURN = 64
_HTTP_REQUEST = re.compile(rb"(GET|HEAD|POST|OPTIONS) /")


class SerialPort:
    """Like a real port, it has one user at a time. Nothing here ever waits."""

    def __init__(self, box: SimulatedBox, port: int = 0) -> None:
        self._box = box
        self._listener = listen(port, "--serial-port")
        self._listener.setblocking(False)
        self._laptop: socket.socket | None = None
        self._heard = False
        self._unsent = b""
        self.url = f"socket://{LOOPBACK}:{self._listener.getsockname()[1]}"

    def run_box(self) -> None:
        """Step the box once, and on for a while if bytes are moving."""
        for _ in range(_STEPS_PER_TURN):
            received = self._receive()
            self._accept()
            self._box.step()
            if not (self._send() or received):
                return

    def close(self) -> None:
        self._hang_up()
        self._listener.close()

    def _accept(self) -> None:
        try:
            caller, _ = self._listener.accept()
        except OSError:
            return
        if self._laptop or not self._box.powered:
            caller.close()
            return
        caller.setblocking(False)
        caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._laptop, self._heard = caller, False

    def _receive(self) -> bool:
        if not self._box.powered:
            self._hang_up()
        if self._laptop is None:
            return False
        if self._box.serial.unread >= _CHUNK:
            return True
        try:
            data = self._laptop.recv(_CHUNK)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        # Any web page can make a browser post to a loopback port, so browsers are turned away.
        if not data or (not self._heard and _HTTP_REQUEST.match(data)):
            self._hang_up()
            return False
        self._heard = True
        self._box.serial.write(data)
        return True

    def _send(self) -> bool:
        self._unsent = self._unsent or self._box.serial.read()
        if self._laptop is None:
            self._unsent = b""
        elif self._unsent:
            try:
                self._unsent = self._unsent[self._laptop.send(self._unsent) :]
                return True
            except BlockingIOError:
                pass
            except OSError:
                self._hang_up()
        return False

    def _hang_up(self) -> None:
        if self._laptop:
            self._laptop.close()
        self._laptop = None


@contextmanager
def plugged_in(box: SimulatedBox) -> Iterator[str]:
    """Run the box in a thread and give its port's URL. Leave the box alone until the block ends."""
    unplugged = threading.Event()
    crashes: list[Exception] = []
    port = SerialPort(box)

    def run() -> None:
        with closing(port):
            try:
                while not unplugged.wait(0.001):
                    port.run_box()
            except Exception as crash:
                crashes.append(crash)

    thread = threading.Thread(target=run, name="simulated box")
    thread.start()
    try:
        yield port.url
    finally:
        unplugged.set()
        thread.join()
        if crashes:
            raise crashes[0]
