from batbox.flash.building.mpy import Mpy
from batbox.flash.building.release import compile_module

EVERY_KIND = """
CONSTANTS = (None, True, False, ..., 1.5, 2j, 1 << 70, b"some bytes", ("a text that is long", ()))
def plain(a, b, c, d, e, *f, g=1): return [lambda: n for n in a]
def generator(): yield
async def flow(): pass
"""


def test_a_module_comes_back_byte_for_byte():
    compiled = compile_module("toy", EVERY_KIND)
    assert Mpy(compiled).encode() == compiled


def test_functions_are_nested_as_they_were_written():
    module = Mpy(compile_module("toy", EVERY_KIND)).module
    assert [len(list(each.descendants())) for each in module.children] == [2, 0, 0]
    assert [each.is_generator for each in module.children] == [False, True, True]


def test_added_names_go_after_the_modules_own():
    code = Mpy(compile_module("toy", "def first(): return 'second'"))
    added = [f"name {number:03}" for number in range(200)]
    code.add_names(["first", *added])
    assert Mpy(code.encode()).names == ["toy", "first", "second", *added]
