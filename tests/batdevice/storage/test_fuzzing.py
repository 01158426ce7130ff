"""The box's readers, given files that are spoilt at random or well summed and wrongly shaped."""

import json
import random

import pytest

from batbox.sim import script
from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.files import MemoryFiles
from batdevice.storage import crews, pack_reader
from batdevice.storage.journal import Journal
from batrules.formats.lines import DamagedLine
from batrules.formats.records import NewerFormat, Record
from batrules.game import Game, apply
from tests.batbox.compendium.table import model
from tests.batdevice.crews import pack, seated, store
from tests.batdevice.player import Player
from tests.link_rig import line

ROUNDS = [300, pytest.param(10_000, marks=pytest.mark.soak)]
ODD = [None, True, -1, 1 << 40, 0.5, "", "x", [], [[]], [1, 2, 3, 4], {}, {"n": 1}]


def spoilt(raw, rng):
    for _ in range(rng.randint(1, 3)):
        at, span = rng.randrange(len(raw) + 1), rng.choice([1, 2, 256, 4096])
        put = rng.choice([b"", b"\n", b"\xff" * span, bytes(span), rng.randbytes(span)])
        raw = raw[:at] + put + rng.choice([raw[at:], raw[at + span :], raw[at + span :], b""])
    return raw


def reshaped(text, rng):
    """The line with one field changed or gone, and a checksum that fits."""
    fields = json.loads(text[9:])
    name = rng.choice(list(fields))
    fields[name] = rng.choice(ODD)
    if rng.random() < 0.2:
        del fields[name]
    return line(rng.choice([fields] * 9 + [rng.choice(ODD)]))


@pytest.fixture(scope="module")
def played():
    player = Player().press(" ".join(script.GAME))
    return player.box.app.table.stored_games.path(player.game.header.id), player


@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_spoilt_journal_gives_each_line_that_is_whole_and_no_other(played, rounds):
    path, player = played
    whole, rng = player.box.files.contents[path], random.Random(1)
    header, *written = whole.split(b"\n")[:-1]
    for _ in range(rounds):
        files = MemoryFiles()
        raw = files.contents["game"] = spoilt(whole, rng)
        first, *rest = raw.removesuffix(b"\n").split(b"\n")
        if first != header:
            with pytest.raises(DamagedLine):
                Journal(files, "game")
            continue
        journal, expected = Journal(files, "game"), Game(player.game.header)
        kept = [Record.decode(text) for text in rest if text in written]
        for record in kept:
            apply(expected, record)
        assert (journal.game.state, journal.damaged) == (expected.state, len(rest) - len(kept))
        for record in rng.sample(kept, min(3, len(kept))):
            assert journal.find(record.number).changes == record.changes
        assert files.contents["game"] == raw


@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_journal_or_snapshot_of_the_wrong_shape_is_read_or_refused(played, rounds):
    (path, player), rng = played, random.Random(2)
    for _ in range(rounds):
        files = MemoryFiles()
        lines = player.box.files.contents[path].splitlines(keepends=True)
        snapshot, place = player.box.files.contents["snapshot"], rng.choice([None, 0, -1])
        if place is None:
            snapshot = reshaped(snapshot, rng)
        else:
            lines[place] = reshaped(lines[place], rng)
        files.contents = {"game": b"".join(lines), "snapshot": snapshot}
        try:
            game = Journal(files, "game").game
        except (DamagedLine, NewerFormat, pack_reader.MissingPack):
            assert place == 0
        else:
            assert game.get("A", "name") == "Batman"


@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_spoilt_pack_is_never_stored_or_opened(rounds):
    whole, rng = pack("Rats", model("Luck")), random.Random(3)
    title, rest = whole.split(b"\n", 1)
    for _ in range(rounds):
        files = MemoryFiles()
        id = store(files, whole)
        bad = spoilt(whole, rng) if rng.random() < 0.7 else reshaped(title, rng) + rest
        if bad == whole:
            continue
        with pytest.raises((DamagedLine, NewerFormat)):
            store(files, bad)
        files.contents[pack_reader.path_of(files, id)] = bad
        if bad[9:].split(b',"id":')[0] != title[9:].split(b',"id":')[0] or not bad.endswith(rest):
            with pytest.raises(pack_reader.MissingPack):
                pack_reader.open_pack(files, id)
        assert len(crews.listed(files)) <= 1


def test_the_box_starts_and_rolls_whichever_file_is_spoilt():
    player, rng = seated([model("Luck")], [model()]), random.Random(4)
    files = player.box.files
    whole = dict(files.contents)
    for _ in range(100):
        path = rng.choice(sorted(whole))
        files.contents = whole | {path: spoilt(whole[path], rng)}
        again = Player(2, player.rebooted().box.files).press("menu").choose("Roll dice")
        assert again.load(4).press("roll").faces == [4]
        assert again.box.files.contents[path].startswith(files.contents[path]) or path == "settings"


@pytest.mark.parametrize("every", [40, pytest.param(1, marks=pytest.mark.soak)])
def test_a_full_game_is_reported_and_played_on_whichever_record_is_damaged(every):
    box = SimulatedBox(entropy=seeded_entropy(script.FULL_SEED))
    box.press(*script.FULL_GAME)
    path, player = box.app.table.stored_games.path(box.app.table.game.header.id), Player()
    lines, played_on = box.files.contents[path].splitlines(keepends=True), []
    for lost in range(1, len(lines), every):
        for after in (0, 1, 5):
            raw = b"".join([*lines[:lost], b"?" + lines[lost], *lines[lost + 1 :][:after]])
            player.box.files.contents = box.files.contents | {path: raw}
            again = Player(2, player.rebooted(without=["snapshot"]).box.files)
            assert "damaged" in again.text.lower()
            again.press("next roll next next")
            assert again.box.files.contents[path].startswith(raw)
            played_on.append(again.box.files.contents[path] != raw)
    assert sum(played_on) > 0.7 * len(played_on)
