import pytest

from batbox.sim.files import MemoryFiles
from batdevice.storage import documents
from batdevice.storage.journal import Journal
from batrules.formats.records import Header, Record


def point(number):
    record = Record(number, "x" * (number * 37 % 200))  # lines of very uneven length
    record.changes = [["A", "vp", number - 1, number]]
    return record


def stored(count, id="g", files=None):
    files = files or MemoryFiles()
    files.contents[id] = Header(id, "skirmish").encode()
    journal = Journal(files, id)
    for number in range(1, count + 1):
        journal.append(point(number))
        if journal.snapshot_due:
            journal.save_snapshot()
    return files


def spoil(files, number, replacement=None):
    lines = files.contents["g"].splitlines(keepends=True)
    lines[number] = replacement or lines[number].replace(b'"n":', b'"n":9')
    files.contents["g"] = b"".join(lines)


def reached(files):
    game = Journal(files, "g").game
    return game.records, game.get("A", "vp")


@pytest.mark.parametrize("count", [0, 1, 2, 63, 64, 65, 200])
def test_every_record_is_found_and_the_game_resumes(count):
    files = stored(count)
    journal = Journal(files, "g")
    assert reached(files) == (count, count)
    assert [journal.find(n).number for n in range(1, count + 1)] == list(range(1, count + 1))
    assert journal.find(0) is journal.find(count + 1) is None


def test_resuming_and_looking_up_read_only_a_few_records(monkeypatch):
    files, decode, read = stored(1000), Record.decode, []
    monkeypatch.setattr(Record, "decode", lambda line: read.append(line) or decode(line))
    journal = Journal(files, "g")
    assert len(read) <= 66
    read.clear()
    assert journal.find(333).number == 333
    assert len(read) <= 18  # the file is under 2**18 bytes
    read.clear()
    assert journal.find(998).number == 998  # as after two undos
    assert len(read) <= 4


@pytest.mark.parametrize("replacement", [None, b"\xff" * 900 + b"\n", b"\n"], ids=["n", "ff", "nl"])
def test_a_damaged_line_hides_no_other(replacement):
    for damaged in range(1, 20):
        files = stored(20)
        spoil(files, damaged, replacement)
        journal = Journal(files, "g")
        assert journal.damaged == 1
        assert [n for n in range(1, 21) if not journal.find(n)] == [damaged]


def test_play_goes_on_after_a_line_cut_anywhere():
    whole = stored(3).contents["g"]
    for lost in range(1, len(point(3).encode())):
        files = MemoryFiles()
        files.contents["g"] = whole[:-lost]
        journal = Journal(files, "g")
        kept = 3 if lost == 1 else 2  # only the newline is missing
        journal.append(point(kept + 1))
        journal.append(point(kept + 2))
        assert reached(files) == (kept + 2, kept + 2)
        assert journal.find(kept + 1).number == kept + 1
        assert files.contents["g"].startswith(whole[:-lost])


def test_a_snapshot_of_another_game_is_ignored():
    assert reached(stored(128, "other", stored(70))) == (70, 70)


@pytest.mark.parametrize("change", [{"format": 99}, {"last_at": 10**6}, {"records": 5}])
def test_a_snapshot_that_does_not_fit_is_ignored(change):
    files = stored(70)
    fields = documents.read(files, "snapshot")
    documents.write(files, "snapshot", {**fields, "state": {"B": {"vp": 9}}, **change})
    assert Journal(files, "g").game.state == {"A": {"vp": 70}}


def test_a_damaged_snapshot_is_ignored():
    files = stored(70)
    files.contents["snapshot"] = files.contents["snapshot"][:-9]
    assert reached(files) == (70, 70)


def test_numbering_goes_on_when_the_snapshots_own_record_is_damaged():
    files = stored(64)
    spoil(files, 64)
    assert reached(files) == (63, 63)
