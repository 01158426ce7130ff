"""The starter crews and missions, which stay compressed until a game opens one."""

import random
import shutil
from pathlib import Path

import pytest

from batbox.crews.packing.shelf import shelf
from batbox.crews.packing.starter_file import starter_file
from batbox.games import bundled_packs
from batbox.sim.box import SimulatedBox
from batbox.sim.files import FolderFiles, MemoryFiles
from batdevice.storage import crews, pack_reader, room
from batdevice.storage.confirmations import Confirmations
from batdevice.storage.stored_games import StoredGames, journal_size
from batrules.formats.packs import read_title
from tests.batbox.backup.test_backup import linked
from tests.batbox.compendium.table import model
from tests.batdevice.crews import pack
from tests.batdevice.player import Player
from tests.power.flash import BLOCK, LittleFiles

FIXTURES = Path(__file__).parents[2] / "fixtures"
EVERYTHING = 1 << 30
NEW_GAME = "next right next"


def id_of(data):
    return read_title(data.partition(b"\n")[0])["id"]


def unpacked(files):
    return {pack_reader.id_of(path) for path in pack_reader.paths(files)}


def new_box(files=None):
    player = Player(files=files or MemoryFiles())
    player.box.give_starters(bundled_packs())
    return player


def test_each_comes_out_as_it_went_in_and_together_they_take_a_fifth_of_the_flash():
    files, packs = new_box().box.files, list(bundled_packs().values())
    titles = crews.listed(files) + crews.listed(files, "chronicles")
    assert ([title["id"] for title in titles], unpacked(files)) == (list(map(id_of, packs)), set())
    for data in packs:
        pack_reader.open_pack(files, id_of(data))
        assert files.contents[pack_reader.path_of(files, id_of(data))] == data
    assert files.size("starters") < sum(map(len, packs)) / 5


def test_a_game_unpacks_its_own_two_and_keeps_them_through_an_update():
    player = new_box().press(NEW_GAME)
    files, played = player.box.files, set(player.game.header.packs)
    assert unpacked(files) == played
    player.box.give_starters({"1.pack": pack("Rats", model())})
    room.make(StoredGames(files), "", EVERYTHING)
    assert unpacked(files) == played
    assert player.rebooted().position() == player.position()


def test_the_unpacked_go_with_their_last_game_and_can_still_be_played():
    player = new_box().press(NEW_GAME)
    files, id = player.box.files, player.game.header.id
    stored = StoredGames(files)
    Confirmations(stored).record(id, journal_size(files, stored.path(id)))
    room.make(stored, "", EVERYTHING)
    assert (stored.ids(), unpacked(files)) == ([], set())
    assert player.rebooted().press("next next").game.header.packs == player.game.header.packs


def test_a_damaged_copy_is_unpacked_again():
    player = new_box().press(NEW_GAME)
    contents = player.box.files.contents
    path = pack_reader.path_of(player.box.files, player.game.header.packs[0])
    contents[path] = contents[path][:-9] + b"?" * 9
    assert player.rebooted().position() == player.position()


def test_a_damaged_file_loses_only_packs_and_never_gives_a_wrong_one():
    chance, packs = random.Random(1), {id_of(data): data for data in bundled_packs().values()}
    whole = starter_file(packs.values())
    for place in [0, 40, 200, 3000, *chance.sample(range(len(whole)), 12)]:
        files, opened = MemoryFiles(), 0
        files.contents["starters"] = whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :]
        for title in crews.listed(files) + crews.listed(files, "chronicles"):
            try:
                pack_reader.open_pack(files, title["id"])
            except pack_reader.MissingPack:
                continue
            assert files.contents[pack_reader.path_of(files, title["id"])] == packs[title["id"]]
            opened += 1
        assert len(unpacked(files)) == opened < len(packs)


@pytest.mark.parametrize("blocks", [3, 16])
def test_a_flash_with_no_room_to_unpack_says_so_and_still_rolls(blocks):
    player = new_box(LittleFiles())
    player.box.files.fill(leaving=blocks * BLOCK)
    assert "flash full" in player.press(NEW_GAME).text
    assert "unpacking" not in player.box.files.names("")
    assert player.press("roll roll").faces


def test_they_displace_those_of_release_0_2_0_but_for_its_games(tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1/flash", tmp_path / "flash")
    before = Player(files=FolderFiles(folder))
    box = SimulatedBox(folder)
    room.make(StoredGames(box.files), before.game.header.id, EVERYTHING)
    todays = [id_of(data) for data in bundled_packs().values()][:4]
    assert [title["id"] for title in crews.listed(box.files)] == todays
    assert [crew.id for crew in shelf(linked(box))] == todays
    assert Player(files=box.files).position() == before.position()


def test_the_file_of_format_1_opens(tmp_path):
    files = FolderFiles(shutil.copytree(FIXTURES / "starters-1", tmp_path / "flash"))
    titles = crews.listed(files) + crews.listed(files, "chronicles")
    assert len(titles) == 11
    assert all(pack_reader.open_pack(files, title["id"]).names for title in titles)
