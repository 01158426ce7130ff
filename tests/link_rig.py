"""The real Link with no screen or game around it, and ways to plug a laptop into it."""

import json
import random
import socket
import threading
import zlib
from contextlib import contextmanager
from types import SimpleNamespace

from batbox.link.box import Box
from batbox.link.channel import Channel
from batbox.sim.cable import cable
from batbox.sim.clocks import VirtualClock
from batbox.sim.files import MemoryFiles
from batdevice.link.listening import Link
from batdevice.storage.stored_games import StoredGames


def line(value):
    """A checked line, made without the code under test."""
    body = json.dumps(value, separators=(",", ":")).encode()
    return b"%08x %s\n" % (zlib.crc32(body), body)


def journal(id, *records, **header):
    header = {"format": 1, "id": id, "game": "skirmish", "box": "b0", "started": 0, **header}
    numbered = [{"n": n, "t": 10 * n, **record} for n, record in enumerate(records, 1)]
    return b"".join(map(line, [header, *numbered]))


def long_journal(id, records, seed=0):
    rng = random.Random(seed)
    rolls = [{"label": "Roll", "notes": [rng.randbytes(30).hex()]} for _ in range(records)]
    return journal(id, *rolls)


class BareBox:
    def __init__(self, identity="b0", **journals):
        self.files = MemoryFiles()
        self.table = SimpleNamespace(
            stored_games=StoredGames(self.files), game=None, stop_compressing=lambda: None
        )
        self.identity = identity
        self.restarts = 0
        for id, raw in journals.items():
            self.table.stored_games.add(id, raw)
        self.reset()

    def reset(self):
        serial, self.serial = cable()
        self.clock = VirtualClock()
        system = SimpleNamespace(
            identity=self.identity,
            runtime="test",
            free_heap=lambda: 50_000,
            restart_for_maintenance=self._restart,
        )
        board = SimpleNamespace(files=self.files, serial=serial, clock=self.clock, system=system)
        self.link = Link(board, self.table)

    def put(self, id, raw):
        self.files.contents[self.table.stored_games.path(id)] = raw

    def hear(self, data):
        """Everything that the box says in answer to these bytes."""
        self.serial.write(data)
        said = b""
        while self.link.poll():
            said += self.serial.read()
        return said

    def _restart(self):
        self.restarts += 1


class Wire:
    """A port to a BareBox, in virtual time."""

    def __init__(self, box, unplug_after=None):
        self.box = box
        self.seconds = 0.0
        self.carried = 0
        self._unplug_after = unplug_after
        self._arrived = b""

    def connect(self):
        return Box(Channel(self, "the wire", lambda: self.seconds))

    def write(self, data):
        self._arrived += self.carry(self.box.hear(self.carry(data)))

    def read(self, size):
        data, self._arrived = self._arrived[:size], self._arrived[size:]
        self.seconds += 0.005 if data else 0.25
        return data

    def carry(self, data):
        self.carried += len(data)
        if self._unplug_after is not None and self.carried > self._unplug_after:
            raise OSError("unplugged")
        return data


@contextmanager
def listening(hear):
    """The URL of a loopback port where `hear` answers."""
    stop = threading.Event()

    def serve():
        while not stop.is_set():
            try:
                with server.accept()[0] as laptop:
                    while data := laptop.recv(4096):
                        laptop.sendall(hear(data))
            except OSError:
                continue

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(0.02)
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            stop.set()
            thread.join()
