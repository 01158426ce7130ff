"""`batbox flash` and the boot code, on MicroPython."""

import random
from zlib import crc32

import pytest
import serial
from littlefs import LittleFS

from batbox.errors import Failed
from batbox.flash import flash
from batbox.sim.box import SimulatedBox
from tests.batbox.flash.bootrom import burn, plain_uf2
from tests.batbox.flash.built import built_release
from tests.board.emulated_box import EmulatedBox, run_batbox
from tests.board.image import micropython_image

pytestmark = pytest.mark.board


@pytest.fixture
def micropython(tmp_path):
    path = tmp_path / "micropython.uf2"
    path.write_bytes(plain_uf2({0: (micropython_image() / "firmware.bin").read_bytes()}))
    return path


def running_slot(box):
    box.power_on_holding_menu()
    return box.mpremote("cat", ":/slots/active").split()[1]


def test_a_new_box_lights_its_screen_and_ignores_ctrl_c(box, tmp_path):
    assert any(map(any, box.pixels()))
    with box.plugged_in() as url, serial.serial_for_url(url) as port:
        port.write(b"\r\x03\x03")
    assert "MicroPython 1.25" in box.batbox(tmp_path, "status").stdout


def test_every_module_loads_on_micropython(box):
    names = built_release().modules
    box.power_on_holding_menu()
    code = f"""import gc, sys
sys.path.insert(0, "/slots/a")
bundle, count = __import__("bundle").Bundle("/slots/a"), 0
for name in {" ".join(names)!r}.split():
    gc.collect()
    if gc.mem_free() < 70_000:  # they do not all fit at once
        bundle.unload(["batdevice.pico"])
        gc.collect()
    count += bool(bundle.load(name))
print(count)"""
    assert box.mpremote("exec", code) == str(len(names))


def test_menu_held_at_power_on_gives_the_prompt_once(box):
    first_screen = box.pixels()
    box.power_on_holding_menu()
    assert box.mpremote("eval", "6 * 7") == "42"
    box.power_cycle()
    assert box.pixels() == first_screen


def test_the_one_file_image_boots_to_the_main_screen(micropython, tmp_path):
    image = tmp_path / "box.uf2"
    run_batbox(tmp_path, "flash", "--image", image, "--micropython", micropython)
    used = random.Random(1).randbytes(2 << 20)
    (tmp_path / "flash").write_bytes(burn(image.read_bytes(), used))
    simulated = SimulatedBox()
    with EmulatedBox(tmp_path / "flash") as box:
        assert box.pixels() == simulated.pixels()
        for each in (box, simulated):
            each.press("next")
        assert box.pixels() == simulated.pixels()


def test_a_power_cut_during_an_update_leaves_the_old_firmware(box, tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    first_screen = box.pixels()

    def cut_power(copied, total):
        if copied > total / 10:
            box.power_cycle()

    with box.plugged_in() as url, pytest.raises(Failed, match="cut short"):
        flash(url, cut_power)
    box.settle()
    assert box.pixels() == first_screen
    assert running_slot(box) == "a"


def test_a_first_install_from_bootsel_keeps_another_program(micropython, tmp_path):
    (drive := tmp_path / "RPI-RP2").mkdir()
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")
    program = "import time\nwhile True: time.sleep(1)"
    with EmulatedBox() as box:
        box.mpremote("exec", f"with open('main.py', 'w') as file: file.write({program!r})")
        box.power_cycle()
        done = box.batbox(tmp_path, "flash", "--drive", drive, "--micropython", micropython)
        assert "main.before-batbox.py" in done.stderr
        flash = box.save_flash(tmp_path / "flash").read_bytes()  # the emulator has no such drive
        assert crc32(burn((drive / "micropython.uf2").read_bytes(), flash)) == crc32(flash)
        assert any(map(any, box.pixels()))
        box.power_on_holding_menu()
        assert box.mpremote("cat", ":main.before-batbox.py") == program


def test_a_pico_ws_files_outlast_a_flash_from_bootsel(tmp_path):
    """The plain Pico's MicroPython has just been copied over the Pico W's."""
    theirs = LittleFS(
        block_size=4096, block_count=848 // 4, read_size=32, prog_size=256, cache_size=256
    )
    with theirs.open("game.log", "wb") as file:
        file.write(b"a game" * 2000)
    files = bytes(theirs.context.buffer)
    program = (micropython_image() / "firmware.bin").read_bytes()
    (tmp_path / "flash").write_bytes(program.ljust((2 << 20) - len(files), b"\xff") + files)
    with EmulatedBox(tmp_path / "flash") as box:
        assert "the files of a Pico W" in box.batbox(tmp_path, "flash", status=1).stderr
        assert crc32(box.save_flash(tmp_path / "after").read_bytes()[-len(files) :]) == crc32(files)
