import builtins
import dis
import sys
from types import CodeType, ModuleType

import pytest

from batbox.errors import Failed
from batbox.flash.building.linker import link
from tests.batbox.flash.built import built_units


@pytest.fixture
def run(monkeypatch):
    """Links these modules of the package `toy`, runs every unit, and gives the units by name."""

    def run(together, **sources):
        sources = {"toy": ""} | {f"toy.{name}": text for name, text in sources.items()}
        units = link(sources, {"all": [f"toy.{name}" for name in together.split()]})
        for unit in units:
            monkeypatch.setitem(sys.modules, unit.name, ModuleType(unit.name))
            exec(unit.source, vars(sys.modules[unit.name]))
        return {unit.name: sys.modules[unit.name] for unit in units}

    return run


def test_two_functions_of_one_name_stay_apart(run):
    a, b = "def size(): return 1", "from toy import a\ndef size(): return a.size() + 10"
    assert run("b", a=a, b=b)["all"].toy_b_size() == 11


@pytest.mark.parametrize(
    "body",
    [
        "name = a.name()\n    return name",
        "return [a.name() for name in (1,)][0]",
        "return (lambda name: a.name())(1)",
        "return [a for a in [a.name()]][0]",
        "try: 1 // 0\n    except Exception as name: return a.name()",
        "name = 0\n    def inner():\n        nonlocal name\n        name = a.name()\n"
        "    inner()\n    return name",
    ],
)
def test_a_local_never_hides_what_a_module_had(run, body):
    b = f"from toy import a\ndef found():\n    {body}"
    assert run("b", a="def name(): return 7", b=b)["all"].found() == 7


def test_a_module_cannot_take_a_builtins_name_from_another(run):
    units = run("a b", a="def len(_): return 0", b="def size(): return len('abc')")
    assert units["all"].size() == 3


def test_a_value_that_is_replaced_is_seen_from_every_unit(run):
    units = run(
        "b",
        a="feed = 1",
        b="from toy import a\ndef arm(): a.feed = 2",
        c="from toy import a\ndef read(): return a.feed",
    )
    units["all"].arm()
    assert units["toy_c"].read() == 2


def test_a_constant_loses_its_name_unless_it_is_looked_up_as_the_box_runs(run):
    a = "SIZES = (1, 2)\nCOLOURS = (3, 4)"
    b = "from toy import a\ndef first(late): return a.SIZES[0] + late.COLOURS[0]"
    unit = run("b", a=a, b=b)["all"]
    assert unit.first(unit) == 4
    assert not hasattr(unit, "SIZES")


def test_a_nameless_function_is_still_reached_from_another_unit():
    sources = {"a": "def step(): return 1", "b": "from a import step\nx = step()"}
    first, second = link(sources, {}, {("a", "step")})
    assert "step" not in first.source + second.source
    assert f"import {first.names['a', 'step']} as" in second.source


def test_a_unit_lists_what_it_needs_deepest_first():
    sources = {"a": "from b import y\nx = y", "b": "from c import z\ny = z", "c": "z = 1"}
    assert {unit.name: unit.needs for unit in link(sources, {})}["a_"] == ["c_", "b_"]


def test_modules_that_import_each_other_are_refused():
    with pytest.raises(Failed, match="import each other"):
        link({"a": "from b import y\nx = 1", "b": "from a import x\ny = 1"}, {})


def test_no_unit_of_the_firmware_uses_a_name_that_it_lacks():
    for unit in built_units():
        codes, read = [compile(unit.source, unit.name, "exec")], set()
        stored = {op.argval for op in dis.get_instructions(codes[0]) if "STORE_" in op.opname}
        for code in codes:  # grows as it goes
            codes += [each for each in code.co_consts if isinstance(each, CodeType)]
            if "side" in code.co_names or "isr" in code.co_names:
                continue  # a PIO program, whose words `rp2.asm_pio` supplies
            read |= {op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL"}
        assert read - stored - set(dir(builtins)) == set(), unit.name
