from tests.batbox.compendium.app.moves import MISS, dice, said, slots
from tests.batbox.compendium.app2023.crew_table import seat
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import gun, model

CREW = "The Coin"
PLAY = "Play the Coin card"
IN_RANGE = {"In Inspire range": 1}


@story(CREW)
def test_the_coin_starts_on_a_chosen_side_and_its_card_turns_it(table):
    seat(table, CREW, stop="choose").take("Twisted side").go_on()
    assert (table.get("A", "Coin"), table.get("A", "own_deck")) == ("Twisted", 1)
    assert table.use("A1", PLAY).get("A", "Coin") == "Good"
    assert (table.use("B1", PLAY).get("A", "Coin"), table.get("B", "Coin")) == ("Twisted", 0)


@story("Coin Flip")
def test_a_flip_turns_the_coin_of_a_crew_that_has_one(table):
    assert (
        seat(table, CREW, model("Coin Flip")).use("A1", "Coin Flip").get("A", "Coin") == "Twisted"
    )
    assert seat(table, "", model("Coin Flip")).refusal("A1", "Coin Flip")


@story("Counter Argument")
def test_a_good_argument_follows_an_attack_on_audacity_with_a_manipulate(table):
    seat(table, CREW, model("Counter Argument")).use("A1", "Counter Argument")
    assert slots(table.attack("A1", "B1", *MISS), "A1") == ["move", "manipulate"]


@story("Counter Argument")
def test_a_twisted_argument_follows_a_manipulate_with_an_attack(table):
    seat(table, CREW, model("Counter Argument")).use("A1", PLAY).use("A1", "Counter Argument")
    table.use("A1", "Set a Suspect").take("Counter Argument")
    assert slots(table, "A1") == ["move", "attack"]


@story("Listen to the Coin")
def test_the_coin_as_the_round_starts_gives_a_point_or_moves_suspects(table):
    seat(table, CREW, model("Listen to the Coin"))
    assert table.get("A", "resources") == 4
    table.use("A1", PLAY).next_round()
    assert table.get("A", "resources") == 3
    assert not said(table, "2 Suspects")
    assert said(table.use("A1", PLAY).next_round(), "2 Suspects")


@story("Order in the Court")
def test_inspired_henchmen_have_a_free_effort_by_the_coin(table):
    seat(table, CREW, [model("Order in the Court", rank="Leader"), model(), model()])
    table.attack("B1", "A2", *MISS[1:], defense_effort=1, facts=IN_RANGE)
    assert table.damage("A2") == (0, 0)
    table.attack("A2", "B1", 1, *MISS, effort=1, facts=IN_RANGE)
    assert table.damage("A2") == (0, 1)
    table.use("A3", PLAY).attack("A3", "B1", 1, *MISS, effort=1, facts=IN_RANGE)
    assert table.damage("A3") == (0, 0)


@story("Gangsters")
def test_every_two_gangsters_bring_blood_money_for_one_activation(table):
    seat(table, CREW, [model("Gangsters", weapons=[gun()])] * 3)
    assert table.get("A", "Blood Money") == 1
    table.use("A1", "Spend Blood Money")
    moved = table.plan("A1", "B1", facts={"Moved first": 1})
    assert sum(dice(moved)) == sum(dice(table.plan("A1", "B1"))) - 1
    faces = [1] * sum(dice(table.plan("A1", "B1")))
    assert said(table.attack("A1", "B1").take("A3", *faces), "another")
    assert table.finish("A1").refusal("A2", "Spend Blood Money") == "Not enough Blood Money"
