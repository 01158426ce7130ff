import json
from dataclasses import replace
from pathlib import Path

import pytest

from batbox.compendium.book import version_1_4
from batbox.crews.packing.crew_pack import compile_pack, scenarios
from batbox.crews.packing.profiles import Roster, Scenario
from batrules.formats.records import Record
from batrules.steps import Action
from tests.batbox.compendium.table import Table, gun, model

PUBLISHED = Path(__file__).parents[4] / "shared/cards/events-encounters.json"
PLAIN = Roster("A", (model(weapons=[gun()]),))
CARDS = (
    Scenario("Encounter", "Docks"),
    Scenario("Encounter", "Showdown", "Leaders go first."),
    Scenario("Event", "Calm"),
    Scenario("Event", "Downpour", rule="Heavy Rain"),
)


def set_up(b, encounters, events, *draws, stop="pregame"):
    """Play as far as the pre-game checklist."""
    table = Table(version_1_4())
    table._packs = {"A": compile_pack(PLAIN, table.book), "B": compile_pack(b, table.book)}
    table._reopen()
    table.begin(Action("Start", "upkeep.crews", 0, 0, 0, 0, 0, encounters, events))
    return table.go_on(stop, *draws)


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


def test_the_box_draws_among_all_sixteen_of_each_kind():
    table = set_up(PLAIN, "draw", "draw", 16, 1)
    assert table.notes[-2:] == ["Encounter: Vanguard", "Event: Data Extraction"]
    assert 'Opposite 12" corners' in dict(table.question.items)["Encounter card"]
    answers = [entry for line in table.journal for entry in Record.decode(line).answers]
    assert [entry[3] for entry in answers if entry[0] == "card"] == [16, 16]


def test_a_players_own_cards_join_the_deck_and_replace_their_namesakes():
    table = set_up(replace(PLAIN, name="B", scenarios=CARDS), "pick", 0, stop="scenario")
    options = {name: text for _, name, text in table.question.options}
    assert (len(options), options["Docks"], options["Showdown"]) == (17, "", "Leaders go first.")


def test_the_bundled_cards_are_the_published_ones():
    if not PUBLISHED.exists():
        pytest.skip("the Events and Encounters are not in ../shared/cards")
    published = json.loads(PUBLISHED.read_text("utf-8"))
    names = {(kind[:-1].title(), card["name"]) for kind in published for card in published[kind]}
    assert {(card.kind, card.name) for card in scenarios(version_1_4())} == names
