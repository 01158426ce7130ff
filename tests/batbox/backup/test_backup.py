import hashlib
import json
import random
import zipfile
from base64 import b64encode

import pytest
from click.testing import CliRunner

from batbox.backup import file
from batbox.backup.restoring import restore
from batbox.backup.taking import save, take
from batbox.cli import main
from batbox.errors import Failed, Unusable
from batbox.link import Refused
from batbox.sim.box import SimulatedBox
from batbox.sim.files import MemoryFiles
from batdevice.storage import confirmed, crews, pack_reader
from tests.batbox.compendium.table import model
from tests.batbox.link.test_faulty_link import FaultyWire
from tests.batdevice.crews import pack, seated, store
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD, Player
from tests.link_rig import Wire, line, listening, long_journal
from tests.power.cuts import hear, position


class Plugged:
    def __init__(self, box):
        self.hear = lambda data: hear(box, data)
        self.reset = box.power_cycle


def linked(box):
    return Wire(Plugged(box)).connect()


def blank():
    return SimulatedBox(files=MemoryFiles(), identity="b0")


def listed(box):
    return [title["id"] for title in crews.listed(box.files)]


def holdings(box):
    others = [data for path, data in box.files.contents.items() if path != "settings"]
    return sorted(others), json.loads(box.files.contents["settings"][9:])


def batbox(box, *arguments):
    with listening(Plugged(box).hear) as url:
        return CliRunner().invoke(main, [*map(str, arguments), "--port", url])


@pytest.fixture
def source():
    """In a game with a crew that has since been replaced, and with an older game on the stored."""
    player = seated([model("Luck")], [model()])
    player.box.files.contents["games/000000-aa.log"] = long_journal("aa", 40) + b"torn"
    store(player.box.files, pack("Ours", model(attack=5)))
    player.box.app.table.settings.change({"brightness": 5, "screen": "sh1106"})
    return player.box


def test_a_wiped_box_gets_everything_back_and_is_in_its_game_again(source, tmp_path):
    before, wiped, path = dict(source.files.contents), blank(), tmp_path / "box.zip"
    assert "2 games, 3 packs and the settings" in batbox(source, "backup", path).output
    assert source.files.contents == before
    assert "Restored 2 games and 3 packs" in batbox(wiped, "restore", path).output
    source.power_cycle()
    assert (position(wiped), wiped.app.rows) == (position(source), source.app.rows)
    assert holdings(wiped) == holdings(source)
    assert (listed(wiped), wiped.app.table.stored_games.ids()[0]) == (listed(source), "aa")

    restored = dict(wiped.files.contents)
    again = json.loads(batbox(wiped, "restore", path, "--json").stdout)
    assert (set(again["games"].values()), again["packs"]) == ({"unchanged"}, 0)
    assert wiped.files.contents == restored


def test_a_game_is_lengthened_and_never_shortened_or_replaced():
    player = Player().load(*OPENING_FACES).press(TO_THE_BOARD)
    early, behind, astray = take(linked(player.box)), player.rebooted(), player.rebooted()
    late, id = take(linked(player.press("a ok").box)), player.game.header.id
    astray.press("b ok")
    behind.press("menu")
    for each, backup, outcome, score in (
        (player, early, "unchanged", (1, 0)),
        (behind, late, "extended", (1, 0)),
        (astray, late, "differs", (0, 1)),
    ):
        assert restore(linked(each.box), backup).games == {id: outcome}
        assert (each.get("A", "vp"), each.get("B", "vp")) == score
        assert position(each.press("next").rebooted().box) == position(each.box)
    assert behind.get("A1", "done")


@pytest.mark.parametrize("change", [lambda raw: raw[:-1], lambda raw: b"x" + raw[1:] + b"more"])
def test_the_box_itself_refuses_a_journal_that_would_lose_steps(source, change):
    before = dict(source.files.contents)
    with pytest.raises(Refused, match="holds steps"):
        linked(source).restore(change(before["games/000000-aa.log"]), "game", "aa")
    assert source.files.contents == before


