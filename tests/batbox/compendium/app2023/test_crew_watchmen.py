"""The Watchmen's Clock deck."""

from batbox.crews.packing.profiles import Objective, Roster
from batrules.steps import Action
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model

DECK = (Objective("Hour", 4, 2, 1, "now"),)


def score(table, side):
    return table.begin(Action("Play", "objectives.play", side, 1), overrule=True)


@story("The Clock")
def test_three_time_cards_leave_each_round_and_one_for_ticking(table):
    table.seat(Roster("A", (model(),), objectives=DECK, rules=("The Clock",)), decks=True)
    assert table.get("A", "Clock deck") == 12
    assert not table.get("A", "hand")
    assert score(table, "A").decline().get("A", "Clock deck") == 12
    assert score(table, "A").take("Ticking").get("A", "Clock deck") == 11
    assert table.next_round().get("A", "Clock deck") == 8
    assert not score(table.set("A", **{"Clock deck": 2}).next_round(), "A").question
