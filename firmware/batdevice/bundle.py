"""Loading an update slot's modules from its `code.bin`. This is installed beside that file.

littlefs would give each module a 4 KB block, and search for each on flash. The laptop has linked
the modules into units, each a `.mpy`. An import inside an import takes so much stack that a chain
of them overflows it, so a module's entry lists all the units that it needs, deepest first.

The file starts with an index, which stays on flash: the number of its rows, then the rows, each a
key and the offset of an entry. A key is the CRC32 of a module's name or of a stored id, cut to 30
bits. It is in the row of its remainder, or in the next free one. The units follow, each a raw
DEFLATE stream of a JSON line of [name, size, size], two tables of those sizes for `in_place`, and
the `.mpy`. The entries come last, each a JSON line of [mark, [offset of a unit, ...]]. Offsets
count from the end of the index.
"""

from __future__ import annotations

import json
import struct
import sys
from binascii import crc32

import vfs
from deflate import RAW, DeflateIO

from batdevice.in_place import InPlace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Every unit is imported under one name, since MicroPython never forgets a name or a path.
_NAME, _PATH = "u", "/u.mpy"
_KEY_BITS = 0x3FFFFFFF  # a small integer, which takes no heap
_WINDOW_BITS = 10
_A_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class _Module:
    """A module's share of its unit. The names that it had to give way on start with `mark`."""

    def __init__(self, mark: str, units: list[str]) -> None:
        self._mark, self._units = mark, units

    def __getattr__(self, name: str) -> Any:
        unit = sys.modules[self._units[-1]]
        marked = self._mark and unit.__dict__.get(self._mark + name)
        return marked or getattr(unit, name)


class Bundle:
    """A read-only filesystem, with as much of one as importing needs."""

    def __init__(self, slot: str) -> None:
        self._path = slot + "/code.bin"
        with open(self._path, "rb") as file:
            self._rows: int = struct.unpack("<I", file.read(4))[0]
        self._start = 4 + 8 * self._rows
        self._functions: dict[str, dict[int, Any]] = {}  # of each loaded unit, by their ids' keys
        self._in_place = InPlace(slot + "/bytecode.bin")
        self._file: Any = None  # at the unit being imported
        self._loaded: list[str] = []  # modules and units
        self._names: dict[int, str] = {}  # of the units that are loaded, by their offsets
        filesystem: Any = self
        vfs.mount(filesystem, "/c")
        sys.path[:] = ["/c"]
        sys.modules["batdevice.bundle"] = filesystem  # the boot code hands on only `load`

    def load(self, name: str) -> Any:
        if name not in sys.modules:
            mark, units = self._entry(name, _key(name))
            self._keep(name, _Module(mark, self._load_units(units)))
        return sys.modules[name]

    def find(self, table: str, id: str) -> Any:
        """The step or op with this stored id, as `batrules.ids` has it on the laptop."""
        key = _key(id, table)
        for functions in self._functions.values():
            if key in functions:
                return functions[key]
        _, units = self._entry(id, key)
        return self._functions[self._load_units(units)[-1]][key]

    def unload(self, keep: list[str]) -> None:
        """Forget every unit that none of these modules needs. Collect garbage after."""
        wanted: list[str] = []
        for name in keep:
            if name in sys.modules:
                wanted += _units_of(name)
            else:
                _, units = self._entry(name, _key(name))
                wanted += [self._names[at] for at in units if at in self._names]
        for name in list(self._loaded):
            if _units_of(name)[-1] not in wanted:
                self._loaded.remove(name)
                self._functions.pop(name, None)
                del sys.modules[name]
        for offset in [at for at, name in self._names.items() if name not in wanted]:
            del self._names[offset]

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path != _PATH:
            raise OSError(2)
        return _A_FILE

    def open(self, path: str, mode: str) -> Any:
        """The rest of the stream of the unit that is being imported."""
        return self._file

    def _load_units(self, offsets: list[int]) -> list[str]:
        for offset in offsets:
            if offset not in self._names:
                name, unit = self._import(offset)
                if hasattr(unit, "by_key"):
                    self._functions[name] = unit.by_key
                self._keep(name, unit)
                self._names[offset] = name
        return [self._names[offset] for offset in offsets]

    def _import(self, offset: int) -> tuple[str, Any]:
        with open(self._path, "rb") as file:
            file.seek(self._start + offset)
            self._file = DeflateIO(file, RAW, _WINDOW_BITS)
            name, inner_size, outer_size = json.loads(self._file.readline())
            inner, outer = self._file.read(inner_size), self._file.read(outer_size)
            try:
                unit = __import__(_NAME)
            finally:
                sys.modules.pop(_NAME, None)
        self._file = None
        self._in_place.run(unit, inner, outer)
        return name, unit

    def _entry(self, name: str, key: int) -> Any:
        with open(self._path, "rb") as file:
            for row in range(key, key + self._rows):
                file.seek(4 + 8 * (row % self._rows))
                found, offset = struct.unpack("<II", file.read(8))
                if found == key:
                    file.flush()  # `storage.journal.skip_to` says why
                    file.seek(self._start + offset)
                    return json.loads(file.readline())
                if not found:
                    break
        raise ImportError(name)

    def _keep(self, name: str, module: Any) -> None:
        sys.modules[name] = module
        self._loaded.append(name)


def _key(name: str, table: str = "") -> int:
    crc: int = crc32(name.encode(), crc32(table.encode()))
    return crc & _KEY_BITS


def _units_of(name: str) -> list[str]:
    found: Any = sys.modules[name]
    return found._units if isinstance(found, _Module) else [name]
