"""Who leads a crew, and who takes over."""

from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model
from tests.batbox.crews.hiring_hall import broken, card, leader


@story("Hidden Boss")
def test_one_of_two_heirs_has_to_take_over(table):
    for heir, willpower in (("A2", 7), ("A3", 6)):
        table.seat([model(), model("Hidden Boss"), model("Chain of Command"), model()])
        table.set("A1", injury=6)
        assert [option[0] for option in table.question.options] == ["A2", "A3"]
        assert table.take(heir).get("A", "boss") == heir
        assert (table.marks(heir)["Inspire"], table.skill(heir, "willpower")) == (8, willpower)
        assert table.question is None


@story("Hidden Boss")
def test_an_heir_succeeds_a_boss_that_hated_humanity(table):
    table.seat([model("Hates Humanity"), model("Hidden Boss"), model()]).set("A1", injury=6)
    assert table.get("A", "boss") == "A2"


@story("Amazon Lineage")
def test_amazons_need_no_affiliation_to_follow_their_queen(table):
    queen = leader("Amazon Lineage", "Amazon", crew="Themyscira")
    assert not broken(queen, card("Amazon", crew="Elsewhere"), book=table.book)
    assert broken(queen, card(crew="Themyscira"), book=table.book)


@story("Heir to the Cowl")
def test_a_batman_on_his_bike_still_wears_the_cowl(table):
    heir = card("Heir to the Cowl", rank="Sidekick")
    assert broken(leader(), heir, book=table.book) == ["Rank"]
    assert not broken(leader(alias="Batman on Bike (Robert Pattinson)"), heir, book=table.book)
