"""The pack held in memory against the one compiled for the box."""

from copy import deepcopy

import pytest

from batbox.compendium.book import version_1_4
from batbox.crews.packing.crew_pack import compile_pack, in_every_pack, open_pack, scenarios
from batbox.crews.packing.profiles import Roster
from batbox.odds import Fighter
from batbox.odds.packing import pack_of
from batrules.formats.packs import UNLEARNED
from batrules.skirmish.engine import affects, lookup
from batrules.skirmish.engine.compiled import Rule, Use
from tests.soak.crews import crews


def rule_in(pack, name):
    at = pack.names.find(name)
    named, rule = deepcopy(pack.named_rule(at))
    for use in [*rule.get(Rule.triggers, ()), *rule.get(Rule.actions, ())]:
        if isinstance(use[Use.ops], int):  # a compiled pack keeps them apart
            use[Use.ops] = pack.read(use[Use.ops])
    topics = affects.finer_topics(rule) if pack.topics[at] & UNLEARNED else pack.topics[at]
    return named, rule, pack.summary(at), pack.hooks[at], pack.auras[at], topics


def card_in(pack):
    name, tags, skills, traits, weapons, alias = pack.cards[0]
    named = [pack.names[number] for number in traits[::2]]
    return name, tags, list(skills), named, list(traits[1::2]), pack.part(weapons), pack.part(alias)


@pytest.mark.parametrize("seed", range(12))
def test_it_holds_what_the_compiled_pack_does(seed):
    book, profile = version_1_4(), crews(seed)[0].models[0]
    compiled = open_pack(compile_pack(Roster("One", (profile,)), book))
    held = pack_of(Fighter(profile, book))
    assert card_in(held) == card_in(compiled)
    of_scenarios = {card.name for card in scenarios(book)} - set(in_every_pack(book))
    names = [name for name in compiled.names if name.rstrip(lookup.MARK) not in of_scenarios]
    for name in reversed(names):  # an effect's mark is asked for before the effect
        assert rule_in(held, name) == rule_in(compiled, name)
    assert sorted(held.names) == sorted(names)


def test_listing_its_rules_includes_effects_that_were_never_asked_for():
    book = version_1_4().overlaid([])
    held = pack_of(Fighter(crews(0)[0].models[0], book))
    assert {rule.short for rule in book.rules if rule.kind == "effect"} <= set(held.names)
    assert held.names.find("Scared" + lookup.MARK) == held.names.find("No such rule") == -1
