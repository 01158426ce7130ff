import json
from dataclasses import replace

import pytest

from batbox.archive.audit import audit
from batbox.archive.journal import read_journal
from batbox.compendium.book import version_1_4
from batbox.crews.packing.profiles import Roster
from batbox.errors import Failed
from batrules import history
from batrules.formats.records import REDO, UNDO, Header, Record
from tests.batbox.cli.test_commands import batbox, home, keep  # noqa: F401
from tests.batbox.compendium.table import Table, blade, model

CREWS = (
    Roster("Reds", (model(alias="Red", weapons=[blade("Heavy")]),)),
    Roster("Blues", (model(alias="Blue"),)),
)


@pytest.fixture
def records():
    """Ends with a blow whose Strength die hits only because it is Heavy, an undo and a redo."""
    table = Table(version_1_4()).seat(*CREWS).attack("A1", "B1", 1, 1, 1, 3, 1, 1, 1)
    for way in (UNDO, REDO):
        past = Record.decode(table.journal[history.target(table.game, way) - 1])
        table._commit(history.revert(table.game, way, past))
    return [Record.decode(line) for line in table.journal]


def stored(records, crews=CREWS):
    header = Header("c0ffee", "skirmish")
    header.profiles = [crew.as_json() for crew in crews]
    return header.encode() + b"".join(record.encode() for record in records)


def said(records, **how):
    return [(d.record, d.text) for d in audit(read_journal("c0ffee", stored(records)), **how)]


def injury(record):
    return next(change for change in record.changes if change[:2] == ["B1", "injury"])


def test_an_honest_game_is_clean(records):
    assert said(records) == []


def test_a_name_that_was_shortened_another_way_is_no_difference(records):
    named = next(change for change in records[0].changes if change[:2] == ["B1", "name"])
    named[3] = "Bl."
    assert said(records) == []


def test_a_tampered_result_is_caught(records):
    blow = records[-3]
    injury(blow)[3] = 4
    assert said(records[:-2]) == [
        (blow.number, "it leaves Blue's injury at 4, and today's rules at 1")
    ]


def test_a_tampered_die_is_caught(records):
    records[-3].answers[-1][2][3] = 2
    texts = [text for _, text in said(records)]
    assert texts[0] == "it leaves Blue's injury at 1, and today's rules at 0"
    assert "strength 3*" in texts[1]
    assert "strength 2," in texts[1]


def test_a_changed_rule_is_caught_in_that_record_alone(records):
    book = version_1_4()
    changed = book.without_declaration(book.by_short("Heavy"))
    found = said(records, books=lambda edition: changed)
    assert {number for number, _ in found} == {records[-3].number}
    assert found[0][1] == "it leaves Blue's injury at 1, and today's rules at 0"


def test_a_false_old_value_is_caught(records):
    injury(records[-1])[2] = 2
    assert said(records) == [(len(records), "it says that Blue's injury was 2, but it was 0")]


def test_an_undo_must_take_back_all_of_the_last_record(records):
    undo = records[-2]
    undo.changes.remove(injury(undo))
    assert said(records[:-1]) == [
        (undo.number, "it leaves Blue's injury at 1, and today's rules at 0")
    ]
    undo.reverts = 1
    assert "takes back record 1, but the next to undo" in said(records[:-1])[0][1]


@pytest.mark.parametrize(
    ("field", "value", "text"),
    [
        ("action", ["activation.pass_turn", "A"], "refuse it, and no one overruled them"),
        ("action", ["later.step"], "cannot play it"),
        ("answers", [["aim", "A", 7]], "do not take one of its answers"),
        ("answers", [["boss", "A", "A1"]], "where today's rules ask 'Red attacks'"),
        ("answers", [3], "cannot play it"),
        ("marks", ["override"], "its marks are ['override']"),
        ("efforts", [["B1", 1, 1]], "its Efforts are [['B1', 1, 1]], and today's rules give none"),
        ("marks", ["redo"], "there was nothing to redo"),
        ("dice", [1], "dice that cannot be read"),
    ],
)
def test_a_record_that_makes_no_sense_is_explained(records, field, value, text):
    setattr(records[-3], field, value)
    assert text in said(records[:-2])[0][1]


def test_an_unknown_edition_asks_for_an_update(records):
    raw = stored(records, [replace(crew, edition="9.9") for crew in CREWS])
    with pytest.raises(Failed, match=r"edition '9\.9'"):
        audit(read_journal("c0ffee", raw))


def test_the_command_says_whether_the_rules_agree(records):
    keep("c0ffee", stored(records))
    assert f"agree with all {len(records)} records" in batbox("games", "audit", "c0f").stdout
    injury(records[-1])[3] = 4
    keep("dead", stored(records).replace(b"\n", b"\nspoilt\n", 1))
    result = batbox("games", "audit", "dead", status=1)
    assert "line 2 is damaged" in result.stdout
    assert f"Record {len(records)}, Red attacks: it leaves Blue's injury at 4" in result.stdout
    report = json.loads(batbox("games", "audit", "dead", "--json", status=1).stdout)
    assert (report["agrees"], len(report["differences"])) == (False, 2)
