"""Storing crew packs on the box, over a line and on a flash that both fail."""

import base64
import random

import pytest

from batbox.compendium.book import version_1_4
from batbox.crews.packing.crew_pack import compile_pack, open_pack
from batbox.crews.packing.profiles import Roster
from batbox.errors import Failed
from batbox.link import Refused
from batdevice.storage import crews, pack_reader
from batdevice.storage.settings import Settings
from tests.batbox.compendium.table import gun, model
from tests.batbox.link.test_faulty_link import FaultyWire
from tests.link_rig import BareBox, Wire, line


def pack(name, count=1):
    models = [model("Luck", alias=f"Thug {n}", weapons=[gun("Firearm")]) for n in range(count)]
    return compile_pack(Roster(name, tuple(models)), version_1_4())


def stored(box):
    return [box.files.contents[path] for path in pack_reader.paths(box.files)]


def test_the_box_keeps_eight_crews_of_twenty():
    box, sent = BareBox(), [pack(f"Crew {number}", 20) for number in range(8)]
    linked = Wire(box).connect()
    ids = [linked.store(data) for data in sent]
    assert stored(box) == sent[::-1]
    assert [title["id"] for title in crews.listed(box.files)] == ids[::-1]


def test_pairing_keeps_the_other_choices_and_needs_both_crews():
    box = BareBox()
    settings = box.table.settings = Settings(box.files)
    settings.change({"crews": ["Old", "Older", 1, 0, 1, 0, 90]})
    linked = Wire(box).connect()
    b, a = linked.store(pack("B")), linked.store(pack("A"))
    linked.pair(a, b)
    assert Settings(box.files)["crews"] == ["A", "B", 1, 0, 1, 0, 90]
    with pytest.raises(Refused, match="does not hold"):
        linked.pair(a, "0" * 12)


def test_a_damaged_pack_never_replaces_a_whole_one():
    box, data = BareBox(), pack("A")
    linked = Wire(box).connect()
    linked.store(data)
    for damaged in (data[:-9] + b"x" + data[-8:], data[:-500]):
        with pytest.raises(Refused, match="damaged"):
            linked.store(damaged)
    assert list(box.files.contents.values()) == [data]


def test_a_nearly_full_box_keeps_its_room_for_the_game():
    box = BareBox()
    box.files.capacity = 32768
    with pytest.raises(Refused, match="nearly full"):
        Wire(box).connect().store(pack("A"))
    assert stored(box) == []


def test_a_transfer_that_was_cut_off_shows_nothing_and_goes_on_later():
    box, data = BareBox(), pack("A")
    with pytest.raises(Failed, match="Lost the connection"):
        Wire(box, unplug_after=len(data)).connect().store(data)
    assert crews.listed(box.files) == []
    wire = Wire(box)
    assert wire.connect().store(data) == open_pack(data).title["id"]
    assert stored(box) == [data]
    assert wire.carried < 1.5 * len(data)


@pytest.mark.parametrize(
    "fields",
    [{"data": "a"}, {"data": 5}, {"size": 1 << 20}, {"start": 9}, {"pack": ""}, {"data": "\xe9"}],
)
def test_a_malformed_piece_is_refused(fields):
    piece = {"pack": "a", "size": 9, "start": 0, "data": base64.b64encode(b"abc").decode()}
    assert b'"held":3' in BareBox().hear(line({"id": 1, "ask": "put", **piece}))
    assert b"bad-request" in BareBox().hear(line({"id": 1, "ask": "put", **piece | fields}))


@pytest.mark.parametrize("seed", range(20))
def test_a_faulty_line_stores_the_exact_pack_or_nothing(seed, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(seed).randrange)
    box, data, rng = BareBox(), pack("A"), random.Random(seed)
    for rate in (0.1, 0.03, 0):
        try:
            FaultyWire(box, rng, rate).connect().store(data)
            break
        except Failed:
            assert stored(box) in ([], [data])
    assert stored(box) == [data]