@pytest.mark.parametrize("id", ["../../main.py", "/main", "a/b", "..", "a\0", "", "a" * 33])
def test_no_id_names_a_place_outside_the_boxs_data(source, id):
    before, laptop = dict(source.files.contents), linked(source)
    for request in (
        lambda: laptop.restore(b"x", "game", id),
        lambda: laptop.restore(b"x", id),
        lambda: laptop.read(id, 0, 9, "pack"),
    ):
        with pytest.raises(Refused):
            request()
    assert laptop.read(id, 0, 999, "settings") == before["settings"]
    assert {k: v for k, v in source.files.contents.items() if k != "arriving"} == before


def test_a_file_that_arrives_changed_is_not_kept():
    box, id = blank(), hashlib.sha256(b"meant").hexdigest()[:12]
    piece = {"size": 5, "start": 0, "data": b64encode(b"other").decode()}
    hear(box, line({"id": 1, "ask": "put", "file": id, **piece}))
    said = hear(box, line({"id": 2, "ask": "restore", "file": id, "as": "game", "game": "aa"}))
    assert (b"no-such-file" in said, box.files.contents) == (True, {})


def test_another_box_keeps_its_game_its_crews_and_its_hardware(source):
    other = SimulatedBox(identity="b1")
    other.press(*TO_THE_BOARD.split())
    own, playing = store(other.files, pack("Ours", model(attack=1))), position(other)
    restore(linked(other), take(linked(source)))
    other.power_cycle()
    settings = other.app.table.settings
    assert (position(other), settings["brightness"], settings["screen"]) == (playing, 5, "ssd1306")
    assert listed(other)[0] == own
    other.app.table.resume(source.app.table.game.header.id)
    assert position(other) == position(source)


def test_repeating_never_lets_an_old_crew_displace_its_successor():
    old, new, box = pack("Rats", model()), pack("Rats", model(attack=5)), blank()
    ids = [store(MemoryFiles(), data) for data in (old, new)]
    backup = file.Backup("b0", "0", 0, packs=dict(zip(ids, (old, new), strict=True)))
    for _ in range(2):
        restore(linked(box), backup)
        assert listed(box) == ids[1:]


def test_only_the_starter_packs_that_a_game_names_are_sent():
    source, wiped = SimulatedBox(), blank()
    source.press("next", "right", "next")
    for mission in crews.listed(source.files, "chronicles")[:2]:  # as if they had been looked at
        pack_reader.open_pack(source.files, mission["id"])
    backup = take(linked(source))
    assert len(backup.starters) == len(backup.packs) == 4
    assert restore(linked(wiped), backup).packs == 2
    assert position(wiped) == position(source)


def test_a_restored_game_counts_as_unsynced():
    box, raw = blank(), long_journal("aa", 3)
    box.files.contents["confirmed"] = line({"format": 1, "games": {"aa": len(raw)}})
    linked(box).restore(raw, "game", "aa")
    assert confirmed.sizes(box.app.table.stored_games) == {}


def test_what_does_not_fit_or_is_damaged_is_named_and_the_rest_restored(tmp_path):
    games = {"aa": long_journal("aa", 900), "bb": long_journal("bb", 3), "cc": b""}
    backup = file.Backup("b0", "0", 0, games, {"dd": pack("A", model())[:-9]}, set(), b"noise")
    file.write(tmp_path / "box.zip", backup)
    box = SimulatedBox(files=MemoryFiles(80 * 1024))
    done = batbox(box, "restore", tmp_path / "box.zip")
    assert (done.exit_code, box.app.table.stored_games.ids()) == (1, ["bb", "cc"])
    for text in ("Game aa was not", "nearly full", "Pack dd was not", "settings are damaged"):
        assert text in done.stderr


