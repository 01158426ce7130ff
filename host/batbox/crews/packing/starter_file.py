"""Compressing the starter crews and missions into the one file that a box keeps them in."""

import zlib
from collections.abc import Iterable

from batrules.formats.lines import checksum, compact, seal
from batrules.formats.packs import read_title
from batrules.formats.starters import FIRST_TAG, FORMAT

_WINDOW_BITS = 13  # as for a cold journal: the box has no larger block to spare


def starter_file(packs: Iterable[bytes]) -> bytes:
    """The box lists the packs in this order."""
    titles: list[bytes] = []
    by_game: dict[str, list[list[bytes]]] = {}
    for tag, pack in enumerate(packs, FIRST_TAG):
        title, *lines = pack.splitlines(keepends=True)
        titles.append(title)
        tagged = [bytes([tag]) + line[len(checksum(0)) :] for line in lines]
        by_game.setdefault(read_title(title)["game"], []).append(tagged)
    streams, body = {}, b""
    for game, group in by_game.items():
        stream = zlib.compress(b"".join(_side_by_side(group)), 9, -_WINDOW_BITS)
        streams[game] = len(body), len(stream), zlib.crc32(stream)
        body += stream
    heading = seal(compact({"format": FORMAT, "packs": len(titles), "streams": streams}))
    return heading + b"".join(titles) + body


def _side_by_side(packs: list[list[bytes]]) -> list[bytes]:
    """A game's packs end much alike, so lines that are as far from the end share a window."""
    placed = [(place - len(lines), line) for lines in packs for place, line in enumerate(lines)]
    return [line for _, line in sorted(placed)]
