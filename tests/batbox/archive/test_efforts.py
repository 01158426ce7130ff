"""Efforts, from the record that notes them to the damage in a report."""

from pathlib import Path

import pytest

from batbox.archive.audit import audit
from batbox.archive.journal import read_journal
from batbox.archive.wounds import tolls
from batbox.compendium.book import version_1_4
from batbox.crews.packing.profiles import Roster
from batrules import steps
from batrules.formats.records import Record
from tests.batbox.archive.test_audit import stored
from tests.batbox.compendium.table import Table, blade, model

CREWS = (
    Roster("Reds", (model(alias="Red", weapons=[blade(injury=0, stun=2)]),)),
    Roster("Blues", (model(alias="Blue"),)),
)
ONE_HIT = (1, 1, 1, 1, 6, 1, 1, 1)  # the Strength die, once Efforts have added an attack die
RELEASED = Path(__file__).parents[2] / "fixtures/format-1/flash/games/000003-2291d8cdc310.log"


@pytest.fixture
def records():
    table = Table(version_1_4()).seat(*CREWS)
    table.attack("A1", "B1", *ONE_HIT, effort=2, defense_effort=1)
    return [Record.decode(line) for line in table.journal]


def stun(records):
    """What each model took and dealt."""
    journal = read_journal("c0ffee", stored(records, CREWS))
    return {toll.name: (toll.stun, toll.stun_dealt) for toll in tolls(journal)}


def test_the_record_of_a_roll_notes_both_models_efforts(records):
    assert [record.efforts for record in records if record.efforts] == [
        [["B1", 1, 1], ["A1", 2, 2]]
    ]
    assert stun(records) == {"Red": (2, 2), "Blue": (3, 0)}


def test_an_effort_is_not_noted_while_its_step_waits_for_dice():
    game = Table(version_1_4()).seat(*CREWS).game
    order = [0, 1, [["B1", 0, [], [], 0, 0]]]
    record = steps.advance(
        game, ["attack.declare", "A1"], lambda q: order if q.key == "aim" else None
    )
    assert (record.waiting.key, record.efforts) == ("attack", [])


def test_records_that_note_no_efforts_are_run_again_for_them(records):
    for record in records:
        record.efforts = []
    assert stun(records) == {"Red": (2, 2), "Blue": (3, 0)}
    assert audit(read_journal("c0ffee", stored(records, CREWS))) == []


def test_a_released_journal_gives_the_damage_that_its_release_reported():
    found = tolls(read_journal("2291d8cdc310", RELEASED.read_bytes()))
    assert [toll.dealt for toll in found] == [11, 2, 4, 1, 4, 14, 0, 0, 0, 5, 10, 1, 1, 3]
