"""The starter crews and missions, as one compressed file (docs/formats.md).

A heading and each pack's title come first, as checked lines, so that listing inflates nothing.
"""

from __future__ import annotations

from batrules.formats.lines import unseal
from batrules.formats.records import NewerFormat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Streams = dict[str, list[int]]  # by game: its stream's offset, length and CRC

PATH = "starters"  # in the box's data folder
FORMAT = 1
FIRST_TAG = 65  # the byte before each compressed line of the first pack; the next has 66


def read_opening(next_line: Callable[[], bytes]) -> tuple[Streams, list[bytes]]:
    """Each game's stream, and the lines of the titles. Raises DamagedLine or NewerFormat."""
    heading = unseal(next_line())
    if heading["format"] > FORMAT:
        raise NewerFormat("the starter packs are of format %d" % heading["format"])
    return heading["streams"], [next_line() for _ in range(heading["packs"])]
