"""A crew with no model left to activate ends the game."""

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app2023 import crew_table
from tests.batbox.compendium.table import Table, model


def test_expendable_penguins_do_not_keep_a_crew_in_the_game():
    table = Table(app_2023()).seat([model("Penguin Caller"), model("Expendable Penguin 1")])
    crew_table.remove(table, "A1").go_on().next_round()
    assert table.get("game", "over")


def test_a_crew_ends_with_etrigan_since_jason_blood_never_returns():
    table = Table(app_2023()).seat([model("Demon Curse"), model(alias="Etrigan")], stop="fact")
    table.take("No", 6, 6).go_on()
    assert table.get("A1", "away")
    for etrigan in ("A2", "A3"):
        crew_table.remove(table, etrigan).go_on()
    assert table.next_round().get("game", "over")
