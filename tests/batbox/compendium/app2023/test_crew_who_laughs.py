from tests.batbox.compendium.app.moves import MISS, ONE_HIT, broken, said
from tests.batbox.compendium.app2023.crew_table import asked, resource, seat
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import blade, model
from tests.batbox.crews.hiring_hall import card

CREW = "Infection"
COUNTER = "Infected counter"
LAUGHS = "The Batman Who Laughs"


def after_losses(table, enemy):
    """Three Freed models and a Robin are Casualties, and the enemy is Infected."""
    seat(table, CREW, [model(alias=LAUGHS), *[model("Freed")] * 3, model("He Freed Me")], enemy)
    table.finish("A2")
    for who in ("A2", "A3", "A4", "A5"):
        table.set(who, injury=6)
    return table.set("B", passes=0).use("A1", "Infect, by a card")


@story("Infected", kind="weapon")
def test_damage_infects_and_a_miss_does_not(table):
    seat(table, CREW, model(weapons=[blade("Infected")]))
    assert COUNTER not in table.attack("A1", "B1", *MISS).marks("B1")
    table.attack("A1", "B1", *ONE_HIT).attack("A1", "B1", *ONE_HIT).next_round()
    assert table.marks("B1").get(COUNTER) == 0


@story(COUNTER)
def test_a_counter_leaves_the_table_with_its_model(table):
    after_losses(table, model())
    assert COUNTER in table.marks("B1")
    assert COUNTER not in table.set("B1", injury=6).marks("B1")


@story(CREW)
def test_freed_spends_a_counter_on_two_casualties_and_gives_two_passes(table):
    resource(after_losses(table, model()), "A").take("Yes").take("Freed")
    assert choices(table) == ["Up to 2 Freed", "No one comes back"]
    assert table.take("Up to 2 Freed").question.most == 2
    table.pick("A2", "A3")
    assert [table.get(who, "casualty") for who in ("A2", "A3", "A4")] == [0, 0, 1]
    assert (table.get("A2", "done"), table.get("A3", "done")) == (1, 0)
    assert (table.get("B", "passes"), table.damage("A3")) == (2, (0, 0))
    assert COUNTER not in table.marks("B1")
    assert asked(resource(table, "A")) == ""


@story(CREW)
def test_an_infected_leader_frees_a_robin_for_one_point(table):
    resource(after_losses(table, model(rank="Leader")), "A").take("Yes").take("Freed").take(
        "1 RP: He Freed Me"
    )
    assert not table.get("A5", "casualty")
    assert (table.get("A", "resources"), table.get("B", "passes")) == (2, 1)


@story("Freed")
def test_the_freed_are_hired_only_with_their_master(table):
    freed = card("Freed")
    assert broken(table, card(rank="Leader"), freed)
    assert not broken(table, card(rank="Leader", alias=LAUGHS), freed)


@story("Dark Influence")
def test_a_friend_without_audacity_takes_one_tactical_action(table):
    seat(table, CREW, [model("Dark Influence"), *[model()] * 4])
    table.use("A1", "Dark Influence").take("A friend acts")
    assert {"Attack", "Set a Suspect", "Move"} & set(choices(table)) == {"Attack", "Set a Suspect"}
    table.take("Attack").aim("B1", *ONE_HIT)
    assert (table.damage("B1"), table.get("game", "active")) == ((0, 1), "A1")
    assert (table.get("A5", "done"), table.marks("A5")) == (0, {})
    assert said(table.use("A1", "Dark Influence").take("Search the deck"), "Freed Resource")


@story(CREW)
def test_under_the_older_rulebook_too_the_freed_come_back_unhurt(table):
    table.rulebook = "1.4"
    resource(after_losses(table, model()), "A").take("Yes").take("Freed").take(
        "Up to 2 Freed"
    ).pick("A2")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))


@story(CREW)
def test_a_cancelled_resource_frees_no_one(table):
    resource(after_losses(table, model("Exhaustive Planner")), "A").take("Yes")
    assert not table.take("Exhaustive Planner").question
    assert COUNTER in table.marks("B1")
    assert not resource(table, "A", 1).take("No").question


@story(CREW)
def test_a_card_may_infect_in_an_enemys_activation(table):
    assert COUNTER in seat(table, CREW).use("B1", "Infect, by a card").marks("B1")
