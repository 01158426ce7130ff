from tests.batbox.compendium.app2023.crew_table import asked, score, seat
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import model

CREW = "Black Market"
CITY = "This Is My City"


def money(table):
    return table.get("A", "Black Money")


def rich(table, dollars, *crews):
    return seat(table, CREW, *crews).set("A", **{"Black Money": dollars})


@story(CREW)
def test_each_black_money_card_earns_100_and_is_asked_about_once(table):
    score(seat(table, CREW), "A").take("Yes")
    assert money(score(table, "A")) == 200
    score(table, "A", 4).take("No")
    assert (asked(score(table, "A", 4)), asked(score(table, "B")), money(table)) == ("", "", 200)


@story(CREW)
def test_a_card_that_the_list_lacks_is_asked_about_each_time(table):
    seat(table, CREW)
    for answer in ("Yes", "No"):
        score(table, "A", 0).go_on("card_word").take(answer)
    assert money(table) == 100


@story(CREW)
def test_a_henchman_buys_one_item_at_the_price_that_the_players_give(table):
    rich(table, 200, [model(rank="Leader"), model(), model()])
    assert table.refusal("A1", CREW)
    assert choices(table.use("A2", CREW)) == ["$50", "$100", "$150", "$200"]
    assert money(table.take("$150")) == 50
    assert table.refusal("A2", CREW)
    assert not table.refusal("A3", CREW)


@story(CITY)
def test_100_dollars_hypnotize_a_henchman_without_a_roll(table):
    rich(table, 100, model(CITY)).set("A", suspects=1).use("A1", CITY).take("Yes")
    assert (asked(table), table.question.side, money(table)) == ("command", "A", 0)


@story(CITY)
def test_without_the_money_or_against_the_incorruptible_there_is_a_roll(table):
    rich(table, 50, model(CITY)).set("A", suspects=1)
    assert asked(table.use("A1", CITY)) == "effort"
    rich(table, 100, model(CITY), model("Incorruptible")).set("A", suspects=1)
    assert asked(table.use("A1", CITY)) == "effort"
