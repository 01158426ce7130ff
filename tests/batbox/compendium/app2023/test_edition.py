"""What must hold for every rule of the 2023 edition."""

import importlib
import re
from pathlib import Path

from batbox.compendium.book import bundled
from batbox.compendium.editions import app_2023
from batdevice.ui import text
from tests.batbox.compendium.table import TOLD

ROOT = Path(__file__).parents[4]
OWN = bundled("app2023")


def test_every_rule_compiles_with_the_edition_laid_over_it():
    book = app_2023()
    assert [rule.name for rule in book.rules if rule.short not in book.compiled(rule).faces] == []


def test_no_rule_is_declared_twice():
    shorts = [rule.short for rule in OWN]
    assert sorted({short for short in shorts if shorts.count(short) > 1}) == []


def test_every_summary_fits_the_screen():
    def fits(summary):
        return summary.isascii() and 0 < len(text.wrap(summary.replace("{x}", "10"))) <= text.BODY

    assert [rule.name for rule in OWN if not fits(rule.summary)] == []


def test_every_rule_has_a_story():
    for path in (ROOT / "tests").rglob("test_*.py"):
        if re.search(r"\bstory\(", path.read_text("utf-8")):
            importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    assert [rule.name for rule in OWN if ("app_2023", rule.short) not in TOLD] == []
