"""The firmware's units as one file, in the format that `batdevice.bundle` describes and reads."""

import json
from binascii import crc32

from batbox.errors import Failed
from batbox.flash.linker import Unit

_SMALL_INT = 0x3FFFFFFF


def bundle(units: list[Unit], compiled: list[bytes]) -> bytes:
    body, starts = b"", {}
    for unit, code in zip(units, compiled, strict=True):
        starts[unit.name] = len(body)
        body += code
    entries: dict[int, int] = {}
    for unit in units:
        places = [[name, starts[name]] for name in [*unit.needs, unit.name]]
        for module, mark in unit.modules.items():
            key = crc32(module.encode()) & _SMALL_INT
            if key in entries:
                raise Failed(f"{module} has the checksum of another module.", "Rename it.")
            entries[key] = len(body)
            body += _line([mark, places])
    return _line([list(entries), list(entries.values())]) + body


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
