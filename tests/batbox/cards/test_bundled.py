"""The starter crews against the rulebook's hiring rules, and the equipment against its lists."""

import re
from collections import Counter

import pytest

from batbox.cards import pack_files
from batbox.cards.library import Library, find
from batbox.cards.names import matching
from batbox.compendium.book import version_1_4
from batbox.crews.packing import starter_packs
from batbox.crews.packing.crew_pack import compile_pack
from batdevice.ui.text import wrap

STARTER, RULEBOOK = pack_files.bundled("starter"), pack_files.bundled("rulebook")


@pytest.mark.parametrize("roster", starter_packs.rosters(), ids=lambda roster: roster.name)
def test_a_starter_crew_and_its_deck_are_legal(roster):
    hired = [find(STARTER.characters, model.alias) for model in roster.models]
    assert 6 <= len(set(hired)) == len(hired) <= 8
    assert sum(card.reputation for card in hired) == 350
    assert sum(card.funding for card in hired) <= 1500
    assert {card.affiliations for card in hired} == {(roster.name,)}
    assert [c.ranks[0] for c in hired if c.ranks != ("Henchman",)] == [
        "Leader",
        "Sidekick",
        "Free Agent",
    ]
    assert hired[roster.boss - 1].ranks == ("Leader",)
    deck = [find(STARTER.objectives, c.name) for c in roster.objectives for _ in range(c.copies)]
    assert len(deck) == 20
    assert all(deck.count(card) == card.copies for card in deck)
    assert {card.affiliation for card in deck} == {"", roster.name}
    assert sum(not card.affiliation for card in deck) <= 10
    assert sum(card.copies == 1 for card in deck) <= 10
    assert b"unofficial" in compile_pack(roster, version_1_4())


def test_a_starter_cards_texts_fit_under_its_name_on_the_box():
    texts = [text for card in STARTER.objectives for text in (card.objective, card.resource)]
    assert [text for text in texts if not 1 <= len(wrap(text)) <= 3] == []


def test_everything_that_equipment_grants_is_declared():
    book = version_1_4().overlaid(pack_files.rules_of(RULEBOOK))
    for item in RULEBOOK.equipment:
        for trait in item.traits:
            assert book.compiled(book.read(trait.name, ("trait",))[0])
        for rule in (*item.weapon_rules, *(r for weapon in item.weapons for r in weapon.rules)):
            assert book.weapon_rule(rule.name)


def test_each_list_has_the_books_limits_and_prices(rulebook_text):
    lists = re.split(r"\n.* Crew\n", rulebook_text.partition("\nEquipment Lists")[2])[1:]
    crews = [crew.name for crew in RULEBOOK.affiliations[1:]]
    for crew, text in zip(crews, lists, strict=True):
        printed = Counter(
            (
                int(limit or 0),
                int(re.search(r"\$(\d+)", price)[1]),
                int((re.findall(r"(\d+) Rep", price) or [0])[0]),
            )
            for limit, price in re.findall(r"^-\s(?:0-(\d))?[^(\n]*\((.*?\$.*?)\)", text, re.M)
        )
        items = {i.option_of or i.name: i for i in RULEBOOK.equipment if i.affiliations == (crew,)}
        ours = [(i.shared_limit or i.limit or 0, i.funding, i.reputation) for i in items.values()]
        assert Counter(ours) == printed, crew


def test_the_characters_that_equipment_names_are_real_cards(cards, real_cards):
    cards("import", real_cards)
    people = Library.load().characters
    conditions = {who for i in RULEBOOK.equipment for who in (i.buyers, i.in_crew, i.boss) if who}
    unmatched = [who for who in conditions if not any(matching(people, name) for name in who)]
    assert unmatched == [("Sickle",)]  # the app has no such character
