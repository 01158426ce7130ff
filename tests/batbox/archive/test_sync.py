import random
import sqlite3
import time
from contextlib import closing

import pytest

from batbox.archive import Archive
from batbox.archive.sync import sync
from batbox.link import LinkLost
from batdevice.storage import confirmed
from tests.link_rig import BareBox, Wire, line, long_journal

RAW = long_journal("aa", 500)
MORE = line({"n": 501, "t": 0, "label": "One more"})


@pytest.fixture
def archive(tmp_path):
    with Archive(tmp_path / "archive.sqlite") as archive:
        yield archive


def outcomes(box, archive):
    report = sync(Wire(box).connect(), archive)
    return [(synced.entry.id, synced.outcome, synced.fetched) for synced in report.games]


def held(archive):
    return {entry.id: archive.raw(entry.id) for entry in archive.entries()}


def test_only_what_is_new_is_fetched(archive):
    box = BareBox(aa=RAW)
    assert outcomes(box, archive) == [("aa", "new", len(RAW))]
    assert outcomes(box, archive) == [("aa", "unchanged", 0)]
    box.put("aa", RAW + MORE)
    assert outcomes(box, archive) == [("aa", "updated", len(MORE))]
    assert held(archive) == {"aa": RAW + MORE}
    assert confirmed.sizes(box.table.stored_games) == {"aa": len(RAW + MORE)}
    assert box.clock.now() == pytest.approx(time.time(), abs=600)


def test_it_resumes_after_an_unplugging(archive):
    box = BareBox(aa=RAW)
    with pytest.raises(LinkLost, match="Nothing is lost"):
        sync(Wire(box, unplug_after=20_000).connect(), archive)
    part = archive.raw("aa")
    assert len(part) > 10_000
    assert archive.find("aa").summary.problems == 0
    assert confirmed.sizes(box.table.stored_games) == {}
    assert outcomes(box, archive) == [("aa", "updated", len(RAW) - len(part))]
    assert held(archive) == {"aa": RAW}


def test_a_game_that_grows_in_mid_sync_is_confirmed_only_as_far_as_it_was_copied(archive):
    box = BareBox(aa=RAW, bb=RAW)
    sync(Wire(box).connect(), archive, on_game=lambda _: box.put("bb", RAW + MORE))
    assert archive.raw("bb") == RAW
    assert confirmed.sizes(box.table.stored_games)["bb"] == len(RAW)


@pytest.mark.parametrize("place", [200, 20_000, len(RAW) - 5])
def test_copies_that_disagree_are_both_kept(archive, place):
    box, other = BareBox(aa=RAW), RAW[:place] + b"?" + RAW[place + 1 :]
    outcomes(box, archive)
    box.put("aa", other)
    assert "Both are kept" in sync(Wire(box).connect(), archive).warnings[0]
    box.put("aa", other + MORE)
    assert outcomes(box, archive) == [("aa~2", "updated", len(MORE))]
    assert held(archive) == {"aa": RAW, "aa~2": other + MORE}


def damage(archive, id, raw):
    with closing(sqlite3.connect(archive.path)) as db, db:
        db.execute("UPDATE journals SET bytes = ? WHERE id = ?", (raw, id))


@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.soak)])
def test_a_damaged_copy_is_mended_from_the_box(archive, count):
    raw, rng = long_journal("aa", 12), random.Random(1)
    box, newlines = BareBox(aa=raw), [at for at, byte in enumerate(raw) if byte == 10]
    outcomes(box, archive)
    entry = archive.find("aa")
    for _ in range(count):
        spoilt = raw
        for _ in range(rng.choice([1, 1, 3])):
            at = rng.choice([rng.randrange(len(raw) - 1), rng.choice(newlines[:-1])])
            byte = bytes([raw[at] ^ rng.randrange(1, 256)])
            spoilt = spoilt[:at] + rng.choice([byte, byte * 9]) + spoilt[at + 1 :]
        damage(archive, "aa", spoilt)
        assert outcomes(box, archive) == [("aa", "mended", len(raw))]
        assert (held(archive), archive.find("aa")) == ({"aa": raw}, entry)


def test_a_copy_whose_line_end_became_a_return_is_mended(archive):
    outcomes(box := BareBox(aa=RAW), archive)
    damage(archive, "aa", RAW.replace(b"}\n", b"}\r", 4).replace(b"}\r", b"}\n", 3))
    assert outcomes(box, archive) == [("aa", "mended", len(RAW))]
    assert held(archive) == {"aa": RAW}


@pytest.mark.parametrize("on_the_box", [RAW + MORE, RAW[: RAW.index(b"\n", 40_000) + 1]], ids=len)
def test_mending_keeps_what_only_one_side_has_even_if_it_is_interrupted(archive, on_the_box):
    outcomes(BareBox(aa=RAW), archive)
    damage(archive, "aa", RAW[:300] + RAW[301:])
    with pytest.raises(LinkLost):
        sync(Wire(BareBox(aa=on_the_box), unplug_after=20_000).connect(), archive)
    assert outcomes(BareBox(aa=on_the_box), archive) == [("aa", "mended", len(on_the_box))]
    assert held(archive) == {"aa": max(RAW, on_the_box, key=len)}


def test_a_damaged_copy_of_a_game_that_went_another_way_is_not_written_over(archive):
    outcomes(BareBox(aa=RAW), archive)
    damage(archive, "aa", spoilt := RAW.replace(b'{"n":5,', b'{"n":5;'))
    other = long_journal("aa", 4) + line({"n": 5, "t": 0, "label": "Another way"})
    outcomes(BareBox(aa=other), archive)
    assert held(archive) == {"aa": spoilt, "aa~2": other}


def test_a_box_that_holds_less_takes_nothing_away(archive):
    outcomes(BareBox(aa=RAW + MORE), archive)
    assert outcomes(BareBox("b1", aa=RAW), archive) == [("aa", "unchanged", 0)]
    assert held(archive) == {"aa": RAW + MORE}


def test_two_boxes_and_two_laptops(archive, tmp_path):
    journals = {"aa": RAW, "bb": long_journal("bb", 9)}
    boxes = [BareBox(id, **{id: raw}) for id, raw in journals.items()]
    with Archive(tmp_path / "other.sqlite") as other:
        for laptop in (archive, other, archive):
            for box in boxes:
                outcomes(box, laptop)
        assert held(archive) == held(other) == journals


def test_one_unreadable_file_does_not_hold_up_the_rest(archive):
    box = BareBox(aa=RAW, bb=RAW)
    works = box.files.open

    def open(path, mode):
        if "aa" in path:
            raise OSError(5, "EIO")
        return works(path, mode)

    box.files.open = open
    report = sync(Wire(box).connect(), archive)
    assert report.failures[0].startswith("Game aa was not copied")
    assert held(archive) == {"bb": RAW}
    assert list(confirmed.sizes(box.table.stored_games)) == ["bb"]


def test_a_torn_last_line_is_kept_and_reported(archive):
    report = sync(Wire(BareBox(aa=RAW + MORE[:20])).connect(), archive, demo=True)
    assert "line 502 is damaged" in report.warnings[0]
    assert held(archive) == {"aa": RAW + MORE[:20]}
    assert archive.find("aa").demo


def test_a_full_shelf_is_listed_once_a_page_and_not_once_a_game(archive):
    box = BareBox(**{f"g{n}": long_journal(f"g{n}", 1) for n in range(40)})
    outcomes(box, archive)
    listings, names = [], box.files.names
    box.files.names = lambda folder: listings.append(folder) or names(folder)
    assert len(outcomes(box, archive)) == 40
    assert len(listings) <= 10
