"""The rulebook's "Forming the Crew" and "Equipment and Funding"."""

import pytest

from batbox.cards.library import Library
from batbox.cards.model import Affiliation, Pack
from batbox.compendium.book import version_1_4
from batbox.crews.crew import Crew, Hire
from batbox.crews.legality.check import check
from batbox.errors import Unusable
from tests.batbox.crews.hiring_hall import book_with, broken, card, hire, judge, leader, profiles


def ranked(rank, count):
    return [card(rank=rank) for _ in range(count)]


def test_reputation_may_reach_the_limit_but_not_pass_it():
    assert broken(leader(reputation=330), card()) == []
    [problem] = judge(leader(reputation=331), card()).problems
    assert str(problem) == "Reputation: the crew costs 351, which is 1 over the limit of 350."


@pytest.mark.parametrize(
    ("limit", "funding"), [(100, 500), (150, 500), (151, 1000), (300, 1000), (460, 2000)]
)
def test_funding_is_500_for_each_150_or_part(limit, funding):
    assert broken(leader(funding=funding), reputation=limit) == []
    assert broken(leader(funding=funding + 1), reputation=limit) == ["Funding"]


def test_the_boss_is_the_leader_or_else_a_sidekick():
    sidekick, chief = card(rank="Sidekick"), leader()
    assert judge(card(), sidekick, chief).lineup.boss.card is chief
    assert judge(card(), sidekick, card(rank="Sidekick")).lineup.boss.card is sidekick
    assert broken(sidekick, chief, boss=0) == ["Boss"]
    assert broken(card(), card(rank="Free Agent")) == ["Boss"]
    assert broken(card(), sidekick, boss=0) == ["Boss"]


def test_one_leader_and_one_sidekick_or_two_sidekicks():
    assert broken(*ranked("Leader", 2)) == ["Rank"]
    assert broken(leader(), *ranked("Sidekick", 1), *ranked("Henchman", 9)) == []
    assert broken(leader(), *ranked("Sidekick", 2)) == ["Rank"]
    assert broken(*ranked("Sidekick", 2)) == []
    assert broken(*ranked("Sidekick", 3)) == ["Rank"]


@pytest.mark.parametrize("rank", ["Free Agent", "Vehicle"])
@pytest.mark.parametrize(("limit", "most"), [(150, 1), (350, 1), (351, 2), (500, 2), (501, 3)])
def test_bigger_games_have_more_free_agents_and_vehicles(rank, limit, most):
    assert broken(leader(), *ranked(rank, most), reputation=limit) == []
    assert broken(leader(), *ranked(rank, most + 1), reputation=limit) == ["Rank"]


def test_a_model_is_hired_with_one_rank_and_plays_with_all():
    talia = card(rank="Leader/Sidekick")
    assert broken(talia, leader()) == []
    assert profiles(talia, leader())[0].ranks == ("Leader", "Sidekick")
    assert broken(hire(talia, rank="Leader"), leader()) == ["Rank"]
    assert broken(hire(talia, rank="Henchman"), leader()) == ["Rank"]


def test_models_share_one_affiliation_with_the_boss_or_have_none():
    boss = leader(crew="Gang/Mob")
    assert broken(boss, card(crew="Mob/Cult"), card(crew="Unknown")) == []
    assert broken(boss, card(crew="Cult")) == ["Affiliation"]
    assert broken(boss, card(crew="Mob"), card(crew="Gang")) == ["Affiliation"]
    assert broken(boss, card(crew="Mob"), affiliation="Gang") == ["Affiliation"]
    assert broken(boss, affiliation="Cult") == ["Affiliation"]


def test_a_team_is_the_last_resort_and_says_that_its_rules_are_missing():
    team = Pack(format=1, name="test", affiliations=(Affiliation(name="Squad", team=True),))
    boss = Hire(leader(crew="Squad/Gang"))
    alone, squad = (
        check(Crew("", models), Library([team]), version_1_4())
        for models in ((boss,), (boss, Hire(card(crew="Squad"))))
    )
    assert (alone.lineup.affiliation, alone.notes) == ("Gang", [])
    assert squad.legal
    assert "Squad is a Team" in squad.notes[0]


def test_rivals_are_kept_apart_whatever_the_crew():
    loner = card(crew="Unknown", rivals=("Cult",))
    assert broken(leader(), loner) == []
    assert broken(leader(crew="Cult"), loner) == ["Rivals"]
    assert broken(leader(), card(crew="Gang/Cult"), loner) == ["Rivals"]


def test_names_are_unique_and_the_nameless_go_by_alias():
    assert broken(leader(name="Bruce Wayne"), card(name="bruce wayne")) == ["Name"]
    assert broken(leader(), card(), card(name="Classified"), card(name="Classified")) == []
    assert broken(leader(), card(alias="Thug"), card(alias="Thug")) == ["Alias"]


def test_eternal_cards_need_agreeing():
    assert broken(leader(eternal=True)) == ["Eternal"]
    assert broken(leader(eternal=True), eternal=True) == []


def test_every_problem_is_reported_at_once():
    crew = leader(reputation=400, funding=2000), leader(), card(crew="Cult", eternal=True)
    assert broken(*crew) == ["Reputation", "Funding", "Rank", "Affiliation", "Eternal"]


def test_a_pair_can_share_a_slot():
    book = book_with(Pair={"shares_slot": {"named": "{x}"}})
    sugar = card("Pair (Spice)", alias="Sugar", rank="Sidekick")
    spice = card("Pair (Sugar)", alias="Spice", rank="Sidekick")
    assert broken(leader(), sugar, spice, book=book) == []
    assert broken(leader(), sugar, spice, card(rank="Sidekick"), book=book) == ["Rank"]
    assert broken(leader(), sugar, card(rank="Sidekick"), book=book) == ["Rank"]


def test_a_model_can_cost_no_funding_beside_another():
    book = book_with(Aide={"with": {"named": "{x}"}, "free": "funding"})
    aide = card("Aide (Black Mask)", funding=300)
    assert judge(leader(alias="Black Mask"), aide, book=book).funding_spent == 0
    assert judge(leader(), aide, book=book).funding_spent == 300


def test_a_loyal_model_is_never_let_in_from_outside():
    book, cop = book_with(Honest={"loyal": True}), card("Honest", "Cop", crew="Police")
    assert broken(leader(crew="Police"), cop, book=book) == []
    assert "Honest" in broken(leader("Corrupt"), cop, book=book)


def test_a_set_of_cards_can_be_hired_only_whole():
    book = book_with(Trio={"brings": {"trait": "Trio"}, "plays_as": "Leader"})
    trio = [leader("Trio"), card("Trio", rank=""), card("Trio", rank="")]
    assert broken(*trio, book=book) == []
    assert {model.ranks for model in profiles(*trio, book=book)} == {("Leader",)}
    assert broken(*trio[:2], book=book, others=trio) == ["Trio", "Trio"]


def test_a_hiring_table_with_an_unknown_key_names_its_file_and_rule():
    with pytest.raises(Unusable, match=r"mine.toml, Rich, hiring 1: .*'fundng'.\n.*funding"):
        judge(leader(), book=book_with(Rich={"fundng": 1}))
