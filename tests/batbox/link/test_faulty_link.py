import random

import pytest

from batbox.archive import Archive
from batbox.archive.sync import sync
from batbox.link import LinkLost
from batdevice.storage import confirmed
from tests.link_rig import BareBox, Wire, long_journal

NOISE = [b"MicroPython v1.25.0 on 2025-04-15\r\n", b"AT+GCAP\r", b"\x00\xff" * 600, b"\n\n\x03"]


@pytest.fixture(autouse=True)
def _seeded_request_ids(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


class FaultyWire(Wire):
    def __init__(self, box, rng, rate):
        super().__init__(box)
        self._rng, self._rate, self._held = rng, rate, {True: b"", False: b""}

    def carry(self, data):
        rng, to_box = self._rng, b'"ask"' in data
        late, self._held[to_box] = self._held[to_box], b""
        if data and rng.random() < self._rate:
            at = rng.randrange(len(data))
            match rng.choice(
                ["drop", "double", "corrupt", "noise", "repeat", "late", "reset", "out"]
            ):
                case "drop":
                    data = data[:at] + data[at + rng.choice([1, 64]) :]
                case "double":
                    data = data[: at + 1] + data[at:]
                case "corrupt":
                    data = data[:at] + bytes([data[at] ^ rng.randrange(1, 256)]) + data[at + 1 :]
                case "noise":
                    data = data[:at] + rng.choice(NOISE) + data[at:]
                case "repeat":
                    data *= 2
                case "late":
                    data, self._held[to_box] = data[:at], data[at:]
                case "reset":
                    self.box.reset()
                    data = data[:at]
                case "out" if rng.random() < 0.3:
                    raise OSError("unplugged")
        return late + data


def sync_through_faults(seed, path):
    """Returns how many tries ended in an error."""
    rng = random.Random(seed)
    journals = {id: long_journal(id, rng.randrange(150), seed) for id in ("aa", "bb")}
    box = BareBox(**journals)
    rate = rng.choice([0.05, 0.15, 0.3])
    with Archive(path) as archive:
        for errors in range(50):
            try:
                report = sync(FaultyWire(box, rng, rate).connect(), archive)
            except LinkLost:
                held = {entry.id: archive.raw(entry.id) for entry in archive.entries()}
                assert all(journals[id].startswith(raw) for id, raw in held.items())
                sizes = confirmed.sizes(box.table.stored_games)
                assert all(size <= len(held[id]) for id, size in sizes.items())
            else:
                assert (report.warnings, report.failures) == ([], [])
                assert {entry.id: archive.raw(entry.id) for entry in archive.entries()} == journals
                return errors
    pytest.fail(f"seed {seed} never finished")


def test_a_faulty_link_gives_the_exact_journal(tmp_path):
    errors = [sync_through_faults(seed, tmp_path / f"{seed}.sqlite") for seed in range(40)]
    assert min(errors) == 0 < max(errors)


@pytest.mark.soak
def test_a_thousand_faulty_syncs(tmp_path, capsys):
    errors = [sync_through_faults(seed, tmp_path / f"{seed}.sqlite") for seed in range(1000)]
    assert min(errors) == 0 < max(errors)
    with capsys.disabled():
        print(f"\n1,000 faulty syncs exact: {errors.count(0)} at once, the rest when run again")
