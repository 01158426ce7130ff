"""The app edition against the app's own file, where there is a copy of it."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from batbox.cli import coverage, main
from batbox.compendium import editions
from batbox.crews.crew import Crew, Hire
from batbox.crews.edition import book_with_packs
from batbox.crews.legality.check import check
from batbox.crews.legality.members import Reader
from batbox.crews.packing.fielding import field
from batrules.steps import Action
from tests.batbox.compendium.table import Table, model
from tests.batbox.crews.hiring_hall import REAL_CARDS, real_library


@pytest.fixture
def imported(monkeypatch, tmp_path):
    """Imports the file, with a word added to the traits named. Gives what the import printed."""
    real_library()
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path / "home"))

    def run(*changed):
        data = json.loads(REAL_CARDS.read_text("utf-8"))
        for trait in data["traits"]:
            if trait["name"] in changed:
                trait["description"] += " Twice."
        (tmp_path / "cards.json").write_text(json.dumps(data))
        return invoke(main, "cards", "import", tmp_path / "cards.json")

    return run


def invoke(command, *arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_every_text_in_use_is_reviewed():
    library = real_library()
    cards = (*library.characters, *library.upgrades, *library.equipment)
    cited = [(trait, False) for card in cards for trait in card.traits]
    cited += [(rule, True) for weapon in library.weapons for rule in weapon.rules]
    texts = [
        editions.trait_text(text.name, text.text, trait.name, weapon=weapon)
        for trait, weapon in cited
        if (text := library.text_of(trait))
    ]
    assert len(texts) == len(cited) > 3204
    assert editions.unreviewed(texts) == []


def test_every_character_starts_a_game_and_attacks():
    library = real_library()
    book = book_with_packs("app", library)
    reader, idle = Reader(book, library), []
    for card in library.characters:
        fielded = field(check(Crew("A", (Hire(card),)), library, reader).lineup)
        table = Table(fielded.book)
        table._dice = lambda roll: [4] * len(roll.kinds)
        table.seat(replace(fielded.roster, scenarios=()), model(alias="Target"))
        table.begin(Action("Attack", "attack.declare", "A1")).go_on()  # some never activate
        if not any(" v Target" in note for note in table.notes):
            idle.append(card.alias)
    assert len(library.characters) == 529
    assert idle == []


def test_a_changed_text_warns_at_import(imported):
    assert "Not reviewed" not in imported()
    assert "Not reviewed, so not applied (1): Psycho." in imported("Psycho")


def test_coverage_reports_the_library_and_one_crew(imported, tmp_path):
    imported()
    levels = json.loads(invoke(coverage.command, "--json"))["levels"]
    assert levels["unreviewed"] == levels["unknown"] == {"rules": 0, "uses": 0}
    imported("Veteran")
    assert "Not reviewed" in invoke(coverage.command)
    (crew := tmp_path / "crew.toml").write_text('name = "Mine"\n[[models]]\ncard = "Barsad"\n')
    rules = json.loads(invoke(coverage.command, crew, "--json"))["rules"]
    assert [rule["name"] for rule in rules if rule["support"] == "unreviewed"] == ["Veteran"]
    assert "Twice." in invoke(coverage.command, crew)
