"""Whichever way the box leaves its firmware, an earlier release finds the journal in one file."""

import pytest

from batbox.flash.installing.slots import roll_back
from tests.batbox.flash.littlefs_pico import LittlefsPico, release

JOURNAL = "/data/games/000001-aa.log"


def holding_menu(pico):
    pico.held.add(9)
    assert pico.power_on() is None
    pico.held.clear()


def rolling_back(pico):
    roll_back(pico.prompt())
    assert pico.power_on() == b"old"


@pytest.mark.parametrize("leave", [holding_menu, rolling_back])
def test_the_tail_joins_its_journal_once(leave):
    pico = LittlefsPico()
    for code in (b"old", b"new"):
        pico.install(release(code))
        pico.power_on()
    pico.write(JOURNAL, b"first\n")
    pico.write("/data/tail", b"1 games/000001-aa.log 6\nsecond\n")
    leave(pico)
    assert pico.read(JOURNAL) == b"first\nsecond\n"
    holding_menu(pico)
    assert pico.read(JOURNAL) == b"first\nsecond\n"
