"""Reading files on the littlefs that MicroPython has, which is older than the laptop's."""

import inspect

import pytest

from batdevice.storage.journal import skip_to
from tests.board.emulated_pico import EmulatedPico

pytestmark = pytest.mark.board

# The second block has 4 bytes of pointer, so offset 8180 is in the last of it that a cache holds.
FROM_ONE_BLOCKS_END_TO_THE_NEXT = """
with open("file", "wb") as file:
    file.write(b"a" * 4096 + b"b" * 8000)
with open("file", "rb") as file:
    file.seek(4090)
    file.read(6)
    skip_to(file, 8180)
    print(file.read(4))
"""


def test_a_skip_from_the_end_of_a_block_reads_the_next_blocks_bytes():
    with EmulatedPico() as pico:
        pico.settle()
        code = inspect.getsource(skip_to) + FROM_ONE_BLOCKS_END_TO_THE_NEXT
        assert pico.mpremote("exec", code) == "b'bbbb'"
