"""The firmware's units as two files, in the format that `batdevice.bundle` describes and reads."""

import json
from binascii import crc32

from batbox.errors import Failed
from batbox.flash.building.in_place import Blocks
from batbox.flash.building.linker import Unit
from batbox.flash.building.mpy import Mpy

_SMALL_INT = 0x3FFFFFFF


def bundle(units: list[Unit], compiled: list[Mpy]) -> dict[str, bytes]:
    body, blocks, where = b"", Blocks(), {}
    for unit, code in zip(units, compiled, strict=True):
        table = blocks.take(code)
        where[unit.name] = [unit.name, len(body), len(table)]
        body += table + code.encode()
    entries: dict[int, int] = {}
    for unit in units:
        places = [where[name] for name in [*unit.needs, unit.name]]
        for module, mark in unit.modules.items():
            key = crc32(module.encode()) & _SMALL_INT
            if key in entries:
                raise Failed(f"{module} has the checksum of another module.", "Rename it.")
            entries[key] = len(body)
            body += _line([mark, places])
    index = _line([list(entries), list(entries.values())])
    return {"code.bin": index + body, "bytecode.bin": blocks.encode()}


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
