"""Linked characters: what a crew pays and deploys, and what goes to the box."""

from dataclasses import replace

import pytest

from batbox.cards.model import Link
from batbox.crews.building import sheet
from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew
from batbox.crews.files import crew_file, pasted
from batbox.crews.legality.check import judged
from batbox.crews.packing.fielding import field
from batbox.web.club.judge import Judge
from batbox.web.pages.workbench import Workbench
from tests.batbox.compendium.table import Table
from tests.batbox.crews.hiring_hall import broken, card, hire, item, judge, leader, todays_library
from tests.batbox.crews.todays_crews import hires

JOKERS = [683, 684, 685]


def ids(crew):
    return [one.card.id for one in crew.models]


def verdict(*cards):
    return judged(Crew("Test", hires(*cards)), todays_library())


def test_a_model_that_is_deployed_along_pays_and_fills_a_rank_unless_its_link_says_not():
    def pair(**terms):
        twin = leader(link=Link(deployed=True, **terms))
        return leader(linked=(twin.id,)), twin

    assert (broken(*pair()), judge(*pair()).reputation) == ([], 40)
    assert broken(*pair(fills_rank=True)) == ["Rank"]
    assert judge(*pair(free=True)).reputation == 20
    first, twin = pair()
    assert broken(first, others=[twin]) == broken(twin, others=[first]) == ["Linked"]


def test_a_card_kept_aside_is_paid_for_unless_it_is_free():
    for free, due in ((True, 20), (False, 40)):
        pet = card(link=Link(free=free))
        assert judge(leader(linked=(pet.id,)), others=[pet]).reputation == due


def test_equipment_goes_to_a_profile_that_shares_it_or_that_it_names():
    def traits(shares, named=False):
        shape = card(link=Link(same_model=True, free=True, shares_equipment=shares))
        buyer = card(linked=(shape.id,))
        charm = item("Charm", "Luck", buyers=(buyer.id, shape.id) * named)
        [spare] = field(judge(leader(), hire(buyer, charm), others=[shape]).lineup).roster.reserves
        assert spare.profile_of == 2
        return spare.traits

    assert (traits(True), traits(False), traits(False, named=True)) == (("Luck",), (), ("Luck",))


def test_three_jokers_are_three_leaders_at_their_own_cost_however_they_are_listed():
    library = todays_library()
    written = crew_file.crew_from({"models": [683], "boss": 685}, "crew.toml", library)
    assert ids(written) == ids(pasted.crew_in("Joker (The Criminal)", "list", library)[0]) == JOKERS
    assert (judged(written, library).problems, judged(written, library).reputation) == ([], 195)
    assert not verdict(683, 684).legal
    assert not verdict(684).legal


def test_the_web_builder_dismisses_the_jokers_together():
    bench = Workbench(Crew("Test", hires(538, *JOKERS), boss=0), Judge(todays_library()))
    assert ids(bench.changed({"model": "2", "dismiss": ""})) == [538]


def test_harley_s_boys_are_free_kept_aside_and_not_hired_again():
    harley = verdict(842)
    assert (harley.legal, harley.reputation) == (True, 80)
    spare = {card.alias: card.profile_of for card in field(harley.lineup).roster.reserves}
    assert spare == {"Bud": 0, "Lou": 0, "Harley Quinn (BTG)": 1}
    assert [problem.rule for problem in verdict(842, 71).problems] == ["Linked"]
    assert verdict(538, 71, 194).reputation == 90
    crew, notes = pasted.crew_in("Harley Quinn (& the Boys)\nBud\nLou", "list", todays_library())
    assert ids(crew) == [842]
    assert [note.split()[0] for note in notes if "comes with" in note] == ["Bud", "Lou"]


def test_beast_boy_s_shapes_are_on_his_sheet_and_never_on_offer():
    titans = verdict(494, 493)
    text = "\n".join(sheet.as_lines(titans, field(titans.lineup), 100))
    assert "Beast Boy - Hawk (Teen Titans): another profile of Beast Boy - Human" in text
    offers = Offers(todays_library()).models(Crew("Test", hires(494), affiliation="Vigilantes"))
    assert {493, 807, 808, 809} & {ids(offer.crew)[-1] for offer in offers} == {493}


def test_upgrade_cards_that_became_profiles_are_gone_and_the_rest_stay():
    left = {card.id: card.upgrades for card in todays_library().characters if card.upgrades}
    assert left == {46: (8,), 382: (12,), 427: (3, 4), 474: (11,), 475: (11,), 476: (11,)}


@pytest.mark.parametrize(("riding", "on_foot"), [(850, 46), (851, 479)])
def test_a_rider_dismounts_to_the_card_that_shares_its_alias(riding, on_foot):
    fielded = field(verdict(riding).lineup)
    table = Table(fielded.book).seat(replace(fielded.roster, rules=()))
    table.move("A1").go_on().use("A1", "Dismount")
    carried = {weapon.name[:4] for weapon in todays_library().character(on_foot).weapons}
    assert carried <= {name[:4] for name in table.weapons("A1")}
    assert "Dismount" not in table.labels("A1")
