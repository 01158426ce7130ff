"""What must hold for every rule in the Compendium."""

import ast
import importlib
import re
from pathlib import Path

from batbox.compendium.book import KINDS, version_1_4
from batdevice.ui import text
from tests.batbox.compendium.table import TOLD

ROOT = Path(__file__).parents[3]
BOOK = version_1_4()
RULES = [rule for rule in BOOK.rules if rule.kind in KINDS]
# The rulebook itself gives a Boss Inspire. Menace is one of its types of card as well as a trait.
CORE_WORDS = {"Inspire", "Menace"}


def test_every_rule_compiles():
    assert [rule.name for rule in BOOK.rules if rule.short not in BOOK.compiled(rule).faces] == []


def test_every_summary_is_a_sentence_that_fits_the_screen():
    def is_real(summary):
        stub = re.search(r"\b(todo|tbd|stub|undeclared)\b", summary, re.IGNORECASE)
        return len(summary.split()) > 1 and summary.isascii() and not stub

    def fits(summary):
        return len(text.wrap(summary.replace("{x}", "10"))) <= text.BODY

    assert [rule.name for rule in BOOK.rules if not is_real(rule.summary)] == []
    assert [rule.name for rule in BOOK.rules if not fits(rule.summary)] == []


def test_every_rule_has_a_story():
    for path in (ROOT / "tests").rglob("test_*.py"):
        if re.search(r"\bstory\(", path.read_text("utf-8")):
            importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    assert [rule.name for rule in RULES if ("version_1_4", rule.short) not in TOLD] == []


def test_the_box_applies_every_weapon_rule_and_effect_and_most_traits():
    reminders = [rule for rule in RULES if BOOK.compiled(rule).support == "reminder"]
    assert [rule.name for rule in reminders if rule.kind != "trait"] == []
    assert sum(rule.kind == "trait" for rule in RULES) - len(reminders) >= 360


def test_the_firmware_names_no_trait():
    traits = {name for rule in RULES if rule.kind == "trait" for name in (rule.name, rule.short)}
    sources = {path: path.read_text("utf-8") for path in (ROOT / "firmware").rglob("*.py")}
    named = {
        (path.name, node.value)
        for path, source in sources.items()
        for node in ast.walk(ast.parse(re.sub(r'cast\("\w+",', "cast(", source)))  # less types
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if node.value.rstrip("*") in traits - CORE_WORDS
    }
    assert named == set()
