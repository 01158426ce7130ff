from tests.batbox.compendium.app.moves import MISS, pair
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model


@story("The Hangman's Stare", "Quarry")
def test_the_hangmans_stare_makes_a_quarry_for_two_attacks_once_a_round(table):
    table.seat(model("The Hangman's Stare"), pair())
    table.use("A1", "Set a Suspect").take("The Hangman's Stare").pick("B2")
    assert not table.use("A1", "Set a Suspect").question
    assert table.attack("A1", "B2", *MISS).plan("A1", "B2").hit_on == 2
    assert table.attack("A1", "B2", *MISS).plan("A1", "B2").hit_on == 3
