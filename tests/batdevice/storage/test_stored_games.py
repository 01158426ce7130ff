import pytest

from batbox.sim.files import MemoryFiles
from batdevice.storage.stored_games import StoredGames
from batrules.formats.lines import seal
from tests.batdevice.player import Player


def test_games_are_listed_oldest_first_and_other_files_are_not():
    stored = StoredGames(MemoryFiles())
    stored.files.contents["games/notes.txt"] = b""
    for id in "zam":
        stored.add(id, b"")
    assert stored.ids() == ["z", "a", "m"]
    with pytest.raises(KeyError):
        stored.path("../settings")


@pytest.mark.parametrize("opening", [seal('{"format":99}'), b"noise\n", b""])
def test_a_game_that_cannot_be_read_is_left_as_it_is(opening):
    files = MemoryFiles()
    path = StoredGames(files).add("abc", opening)
    player = Player(files=files)
    assert "needs the laptop" in player.text
    player.press("roll roll next menu").choose("Earlier games")
    assert "Unreadable here" in player.text
    assert files.contents[path] == opening
