"""Objective cards by the 2023 rulebook: no Spent pile, Resources set aside, and the keywords."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app_2023
from batbox.crews.packing.profiles import Objective
from batrules.draft import Refused
from batrules.skirmish.engine import compiled, rulebooks
from batrules.skirmish.objectives import card_list, deck
from batrules.steps import Action
from tests.batbox.compendium.card_table import DEALT, choices, number, pile, play, seat, spend
from tests.batbox.compendium.table import Table, blade, model

# As the app gives them: VP and a type, but no cost and no keywords.
BARE = (
    Objective("Heist", 2, vp=2, when="recount", type="Control"),
    Objective("Arson", 2, vp=1, when="now", type="Violence"),
    Objective("Gambit", 1, vp=3, when="recount", type="Menace"),
    Objective("Filler", 4, vp=1, when="now", type="Protection"),
)


@pytest.fixture
def table():
    return Table(app_2023())


def known(*keywords, when="recount"):
    """A pack's own card called Known, which is first in the deck."""
    return (Objective("Known", 2, 2, 1, when, keywords=keywords), *BARE)


def do(table, step, name, *arguments):
    call = "card_keywords." + step, "A", number(table, "A", name), *arguments
    return table.begin(Action("More", *call))


def test_a_resource_goes_under_the_deck_at_once(table):
    spend(seat(table), "A", "Quick", 1)
    assert (pile(table, "A", "spent"), pile(table, "A", "bottom")) == ([], ["Quick"])
    assert pile(table, "A", "hand") == [*DEALT[1:], "Big"]


def test_a_search_shuffles_even_if_nothing_is_taken(table):
    spend(seat(table), "A", "Quick", 1).begin(Action("Search", "deck_effects.search", "A"))
    assert pile(table.take("None"), "A", "bottom") == []
    assert len(pile(table, "A", "unseen")) == 6


def test_two_discards_are_both_made_before_any_draw(table):
    seat(table, model("Shady Dealings")).use("A1", "Shady Dealings").take("Quick")
    assert choices(table) == DEALT[1:]
    assert pile(table.take("Slow", 1, 1), "A", "hand") == ["Quick", "Slow", "Big", "Small"]


def test_an_old_rule_takes_back_a_resource_of_this_round_from_the_deck():
    table = Table(version_1_4())
    table.rulebook = rulebooks.OF_2023
    seat(table, model("Assassin 2", weapons=[blade()]), [model(), model(endurance=1)])
    spend(table, "A", "Quick", 1).attack("A1", "B2", 6, 1, 1, 1, 1, 1, 1)
    assert choices(table) == ["None", "Quick"]
    table.take("Quick").take("Big")
    assert sorted(pile(table, "A", "hand")) == DEALT
    assert len(deck.contents(table.game, "A")) == 6


def test_one_resource_of_a_name_is_set_aside_until_it_is_discarded(table):
    do(spend(seat(table), "A", "Quick", 1), "set_aside", "Quick")
    assert (pile(table, "A", "aside"), pile(table, "A", "bottom")) == (["Quick"], [])
    with pytest.raises(Refused, match="set aside"):
        spend(table.finish("A1"), "A", "Quick")
    assert pile(table.next_round(), "A", "aside") == ["Quick"]
    assert pile(do(table, "discard_aside", "Quick"), "A", "bottom") == ["Quick"]
    assert pile(spend(table, "A", "Quick", 1), "A", "aside") == ["Quick"]


def test_a_second_copy_asks_once_whether_the_card_is_limited(table):
    seat(table, [model(), model()], [model(), model()], cards=BARE, decks=False)
    assert not play(table, "A", "Heist").question
    play(table.finish("A1"), "A", "Heist").take("No")
    assert not play(table.finish("B1"), "A", "Heist").question
    assert pile(table, "A", "waiting") == ["Heist"] * 3
    play(play(table, "B", "Heist").finish("A2"), "B", "Heist").take("Yes")
    assert pile(table, "B", "waiting") == ["Heist"]
    with pytest.raises(Refused, match="Limited"):
        play(table, "B", "Heist")


def test_a_pack_says_whether_its_card_is_limited(table):
    play(seat(table, cards=known("Limited"), decks=False), "A", "Known").finish("A1")
    with pytest.raises(Refused, match="Limited"):
        play(table, "A", "Known")
    play(seat(table, cards=known(), decks=False), "A", "Known").finish("A1")
    assert pile(play(table, "A", "Known"), "A", "waiting") == ["Known", "Known"]


def test_two_of_a_name_never_score_at_one_recount(table):
    play(seat(table, cards=known(), decks=False), "A", "Known").finish("A1")
    play(table, "A", "Known").next_round(stop="objective").take("Met: 2 VP")
    assert choices(table) == ["Discard", "Not due yet"]


