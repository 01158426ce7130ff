import pytest

from batrules.formats.lines import DamagedLine, compact, seal
from batrules.formats.records import Header, NewerFormat, Record


def test_a_header_is_written_as_documented():
    line = Header("ab12", "skirmish", "b0", 7).encode()
    assert line[9:].startswith(b'{"format":1,"id":"ab12","game":"skirmish","box":"b0","started":7')
    header = Header.decode(line)
    assert (header.id, header.game, header.box, header.started) == ("ab12", "skirmish", "b0", 7)


def test_a_newer_format_is_not_mistaken_for_damage():
    with pytest.raises(NewerFormat, match="format 99"):
        Header.decode(seal('{"format":99}'))


@pytest.mark.parametrize("fields", [{"n": 1}, {"format": "1"}, {"format": 1, "id": 5}, [1]])
def test_other_lines_are_no_header(fields):
    with pytest.raises(DamagedLine):
        Header.decode(seal(compact(fields)))


def test_empty_fields_are_left_out():
    assert Record(3, "Pass").encode()[9:] == b'{"n":3,"t":0,"label":"Pass"}\n'


def test_every_field_of_a_record_survives():
    record = Record(9, "Melee")
    record.seconds, record.reverts, record.secret = 61, 4, "B"
    record.action, record.answers = ["tray.roll", "D3", []], [["tray", "", [5], 6]]
    record.changes, record.notes = [["A", "vp", 0, 2]], ["D3: 3"]
    record.dice, record.marks = [["plain", [3], 0]], ["hand"]
    record.efforts = [["B1", 2, 1]]
    assert vars(Record.decode(record.encode())) == vars(record)


def test_an_unknown_field_is_passed_over():
    assert Record.decode(seal('{"n":2,"weather":"rain"}')).number == 2


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"n": 0},
        {"n": True},
        {"n": 1, "label": 5},
        {"n": 1, "changes": [["A", "vp", 0]]},
        {"n": 1, "changes": [[1, "vp", 0, 1]]},
        "text",
    ],
)
def test_other_lines_are_no_record(fields):
    with pytest.raises(DamagedLine):
        Record.decode(seal(compact(fields)))
