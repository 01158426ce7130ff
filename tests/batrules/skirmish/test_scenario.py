from dataclasses import replace

from batbox.compendium.book import version_1_4
from batbox.crews.packs import compile_pack
from batbox.crews.profiles import Roster, Scenario
from batrules.steps import Action
from tests.batbox.compendium.table import Table, gun, model

PLAIN = Roster("A", (model(weapons=[gun()]),))
CARDS = (
    Scenario("Encounter", "Docks"),
    Scenario("Encounter", "Showdown", "Leaders go first."),
    Scenario("Event", "Calm"),
    Scenario("Event", "Downpour", rule="Heavy Rain"),
)


def set_up(b, encounters, events, *draws):
    """Play as far as the pre-game checklist."""
    table = Table(version_1_4())
    table._packs = {"A": compile_pack(PLAIN, table.book), "B": compile_pack(b, table.book)}
    table._reopen()
    table.begin(Action("Start", "upkeep.crews", 0, 0, 0, 0, 0, encounters, events))
    return table.go_on("pregame", *draws)


def test_cards_without_names_are_drawn_by_number():
    items = dict(set_up(PLAIN, 12, 8, 12, 3).question.items)
    assert items["Encounter card"] == "A A to pick a zone. Card 12 of 12"
    assert items["Event (optional)"] == "Card 3 of 8"


def test_either_pack_names_them_and_an_event_s_rule_applies():
    table = set_up(replace(PLAIN, name="B", scenarios=CARDS), 1, 1, 2, 2)
    assert table.notes[-2:] == ["Encounter: Showdown", "Event: Downpour"]
    assert dict(table.question.items)["Encounter card"].endswith("Showdown. Leaders go first.")
    assert "Heavy Rain" in table.marks("game")


def test_the_event_is_optional():
    table = set_up(replace(PLAIN, name="B", scenarios=CARDS), 1, 0, 1)
    assert dict(table.question.items)["Event (optional)"] == "A to draw it"
    assert not table.marks("game")


def test_a_journal_keeps_the_cards_for_an_audit():
    roster = replace(PLAIN, scenarios=CARDS)
    assert Roster.from_json(roster.as_json()) == roster
