from tests.batbox.compendium import card_table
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


@story("The Good Command")
def test_the_good_command_moves_a_quarry_worth_the_scored_cards_vp(table):
    card_table.seat(table, model("The Good Command"), [model(), model(), model()], decks=False)
    card_table.play(table, "A", "Big").take("The Good Command").take("B2")
    assert table.marks("B2")["Quarry"] == 4
    card_table.play(table, "A", "Quick", overrule=True).take("The Good Command").take("B3")
    assert (table.marks("B2"), table.marks("B3")["Quarry"]) == ({}, 2)
