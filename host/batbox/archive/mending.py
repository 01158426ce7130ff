"""Telling a damaged copy of a journal from one in which the game went another way."""

from contextlib import suppress

from batbox.archive.journal import read_journal
from batrules.formats.lines import DamagedLine, unseal


def mended(held: bytes, fresh: bytes) -> bytes | None:
    """`held` with the box's bytes in place of its own, or None if that would lose a sound line.

    The box may hold less, as after an older backup is restored. The rest of `held` then stays.
    """
    last_line = fresh[fresh.rfind(b"\n", 0, -1) + 1 :]
    rest = held.partition(last_line)[2] if _sound_lines(last_line) else b""
    whole = fresh + rest
    salvaged = _read_lines(held) <= _read_lines(whole)
    return whole if salvaged and _sound_lines(held) <= _sound_lines(whole) else None


def _read_lines(raw: bytes) -> set[bytes]:
    """The lines that a reader can salvage. How a line ends is no part of it."""
    return {line.rstrip(b"\r\n") for line in read_journal("", raw).lines}


def _sound_lines(raw: bytes) -> set[bytes]:
    """The lines whose checksums hold, whether or not this release understands them."""
    sound = set()
    for line in raw.split(b"\n"):
        with suppress(DamagedLine):
            unseal(line)
            sound.add(line.rstrip(b"\r"))
    return sound
