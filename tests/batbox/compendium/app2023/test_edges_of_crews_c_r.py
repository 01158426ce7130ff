"""The edges of the crews' own rules and their traits, from the Cults to the Royal Flush Gang."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.app2023.crew_table import asked, seat
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(book_for("2023"))


def said(table, words):
    return any(words in note for note in table.notes)


@pytest.mark.parametrize(
    ("traits", "label"),
    [
        (["Medic"], "Medic"),
        (["Medic", "Light Radiance"], "Light Radiance"),
        (["Repairman"], "Repairman"),
        (["Handyman"], "Mend a Vehicle"),
    ],
)
def test_no_one_treats_a_model_that_takes_no_aid(table, traits, label):
    armour = [] if "Medic" in traits else ["Cryo-Armor (1)"]
    seat(table, "", [model(*traits), model("Tangible Fear", *armour), model(*armour)])
    assert table.set("A2", injury=2).refusal("A1", label)
    assert not table.set("A3", injury=2).refusal("A1", label)


def test_exalt_asks_no_card_for_a_cultist_that_cannot_attack(table):
    seat(table, "Faith", [model("Exalt"), model("Blackfire Cultist")]).give("A2", "Paralyze")
    assert not table.use("A1", "Exalt").pick("A2").question


def test_soul_self_places_the_friends_that_it_takes(table):
    seat(table, "", [model("Soul-Self", "Magical Power 4"), model()])
    table.use("A1", "Soul-Self").take("1")
    assert table.question.models == ["A2"]


def test_ice_flash_freezes_nothing_with_no_suspect_on_the_table(table):
    seat(table, "Frozen", model("Ice Flash")).use("A1", "Ice Flash")
    assert not said(table, "are Frozen")


def test_freeze_well_needs_a_shot(table):
    seat(table, "Frozen", model("Freeze Well", weapons=[gun(ammo=1, rof=1)]))
    assert not table.refusal("A1", "Freeze Well")
    assert table.attack("A1", "B1", 1, 1).refusal("A1", "Freeze Well")


def test_ice_age_moves_no_friend_that_is_barred_from_moving(table):
    crew = [model("Ice Age", "Cold Acclimation"), model("Cold Acclimation", "Nightmare")]
    seat(table, "Frozen", crew)
    table.use("A1", "Ice Age").take('Friends move 4"')
    assert table.question.models == ["A1"]


def test_this_is_my_city_needs_an_enemy_that_can_be_hypnotized(table):
    seat(table, "Black Market", model("This Is My City")).set("A", suspects=1)
    assert table.set("B1", stun=6).refusal("A1", "This Is My City")


def test_nothing_is_bought_in_an_action_out_of_turn(table):
    seat(table, "Black Market", [model("King of Spades", rank="Leader"), model("Spades")])
    table.set("A", **{"Black Money": 100}).use("A1", "King of Spades")
    assert asked(table) == "command"
    assert table.refusal("A2", "Black Market")


def test_business_buys_no_action_for_a_model_that_cannot_act(table):
    seat(table, "Business Counters", [model()] * 5).set("A", Business=2)
    assert not table.refusal("A5", "Business: action")
    assert table.give("A5", "Paralyze").refusal("A5", "Business: action")


@pytest.mark.parametrize(
    ("trait", "label"),
    [("Penguin Caller", "Penguin Caller"), ("Hidden Penguins", "A Penguin acts")],
)
def test_a_penguin_that_cannot_act_is_not_called(table, trait, label):
    seat(table, "Business Counters", [model(trait), model("Expendable Penguin 1")])
    assert not table.refusal("A1", label)
    assert table.give("A2", "Paralyze").refusal("A1", label)


def test_in_the_end_moves_a_paralyzed_henchman(table):
    seat(table, "Business Counters", [model("In the End", rank="Leader"), model()])
    table.set("A", Business=2).give("A2", "Paralyze")
    assert not table.refusal("A1", 'Buy a 4" move')


def test_a_herald_needs_a_friend_to_command(table):
    seat(table, "", [model("King of Spades", "Spades"), model("Herald of Spades", "Spades")])
    assert table.set("A1", stun=6).refusal("A2", "Herald of Spades")


def test_the_gang_is_told_to_draw_for_strength_first(table):
    assert said(table.seat(model(), rules=["Poker Deck"]), "Strength dice")


def test_card_fly_needs_a_move_or_a_friend(table):
    seat(table, "", model("Card Fly"), counting=True)
    assert table.move("A1").refusal("A1", "Card Fly")
