"""Compressed journals. zlib is the reference for the compressor."""

import random
import zlib
from pathlib import Path

import pytest

from batbox.archive.journal import read_journal
from batbox.backup.restoring import restore
from batbox.backup.taking import take
from batbox.sim.files import MemoryFiles
from batdevice.flows import compress_wait
from batdevice.storage import cold, compressing
from batdevice.storage.deflater import Deflater
from batdevice.storage.stored_games import ROOM, StoredGames, is_cold
from tests.batbox.backup.test_backup import linked
from tests.batdevice.player import Player
from tests.link_rig import BareBox, Wire, journal, line

EVERYTHING = 1 << 30
PLAYED = Path(__file__).parents[2] / "fixtures/format-1/flash/games/000003-2291d8cdc310.log"
_noise = random.Random(1).randbytes


def points(id, count):
    changes = [[["A", "vp", n, n + 1], ["history", "undo", n, n + 1]] for n in range(count)]
    return journal(id, *({"label": "A point", "changes": each} for each in changes))


def compressed(stored):
    list(compressing.compress_oldest(stored, "", EVERYTHING))
    assert all(map(is_cold, stored.paths().values()))
    return stored


def stored_games_of(**journals):
    stored = StoredGames(MemoryFiles())
    for id, raw in journals.items():
        stored.add(id, raw)
    return stored


def read_back(stored, id):
    return cold.Reader(stored.files, stored.path(id)).read(EVERYTHING)


def leave_free(files, count):
    files.capacity += count - files.free_bytes()


def test_zlib_inflates_each_stream_within_the_window():
    deflater = Deflater()
    repeats = [_noise(gap) * 3 for gap in (1, 2, 257, 7600, 8192)]
    for data in [b"", b"a", b"abcab", bytes(70_000), bytes(range(256)) * 2, *repeats]:
        stream = bytearray()
        deflater.start(stream.extend)
        deflater.add(data)
        deflater.finish()
        inflater = zlib.decompressobj(-13)
        first = inflater.decompress(stream, 1)  # in pieces, or zlib would not hold to its window
        rest = iter(lambda i=inflater: i.decompress(i.unconsumed_tail, 100), b"")
        assert first + b"".join(rest) == data
        assert inflater.eof


def test_a_played_game_is_no_larger_than_zlib_makes_it_and_reads_from_any_offset():
    raw, rng = PLAYED.read_bytes(), random.Random(2)
    stored = compressed(stored_games_of(a=raw))
    assert stored.files.size(stored.path("a")) <= len(zlib.compress(raw, 6, 13))
    reader = cold.Reader(stored.files, stored.path("a"))
    for start in [0, cold.SEGMENT - 5, len(raw) - 5, len(raw), *rng.sample(range(len(raw)), 20)]:
        reader.seek(start)
        assert reader.read(1440) == raw[start : start + 1440]


def test_odd_and_damaged_lines_come_back_as_they_were():
    odd = [b"\n", b"=\n", b"#5\n", b"+\r\n", _noise(3000), line({"n": 7, "t": 0})[:-1] + b"\r\n"]
    odd += [b"%08x %s\n" % (zlib.crc32(body), body) for body in (b'{"n":07,"t":0}', b'{"n":1,"\1')]
    raw = points("a", 80) + b"".join(odd) + line({"n": 3, "t": 0}) + b"torn"
    assert read_back(compressed(stored_games_of(a=raw)), "a") == raw


def test_a_copy_that_does_not_read_back_is_thrown_away(monkeypatch):
    stored, add = stored_games_of(a=points("a", 100)), Deflater.add
    before = dict(stored.files.contents)
    monkeypatch.setattr(Deflater, "add", lambda self, data: add(self, data.replace(b"vp", b"pv")))
    list(compressing.compress_oldest(stored, "", EVERYTHING))
    assert stored.files.contents == before


def test_damage_costs_one_segment_at_most_and_is_reported():
    raw = points("a", 700)
    stored = compressed(stored_games_of(a=raw))
    path = stored.path("a")
    whole = stored.files.contents[path]
    for at, first_good in ((len(whole) - 9, 0), (400, cold.SEGMENT)):
        stored.files.contents[path] = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        found = read_back(stored, "a")
        assert (found[first_good:], len(found)) == (raw[first_good:], len(raw))
        assert bool(read_journal("a", found).problems) == bool(first_good)
        assert cold.Reader(stored.files, path).known_crc(0, cold.SPAN) in (
            None,
            zlib.crc32(found[: cold.SPAN]),
        )


