"""Each hiring rule on the official app's cards: a crew that keeps it, and one that breaks it."""

import json

import pytest

from batbox.cards import official
from batbox.cards.library import Library
from batbox.crews.crew import Crew, Hire
from batbox.crews.edition import book_of
from batbox.crews.files import crew_file
from batbox.crews.legality.check import check
from batbox.crews.packing.crew_pack import open_pack
from batbox.crews.packing.fielding import field
from tests.batbox.crews.hiring_hall import REAL_CARDS, real_library


def judged(models, **settings):
    library = real_library()
    crew = crew_file.crew_from({"models": models, "eternal": True} | settings, "test", library)
    return check(crew, library, book_of(crew, library))


def buying(card, *items):
    return {"card": card, "equipment": list(items)}


BANE, BATMAN, JOKER, IVY = "Bane (Rebirth)", "Batman (Modern Age)", "Joker (Jared Leto)", 348
DOLLS = ["Dollotron 1", "Dollotron 2", "Dollotron 3"]
CASES = [
    ("Reputation", [BANE, "Barsad"], [BANE, "Owlman", "Barsad", "Mercenary 1"]),
    ("Boss", [BANE], ["Barsad"]),
    ("Rank", [BANE, "Professor Pyg", *DOLLS], [BANE, "Bane (The Bat)"]),
    ("Affiliation", [BANE, "Signalman"], [BATMAN, "Barsad"]),
    ("Alias", [BANE, "Mercenary 1", "Mercenary 2"], [BANE, "Mercenary 1", "Mercenary 1"]),
    ("Name", [BATMAN, "Robin (Boy Wonder)"], [BATMAN, "Signalman", "Signalman"]),
    ("Equipment", [BANE, buying("Barsad", "Magazine")], [buying(BANE, "Magazine")]),
    ("Upgrades", [{"card": 446, "upgrades": [13]}], [{"card": BANE, "upgrades": [13]}]),
    ("Affiliation", [IVY, 538], [BATMAN, 538]),  # Harley Quinn's Affinity
    ("Aversion (Harley Quinn)", [JOKER, "Gaggy (Rebirth)"], [JOKER, 538, "Gaggy (Rebirth)"]),
    ("Aversion (Maroni)", ["The Roman", 316], ["Sal Maroni", 316]),
    ("Affiliation", ["Lex Luthor", 563], ["The Roman", 563]),  # Absolute Power
    ("Affiliation", ["The Roman", 624, 563], ["The Roman", 563]),  # Corrupt
    ("Affiliation", [IVY, "Barsad"], [IVY, "Barsad", "Mercenary 1", "Mercenary 2", "Ubu"]),
    ("Affiliation", ["Bane (The Bat)", 338], [BANE, 338]),  # Batman Lives
    ("Affiliation", [535, 563], [BATMAN, 563]),  # Vocational
    ("Amazon Lineage", [369], [369, "Signalman"]),
    ("Animal", [JOKER, "Bud"], [JOKER, buying("Bud", "Magazine")]),
    ("Boss", [586, "Barsad"], [{"card": 586, "rank": "Free Agent"}, "Barsad"]),  # Contractor
    ("Court of Owls Crew", ["Lincoln March", 338], ["Lincoln March", "Signalman"]),
    ("Dollotrons", [BANE, "Professor Pyg", *DOLLS], [BANE, "Professor Pyg", *DOLLS[:2]]),
    ("Perfect Creations", [BANE, "Professor Pyg", *DOLLS], [BANE, DOLLS[0]]),
    ("Rank", [BATMAN, 222], [86, {"card": 222, "rank": "Sidekick"}]),  # Heir to the Cowl
    ("Meet Goliath!", [BATMAN, 436, "Goliath"], [BATMAN, "Goliath"]),
    ("Mercenary", [BANE, "Barsad"], [358, "Barsad"]),
    ("My Idol!", [368, "Bat-Mite"], [BATMAN, "Bat-Mite"]),
    ("Rivals", [BANE, 72], [BATMAN, 72]),
    ("Rank", [BANE, 108, 72], [BANE, 75, 72]),  # Charismatic
    ("Elite (SWAT)", [535, "Foxtrot", "Sierra"], [BATMAN, "Foxtrot", "Sierra"]),
    ("Minion", [446, *[444] * 3], [446, *[444] * 4]),
    ("Horde", [JOKER, *[690] * 4], [JOKER, *[690] * 5]),
    ("Required (Batman)", [BATMAN, 681], [535, 681]),
    ("Three Jokers", [683, 684, 685], [683, 684]),
    ("Swarm", [BANE], [BANE, "Sewer Swarm"]),
    ("The Sidekick", [BATMAN, 270], [368, 270]),
    ("Treacherous", [320, "Quelle"], ["Quelle"]),
]


