import json
import zlib

import pytest

from batrules.formats import lines
from batrules.formats.lines import DamagedLine, compact, seal, unseal


def test_a_line_is_its_crc32_a_space_and_the_text():
    assert seal("123456789") == b"cbf43926 123456789\n"  # CRC-32's published check value


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n"])
def test_any_line_ending_reads_the_same(ending):
    value = {"name": 'Ra\u2019s "al"\nGhul', "list": [1, -2]}
    line = seal(compact(value))
    assert line.count(b"\n") == 1
    assert unseal(line[:-1] + ending) == value


def test_fields_keep_the_order_given():
    pieces = lines.sealed_pieces([("z", 1), ("a", [2, "x"])])
    assert b"".join(pieces) == seal('{"z":1,"a":[2,"x"]}')


def test_every_flipped_bit_and_every_cut_is_noticed():
    line = seal('{"n":12}')[:-1]
    flipped = [
        line[:at] + bytes([line[at] ^ 1 << bit]) + line[at + 1 :]
        for at in range(len(line))
        for bit in range(8)
    ]
    for damaged in flipped + [line[:end] for end in range(len(line))]:
        with pytest.raises(DamagedLine):
            unseal(damaged)


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000], ids=len)
def test_a_good_checksum_does_not_excuse_bad_json(body):
    with pytest.raises(DamagedLine, match="not JSON"):
        unseal(b"%08x %s\n" % (zlib.crc32(body), body))


def test_a_line_made_in_pieces_is_the_line_made_whole():
    fields = [
        ("n", 1),
        ("none", []),
        ("rows", [[n, "a"] for n in range(17)]),
        ("state", {f"A{n}": {"vp": 2} for n in range(40)}),
    ]
    pieces = lines.sealed_pieces(fields)
    assert b"".join(pieces) == lines.seal(json.dumps(dict(fields), separators=(",", ":")))
    assert max(map(len, pieces)) < 130
