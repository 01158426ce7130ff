"""The firmware on real littlefs, with power cut at each program and erase, whole and torn."""

import pytest

from batbox.backup.restoring import restore
from batbox.backup.taking import take
from batbox.crews.packing.starter_file import starter_file
from batbox.games import bundled_packs
from batbox.sim import script
from batdevice.storage import confirmed, documents
from batdevice.storage.journal import Journal
from batdevice.storage.stored_games import ROOM, StoredGames, is_cold
from tests.batbox.compendium.table import model
from tests.batdevice.crews import pack
from tests.batdevice.player import TO_THE_BOARD, Player
from tests.link_rig import long_journal
from tests.power.cuts import Recording
from tests.power.flash import LittleFiles


def flashed():
    files = LittleFiles()
    files.write("starters", starter_file(bundled_packs().values()))
    files.fill(leaving=800 * 1024)  # the update slots
    return files


def a_rounds_game():
    recording = Recording(flashed()).press(*script.GAME)
    assert recording.box.app.table.game.get("game", "over")
    return recording


def a_full_game():
    recording = Recording(flashed()).press(*script.FULL_GAME)
    assert recording.box.app.table.game.get("game", "over")
    return recording


def a_crew_load():
    """Twice in mid-game, so that the second pair displaces the first."""
    recording = Recording(flashed()).press(*TO_THE_BOARD.split())
    laptop = recording.connect()
    for attack in (3, 4):
        laptop.pair(*(laptop.store(pack(name, model("Luck", attack=attack))) for name in "AB"))
    return recording


def making_room():
    stored = StoredGames(flashed())
    for id in ("aa", "bb", "cc", "dd"):
        stored.add(id, long_journal(id, 70))  # too short to compress
    stored.files.fill(leaving=ROOM - 12 * 1024)
    recording = Recording(stored.files)
    laptop = recording.connect()
    for game in laptop.games()[1:]:
        laptop.confirm(game.id, game.size)
    recording.press("next", "next")
    assert stored.ids()[:-1] == ["aa", "dd"]
    assert confirmed.sizes(stored).keys() >= {"dd"}
    return recording


def compressing_and_reopening():
    """Two games at New game, one of them in play; then the other is taken up and played on."""
    files = flashed()
    for seed in (1, 2):
        player = Player(files=files, seed=seed).press("roll " * 45)
        player.box.app.table.settings.change({"journal": "none" if seed == 1 else ""})
    stored = StoredGames(files)
    files.fill(leaving=ROOM - 40 * 1024)
    recording = Recording(files).press("next", "next", "next")
    assert [is_cold(stored.path(id)) for id in stored.ids()] == [True, True, False]
    table = recording.box.app.table
    recording.do("reopening", lambda: table.resume(stored.ids()[0]) or table.reopen())
    recording.press("roll", "roll")
    assert (table.game.header.id, table.game.records > 44) == (stored.ids()[0], True)
    return recording


def a_restore():
    """Onto a box that has the first half of the game in play."""
    source = Recording(LittleFiles()).press("roll", "roll", "next", *TO_THE_BOARD.split())
    source.connect().store(pack("A", model()))
    behind = LittleFiles(source.box.files.image)
    behind.remove(StoredGames(behind).path(StoredGames(behind).ids()[0]))
    behind.remove("crews/" + behind.names("crews")[0])
    source.press("next", "next", "next")
    recording = Recording(behind)
    report = restore(recording.connect(), take(source.connect()))
    assert (list(report.games.values()), report.packs) == (["restored", "extended"], 1)
    return recording


STORIES = [
    a_rounds_game,
    a_full_game,
    a_crew_load,
    making_room,
    compressing_and_reopening,
    a_restore,
]


@pytest.mark.parametrize("story", STORIES)
def test_a_sample_of_cuts(story):
    counts = story().cut(sample=40)
    assert counts["cuts"] == counts["before"] + counts["after"] == 40


@pytest.mark.soak
@pytest.mark.parametrize("story", STORIES)
def test_every_cut(story, capsys):
    counts = story().cut()
    assert min(counts["erase"] + counts["program"], counts["before"], counts["after"]) > 0
    with capsys.disabled():
        print(
            f"\n{story.__name__.replace('_', ' ')}: {counts['cuts']:,} power cuts, 3 at each of"
            f" {counts['program'] // 3:,} programs and {counts['erase'] // 3:,} erases;"
            f" {counts['before']:,} came back before the step, {counts['after']:,} after, 0 lost"
        )


def _rewrite_in_place(files, path, data, before=()):
    with files.open(path, "wb"):
        pass
    files.write(path, b"".join([*before, data]))


def _append_in_two(append):
    def in_two(journal, record):
        with journal._files.open(journal._path, "ab") as file:
            file.write(b"0")
        journal._unfinished_line = True
        append(journal, record)

    return in_two


@pytest.mark.parametrize(
    "flaw",
    [
        (documents, "write_bytes", _rewrite_in_place),
        (Journal, "append", _append_in_two(Journal.append)),
    ],
    ids=["no rename", "two writes"],
)
def test_the_cuts_catch_firmware_that_writes_carelessly(flaw, monkeypatch):
    monkeypatch.setattr(*flaw)
    recording = Recording(LittleFiles()).press("roll", "roll", "roll")
    with pytest.raises(AssertionError):
        recording.cut(sample=1000)
