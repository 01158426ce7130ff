"""A flash that is low or full, on real littlefs."""

import pytest

from batbox.archive.audit import audit
from batbox.archive.journal import read_journal
from batbox.crews.packing.starter_file import starter_file
from batbox.sim import script
from batdevice.storage import crews, pack_reader, room
from batdevice.storage.confirmations import Confirmations
from batdevice.storage.stored_games import LOW, ROOM, StoredGames, is_cold
from tests.batbox.compendium.table import model
from tests.batbox.flash.built import built_release
from tests.batdevice.crews import pack
from tests.batdevice.player import TO_THE_BOARD, Player
from tests.link_rig import journal, line, long_journal
from tests.power.cuts import hear, position, switch_on
from tests.power.flash import BLOCK, LittleFiles

EVERYTHING = 1 << 30


def stored_games_of(synced="", **journals):
    """`synced` names the games that a laptop holds whole."""
    stored = StoredGames(LittleFiles())
    for id, raw in journals.items():
        stored.add(id, raw)
    for id in synced:
        Confirmations(stored).record(id, len(journals[id]))
    return stored


def games(ids):
    return {id: long_journal(id, 170) for id in ids}  # five blocks each


def add_pack(files, data):
    files.write("upload", data)
    return crews.add(files, "upload")


def on_flash(player):
    table = player.box.app.table
    return read_journal(
        "", player.box.files.journal(table.stored_games.path(player.game.header.id))
    )


def fill_up(player):
    player.box.files.fill()
    if journal := player.box.app.table.journal:
        journal.roomy = False  # as a count would have found, on the way to a full flash
    return player


def free_up(player):
    for name in player.box.files.names(".."):
        if name.startswith("filler"):
            player.box.files.remove("../" + name)
    return player


def assert_flash_agrees(player):
    assert position(switch_on(LittleFiles(player.box.files.image))) == position(player.box)
    assert on_flash(player).problems == []
    assert audit(on_flash(player)) == []


def test_the_oldest_synced_games_go_and_no_more_than_are_needed():
    stored = stored_games_of("bcd", **games("abcd"))
    room.make(stored, "", stored.files.free_bytes() + 6 * BLOCK)
    assert stored.ids() == ["a", "d"]


def test_the_game_in_play_and_one_played_on_since_its_sync_stay():
    stored = stored_games_of("abc", **games("abc"))
    with stored.files.open(stored.path("a"), "ab") as file:
        file.write(line({"n": 171, "t": 0}))
    room.make(stored, "b", EVERYTHING)
    assert stored.ids() == ["a", "b"]


@pytest.mark.parametrize("record", [b"noise", line({"format": 2, "games": {"a": 5}})])
def test_nothing_goes_on_a_confirmation_that_cannot_be_read(record):
    stored = stored_games_of(a=b"12345")
    stored.files.write("confirmed", record)
    room.make(stored, "", EVERYTHING)
    assert stored.ids() == ["a"]


def test_a_pack_goes_with_the_last_game_that_uses_it():
    files = LittleFiles()
    stored, old = StoredGames(files), add_pack(files, pack("Rats", model()))
    for id in "ab":
        raw = journal(id, packs=[old, old])
        stored.add(id, raw)
        Confirmations(stored).record(id, len(raw))
    new = add_pack(files, pack("Rats", model(attack=5)))
    for playing, left in (("b", [new, old]), ("", [new])):
        room.make(stored, playing, EVERYTHING)
        assert [pack_reader.id_of(path) for path in pack_reader.paths(files)] == left


def test_what_a_later_release_wrote_is_left_intact():
    later = {"a": journal("a", format=2), "b": journal("b", game="a game of the future")}
    stored = stored_games_of("ab", **later)
    files, title = stored.files, line({"format": 4, "id": "f" * 12})
    paths = [f"crews/100001-{'f' * 12}.pack", "starters"]
    files.make_folder("crews")
    for path in paths:
        files.write(path, title)
    files.write("settings", line({"format": 2, "haptics": 1, "screen": "e-ink", "brightness": 9}))
    player = Player(files=files)
    assert "needs the laptop" in player.text
    assert player.press("roll roll").faces
    add_pack(files, pack("Rats", model()))
    crews.listed(files)
    room.make(stored, "", EVERYTHING)
    assert {id: files.read(stored.path(id)) for id in later} == later
    for id in later:
        files.remove(stored.path(id))
    room.make(stored, "", EVERYTHING)
    assert [files.read(path) for path in paths] == [title, title]
    assert all(part in files.read("settings") for part in (b'"format":2', b"haptics", b"e-ink"))


