from batbox.compendium.book import CREW
from batbox.compendium.editions import app_2023
from tests.batbox.crews.hiring_hall import todays_library


def test_each_crew_rule_names_an_affiliation_of_todays_cards():
    characters = [card for pack in todays_library().packs for card in pack.characters]
    crews = {name for card in characters for name in card.affiliations}
    named = {rule.declared["affiliation"] for rule in app_2023().rules if rule.kind == CREW}
    assert "Penguin" in named
    assert named - crews == set()
