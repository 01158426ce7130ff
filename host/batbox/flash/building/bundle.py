"""The firmware's units as two files, in the format that `batdevice.bundle` describes and reads."""

import json
import struct
import zlib
from binascii import crc32
from collections.abc import Iterable, Mapping

from batbox.errors import Failed
from batbox.flash.building.in_place import Blocks
from batbox.flash.building.linker import Unit
from batbox.flash.building.mpy import Mpy

_SMALL_INT = 0x3FFFFFFF
_WINDOW_BITS = 10  # the box takes a block of this size from its heap for each unit that it loads


def key(name: str, table: str = "") -> int:
    """Of a module's name, or of an id in one of the tables of `batrules.ids`."""
    return crc32((table + name).encode()) & _SMALL_INT


def bundle(
    units: list[Unit], compiled: list[Mpy], keys: Mapping[str, Iterable[int]]
) -> dict[str, bytes]:
    """`keys` are those of the stored ids of each module's functions."""
    body, blocks, where = b"", Blocks(), {}
    for unit, code in zip(units, compiled, strict=True):
        tables = blocks.take(code)
        where[unit.name] = len(body)
        whole = _line([unit.name, *map(len, tables)]) + b"".join(tables) + code.encode()
        body += zlib.compress(whole, 9, -_WINDOW_BITS)
    entries: dict[int, int] = {}
    written: dict[bytes, int] = {}  # the modules of a unit mostly share an entry
    for unit in units:
        places = [where[name] for name in [*unit.needs, unit.name]]
        for module, mark in unit.modules.items():
            entry = _line([mark, places])
            if entry not in written:
                written[entry] = len(body)
                body += entry
            for each in [key(module), *keys.get(module, ())]:
                if each in entries:
                    raise Failed(f"{module}, or an id in it, has another's checksum.", "Rename it.")
                entries[each] = written[entry]
    return {"code.bin": _index(entries) + body, "bytecode.bin": blocks.encode()}


def _index(entries: dict[int, int]) -> bytes:
    """A third of its rows stay free, so that a search is short."""
    rows = [bytes(8)] * (len(entries) * 3 // 2 + 1)
    for each, offset in entries.items():
        row = each % len(rows)
        while any(rows[row]):
            row = (row + 1) % len(rows)
        rows[row] = struct.pack("<II", each, offset)
    return struct.pack("<I", len(rows)) + b"".join(rows)


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