def test_a_new_game_compresses_games_rather_than_drop_any():
    stored = stored_games_of("abcd", **games("abcd"))
    stored.files.fill(leaving=ROOM - 5 * BLOCK)
    player = Player(files=stored.files).press("next")
    assert stored.ids() == list("abcd")
    assert "Flash" not in player.text
    player.press("next")  # the last game keeps its journal until the new one starts
    assert stored.ids()[:4] == list("abcd")
    assert stored.files.free_bytes() >= ROOM


def test_a_new_game_compresses_games_if_one_of_twenty_models_would_not_fit():
    stored = stored_games_of("", **games("ab"))
    stored.files.fill(leaving=400 * 1024)
    Player(files=stored.files).press("next next")
    assert [is_cold(stored.path(id)) for id in "ab"] == [True, True]


@pytest.mark.parametrize(
    ("slots", "kept_free"), [("a", 560 * 1024), ("b", 560 * 1024), ("ab", 256 * 1024)]
)
def test_an_update_has_synced_games_make_way(slots, kept_free):
    stored = stored_games_of("abcd", **games("abcd"))
    for folder in ("", "a", "b"):
        stored.files.make_folder(f"../slots/{folder}")
    for slot in slots:
        stored.files.write(f"../slots/{slot}/manifest.json", b"{}")
    stored.files.fill(leaving=kept_free - 3 * BLOCK)
    hear(switch_on(stored.files), line({"id": 1, "ask": "maintenance"}))
    assert stored.ids() == ["b", "c", "d"]


def test_the_room_kept_holds_a_release():
    release, files = built_release(), LittleFiles()
    files.fill(leaving=room.for_update(files))
    files.make_folder("../slot")
    for name, data in release.slot.items():
        files.write(f"../slot/{name}", data)
    files.write("starters", starter_file(release.crews.values()))
    assert files.free_bytes() >= ROOM - 12 * BLOCK


def test_unsynced_games_stay_and_the_warning_comes_with_room_for_a_game_to_spare():
    stored = stored_games_of(a=journal("a"), b=journal("b"))
    stored.files.fill(leaving=ROOM - BLOCK)
    player = Player(files=stored.files).press("next")
    assert "Flash low: 252 KB left. Run batbox sync" in player.text
    stored.files.fill(leaving=LOW + 2 * BLOCK)
    assert sum("Flash low" in player.press(key).text for key in script.GAME[1:]) >= 1
    assert stored.ids()[:2] == ["a", "b"]
    assert player.get("game", "over")


def test_a_step_that_does_not_fit_is_stored_once_a_synced_game_has_gone():
    stored = stored_games_of("a", **games("a"))
    player = fill_up(Player(files=stored.files).press(TO_THE_BOARD)).press("a ok")
    assert player.get("A", "vp") == 1
    assert "a" not in stored.ids()
    assert_flash_agrees(player)


def test_a_step_that_cannot_be_stored_is_not_taken():
    player = Player(files=LittleFiles()).press(TO_THE_BOARD)
    before = position(player.box)
    assert "Not saved" in fill_up(player).press("a ok").text
    assert position(player.box) == before
    assert_flash_agrees(player)
    assert free_up(player).press("a ok").get("A", "vp") == 1
    assert_flash_agrees(player)


def test_a_box_with_no_room_even_for_its_folders_starts_and_rolls():
    files = LittleFiles()
    files.fill()
    player = Player(files=files).press("roll")
    for face in (2, 6):
        assert player.load(face).press("roll").faces == [face]
        assert "Not saved: flash full" in player.lines
    free_up(player).load(3).press("roll")
    assert [record.dice for record in on_flash(player).records] == [[["plain", [3], 0]]]
    assert_flash_agrees(player)


@pytest.mark.parametrize(
    "then", ["roll", "ok roll roll", "a ok", "undo", "back menu right right ok roll", "next next"]
)
@pytest.mark.parametrize("earlier", ["", "roll roll next"])
def test_dice_roll_on_a_full_flash_and_leave_the_game_as_it_was(earlier, then):
    player = Player(files=LittleFiles()).press(f"{TO_THE_BOARD} {earlier}")
    before = on_flash(player).lines
    assert fill_up(player).load(1, 2, 3).press("roll right right roll").faces == [1, 2, 3]
    assert player.load(6).press("ok roll").faces == [6, 2, 3]
    assert "Not saved: flash full" in player.lines
    assert on_flash(player).lines == before
    free_up(player).press(then)
    assert len(on_flash(player).lines) == len(before) + 1
    assert_flash_agrees(player)


def test_a_game_is_resumed_even_if_the_settings_cannot_be_written():
    files = stored_games_of(**games("a")).files
    files.replace = lambda *_: files.size("no such file")
    assert Player(files=files).game.records == 170
