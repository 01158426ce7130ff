import json

import pytest

from batbox.games import bundled_packs
from batdevice.storage import pack_index
from tests.batbox.compendium.table import model
from tests.batdevice.crews import seated


@pytest.mark.parametrize("size", [1, 7, 100, 512])
def test_an_index_read_in_pieces_is_the_same_as_read_whole(size):
    for pack in bundled_packs().values():
        line = pack.split(b"\n")[1]
        pieces = [line[at : at + size] for at in range(0, len(line), size)]
        assert pack_index.read(pieces) == json.loads(line[9:])


def test_a_name_that_looks_like_a_boundary_still_plays():
    assert seated([model(alias='A":[b')], [model()]).get("A1", "name").startswith("A")
