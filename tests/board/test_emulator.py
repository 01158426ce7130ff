"""The instruments themselves, against what MicroPython and rp2040js say."""

import re
import subprocess

import pytest

from tests.board.emulated_pico import EmulatedPico, urandom_after_boot
from tests.board.image import EMULATOR, micropython_image

pytestmark = pytest.mark.board


@pytest.fixture
def pico():
    with EmulatedPico(seed=7) as pico:
        pico.settle()
        yield pico


def test_the_native_processor_matches_the_interpreter():
    done = subprocess.run(["node", "--test", EMULATOR / "processor.test.mjs"], capture_output=True)
    assert done.returncode == 0, done.stdout.decode(errors="replace")


def test_urandom_is_known_from_the_seed(pico):
    printed = pico.mpremote("exec", "import os; print(os.urandom(40).hex())")
    assert printed == urandom_after_boot(7)(40).hex()


def test_the_heap_is_measured_as_micropython_measures_it(pico):
    code = "import gc; kept = bytes(50_000); bytes(30_000); gc.collect(); print(gc.mem_free())"
    free = int(pico.mpremote("exec", code))
    pico.settle()
    heap = pico.heap()
    assert heap["free"] == pytest.approx(free, abs=1024)
    assert 100_000 < heap["largest_block"] <= heap["free"]
    assert pico.mpremote("resume", "exec", "print(len(kept))") == "50000"


def test_the_stack_reading_sees_an_overflow(pico):
    assert pico.stack()["deepest"] < 3000
    code = "def f(): f()\ntry: f()\nexcept RuntimeError as error: print(error)"
    assert "recursion" in pico.mpremote("exec", code)
    assert pico.stack()["deepest"] > pico.stack()["size"] - 256


def test_the_image_is_laid_out_like_the_official_one(pico):
    """Whose VM and collector run from flash, which leaves it 240 KB of heap."""
    symbols = (micropython_image() / "symbols.txt").read_text()
    for name in ("mp_execute_bytecode", "gc_collect_end"):
        assert re.search(rf"^10\w+ T {name}$", symbols, re.MULTILINE)
    heap = pico.heap()
    assert (heap["used"] + heap["free"]) // 1024 == 240


def test_an_erase_takes_45_ms_in_which_no_interrupt_is_served(pico):
    code = """import machine, rp2, time
ticks = []
timer = machine.Timer(period=1, callback=lambda _: ticks.append(time.ticks_ms()))
time.sleep_ms(5)
rp2.Flash().ioctl(6, 300)
time.sleep_ms(5)
timer.deinit()
print(max(after - before for before, after in zip(ticks, ticks[1:])))"""
    assert 45 <= int(pico.mpremote("exec", code)) <= 47


def test_led_pulses_outside_the_parts_limits_are_counted(pico):
    code = """import machine, time
machine.bitstream(machine.Pin(16, machine.Pin.OUT), 0, (500, 800, 800, 400), b"\\xf0")
time.sleep_ms(1)"""
    pico.mpremote("exec", code)
    wrong = {name: tally["out_of_spec"] for name, tally in pico.led_pulses().items()}
    assert wrong == {"T0H": 4, "T0L": 0, "T1H": 0, "T1L": 4}
