from tests.batbox.compendium.app.moves import MISS, ONE_HIT, dice, said, slots, toggles
from tests.batbox.compendium.app2023.crew_table import seat
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import gun, model

CREW = "The Coin"
PLAY = "Coin card: A"
IN_RANGE = {"In Inspire range": 1}
BEGAN = {"Began Inspired": 1}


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
    assert not said(table.next_round(), "2 Suspects")  # there is none to move
    assert said(table.set("B", suspects=1).use("A1", PLAY).next_round(), "2 Suspects")


@story("Order in the Court")
def test_inspired_henchmen_have_a_free_effort_by_the_coin(table):
    seat(table, CREW, [model("Order in the Court", rank="Leader"), model(), model()])
    table.attack("B1", "A2", *MISS[1:], defense_effort=1, facts=IN_RANGE)
    assert table.damage("A2") == (0, 0)
    table.attack("A2", "B1", 1, *MISS, effort=1, facts=BEGAN)
    assert table.damage("A2") == (0, 1)
    table.use("A3", PLAY).attack("A3", "B1", 1, *MISS, effort=1, facts=BEGAN)
    assert table.damage("A3") == (0, 0)


@story("Gangsters")
def test_every_two_gangsters_bring_blood_money_for_one_activation(table):
    seat(table, CREW, [model("Gangsters", weapons=[gun()])] * 3)
    assert table.get("A", "Blood Money") == 1
    table.use("A1", "Spend Blood Money")
    moved = table.plan("A1", "B1", facts={"Moved first": 1})
    assert sum(dice(moved)) == sum(dice(table.plan("A1", "B1"))) - 1
    assert said(table.use("A1", "Smash a Streetlamp").take("A3"), 'up to 4"')
    table.take("Gun")
    assert table.finish("A1").refusal("A2", "Spend Blood Money") == "Not enough Blood Money"


@story("Gangsters")
def test_the_last_gangster_needs_a_gun_to_spend_blood_money(table):
    table.seat([model("Gangsters"), model("Gangsters")]).set("A2", injury=6)
    assert table.refusal("A1", "Spend Blood Money")


@story("Counter Argument")
def test_an_argument_goes_by_the_targets_audacity_and_not_its_guards(table):
    seat(table, CREW, model("Counter Argument"), [model(), model("Bodyguard")])
    table.set("B1", audacity=0).use("A1", "Counter Argument")
    assert not table.attack("A1", "B1", *ONE_HIT).take("Bodyguard").question


@story("Order in the Court")
def test_a_radio_is_always_in_the_courts_range(table):
    seat(table, CREW, [model("Order in the Court", rank="Leader"), model("Radio")])
    assert table.attack("B1", "A2", *MISS[1:], defense_effort=1).damage("A2") == (0, 0)


@story("Order in the Court")
def test_the_court_has_no_order_without_inspire(table):
    seat(table, CREW, [model("Order in the Court", rank="Leader"), model()], model("Brainwash"))
    assert "In Inspire range" in toggles(table, "B1", "A2")
    table.use("B1", "Set a Suspect").take("Brainwash").take("A1").take("Inspire")
    assert "In Inspire range" not in toggles(table, "B1", "A2")