@pytest.mark.parametrize("seed", range(10))
def test_both_ways_survive_a_faulty_line(source, seed, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(seed).randrange)
    rng, wiped = random.Random(seed), blank()

    def persisting(box, job):
        for rate in (0.1, 0.03, 0.01):
            try:
                return job(FaultyWire(Plugged(box), rng, rate).connect())
            except Failed:
                continue
        return job(linked(box))

    backup = persisting(source, take)
    for _ in range(2):
        persisting(wiped, lambda laptop: restore(laptop, backup))
    assert holdings(wiped) == holdings(source)


def test_a_backup_replaces_only_one_that_it_contains(source, tmp_path):
    path = tmp_path / "box.zip"
    early = take(linked(source))
    source.press("a", "ok")
    late = take(linked(source))
    for backup in (early, late, late):
        save(path, backup)
    for backup in (early, take(linked(blank()))):
        with pytest.raises(Failed, match="left as it is"):
            save(path, backup)
    assert (file.read(path), list(tmp_path.iterdir())) == (late, [path])


def test_a_backup_of_a_crew_is_not_replaced_by_one_that_lacks_it(tmp_path):
    def with_crew(name, attack):
        box = blank()
        store(box.files, pack(name, model(attack=attack)))
        return take(linked(box))

    for attack in (3, 4):
        save(tmp_path / "box.zip", with_crew("Ours", attack))
    with pytest.raises(Failed, match="holds Ours, which the box lacks"):
        save(tmp_path / "box.zip", with_crew("Theirs", 3))


def test_a_backup_never_replaces_some_other_file(source, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert batbox(source, "backup", tmp_path / "notes").exit_code == 2
    assert (tmp_path / "notes").read_text() == "mine"
    assert "Cannot write" in batbox(source, "backup", tmp_path / "no" / "box.zip").stderr


def test_a_spoilt_file_is_refused_or_reads_the_same(source, tmp_path):
    path, backup, rng = tmp_path / "box.zip", take(linked(source)), random.Random(1)
    file.write(path, backup)
    whole, refused = path.read_bytes(), 0
    for _ in range(600):
        at = rng.choice([rng.randrange(len(whole)), len(whole) - rng.randrange(1, 450)])
        path.write_bytes(whole[:at] + rng.randbytes(1) + whole[at + rng.choice([1, 1, 9999]) :])
        try:
            assert file.read(path) == backup
        except Unusable:
            refused += 1
    assert refused > 300


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"batbox-backup.json": '{"format":2}'}, "Update batbox"),
        ({"batbox-backup.json": '{"format":1}'}, "missing required field"),
        ({"holiday.jpg": ""}, "not a backup"),
        ({"settings": bytes(17 << 20)}, "more than any box"),
    ],
    ids=["newer", "fields", "other", "huge"],
)
def test_other_files_are_refused_before_the_box_is_asked(members, message, tmp_path):
    with zipfile.ZipFile(tmp_path / "box.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in members.items():
            zipped.writestr(name, data)
    done = batbox(blank(), "restore", tmp_path / "box.zip")
    assert (done.exit_code, message in done.stderr) == (2, True)


def test_a_restore_names_the_crews_that_it_pushes_off_the_list_or_finds_no_place_for(tmp_path):
    def backup_of(*names):
        box, path = blank(), tmp_path / f"{len(names)}.zip"
        for name in names:
            store(box.files, pack(name, model()))
        batbox(box, "backup", path)
        return path

    box = blank()
    for number in range(10):
        store(box.files, pack(f"Mine {number}", model()))
    assert "lists" not in batbox(box, "restore", backup_of("Летучие мыши")).output
    three = backup_of("Łotry", "Cats", "Rats")
    said = batbox(box, "restore", three).stderr
    assert "Летучие мыши has left the box, which lists 12 crews." in said
    assert "Łotry is not listed, as the box has 12 newer crews." in said
    assert len(said.splitlines()) == 2
    names = [title["name"] for title in crews.listed(box.files)]
    assert names[10:] == ["Rats", "Cats"]
