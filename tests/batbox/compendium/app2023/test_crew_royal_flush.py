"""The Royal Flush Gang: cards in place of dice, its score, and its traits."""

from batbox.crews.packing.profiles import Objective, Roster
from batrules.steps import Action
from tests.batbox.compendium.app.moves import said
from tests.batbox.compendium.app2023.moves import roll, story
from tests.batbox.compendium.table import gun, model

RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()  # noqa: SIM905
NAMES = [f"{rank} of {suit}" for suit in ("Spades", "Hearts") for rank in RANKS]
DECK = tuple(Objective(name, 1, 1, 1, "now") for name in NAMES)


def gang(name, *models):
    return Roster(name, models, objectives=DECK, rules=("Poker Deck",))


def seat(table, *models, against=None, **how):
    return table.seat(gang("A", *models), against, **how)


def draw(table, side, *values, dice=()):
    question = table.question
    assert question, table.notes
    assert (question.key, question.side) == ("drawn", side)
    return table.answer(list(values), *dice)


def score(table, *names):
    for name in names:
        table.begin(Action("Play", "objectives.play", "A", NAMES.index(name) + 1), overrule=True)
    return table


def end(table, stop=None):
    return table.begin(Action("Last", "score.last_round", 1)).next_round(stop=stop)


@story("Poker Deck")
def test_the_gang_draws_for_its_own_dice_only(table):
    seat(table, model(), decks=True).attack("A1", "B1")
    assert not table.get("A", "hand")
    draw(table, "A", 7, 3, 1, 7, dice=(3, 1, 1))  # a 7 is a Critical, as a 6 is
    assert table.damage("B1") == (0, 2)
    assert "Knocked Down" in table.marks("B1")
    seat(table, model()).attack("B1", "A1")
    assert draw(table, "A", 8, 2, 1, dice=(3, 3, 3, 1)).damage("A1") == (0, 2)


@story("Poker Deck")
def test_two_gangs_each_draw_their_own(table):
    seat(table, model(), against=gang("B", model())).attack("B1", "A1")
    assert draw(draw(table, "A", 3, 1, 1), "B", 3, 3, 3, 1).damage("A1") == (0, 2)


@story("Poker Deck")
def test_a_reroll_draws_again_and_a_skill_roll_counts_a_seven(table):
    seat(table, model("Master Marksman", weapons=[gun("Handy")]), against=model("Inspire Fear"))
    draw(draw(table.attack("A1", "B1"), "A", 3, 1, 2, 4), "A", 3, 1)
    assert table.damage("B1") == (3, 0)
    draw(roll(table.use("B1", "Inspire Fear")), "A", 7, 2)
    assert said(table, "fails, 9 v 6")


@story("Poker Deck")
def test_the_gang_draws_for_a_roll_off_and_a_rules_own_dice(table):
    seat(table, model(), stop="drawn")
    assert draw(table, "A", 7).question.options[0][2] == "7 to 1 for A"
    seat(table, model("Interdimensional Virus")).start("A1")
    assert said(draw(table, "A", 7), "rolls 7")


@story("Poker Deck")
def test_cards_of_the_hired_bosss_suit_and_a_run_score_more(table):
    score(seat(table, model("Spades")), "Ace of Spades", "Two of Spades", "Ace of Hearts")
    assert end(table).get("A", "vp") == 3 + 2
    run = NAMES[:2] + NAMES[15:]
    table.seat(gang("A", model("Spades"), model())).set("A1", injury=6).take("A2")
    assert end(score(table, *run)).get("A", "vp") == 13 + 2 + 2


@story("Poker Deck")
def test_points_added_without_cards_are_asked_about_before_the_verdict(table):
    seat(table, model("Spades")).set("A", vp=14).set("B", vp=20)
    end(table, stop="number").answer(5).take("Yes")
    assert table.get("A", "vp") == 21
    assert table.get("game", "winner") == "A"


@story("Card Fly")
def test_card_fly_carries_a_friend_for_each_discard(table):
    seat(table, model("Card Fly"), model(), model()).use("A1", "Card Fly").answer(1)
    assert table.question.most == 1
    assert table.pick("A3").refusal("A1", "Card Fly")
    assert [table.movement(m).distance([1, 0, 1, 0]) for m in ("A1", "A2", "A3")] == [18, 2, 18]
    table.move("A1").finish("A1")
    assert table.movement("A3").base == 18
    assert table.next_round().movement("A3").base == 10


