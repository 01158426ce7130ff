"""What `batbox doctor` looks at: this computer, the running firmware, and the Pico under it."""

import hashlib
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass

from batbox.archive import Archive
from batbox.errors import BatboxError, Failed
from batbox.flash.building.release import compile_module
from batbox.flash.installing import bootsel
from batbox.flash.installing.maintenance import CHECK, maintenance_prompt, running_slot
from batbox.flash.installing.pico import Pico
from batbox.flash.installing.slots import OTHER, check_runtime, read_pointer, version_in
from batbox.home import folder
from batbox.link import NoBox, connect, find_port
from batbox.link.whereabouts import Whereabouts
from batbox.saving import write_whole
from batrules import VERSION

SWITCHES = {6: "ROLL", 7: "NEXT", 8: "BACK", 9: "MENU", 10: "SIDE A", 11: "SIDE B", 14: "the knob"}
SDA, SCL = 4, 5

_SCREEN_ADDRESSES = (0x3C, 0x3D)
_NO_OPERATION = b"\x00\xe3"
_LOW_FLASH = 64 << 10
_CRASH = "/crash"
_FLASH_IT = "Run `batbox flash`."


@dataclass(frozen=True)
class Finding:
    part: str
    text: str
    ok: bool = True
    fix: str = ""


def examine(port: str | None, restart: bool = True) -> Iterator[Finding]:
    """The wiring, the slots and a crash can only be seen from the prompt, which takes a restart."""
    yield _data_folder()
    mpy_version = None
    try:
        mpy_version = compile_module("probe", "")[1]
    except BatboxError as error:
        yield _fault("Compiler", error)
    except OSError as error:
        yield Finding(
            "Compiler", f"mpy-cross does not run: {error}", False, "Install batbox again."
        )
    try:
        name = port or _find()
    except BatboxError as error:
        yield _fault("Box", error)
        return
    runtime = None
    try:
        with connect(name) as box:
            runtime, status = box.runtime, box.status()
        yield Finding("Box", f"{box.identity} on {name}, {runtime}")
        yield _version(box.version)
        yield _room(status.free_flash)
    except BatboxError as error:
        yield _fault("Box", error)
        if isinstance(error, NoBox) or isinstance(error.__cause__, OSError | ValueError):
            return
    if restart and runtime != "simulator":
        try:
            with maintenance_prompt(where := Whereabouts(port), CHECK) as pico:
                findings = list(inspect(pico, mpy_version))
            yield from findings
            if runtime:
                running_slot(where, CHECK)
        except BatboxError as error:
            yield _fault("Restart", error)


def inspect(pico: Pico, mpy_version: int | None) -> Iterator[Finding]:
    try:
        check_runtime(pico, mpy_version or pico.runtime().mpy_version)
        pointer = read_pointer(pico)
    except Failed as error:
        yield _fault("Board", error)
        return
    if not pointer:
        yield Finding("Slots", "This Pico holds no batbox firmware.", False, _FLASH_IT)
        return
    active, spare = (version_in(pico, slot) for slot in (pointer.slot, OTHER[pointer.slot]))
    if active:
        back = f"{spare} to roll back to" if spare else "nothing to roll back to"
        yield Finding("Slots", f"{active} in slot {pointer.slot}, verified; {back}")
    else:
        yield Finding("Slots", f"The firmware in slot {pointer.slot} is damaged.", False, _FLASH_IT)
    yield _screen(pico)
    if held := [f"{SWITCHES[pin]} (GP{pin})" for pin in pico.grounded(SWITCHES)]:
        fix = "Free the cap, or look for a short to ground."
        yield Finding("Buttons", f"Held down: {', '.join(held)}.", False, fix)
    else:
        yield Finding("Buttons", "none is stuck")
    yield _crash(pico)


def _screen(pico: Pico) -> Finding:
    """A module that never acknowledges still shows itself, by its resistors on the two lines."""
    if any(pico.acknowledges(SDA, SCL, address, _NO_OPERATION) for address in _SCREEN_ADDRESSES):
        return Finding("Screen", "answers")
    wires = f"SDA to GP{SDA} and SCL to GP{SCL}"
    diode = "bridge the diode that the note about ACK on the module's back names, usually D2."
    if pico.pulled_up(SDA) and pico.pulled_up(SCL):
        return Finding(
            "Screen",
            "is connected, and sends no acknowledge, like many 2.42 inch SSD1309 modules",
            fix="The box drives such a screen all the same, so if it shows a picture, all is well."
            f"\nIf it is dark, check that the wires are not crossed: {wires}.\nThen {diode}",
        )
    return Finding(
        "Screen",
        "Nothing answers at I2C address 0x3C or 0x3D.",
        False,
        f"Check its power, then {wires}.\nMany 2.42 inch SSD1309 modules work without answering."
        f" To have one answer, {diode}",
    )


def _crash(pico: Pico) -> Finding:
    """The note moves to this computer, so that each crash is reported once."""
    note = pico.read(_CRASH)
    if note is None:
        return Finding("Crashes", "none since the last check")
    text = note.decode(errors="replace").partition("\n")[2].strip() or "The note was cut short."
    name = f"{time.strftime('%Y-%m-%d')}-{hashlib.sha256(note).hexdigest()[:8]}.txt"
    try:
        kept = folder("crashes") / name
        write_whole(kept, f"{text}\n".encode())
    except BatboxError as error:
        return Finding("Crashes", text, False, f"The note stays on the box. {error.problem}")
    pico.remove(_CRASH)
    return Finding("Crashes", text, False, f"This is now in {kept}. Send it with a bug report.")


def _data_folder() -> Finding:
    try:
        with tempfile.TemporaryFile(dir=folder()), Archive():
            return Finding("Computer", f"batbox {VERSION}, with its data in {folder()}")
    except BatboxError as error:
        return _fault("Computer", error)
    except OSError as error:
        fix = "Set BATBOX_HOME to a folder that you can write to."
        return Finding("Computer", f"Cannot write to {folder()}: {error.strerror}.", False, fix)


def _find() -> str:
    try:
        return find_port()
    except NoBox:
        if drive := bootsel.find_drive():
            raise Failed(f"The Pico at {drive} is in BOOTSEL mode.", _FLASH_IT) from None
        raise


def _version(version: str) -> Finding:
    if version == VERSION:
        return Finding("Firmware", version)
    text = f"The box has {version}, and this computer {VERSION}."
    return Finding("Firmware", text, False, "`batbox flash` installs this computer's.")


def _room(free: int) -> Finding:
    if free >= _LOW_FLASH:
        return Finding("Flash", f"{free // 1024:,} KB free")
    text = f"Only {free // 1024} KB are free."
    return Finding("Flash", text, False, "`batbox sync` lets the box drop old games.")


def _fault(part: str, error: BatboxError) -> Finding:
    return Finding(part, error.problem, False, error.fix)