def test_two_of_a_name_are_not_played_together_outside_an_activation(table):
    play(seat(table, cards=known(), decks=False, stop="audacity"), "A", "Known")
    with pytest.raises(Refused, match="One of that name"):
        play(table, "A", "Known")


def test_exception_is_told_in_place_of_a_cost_and_then_works_only_in_play(table):
    spend(seat(table, cards=BARE), "A", "Heist").take("It has Exception")
    assert (table.get("A", "resources"), pile(table, "A", "hand")[0]) == (3, "Heist")
    with pytest.raises(Refused, match="Exception"):
        spend(table, "A", "Heist")
    with pytest.raises(Refused, match="not in play"):
        do(table, "use_in_play", "Heist")
    do(play(table, "A", "Heist", 1), "use_in_play", "Heist").take("Costs 1")
    assert (table.get("A", "resources"), pile(table, "A", "waiting")) == (2, ["Heist"])


def test_an_exception_is_pointed_out_as_it_scores(table):
    play(seat(table, cards=known("Exception", when="now"), decks=False), "A", "Known")
    assert "Exception: its Resource may apply now" in table.notes


def test_an_opening_card_is_asked_for_before_the_deal_and_never_joins_the_deck(table):
    seat(table, cards=BARE, stop="opening", draws=0)
    assert choices(table) == ["None", "Heist", "Arson", "Gambit", "Filler"]
    table.take("Gambit").take("No more", 1, 1, 1, 1).go_on(None, 1, 1, 1, 1)
    assert (pile(table, "A", "waiting"), pile(table, "B", "waiting")) == (["Gambit"], [])
    table.next_round(stop="objective").take("Not met: discard").go_on()
    assert "Gambit" not in pile(table, "A", "hand") + pile(table, "A", "unseen")


def test_a_printed_opening_card_that_its_pack_names_starts_in_play(table):
    cards = (Objective("First", 1, 2, 1, "recount", keywords=("Opening",)), *BARE)
    assert pile(seat(table, cards=cards, decks=False), "A", "waiting") == ["First"]


def test_burn_is_asked_only_of_a_side_that_is_on_fire_and_only_once(table):
    seat(table, [model(), model()], cards=BARE, decks=False).give("A2", "Fire")
    assert not play(table, "B", "Arson").question
    assert play(table, "A", "Arson").take("Yes").damage("A2") == (1, 0)
    assert spend(table, "A", "Arson").take("Costs 1").damage("A2") == (2, 0)
    assert play(table.finish("A1"), "A", "Filler").take("No").damage("A2") == (2, 0)


def test_an_unlisted_card_is_asked_about_burn_each_time_but_once(table):
    seat(table, cards=BARE, decks=False).give("A1", "Fire")
    for injury in (1, 2):
        play(table, "A", "A card", overrule=True).take("1 VP now").take("Yes")
        assert (table.damage("A1"), table.question) == ((injury, 0), None)


def test_a_cancelled_burn_sets_nothing_off(table):
    seat(table, model(), model("Exhaustive Planner"), cards=known("Burn"), decks=False)
    spend(table.give("A1", "Fire"), "A", "Known").take("Exhaustive Planner")
    assert table.damage("A1") == (0, 0)
    assert spend(table.finish("A1"), "A", "Known").damage("A1") == (1, 0)


def test_what_the_players_say_overrules_what_was_known(table):
    seat(table, cards=known("Burn"), decks=False).give("A1", "Fire")
    assert spend(do(table, "mark", "Known", "Burn", 0), "A", "Known").damage("A1") == (0, 0)


def test_an_event_describes_the_card(table):
    spend(seat(table, model(), model("Exhaustive Planner"), cards=BARE), "A", "Arson")
    table.take("Costs 2")
    words = [table.get("e0", "card_" + word) for word in ("name", "type", "vp", "cost")]
    assert words == ["Arson", "Violence", 1, 2]


def test_plays_and_a_look_are_counted_for_the_round(table):
    seat(table, model("A Real Change")).use("A1", "A Real Change").take("Seen").take("Stop")
    spend(play(table, "A", "Slow", 1), "A", "Quick", 1)
    assert (table.get("A", "played_cards"), table.get("A", "looked")) == (2, 1)
    assert not table.get("B", "looked")
    table.next_round()
    assert (table.get("A", "played_cards"), table.get("A", "looked")) == (0, 0)


def test_a_pack_from_before_cards_had_types_is_still_read(table, monkeypatch):
    seat(table)
    old = [["Old", 2, 1, 1, "now", "", ""]]
    monkeypatch.setattr(type(table.game.packs["A"]), "aside", lambda *_: old)
    assert card_list.listed(table.game, "A")[1][compiled.Objective.type :] == ["", []]
