"""Today's crews: a legal list for each, and one that each of its flags refuses."""

from dataclasses import replace

import pytest

from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew
from batbox.crews.legality import deck
from batbox.crews.legality.check import judged
from batbox.crews.packing.fielding import field
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, todays_library
from tests.batbox.crews.todays_crews import CREWS, hires, picks, todays_crew
from tests.soak.real_crews import real_rosters

ERASER = 626  # a Henchman of Unknown affiliation
BACK_TO_ARKHAM = "Back To Arkham"


def faults(affiliation, *ids, cards=None, eternal=True):
    """Of a crew whose Boss comes first. A deck of a few cards is not faulted for its size."""
    some = cards and picks(*cards)
    crew = Crew("Test", hires(*ids), 500, 0, affiliation, eternal=eternal, deck=some)
    found = map(str, judged(crew, todays_library()).problems)
    return [text for text in found if "but must have" not in text and "outnumber" not in text]


def rules(*arguments, **settings):
    return [text.partition(":")[0] for text in faults(*arguments, **settings)]


def card_named(name):
    return next(card for card in todays_library().objectives if card.name == name)


def test_there_is_a_list_for_every_crew():
    assert {*CREWS, "Unknown"} == {crew.name for crew in todays_library().affiliations}


@pytest.mark.parametrize("affiliation", CREWS)
def test_a_full_list_is_legal_and_goes_to_the_box(affiliation):
    verdict = judged(todays_crew(affiliation), todays_library())
    assert verdict.problems == []
    assert 345 <= verdict.reputation <= 350
    fielded = field(verdict.lineup)
    size = 52 if affiliation == "Royal Flush Gang" else 30
    assert sum(card.copies for card in fielded.roster.objectives) == size
    assert fielded.roster.rulebook == "2023"
    assert fielded.pack()


@pytest.mark.parametrize("affiliation", CREWS)
def test_a_short_deck_is_refused(affiliation):
    crew = todays_crew(affiliation)
    problems = judged(replace(crew, deck=crew.deck[1:]), todays_library()).problems
    assert "but must have" in problems[0].text


@pytest.mark.parametrize("affiliation", CREWS)
def test_five_crews_hire_only_their_own(affiliation):
    closed = ("Doom Patrol", "Suicide Squad", "The Batman Who Laughs", "The Court of Owls")
    boss = todays_crew(affiliation).models[0].card
    found = rules(affiliation, boss.id, ERASER)
    assert ("Affiliation" in found) == (affiliation in (*closed, "Watchmen"))


@pytest.mark.parametrize(
    ("affiliation", "ids", "broken"),
    [
        ("Vigilantes", (534, 257), ["Keyword"]),  # Batman and Raven
        ("Vigilantes", (534, 611), []),  # Red Robin has both keywords
        ("Vigilantes", (670, 257, 32), []),  # and so has Nightwing, who leads
        ("Vigilantes", (531, 32), ["Keyword"]),  # this Robin has neither
        ("Cults", (501, 754), ["Keyword"]),  # Kobra and one of Blackfire's
        ("Cults", (503, 504), ["Boss"]),  # Lady Eve is a Sidekick
        ("The Batman Who Laughs", (578, 397), ["Boss"]),  # as is The Commissioner
        ("The Batman Who Laughs", (580, 396, 398), []),  # three Bruce Waynes
        ("The Batman Who Laughs", (580, 398, 398), ["Alias"]),
        ("The Batman Who Laughs", (385, 397), []),  # a Free Agent that always leads
        ("The Batman Who Laughs", (578, 580), ["Boss"]),
        ("Doom Patrol", (526, 527, 529, 530), []),  # three Free Agents
        ("Doom Patrol", (530, 527), []),  # Robotman can lead
        ("Doom Patrol", (530, 526), ["Boss"]),  # but not The Chief
        ("Doom Patrol", (527, 529), ["Boss"]),
        ("The Big Bang Theory", (592, 591), []),  # a Sidekick, over the Leader
        ("The Big Bang Theory", (596, 591), ["Boss"]),
        ("Suicide Squad", (537, 569), ["Boss"]),  # it is no longer a Team
        ("Law Forces", (46, 479), []),  # Catwoman needs this Batman "or" Bane
    ],
)
def test_flags_on_models(affiliation, ids, broken):
    assert rules(affiliation, *ids) == broken


