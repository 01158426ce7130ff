"""The bytecode is looked up where real littlefs has put it, as the box does."""

import struct

import pytest
from littlefs import UserContext

from batbox.errors import Failed
from batbox.flash.building.in_place import BODY, Blocks, deferred
from batbox.flash.building.mpy import Mpy
from batbox.flash.building.release import compile_module
from batbox.flash.installing.image import FILESYSTEM_SIZE, filesystem
from tests.batbox.flash.built import built_units

BLOCK = 4096


class WatchedFlash(UserContext):
    def read(self, cfg, block, off, size):
        self.last_read = block
        return super().read(cfg, block, off, size)


def stored(data):
    """Each of the file's blocks as it lies in flash, links and all."""
    flash = WatchedFlash(FILESYSTEM_SIZE)
    volume = filesystem(flash)
    volume.format()
    volume.mount()
    with volume.open("bytecode.bin", "wb") as file:
        file.write(data)
    blocks = []
    with volume.open("bytecode.bin", "rb", buffering=0) as file:
        for offset in range(0, len(data), BLOCK):
            file.seek(offset)
            file.read(1)
            blocks.append(bytes(flash.buffer[BLOCK * flash.last_read :][:BLOCK]))
    return blocks


def check(functions, tables, table, at, blocks):
    """Follow the tables as MicroPython does. Returns how many functions were found."""
    found = len(functions)
    for place, function in enumerate(functions):
        offset, base = struct.unpack_from("<HH", tables[table - 2], at + 4 * place)
        if function.children:
            assert base == table
            _, kind, offset, base, at_own, own = struct.unpack_from("<6H", tables[base - 2], offset)
            assert kind == function.is_generator
            found += check(function.children, tables, own, at_own, blocks)
        assert blocks[base - 4][offset:].startswith(function.bytecode)
    return found


def test_every_function_of_the_firmware_lies_whole_where_its_table_says():
    blocks, units = Blocks(), []
    for unit in built_units():
        code = Mpy(compile_module(unit.name, deferred(unit.source)))
        functions = code.module.children[0].children
        units.append((functions, blocks.take(code)))
        assert len(list(Mpy(code.encode()).module.descendants())) == 1
    in_flash = stored(blocks.encode())
    assert len(in_flash) > 16  # so blocks with one to five links are among them
    assert sum(check(functions, tables, 3, 0, in_flash) for functions, tables in units) > 1000


def test_only_what_is_made_at_a_call_is_in_the_table_that_stays():
    source = """
def plain(): pass
class Outer:
    class Nested:
        def method(self): return super().method()
    def method(self): return lambda: 1
def maker():
    class Local:
        def method(self): pass
"""
    tables = Blocks().take(Mpy(compile_module("toy", deferred(source))))
    assert len(tables.inner) == 4 * (1 + 4 + 1)  # the lambda; Local, in four words; its method


def test_a_function_longer_than_a_block_is_refused():
    source = "def long(a):\n" + "    a += 1\n" * 1100
    with pytest.raises(Failed, match="longer than a block"):
        Blocks().take(Mpy(compile_module("toy", deferred(source))))


def test_a_deferred_module_does_nothing_until_its_body_runs():
    source = "import math as m\nclass A: size = m.floor(2.5)\ndef grow(): return A.size + n\nn = 1"
    names = {}
    exec(deferred(source), names)
    assert names.keys() == {"__builtins__", BODY}
    names[BODY]()
    names["n"] = 5
    assert names["grow"]() == 7
