"""The small file that spares most appends their erase, on real littlefs."""

from batbox.backup.taking import take
from batdevice.storage import tail
from batdevice.storage.journal import Journal
from batdevice.storage.stored_games import LOW, StoredGames
from batrules.formats.records import Header, Record
from tests.batbox.backup.test_backup import linked
from tests.batdevice.player import Player
from tests.power.flash import BLOCK, LittleFiles


def point(number):
    record = Record(number, "A point")
    record.changes = [["A", "vp", number - 1, number]]
    return record


def started(files, id):
    journal = Journal(files, StoredGames(files).add(id, Header(id, "skirmish").encode()))
    journal.roomy = True
    return journal


def expected(id, count):
    return Header(id, "skirmish").encode() + b"".join(point(n + 1).encode() for n in range(count))


def test_each_record_is_resumed_found_and_sent_wherever_it_lies():
    files = LittleFiles()
    journal, path = started(files, "aa"), "games/000001-aa.log"
    for count in range(1, 16):
        journal.append(point(count))
        again = Journal(LittleFiles(files.image), path)
        assert (again.game.get("A", "vp"), again.damaged) == (count, 0)
        assert all(again.find(n + 1).number == n + 1 for n in range(count))
    laptop, raw = linked(Player(files=files).box), expected("aa", 15)
    assert 0 < len(tail.of(files, path)) < len(raw)
    assert laptop.starts_with("aa", raw)
    for start in range(0, len(raw) + 50, 47):
        assert laptop.read("aa", start, 700) == raw[start : start + 700]


def test_small_records_take_under_half_an_erase_each():
    files = LittleFiles()
    journal = started(files, "aa")
    files.chip.operations.clear()
    for number in range(1, 201):
        journal.append(point(number))
    assert sum(operation.kind == "erase" for operation in files.chip.operations) < 100


def test_the_next_game_does_not_overwrite_the_tail_of_the_last():
    files = LittleFiles()
    for id in ("aa", "bb"):
        started(files, id).append(point(1))
    games = take(linked(Player(files=files).box)).games
    assert games == {id: expected(id, 1) for id in ("aa", "bb")}


def test_there_is_no_tail_unless_flash_has_room_to_take_it_in():
    for free, used in ((LOW + 9 * BLOCK, True), (LOW - BLOCK, False)):
        files = LittleFiles()
        files.fill(leaving=free)
        Player(files=files).press("roll roll roll")
        assert (tail.PATH in files.names("")) == used
