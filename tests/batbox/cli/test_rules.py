import csv
import json
from pathlib import Path

import pytest

from tests.batbox.cli.test_commands import batbox

INDEX = Path(__file__).parents[4] / "shared/rulebooks/compendium-index.tsv"


def rules(*arguments):
    return json.loads(batbox("rules", *arguments, "--json").stdout)


def names(*arguments):
    return [rule["name"] for rule in rules(*arguments)]


def test_the_list_has_every_rule_with_its_summary_and_support():
    listed = rules("list")
    kinds = [rule["kind"] for rule in listed]
    assert kinds == ["trait"] * 503 + ["weapon"] * 40 + ["effect"] * 18
    assert {rule["support"] for rule in listed} == {"automatic", "prompted", "reminder"}
    assert [rule for rule in listed if not rule["summary"] or "{" in rule["summary"]] == []


@pytest.mark.skipif(not INDEX.exists(), reason="needs the Compendium's index")
def test_the_list_is_the_compendiums_index():
    with INDEX.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        indexed = sorted((row["kind"], row["name"]) for row in rows)
    assert sorted((rule["kind"], rule["name"]) for rule in rules("list")) == indexed


def test_the_list_can_be_narrowed():
    found = rules("list", "--kind", "Weapon", "--support", "automatic")
    assert {(rule["kind"], rule["support"]) for rule in found} == {("weapon", "automatic")}
    assert (
        batbox("rules", "list", "--kind", "effect").stdout.splitlines()[-1].startswith("18 rules")
    )


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("bat armor mk II", "Bat-Armor Mk II"),
        ("Elite (SWAT)", "Elite: X"),
        ("BLEED:3", "Bleed (X)"),
        ("Bodygaurd", "Bodyguard"),
        ("s. range", "Short Range"),
    ],
)
def test_a_rule_is_shown_however_it_is_spelt(typed, name):
    assert rules("show", *typed.split())["name"] == name


def test_a_value_goes_into_the_summary():
    assert "3 Injury" in batbox("rules", "show", "Bleed", "3").stdout


def test_a_name_that_two_kinds_share_shows_both():
    text = batbox("rules", "show", "kryptonite").stdout
    assert "(trait)" in text
    assert "(weapon rule)" in text


def test_an_unknown_rule_is_refused():
    assert "rules search" in batbox("rules", "show", "Xyzzy", status=2).stderr
    assert "a few words" in batbox("rules", "search", "?", status=2).stderr


def test_a_search_puts_names_before_summaries_and_forgives_spelling():
    assert names("search", "poison")[0] == "Poison"
    assert "Light Armor" in names("search", "armour")
    assert "Sharp" in names("search", "reroll", "strenght")
    assert names("search", "xyzzy") == []
    assert "No rule mentions" in batbox("rules", "search", "xyzzy").stdout


def test_an_edition_has_its_own_version_of_a_rule():
    fires = [rules("show", "Fire", *options) for options in ([], ["--edition", "2023"])]
    assert ["Burn" in fire["summary"] for fire in fires] == [False, True]
