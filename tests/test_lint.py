"""Slips that the type checker must catch. `make lint` runs these after checking the source."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.lint

ROOT = Path(__file__).parents[1]
SURROUNDINGS = """
from batdevice.flows import prompts
from batdevice.tasks import Task
from batrules.draft import Draft
from batrules.skirmish.combat import damage, hits
from batrules.skirmish.engine.compiled import Weapon
from batrules.skirmish.engine.state import Event, Mark

async def rule(game: Draft, event: str, weapon: Weapon) -> None:
"""
# Each line as it should be written, and then some ways to get it wrong.
SLIPS = {
    "game.then(hits.deal_damage, event)": [
        'game.then("damage.from_atack", event, 1, 2)',
        "game.then(hits.deal_damge, event)",
        "game.then(hits.deal_damage, event, 1, 2)",
        "game.then(hits.deal_damage, weapon)",
    ],
    "game.get(event, Event.hits)": [
        'game.get(event, "hist")',
        "game.get(event, Event.hist)",
        'game.set(event, Event.hits, "two")',
    ],
    "damage.describe(weapon[Weapon.injury], 0)": [
        "damage.describe(weapon[Weapon.name], 0)",
        "damage.describe(weapon[0], 0)",
        "damage.describe(weapon[Mark.value], 0)",
    ],
    'await Task(prompts.anyway, "Attack", "It is KO")': [
        'await Task("prompts.anywya", 3)',
        'await Task(prompts.anywya, "Attack", "It is KO")',
        "await Task(prompts.anyway, 3)",
    ],
}
WRONG = [line for slips in SLIPS.values() for line in slips]


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """The lines that the firmware's check finds fault with."""
    source = SURROUNDINGS + "".join(f"    {line}\n" for line in [*SLIPS, *WRONG])
    planted = tmp_path_factory.mktemp("lint") / "planted.py"
    planted.write_text(source)
    command = [sys.executable, "-m", "mypy", "--config-file", "firmware/mypy.ini"]
    packages = ["firmware/batrules", "firmware/batdevice"]
    done = subprocess.run([*command, *packages, planted], cwd=ROOT, capture_output=True, text=True)
    numbers = re.findall(r"planted\.py:(\d+): error", done.stdout)
    return {source.splitlines()[int(number) - 1].strip() for number in numbers}


@pytest.mark.parametrize("line", WRONG)
def test_a_slip_fails_the_check(refused, line):
    assert line in refused


def test_nothing_else_does(refused):
    assert refused - set(WRONG) == set()


def test_the_rules_say_any_only_where_json_comes_in_or_a_term_is_worked_out():
    uses = {}
    for file in (ROOT / "firmware/batrules").rglob("*.py"):
        lines = file.read_text("utf-8").splitlines()
        imports = [
            n for n in ast.walk(ast.parse("\n".join(lines))) if isinstance(n, ast.ImportFrom)
        ]
        for statement in imports:
            lines[statement.lineno - 1] = ""
        code = "\n".join(line.partition("#")[0] for line in lines)
        if count := len(re.findall(r"(?<=[\[ ])Any(?=[\],:]| [=|]| *$)", code, re.M)):
            uses[file.stem] = count
    boundary = {"lines", "packs", "records", "game", "calls", "modules", "shapes", "compiled"}
    assert set(uses) <= boundary | {"expressions", "scene"}
    assert 0 < sum(uses.values()) <= 40