@pytest.mark.parametrize(("rule", "keeps", "breaks"), CASES)
def test_a_rule_on_real_cards(rule, keeps, breaks):
    assert judged(keeps).problems == []
    assert rule in [problem.rule for problem in judged(breaks).problems]


def test_barsad_leaves_900_dollars_as_in_the_rulebook():
    verdict = judged([BANE, "Barsad"])
    assert (verdict.reputation, verdict.funding_limit - verdict.funding_spent) == (161 + 38, 900)


@pytest.mark.parametrize(
    ("boss", "funding"),
    [
        ("Sal Maroni", 1800),
        ("The Roman", 2000),
        ("The White Knight", 1800),
        (466, 1850),
        (521, 1900),
    ],
)
def test_funding_from_traits(boss, funding):
    assert judged([boss]).funding_limit == funding


def test_a_smuggler_s_magazine_costs_100():
    plain, smuggled = (judged([446, *more, buying(443, "Magazine")]) for more in ([], [441]))
    assert [v.lineup.members[-1].equipment[0].funding for v in (plain, smuggled)] == [200, 100]


def test_a_real_deck():
    own = {"Domination": 3, "Invasion": 3, "Search & Destroy": 3, "Cyber Attack": 1, "Osito": 1}
    own |= dict.fromkeys(["Black Ops", "Free-For-All", "Global Offensive", "Ground War"], 2)
    assert judged([BANE], objectives=own | {"Hardpoint": 2}).problems == []
    assert len(judged([BANE], objectives=own | {"Hardpoint": 1}).problems) == 2


def test_an_eternal_card_needs_agreeing():
    assert [problem.rule for problem in judged([BATMAN], eternal=False).problems] == ["Eternal"]


def test_every_character_is_fielded_in_a_pack_that_opens():
    library = real_library()
    book = book_of(Crew("", (Hire(library.characters[0]),)), library)
    for first in range(0, len(library.characters), 20):
        cards = library.characters[first : first + 20]
        hires = tuple(Hire(card, next(iter(card.ranks), "")) for card in cards)
        fielded = field(check(Crew("All", hires), library, book).lineup)
        assert fielded.roster.edition == "app"
        assert open_pack(fielded.pack()).title["count"] == len(cards)


def test_a_hiring_trait_that_loses_its_full_stop_gives_the_same_verdict():
    def problems(library):
        elite = [c for c in library.characters if any(t.name == "Elite (SWAT)" for t in c.traits)]
        crew = Crew("Two Elites", tuple(map(Hire, elite[:2])))
        verdict = check(crew, library, book_of(crew, library))
        return [str(problem) for problem in verdict.problems]

    before = problems(real_library())
    data = json.loads(REAL_CARDS.read_text("utf-8"))
    for trait in data["traits"]:
        trait["description"] = trait["description"].strip().removesuffix(".")
    assert any(problem.startswith("Elite (SWAT): 2 are hired") for problem in before)
    assert problems(Library([official.read(json.dumps(data), "retyped")[0]])) == before


def test_any_crew_of_2022_may_have_deathstrokes_arsenal():
    assert not judged([446, buying(586, 269, 273)]).problems
    spoiled = judged([446, buying(586, {"item": 269, "broken": True}, 273)])
    assert "Broken Equipment cannot pick it" in str(spoiled.problems)