def test_the_laptop_sees_no_difference():
    raw = points("aa", 700)
    box = BareBox(aa=raw)
    laptop = Wire(box).connect()
    listed = laptop.games()
    compressed(box.table.stored_games)
    assert laptop.read("aa", 70_000, 9) == raw[70_000:70_009]  # by the path that it had listed
    assert laptop.games() == listed
    assert laptop.starts_with("aa", raw)
    assert laptop.starts_with("aa", raw[:20_000])
    assert not laptop.starts_with("aa", raw.replace(b'"n":650', b'"n":651'))
    laptop.confirm("aa", len(raw))
    assert laptop.games()[0].confirmed == len(raw)


def test_a_cold_game_is_backed_up_and_a_longer_one_restored_over_it():
    short, longer = points("aa", 100), points("aa", 120)
    source = Player(files=stored_games_of(aa=longer).files).box
    stored = compressed(stored_games_of(aa=short))
    stored.add("bb", points("bb", 1))
    box = Player(files=stored.files).box
    assert take(linked(box)).games["aa"] == short
    assert restore(linked(box), take(linked(source))).games == {"aa": "extended"}
    assert take(linked(box)).games["aa"] == longer
    assert stored.ids() == ["aa", "bb"]


def test_a_cold_game_is_listed_and_played_on_though_only_one_fits_inflated():
    stored = compressed(stored_games_of(aa=points("aa", 400)))
    stored.add("bb", points("bb", 400))
    leave_free(stored.files, 24 * 1024)
    player = Player(files=stored.files)
    laptop = linked(player.box)
    size = laptop.games()[0].size
    assert player.press("menu").choose("Earlier games").text.count("A point") == 2
    player.press("right ok roll roll")
    assert (player.game.header.id, player.get("A", "vp")) == ("aa", 400)
    assert b'"n":401' in laptop.read("aa", size, 99)
    assert read_back(stored, "bb") == points("bb", 400)


def test_a_game_that_cannot_be_inflated_waits_for_a_sync():
    stored = compressed(stored_games_of(aa=points("aa", 400)))
    stored.add("bb", points("bb", 1))
    player = Player(files=stored.files)
    leave_free(stored.files, 16 * 1024)
    player.box.app.table.resume("aa")
    assert (player.game.header.id, player.box.app.table.banner[-11:]) == ("bb", "batbox sync")
    assert read_back(stored, "aa") == points("aa", 400)


def test_a_step_taken_in_mid_compression_stops_it():
    stored = stored_games_of(aa=points("aa", 100))
    leave_free(stored.files, ROOM // 2)
    player = Player(files=stored.files)
    assert 0 <= player.box.app.table.compress_a_little() < 50
    player.press("roll roll")
    assert (compressing.DRAFT in stored.files.contents, len(stored.files.names("games"))) == (
        False,
        1,
    )
    player.press("next next next")
    assert read_back(stored, "aa").count(b"\n") == 102


def test_the_wait_counts_up_and_then_moves_on():
    stored = stored_games_of(aa=points("aa", 100))
    leave_free(stored.files, ROOM // 2)
    table = Player(files=stored.files).box.app.table
    screen, shown = compress_wait.wait(table).send(None), []
    while screen.unfinished:
        screen.finish()
        shown.append(int(screen.body()[-1][:-1]))
    assert (shown, shown[-1], len(shown) > 10) == (sorted(shown), 100, True)
    assert screen.press(table.carried)
    assert screen.result


def test_a_game_that_leaves_no_heap_to_compress_in_is_put_aside_first(monkeypatch):
    def only_without_a_game():
        if player.box.app.table.journal:
            raise MemoryError
        return deflater()

    stored, deflater = stored_games_of(aa=points("aa", 100)), compressing.Deflater
    leave_free(stored.files, ROOM // 2)
    player = Player(files=stored.files)
    player.box.board.system.restart = lambda: pytest.fail("it restarted")
    monkeypatch.setattr(compressing, "Deflater", only_without_a_game)
    assert "Level" in player.press("next").text
    assert is_cold(stored.path("aa"))
    assert read_back(stored, "aa") == points("aa", 100)


def test_with_no_heap_to_compress_in_the_box_restarts_without_its_game(monkeypatch):
    def no_heap():
        raise MemoryError

    stored, restarts = stored_games_of(aa=points("aa", 100)), []
    leave_free(stored.files, ROOM // 2)
    player = Player(files=stored.files)
    player.box.board.system.restart = lambda: restarts.append(player.rebooted())
    with monkeypatch.context() as patched:
        patched.setattr(compressing, "Deflater", no_heap)
        player.press("next")
    [fresh] = restarts
    assert fresh.game.records == 0
    assert read_back(fresh.press("next").box.app.table.stored_games, "aa") == points("aa", 100)
