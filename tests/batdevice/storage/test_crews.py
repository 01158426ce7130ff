from dataclasses import replace

import pytest

from batbox.archive.journal import read_journal
from batbox.crews.packing.profiles import Roster
from batbox.sim.box import SimulatedBox
from batbox.sim.files import MemoryFiles
from batdevice.storage import crews, pack_reader
from tests.batbox.compendium.table import model
from tests.batbox.flash.littlefs_pico import LittlefsPico, release
from tests.batdevice.crews import pack, seated, store
from tests.power.flash import LittleFiles


def names(files):
    return [title["full_name"] for title in crews.listed(files)]


def stored_ids(files):
    return [pack_reader.id_of(path) for path in pack_reader.paths(files)]


def test_a_new_box_has_the_four_starter_crews_and_room_for_eight_more():
    files = SimulatedBox().files
    starters, own = names(files), [f"Crew {number}" for number in range(8)]
    assert len(starters) == 4
    for name in own:
        store(files, pack(name, model()))
    assert names(files) == own[::-1] + starters


def test_the_oldest_crew_makes_way_and_storing_one_again_keeps_one_copy():
    files = MemoryFiles()
    for number in (*range(crews.LISTED), 0, crews.LISTED):
        store(files, pack(f"Crew {number}", model()))
    assert "Crew 0" in names(files)
    assert "Crew 1" not in names(files)
    assert len(stored_ids(files)) == crews.LISTED


def test_flashing_again_never_displaces_the_players_own_version_of_a_crew():
    box = SimulatedBox(files=MemoryFiles())
    own = store(box.files, pack("Rats", model(attack=5)))
    box.give_starters({"1.pack": pack("Rats", model())})
    assert [title["id"] for title in crews.listed(box.files)] == [own]


def test_a_pack_that_is_not_whole_is_refused():
    files, whole = MemoryFiles(), pack("Rats", model())
    for spoilt in (b"", whole[:-1], whole[: whole.rindex(b"\n", 0, -1) + 1], whole + b"x"):
        with pytest.raises(ValueError, match=r"whole|checksum"):
            store(files, spoilt)
    assert names(files) == []


def test_a_game_keeps_its_crew_when_a_newer_one_takes_its_name():
    player = seated([model(alias="Old")], [model()])
    files, (ours, _) = player.box.files, player.game.header.packs
    unused = store(files, pack("Ours", model(alias="Newer")))
    newest = store(files, pack("Ours", model(alias="Newest")))
    assert crews.listed(files)[0]["id"] == newest
    assert ours in stored_ids(files)
    assert unused not in stored_ids(files)
    assert "Inj 0/6" in player.rebooted().press("ok").choose("Card").text


def test_a_crew_can_be_stored_again_while_it_is_in_play():
    player = seated([model("Luck")], [model()])
    store(player.box.files, pack("Ours", model("Luck")))
    assert "Luck" in player.press("ok").choose("Card").press("ok").text


def test_a_missing_crew_is_reported_and_the_game_waits_for_it():
    player = seated([model()], [model()])
    lost = pack_reader.path_of(player.box.files, player.game.header.packs[1])
    again = player.rebooted(without=[lost])
    assert "Load them again" in again.text
    store(again.box.files, player.box.files.contents[lost])
    again.press("menu").choose("Earlier games").choose("Ours v Theirs")
    assert again.position() == player.position()


def test_the_laptop_reads_the_profiles_that_the_box_never_holds():
    ours = [model("Luck", alias=f"Thug {number}") for number in range(12)]
    player = seated(ours, [model(alias="Rival")])
    id = player.game.header.id
    journal = read_journal(
        id, player.box.files.contents[player.box.app.table.stored_games.path(id)]
    )
    assert journal.problems == []
    a, b = map(Roster.from_json, journal.header.profiles)
    assert (a.models, b.models[0].alias) == (tuple(ours), "Rival")
    assert journal.header.packs == player.game.header.packs
    assert player.game.header.profiles == []


def test_damage_among_the_profiles_is_noticed():
    player = seated([model(alias=f"Thug {number}") for number in range(12)], [model(alias="Rival")])
    contents, path = player.box.files.contents, f"games/000001-{player.game.header.id}.log"
    contents[path] = contents[path].replace(b"Rival", b"Rivel", 1)
    assert "needs the laptop" in player.rebooted().text


def test_the_box_lists_what_an_update_leaves_it():
    pico = LittlefsPico()
    pico.install(replace(release(b"code"), crews={"1.pack": pack("Rats", model())}))
    assert names(LittleFiles(pico.flash.buffer)) == ["Rats"]
