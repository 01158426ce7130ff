from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model


@story("Upgrades")
def test_an_invention_is_picked_as_the_first_activation_begins(table):
    table.seat(model("Upgrades")).start("B1")
    assert getattr(table.question, "side", "") == "A"
    assert table.take("Improved Bat-Armor").get("A", "Invention") == "Bat-Armor"
    assert not table.get("B", "Invention")
    assert not table.finish("B1").start("A1").question
