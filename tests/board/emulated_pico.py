"""The emulator in emulator/, driven in lockstep: the chip runs only when it is told to."""

import json
import random
import subprocess
import sys
from bisect import bisect_left
from contextlib import contextmanager
from itertools import cycle
from typing import Literal, NamedTuple

from tests.board.image import EMULATOR, INSTALLED, micropython_image


class Event(NamedTuple):
    ms: float
    kind: str  # boot, open, close, poll, screen, leds, erase, program, from_host or to_host
    data: bytes


def _noise(seed):
    return random.Random(seed).randbytes(4096)


def urandom_after_boot(seed):
    """`os.urandom` as it runs on an EmulatedPico with this seed.

    MicroPython's rp2 port shifts eight ring oscillator bits through a CRC-8 for each byte.
    """

    def stream():
        register = 0
        for bits in cycle(_noise(seed)):
            for _ in range(8):
                register = (register << 1 & 0xFF) ^ (0xD5 if register & 0x80 else 0)
            register ^= bits
            yield register

    source = stream()
    return lambda count: bytes(next(source) for _ in range(count))


class EmulatedPico:
    def __init__(self, flash=None, seed=1, version=INSTALLED):
        """`flash` is a file from `save_flash`; without one, the Pico has only MicroPython."""
        image = micropython_image(version)
        arguments = [flash or image / "firmware.bin", image / "symbols.txt", _noise(seed).hex()]
        self._process = subprocess.Popen(
            ["node", EMULATOR / "main.mjs", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.seed = seed
        self.now = 0.0
        self.events = []
        self._url = f"socket://127.0.0.1:{self._ask('port')}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def run(self, ms):
        self._ask("run", ms)

    def settle(self, quiet_ms=50, limit_ms=10_000):
        """Run until the chip has sent nothing, and kept going to sleep, for `quiet_ms`."""
        self._ask("settle", quiet_ms, limit_ms)

    def set_switch(self, pin, closed):
        self._ask("set_switch", pin, closed)

    def plan_edges(self, edges):
        """Each `contacts.Edge` happens when the chip has run as far as its time."""
        self._ask("plan_edges", edges)

    def set_erase_ms(self, ms):
        self._ask("set_erase_ms", ms)

    def set_screen_acknowledges(self, acknowledges):
        self._ask("set_screen_acknowledges", acknowledges)

    def set_laptop(self, state: Literal["reading", "stuck", "closed", "asleep"]):
        """emulator/laptop.mjs says what each means. It lasts until the next boot."""
        self._ask("set_laptop", state)

    def send(self, data):
        """Write to the serial port, without letting the chip run."""
        self._ask("send", data.hex())

    def led_pulses(self):
        """For T0H, T0L, T1H and T1L: `count`, `out_of_spec`, and `shortest` and `longest` in ns."""
        return self._ask("led_pulses")

    def led_pulses_out_of_spec(self):
        return sum(tally["out_of_spec"] for tally in self.led_pulses().values())

    def power_cycle(self):
        self._ask("power_cycle")

    def save_flash(self, path):
        self._ask("save_flash", str(path))
        return path

    def power_on_with(self, flash):
        """Swap the flash for this file. It is much quicker than starting another emulator."""
        self._ask("load_flash", str(flash))
        self.power_cycle()

    def heap(self):
        """Bytes `used`, `free` and in the `largest_block`, were garbage collected now."""
        return self._ask("heap")

    def core(self):
        """The processor's `mhz` and `millivolts`, as the firmware has set them."""
        return self._ask("core")

    def stack(self):
        """Its `size`, and the `deepest` it has been since the last boot, in bytes."""
        return self._ask("stack")

    def start_profile(self):
        """It lasts until the next boot."""
        self._ask("start_profile")

    def profile(self):
        """The time since the last call, as (Python functions in progress, C function, ms)."""
        return self._ask("profile")

    def since(self, ms, *kinds):
        first = bisect_left(self.events, ms, key=lambda event: event.ms)
        return [event for event in self.events[first:] if event.kind in kinds]

    def printed(self, since=0):
        """Everything sent over USB, which is where a crash leaves its traceback."""
        return b"".join(event.data for event in self.since(since, "to_host")).decode(
            errors="replace"
        )

    @contextmanager
    def plugged_in(self):
        """Let the chip run by itself, and give the URL of its serial port."""
        self._ask("run_freely", True)
        try:
            yield self._url
        finally:
            self._ask("run_freely", False)

    def mpremote(self, *arguments):
        """What mpremote prints. The Pico must be at its prompt."""
        with self.plugged_in() as url:
            command = [sys.executable, "-m", "mpremote", "connect", url, *arguments]
            done = subprocess.run(command, capture_output=True, text=True, timeout=240)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def _ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            raise RuntimeError("the emulator has stopped")
        reply = json.loads(line)
        self.now = reply["now"]
        self.events += [Event(ms, kind, bytes.fromhex(data)) for ms, kind, data in reply["events"]]
        if "error" in reply:
            raise RuntimeError(f"{reply['error']}\n{self.printed()[-1000:]}")
        return reply.get("result")