@story("Cheat")
def test_a_cheat_changes_an_enemys_die_once_a_round(table):
    seat(table, model("Cheat")).attack("B1", "A1").take("Cheat")
    draw(table, "A", 1, 1, 1, dice=(1, 1, 1, 6)).take("Use the Cheat card").take("Strength: 6")
    assert draw(table, "A", 2).damage("A1") == (0, 0)
    assert said(table, "discard the card")
    assert table.attack("A1", "B1").question.key == "drawn"


@story("Cheat")
def test_a_cheat_works_on_a_traits_roll_and_is_discarded_if_unused(table):
    seat(table, model("Cheat"), against=model("Inspire Fear")).use("B1", "Inspire Fear")
    draw(roll(table.take("Cheat")), "A", 6, 2).take("Use the Cheat card").take("Value: 6")
    assert "Scared" not in draw(table, "A", 4).marks("A1")
    table.next_round().attack("A1", "B1").take("Cheat")
    assert said(draw(table, "A", 1, 1, 1, 1, dice=(1, 1, 1)).decline(), "discard the card")
    assert "Cheat*" not in table.marks("A1")


@story("Spades", "Hail to the Queen!")
def test_spades_swaps_one_attacking_card_at_one_more(table):
    seat(table, model("Hail to the Queen!")).attack("A1", "B1")
    assert not draw(table, "A", 1, 1, 1, 1, dice=(1, 1, 1)).question  # it has no Suspect
    table.set("A", suspects=1).attack("A1", "B1")
    draw(table, "A", 1, 2, 1, 1, dice=(1, 1, 1)).take("Swap a card, at +1")
    assert [o[1] for o in table.question.options] == ["Attack: 1", "Attack: 2", "Strength: 1"]
    assert draw(table.take("Attack: 1"), "A", 2).damage("B1") == (0, 1)
    assert not table.question


@story("King of Spades", "Herald of Spades")
def test_the_king_or_his_herald_has_a_spade_move_and_take_a_tactical_action(table):
    crew = [model("King of Spades"), model("Herald of Spades"), model("Spades", weapons=[gun()])]
    for who, trait in (("A1", "King of Spades"), ("A2", "Herald of Spades")):
        table.seat(crew).use(who, trait)
        assert "Move" not in [option[1] for option in table.question.options]
        table.take("Attack").aim("B1", 3, 3, 1, 1)  # only a Movement action costs dice
        assert table.damage("B1") == (2, 0)
        assert table.get("game", "active") == who
        assert not table.get("A3", "moved")
        assert not table.get("A3", "done")
    assert table.set("A1", injury=6).go_on().refusal("A2", "Herald of Spades")


@story("Queen of Spades")
def test_the_queen_has_a_spade_manipulate(table):
    table.seat([model("Queen of Spades", "Spades"), model("Spades"), model()])
    labels = [option[1] for option in table.use("A1", "Queen of Spades").question.options]
    assert "Attack" not in labels
    assert table.take("Set a Suspect").get("A", "suspects") == 1


@story("Jack of Spades")
def test_the_jack_may_discard_when_a_spade_sets_a_suspect(table):
    table.seat([model("Jack of Spades"), model("Spades"), model()])
    assert not table.use("A3", "Set a Suspect").question
    assert said(table.use("A2", "Set a Suspect").take("Discard a card"), "A discards 1")


@story("Card Fly")
def test_card_fly_carries_no_friend_that_is_ko(table):
    seat(table, model("Card Fly"), model(), model()).set("A2", stun=6)
    assert table.use("A1", "Card Fly").answer(1).question.models == ["A3"]


@story("Cheat")
def test_a_cheat_that_is_shot_dead_has_been_told_to_discard_its_card(table):
    seat(table, model("Cheat"), against=model(weapons=[gun(injury=6)]))
    assert said(table.attack("B1", "A1").take("Cheat", 3, 1, 1, 1).decline(), "discard")


@story("Herald of Spades")
def test_a_herald_needs_only_the_kings_model_so_he_may_be_ko(table):
    table.seat([model("King of Spades"), model("Herald of Spades"), model("Spades")])
    assert not table.set("A1", stun=6).refusal("A2", "Herald of Spades")
