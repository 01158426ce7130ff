"""The screen and the LEDs, by what is on their pins."""

import pytest

from batbox.sim.box import SimulatedBox
from tests.board.emulated_box import EmulatedBox
from tests.board.emulated_files import changed_copy

pytestmark = pytest.mark.board

# From Worldsemi's datasheet for the first WS2812B. The emulator holds each pulse to the V5's.
FIRST_WS2812B_NS = {"T0H": (250, 550), "T0L": (700, 1000), "T1H": (650, 950), "T1L": (300, 600)}


@pytest.mark.parametrize(("news", "mhz"), [("", 200), ("crash", 125)])
def test_led_pulses_suit_the_old_and_the_new_part_at_either_speed(flashed, tmp_path, news, mhz):
    with changed_copy(flashed, tmp_path / "flash") as files:
        boot = files.read("/main.py")
        files.write("/main.py", boot.replace(b'news = ""', b"news = %a" % news))
    with EmulatedBox(tmp_path / "flash") as box:
        box.press("roll", "roll")
        assert box.core()["mhz"] == mhz
        assert box.led_pulses_out_of_spec() == 0
        for name, pulses in box.led_pulses().items():
            least, most = FIRST_WS2812B_NS[name]
            assert least <= pulses["shortest"] <= pulses["longest"] <= most, name


def test_a_screen_that_never_acknowledges_is_driven_all_the_same(box):
    box.set_screen_acknowledges(False)
    box.power_cycle()
    twin = SimulatedBox()
    assert box.pixels() == twin.pixels()
    twin.press("menu")
    assert box.press("menu").times("screen")[-1] < 200
    assert box.pixels() == twin.pixels()