@pytest.mark.parametrize(
    ("affiliation", "boss"), [("Doom Patrol", 526), ("The Big Bang Theory", 591)]
)
def test_an_eternal_crew_has_to_be_agreed(affiliation, boss):
    assert f"{affiliation} is an Eternal crew" in faults(affiliation, boss, eternal=False)[0]


def test_of_the_teams_only_the_watchmen_keep_the_limits_on_ranks():
    def ranks_refused(affiliation, boss):
        return "Rank" in rules(affiliation, boss, 450, 527, 529, 530)  # four Free Agents

    assert ranks_refused("Watchmen", 448)
    assert not ranks_refused("The Big Bang Theory", 591)
    assert not ranks_refused("The Batman Who Laughs", 580)


def test_a_keyword_card_needs_its_keyword_on_the_boss():
    assert faults("Vigilantes", 534, cards=[90]) == []
    assert "needs the Boss to have Teen Titans" in faults("Vigilantes", 534, 611, cards=[337])[0]
    assert faults("Cults", 501, cards=[193]) == []
    assert "needs the Boss to have Kobra Cultist" in faults("Cults", 751, cards=[193])[0]


def test_a_card_can_be_barred_by_a_trait_and_a_rule_card_is_in_no_deck():
    assert faults("Mr. Freeze", 811, cards=[229]) == []
    assert "ruled out by A Lot Colder" in faults("Mr. Freeze", 811, 736, cards=[229])[0]
    assert "only enters play through a rule" in faults("Mr. Freeze", 811, cards=[231])[0]


def test_the_royal_flush_gang_uses_no_general_card():
    assert "is a general card" in faults("Royal Flush Gang", 828, cards=[1])[0]


def test_character_cards_are_among_the_thirty_and_count_as_the_crew_s_own():
    crew = Crew("Test", hires(46), deck=picks(card_named(BACK_TO_ARKHAM).id))
    lineup = judged(crew, todays_library()).lineup
    assert deck.tally(lineup, deck.cards(lineup))[:2] == (card_named(BACK_TO_ARKHAM).copies, 0)


def test_the_drifter_counts_as_batman_but_holds_one_card_of_a_name():
    both = [card.id for card in todays_library().objectives if card.name == "The Evidence Mounts"]
    assert [faults("Law Forces", 724, cards=[id]) for id in both] == [[], []]
    assert "different cards called" in faults("Law Forces", 724, cards=both)[0]
    assert sum(bool(faults("Law Forces", 707, cards=[id])) for id in both) == 1


def test_the_penguin_s_lieutenant_is_free_only_with_the_penguin_himself():
    def spent(boss):
        return judged(Crew("Test", hires(boss, 441)), todays_library()).funding_spent

    emperor, lieutenant = (todays_library().character(id) for id in (110, 441))
    assert (spent(446), spent(110)) == (0, emperor.funding + lieutenant.funding)


@pytest.mark.parametrize(("affiliation", "size"), [("Royal Flush Gang", 52), ("Joker", 30)])
def test_cards_are_offered_until_the_deck_is_full(affiliation, size):
    offers, crew = Offers(todays_library()), todays_crew(affiliation)
    short = replace(crew, deck=crew.deck[:-1])
    assert crew in [offer.crew for offer in offers.objectives(short)]
    assert list(offers.objectives(crew)) == []
    assert deck.size(offers.verdict(crew).lineup) == size


def test_random_crews_of_either_file_have_legal_decks():
    todays_library()
    ours, theirs = real_rosters(1, (TODAYS_CARDS, REAL_CARDS), deck=True)
    assert (ours.rulebook, theirs.rulebook) == ("2023", "1.4")
    assert ours.objectives
    assert theirs.objectives
