import ast
from pathlib import Path

import pytest
from click.testing import CliRunner

from batbox.cli import main
from batbox.errors import Failed
from batbox.flash.building.release import (
    compile_module,
    compiled,
    modules_in,
)
from batbox.flash.installing import update
from batbox.sim.box import SimulatedBox
from batbox.sim.port import plugged_in
from tests.batbox.flash.built import built_release, built_units


def test_the_whole_firmware_compiles_for_micropython_1_25():
    release = built_release()
    assert release.mpy_version == 6
    assert release.slot.keys() == {"bundle.mpy", "code.bin", "bytecode.bin"}
    assert {"batdevice.pico", "batrules.formats.lines"} <= set(release.modules)
    assert b"kbd_intr" in release.boot["main.py"]


def constants(nodes):
    return {node.id for node in nodes if isinstance(node, ast.Name) and node.id.isupper()}


def test_no_constant_is_read_from_a_module_that_is_loaded_by_name():
    """The build writes constants in and removes them, so on the box such a read would fail."""
    built = [node for unit in built_units() for node in ast.walk(ast.parse(unit.source))]
    files = (Path(__file__).parents[3] / "firmware").rglob("*.py")
    files = [file for file in files if file.name != "ids.py"]  # which stays on the laptop
    written = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    removed = constants(written) - constants(built)
    assert "MELEE" in removed
    assert removed.isdisjoint(node.attr for node in built if isinstance(node, ast.Attribute))


def test_a_flow_that_is_only_opened_by_a_task_is_not_loaded_with_its_opener():
    units = {module: unit for unit in built_units() for module in unit.modules}
    core = units["batdevice.app"]
    assert "Task('menu.menu')" in core.source
    assert "Task('prompts.overrule'" in core.source
    assert "batdevice.flows.prompts" not in core.source
    flows = {module for module in core.modules if module.startswith("batdevice.flows.")}
    assert (flows, core.needs) == ({"batdevice.flows.play", "batdevice.flows.questions"}, [])


def test_the_names_of_one_game_fit_the_first_seven_pools():
    """MicroPython's eighth pool of names would want 15 KB in one piece, in the middle of a game."""
    units = built_units()
    names = {
        name
        for unit, code in zip(units, compiled(units), strict=True)
        if not any("chronicles" in module for module in unit.modules)
        for name in code.names
    }
    assert len(names) < sum(20 << pool for pool in range(7))


def test_the_laptops_litter_is_left_out(tmp_path):
    (tmp_path / "toy").mkdir()
    for name in ("__init__.py", "rule.py", "py.typed", "._rule.py"):
        (tmp_path / "toy" / name).touch()
    assert modules_in(tmp_path / "toy").keys() == {"toy", "toy.rule"}


def test_syntax_that_micropython_lacks_is_named_by_module():
    with pytest.raises(Failed, match=r"toy\.rule: SyntaxError"):
        compile_module("toy.rule", "x = 1\nmatch x:\n    case 1: pass\n")


def test_the_simulator_is_not_flashed(monkeypatch):
    monkeypatch.setattr(update, "build_release", built_release)
    with plugged_in(SimulatedBox()) as url:
        result = CliRunner().invoke(main, ["flash", "--port", url])
    assert result.exit_code == 1
    assert "is the simulator" in result.stderr


def test_correcting_a_numbered_model_does_not_load_the_card_engine():
    units = built_units()
    home = {module: unit for unit in units for module in unit.modules}
    engine = home["batrules.skirmish.engine.lookup"].name
    for module in ("batdevice.flows.skirmish.amending", "batdevice.link.playing"):
        assert engine not in home[module].needs
    # Nor is the list itself loaded until a correction is wanted.
    the_list = home["batrules.skirmish.correctable"].name
    for module in ("batdevice.flows.skirmish.menu", "batdevice.link.playing"):
        assert the_list not in home[module].needs
