"""Laptops that probe, stall, die or come in pairs, against the whole firmware."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from batbox.archive import Archive
from batbox.archive.sync import sync
from batbox.backup.restoring import restore
from batbox.backup.taking import take
from batdevice.storage import confirmed
from tests.batbox.backup.test_backup import Plugged, linked
from tests.batdevice.player import TO_THE_BOARD, Player
from tests.link_rig import BareBox, Wire, line, listening, long_journal

# AT commands end in a bare carriage return, and a QCDM frame in 0x7e: no line is ever finished.
PROBES = [b"AT\r", b"AT+GCAP\r", b"ATI\r", b"\x7e\x00\x78\xf0\x7e", b"\x03\x04", b"AT+CPIN?\r" * 90]


@pytest.fixture
def archive(tmp_path):
    with Archive(tmp_path / "archive.sqlite") as archive:
        yield archive


def journal_of(player):
    return player.box.files.contents[player.box.app.table.stored_games.path(player.game.header.id)]


def held(archive):
    return {entry.id: archive.raw(entry.id) for entry in archive.entries()}


def test_a_modem_managers_probing_disturbs_neither_the_game_nor_the_next_sync(playing, archive):
    for points, probe in enumerate(PROBES, 1):
        assert Plugged(playing.box).hear(probe) == b""
        assert playing.press("a ok").get("A", "vp") == points
    sync(linked(playing.box), archive)
    assert held(archive) == {playing.game.header.id: journal_of(playing)}


def test_play_goes_on_while_a_laptop_has_stopped_reading(playing, archive):
    id = playing.game.header.id
    playing.box.serial.write(line({"id": 1, "ask": "read", "game": id, "start": 0, "count": 1440}))
    playing.box.wait(1000)
    assert playing.box.serial.waiting == 256  # the buffer is full, with most of the reply to come
    assert playing.load(5).press("a ok roll roll").faces == [5]
    assert playing.get("A", "vp") == 1
    sync(linked(playing.box), archive)
    assert held(archive) == {id: journal_of(playing)}


def test_a_killed_sync_leaves_the_archive_whole_and_confirms_only_what_it_holds(tmp_path):
    journals = {id: long_journal(id, 500) for id in ("aa", "bb")}
    box, sizes = BareBox(**journals), []

    def run_until(request):
        heard = count()

        def hear(data):
            if next(heard) == request:
                tool.kill()
            return box.hear(data)

        with listening(hear) as url:
            command = [sys.executable, "-m", "batbox", "sync", "--port", url]
            environment = os.environ | {"BATBOX_HOME": str(tmp_path)}
            tool = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
            return tool.wait()

    for request in (10, 30, 35, 45, None):
        assert (run_until(request) == 0) == (request is None)
        with Archive(tmp_path / "archive.sqlite") as archive:
            copies = held(archive)
            assert all(entry.summary.problems == 0 for entry in archive.entries())
        assert all(journals[id].startswith(raw) for id, raw in copies.items())
        assert all(
            size <= len(copies[id]) for id, size in confirmed.sizes(box.table.stored_games).items()
        )
        sizes.append(sum(map(len, copies.values())))
    assert sizes == sorted(sizes)
    assert len(set(sizes)) > 2
    assert copies == journals


def test_a_game_moved_to_a_second_box_is_one_game_until_both_play_on(archive, tmp_path):
    first, second = Player().press(TO_THE_BOARD), Player(seed=2)
    id = first.game.header.id
    restore(linked(second.box), take(linked(first.box)))
    with Archive(tmp_path / "other.sqlite") as other:

        def sync_all():
            for laptop in (archive, other):
                for player in (second, first, second):
                    sync(linked(player.box), laptop)
            assert held(archive) == held(other)
            return held(archive)

        second.press("b ok")
        assert sync_all() == {id: journal_of(second)}
        first.press("a ok")
        assert sync_all() == {id: journal_of(second), f"{id}~2": journal_of(first)}


def test_two_boxes_sync_into_one_archive_at_once(tmp_path):
    shelves = [{f"{box}{n}": long_journal(f"{box}{n}", 20) for n in range(10)} for box in "ab"]

    def fetch(journals):
        with Archive(tmp_path / "archive.sqlite") as archive:
            return sync(Wire(BareBox(**journals)).connect(), archive).failures

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(fetch, shelves * 2)) == [[]] * 4
    with Archive(tmp_path / "archive.sqlite") as archive:
        assert held(archive) == shelves[0] | shelves[1]


def test_a_game_dropped_in_mid_sync_is_not_blamed_on_the_flash(archive):
    box = BareBox(aa=long_journal("aa", 3), bb=long_journal("bb", 3))
    path = box.table.stored_games.path("bb")
    report = sync(Wire(box).connect(), archive, on_game=lambda _: box.files.remove(path))
    assert "no longer holds that game" in report.failures[0]
