"""The files in an emulated Pico's saved flash, read and changed without running it."""

from contextlib import contextmanager

from batbox.flash.installing.micropython import FILESYSTEM_AT
from batdevice.storage.stored_games import is_cold
from tests.batbox.flash.littlefs_pico import LittlefsPico


def files_in(flash):
    return LittlefsPico(flash.read_bytes()[FILESYSTEM_AT:])


def cold_games_in(flash):
    return sum(map(is_cold, files_in(flash).volume.listdir("/data/games")))


@contextmanager
def changed_copy(flash, copy):
    files = files_in(flash)
    yield files
    copy.write_bytes(flash.read_bytes()[:FILESYSTEM_AT] + files.flash.buffer)


def with_crews_of(simulated, flash, copy):
    """A copy of the flash with what was loaded onto this simulated box."""
    with changed_copy(flash, copy) as files:
        files.volume.makedirs("/data/crews", exist_ok=True)
        for path, data in simulated.files.contents.items():
            if path == "settings" or path.startswith("crews/1"):
                files.write("/data/" + path, data)
    return copy
