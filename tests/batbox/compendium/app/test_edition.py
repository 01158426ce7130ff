"""What must hold for every rule of the app edition, and for a text that no one has reviewed."""

import importlib
from pathlib import Path

import pytest

from batbox.compendium import editions
from batbox.compendium.book import bundled, version_1_4
from batbox.compendium.editions import app, book_for, fingerprint, trait_text
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Roster
from batbox.errors import Failed
from batdevice.ui import text
from batrules.skirmish.engine import lookup
from tests.batbox.compendium.app.moves import ONE_HIT, tips
from tests.batbox.compendium.table import TOLD, Table, gun, model

OWN = bundled("app")
WORDS = "An invented wording: roll 2\u201d further for each {STUN_ICON}."


@pytest.fixture
def reviewed(monkeypatch):
    """Has WORDS under this name mean this rule."""

    def review(name, meant):
        monkeypatch.setitem(editions.reviewed("app"), fingerprint(name, WORDS), meant)

    return review


def test_every_rule_compiles_with_the_edition_laid_over_it():
    assert [r.name for r in app().rules if r.short not in app().compiled(r).faces] == []


def test_every_summary_fits_the_screen():
    def fits(summary):
        return summary.isascii() and 0 < len(text.wrap(summary.replace("{x}", "10"))) <= text.BODY

    assert [rule.name for rule in OWN if not fits(rule.summary)] == []


def test_every_rule_has_a_story():
    for path in Path(__file__).parent.glob("test_*.py"):
        importlib.import_module(f"tests.batbox.compendium.app.{path.stem}")
    assert [rule.name for rule in OWN if ("app", rule.short) not in TOLD] == []


def test_every_fingerprint_means_a_rule():
    assert set(editions.reviewed("app").values()) - {r.short for r in app().rules} == {"Critical"}


def test_the_printed_edition_is_left_as_it_was():
    assert Table(book_for("1.4")).seat(model("Fast")).movement("A1").base == 12
    assert Table(book_for("app")).seat(model("Fast")).movement("A1").base == 10
    with pytest.raises(Failed, match="Update batbox"):
        book_for("9.9")


@pytest.mark.parametrize(("name", "inches"), [("Acrobat", 1), ("Animal", 2), ("Luck", 0)])
def test_a_printed_card_is_owed_the_inches_that_imported_cards_count(name, inches):
    assert editions.inches_left_off([app().by_short(name)]) == inches
    assert editions.inches_left_off([version_1_4().by_short(name)]) == 0  # the rule adds them


TEXT = "Re-roll 1-2 dice within 4\u201d, at -1 and +X: lose {STUN_ICON} or {+ATT_ICON}."


@pytest.mark.parametrize(
    "retyped",
    [
        TEXT.upper(),
        TEXT.replace(" ", ""),
        TEXT.replace(" ", "\xa0\r\n ").replace("-1", "- 1"),
        TEXT.replace("\u201d", "''").replace("-", "\u2013"),
        TEXT.replace("Re-roll", "Reroll").replace(",", " -").replace(":", ";").rstrip("."),
        "\u2022 " + TEXT.replace("+X", "+(X)").replace("\u201d", "") + "!",
    ],
)
def test_punctuation_spacing_and_case_do_not_change_a_fingerprint(retyped):
    assert fingerprint("fast!", retyped) == fingerprint("Fast", TEXT)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[("4", "6"), ("1-2", "12"), ("-1", "+1"), ("-1", "1"), ("+X", "X"), ("+X", "-X")],
        *[("STUN", "BLOOD"), ("+ATT", "-ATT"), ("{STUN_ICON}", "{STUN_ICON}" * 2), ("or", "and")],
    ],
)
def test_a_word_a_number_a_sign_or_an_icon_does(old, new):
    assert fingerprint("Fast", TEXT.replace(old, new)) != fingerprint("Fast", TEXT)
    assert fingerprint("Slow", TEXT) != fingerprint("Fast", TEXT)


@pytest.mark.parametrize(
    ("name", "meant", "label", "expected"),
    [
        ("Fast (X)", "Fast", "Fast (3)", "Fast (3)"),
        ("Fast (X)", "Fast", "", "Fast"),
        ("Combo (Weapon)", "Combo", "Combo: Sticks", "Combo (Sticks)"),
        ("Bulletproof Vest", "Bulletproof Vest", "Skin (Vest)", "Bulletproof Vest"),
        ("Paranoid (Mental Disorder)", "Paranoid", "", "Paranoid"),
        ("Support (X) {SPECIAL_ICON}", "Support", "Support (Al (TV))", "Support (Al (TV))"),
    ],
)
def test_a_trait_takes_only_its_value_from_the_card(reviewed, name, meant, label, expected):
    reviewed(name, meant)
    assert trait_text(name, WORDS, label) == expected
    assert editions.unreviewed([expected]) == []


@pytest.mark.parametrize(
    ("label", "expected"),
    [("CRT (Poison)", "CRT (Poison)"), ("Bleed (1)", "Bleed (1)"), ("Poison (Odd)", "Poison")],
)
def test_a_weapon_plays_the_rule_that_it_prints(reviewed, label, expected):
    reviewed("Poison", "Poison")
    assert trait_text("Poison", WORDS, label, weapon=True) == expected


def test_a_new_text_under_a_known_name_is_shown_and_not_applied():
    trait = trait_text("Master Fighter", WORDS)
    rule = trait_text("Bleed (X)", WORDS, "CRT (Bleed 2)", weapon=True)
    shown = 'An invented wording: roll 2" further for each [Stun] .'
    assert editions.unreviewed([trait, rule, trait, "Luck"]) == [
        "Master Fighter",
        "CRT (Bleed 2)",
    ]
    table = Table(app().overlaid([])).seat(model(trait, weapons=[gun(rule)]))
    assert table.plan("A1", "B1", weapon=1).hit_on == 3
    assert [lookup.summary(table.game, tip, 0, "A1") for tip in tips(table, "A1", "B1")] == [
        shown
    ] * 2
    assert not lookup.has(table.game, "A1", ["Master Fighter"])
    assert table.attack("A1", "B1", *ONE_HIT, weapon=1).damage("B1") == (0, 1)


def test_two_new_texts_under_one_name_stay_apart():
    traits = [trait_text("Luck", words) for words in ("One thing.", "Another.")]
    assert [app().read(trait)[0].summary for trait in traits] == ["One thing.", "Another."]


def test_an_audit_rebuilds_the_same_pack_from_the_profile_alone():
    odd = trait_text("\x1b\u202e", "\ud800 <b>" + "long " * 9000)
    roster = Roster("A", (model(odd),), edition="app")
    kept = Roster.from_json(roster.as_json())
    fresh = editions.Edition([*version_1_4().rules, *OWN])
    assert compile_pack(kept, fresh) == compile_pack(roster, app())
    assert len(odd) < 1600
