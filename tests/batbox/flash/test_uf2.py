"""The one-file image, getting MicroPython, and the BOOTSEL drive."""

import hashlib
import http.server
import random
import threading
from collections import Counter
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from batbox.cli import flash as command
from batbox.cli import main
from batbox.errors import BatboxError
from batbox.flash import Installed
from batbox.flash.installing import bootsel, micropython
from batbox.link import ports
from tests.batbox.flash.bootrom import blocks, burn, plain_uf2
from tests.batbox.flash.littlefs_pico import LittlefsPico, release

BANNER = b"MicroPython v1.25.0 on 2025-04-15; Raspberry Pi Pico with RP2040"
PROGRAM = (random.Random(1).randbytes(5000) + BANNER).ljust(21 * 256)  # ends within a sector
UF2 = plain_uf2({0: PROGRAM})
SHA256 = hashlib.sha256(UF2).hexdigest()
USED_FLASH = random.Random(2).randbytes(2 << 20)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(command, "build_release", lambda: release(b"firmware"))
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(bootsel, "_mounts", lambda: list(tmp_path.iterdir()))
    (tmp_path / "mp.uf2").write_bytes(UF2)


@pytest.fixture
def site():
    site = SimpleNamespace(body=UF2, visits=0)

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            site.visits += 1
            self.send_response(200 if self.path == "/mp.uf2" else 404)
            self.end_headers()
            self.wfile.write(site.body)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}/mp.uf2"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield site
        server.shutdown()


def batbox_flash(*arguments):
    return CliRunner().invoke(main, ["flash", *arguments])


def drive(folder, board="RPI-RP2"):
    folder.mkdir()
    (folder / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\r\nBoard-ID: {board}\r\n")
    return folder


@pytest.fixture
def image(tmp_path):
    done = batbox_flash("--image", "box.uf2", "--micropython", "mp.uf2")
    assert "erases that Pico's games" in done.stderr
    return (tmp_path / "box.uf2").read_bytes()


def test_an_image_replaces_an_earlier_one(image, tmp_path, monkeypatch):
    monkeypatch.setattr(command, "build_release", lambda: release(b"later firmware"))
    assert batbox_flash("--image", "box.uf2", "--micropython", "mp.uf2").exit_code == 0
    assert (tmp_path / "box.uf2").read_bytes() != image


def test_the_image_has_only_whole_sectors_in_order(image):
    addresses = [address for address, _ in blocks(image)]
    assert addresses == sorted(set(addresses))
    assert set(Counter(address // 4096 for address in addresses).values()) == {16}


def test_the_image_survives_erratum_e14_where_an_unpadded_one_does_not(image):
    flash = burn(image, USED_FLASH)
    assert flash.startswith(PROGRAM)
    files = flash[0xA0000:]
    assert files == burn(image, b"\xff" * (2 << 20))[0xA0000:]
    assert LittlefsPico(files).power_on() == b"firmware"
    assert burn(plain_uf2({0: PROGRAM, 0xA0000: files}), USED_FLASH)[0xA0000:] != files


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a UF2"),
        (b"<html>", "not a UF2"),
        (UF2[:-512], "cut short"),
        (UF2[:-100], "cut short"),
        (UF2[:512] + bytes(512) + UF2[1024:], "damaged at block 1"),
        (UF2 * 400, "larger than any"),
        (plain_uf2({0: PROGRAM}, family=0xE48BFF59), "another chip"),
        (plain_uf2({0: PROGRAM, 2 << 20: b"x"}), "not a page"),
        (plain_uf2({0: b"blink"}), "does not hold MicroPython"),
        (plain_uf2({0: BANNER.replace(b"1.25", b"1.9")}), "is MicroPython 1.9"),
        (plain_uf2({0: BANNER.replace(b"Pico", b"Pico W")}), "another board"),
        (plain_uf2({0: PROGRAM, 0xA0000: b"littlefs"}), "holds files too"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named_and_nothing_is_written(tmp_path, data, message):
    (tmp_path / "wrong.uf2").write_bytes(data)
    done = batbox_flash("--image", "box.uf2", "--micropython", "wrong.uf2")
    assert done.exit_code == 2
    assert "wrong.uf2" in done.stderr
    assert message in done.stderr
    assert not (tmp_path / "box.uf2").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--image mp.uf2 --micropython mp.uf2", "is not a firmware image"),
        ("--image no/box.uf2 --micropython mp.uf2", "Cannot write"),
        ("--image box.uf2 --micropython none.uf2", "Cannot read none.uf2"),
        ("--image box.uf2 --micropython mp.uf2 --sha256 12", "64 hexadecimal"),
        ("--image box.uf2 --rollback", "goes only with"),
        ("--drive home --micropython mp.uf2", "not a Pico's drive"),
        ("--micropython mp.uf2", "only be installed in BOOTSEL mode"),
    ],
)
def test_options_that_cannot_work_are_refused(arguments, message):
    done = batbox_flash(*arguments.split())
    assert (done.exit_code, message in done.stderr) == (2, True), done.stderr


def test_the_pinned_release_is_downloaded_once(site, monkeypatch):
    monkeypatch.setattr(micropython, "URL", site.url)
    monkeypatch.setattr(micropython, "SHA256", SHA256)
    assert b"".join(micropython.fetch().values()) == PROGRAM
    assert b"".join(micropython.fetch().values()) == PROGRAM
    assert site.visits == 1


def test_a_download_needs_a_checksum_and_must_match_it(site):
    with pytest.raises(BatboxError, match="--sha256"):
        micropython.fetch(site.url)
    assert site.visits == 0
    site.body = plain_uf2({0: BANNER})
    with pytest.raises(BatboxError, match="was not used"):
        micropython.fetch(site.url, SHA256)
    with pytest.raises(BatboxError, match=r"Cannot download .*Not Found"):
        micropython.fetch(site.url + "x", SHA256)
    site.body = UF2
    assert micropython.fetch(site.url, SHA256.upper())


def test_a_pico_in_bootsel_gets_micropython_and_then_the_firmware_on_its_new_port(
    tmp_path, monkeypatch
):
    copy, flashed = drive(tmp_path / "RPI-RP2") / "micropython.uf2", []
    before, after = {"other": "COM3"}, {"other": "COM2", "new": "COM4"}  # the other has restarted
    monkeypatch.setattr(ports, "plugged_in", lambda: after if copy.exists() else before)
    monkeypatch.setattr(bootsel.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(
        command, "flash", lambda port, *_: flashed.append(port) or Installed("a", "1")
    )
    assert batbox_flash("--micropython", "mp.uf2").exit_code == 0
    flash = burn(copy.read_bytes(), USED_FLASH)
    assert flash.startswith(PROGRAM)
    assert flash[0xA0000:] == USED_FLASH[0xA0000:]
    assert flashed == ["COM4"]


def test_a_pico_2_or_two_picos_are_refused(tmp_path):
    drive(tmp_path / "one", "RP2350")
    assert "is a RP2350" in batbox_flash("--micropython", "mp.uf2").stderr
    drive(tmp_path / "two")
    assert "2 Picos" in batbox_flash("--micropython", "mp.uf2").stderr
