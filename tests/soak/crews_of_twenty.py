"""The heaviest legal crews of today's cards, and those crews padded to what the box will take."""

import bisect
import functools
import random
from dataclasses import replace

from batbox.crews.building.offers import Offers
from batbox.crews.crew import MOST_REPUTATION, Crew, Hire
from batbox.crews.packing import playable
from batbox.crews.packing.crew_pack import Index
from batbox.crews.packing.fielding import field
from batbox.crews.packing.matchup import MOST_MODELS, matchup
from batbox.crews.packing.profiles import Objective, Scenario
from batbox.errors import Unusable
from batrules.formats.lines import compact
from tests.batbox.crews.hiring_hall import TODAYS_CARDS, real_library
from tests.soak.real_crews import with_deck

_CREWS = {"Ours": "Law Forces", "Theirs": "Joker"}  # which may hire the most traits
_STEPS = 63
_ENTRY = 22  # bytes of a rule in an index, besides its name


@functools.cache
def _offers():
    return Offers(real_library(TODAYS_CARDS))


@functools.cache
def _brought_by():
    """By card: its rules and those of any that it can bring into play, and those cards' bytes."""
    found = {}
    for card in real_library(TODAYS_CARDS).characters:
        alone = field(_offers().verdict(Crew("", (Hire(card),), boss=0, eternal=True)).lineup)
        index, profiles = (
            Index(alone.book, lambda _: 0),
            alone.roster.models + alone.roster.reserves,
        )
        cards = [index.card(profile, "") for profile in profiles]
        found[card.id] = set(index.names), len(compact(cards))
    return found


def _heaviest_first(cards, crew):
    """By what each would add to the crew's index."""
    held = {name for hire in crew.models for name in _brought_by()[hire.card.id][0]}

    def added(card):
        names, size = _brought_by()[card.id]
        return size + sum(len(name) + _ENTRY for name in names - held)

    return sorted(cards, key=added, reverse=True)


def _legal_crew(name, affiliation, models):
    """With no limit on Reputation to speak of."""
    offers, crew = _offers(), Crew(name, (), MOST_REPUTATION, 0, affiliation, eternal=True)
    cards = real_library(TODAYS_CARDS).characters
    cards = [card for card in cards if {affiliation, "Unknown"} & set(card.affiliations)]
    while len(crew.models) < models:
        for card in _heaviest_first(cards, crew):
            larger = offers.hiring(crew, card)
            if len(larger.models) <= models and offers.verdict(larger).legal:
                crew = larger
                break
            if crew.models:  # it is not merely unfit to be the Boss
                cards.remove(card)
        else:
            raise AssertionError(f"{affiliation} has only {len(crew.models)} models")
    return with_deck(crew, random.Random(1), TODAYS_CARDS)


@functools.cache
def verdicts(models=MOST_MODELS):
    return [_offers().verdict(_legal_crew(*each, models)) for each in _CREWS.items()]


def legal_packs(models=MOST_MODELS):
    return matchup(verdicts(models), force=False, how="").packs


def packs_at_the_limits():
    """Each part is grown until `batbox match load` would refuse a little more."""
    packs = []
    for verdict in verdicts():
        crew = field(verdict.lineup)
        for grown in (_deck, _long_event, _events, _weapons, _traits, _reserves):
            crew = _as_far_as_allowed(crew, grown)
        packs.append(playable.pack_of(crew, real_library(TODAYS_CARDS)))
    return packs


def _as_far_as_allowed(crew, grown):
    def by(steps):
        return replace(crew, roster=grown(crew.roster, steps))

    def is_refused(steps):
        try:
            playable.pack_of(by(steps), real_library(TODAYS_CARDS))
        except Unusable:
            return True
        return False

    first_refused = bisect.bisect(range(_STEPS), False, key=is_refused)
    assert 0 < first_refused < _STEPS, grown.__name__
    return by(first_refused - 1)


def _deck(roster, steps):
    words = "Do it " * steps
    cards = [Objective(f"Card {n}", 3, 2, 1, "now", words, "Reroll") for n in range(33)]
    return replace(roster, objectives=tuple(cards))


def _long_event(roster, steps):
    return replace(
        roster, scenarios=(Scenario("Event", "A Long Night", "It goes on. " * 5 * steps),)
    )


def _events(roster, steps):
    more = [Scenario("Event", f"Night {n}", "It is dark.") for n in range(steps)]
    return replace(roster, scenarios=(*roster.scenarios, *more))


def _weapons(roster, steps):
    """The first two models get a full hand of the crew's weapons, with more and more rules."""
    carried = [weapon for card in roster.models for weapon in card.weapons]
    rules = list(dict.fromkeys(rule for weapon in carried for rule in weapon.rules))
    hand = [replace(weapon, rules=tuple(rules[:steps])) for weapon in carried]
    return _first_two(roster, lambda card: replace(card, weapons=hand[: playable.MOST_WEAPONS]))


def _traits(roster, steps):
    more = list(dict.fromkeys(trait for card in roster.models[2:] for trait in card.traits))
    return _first_two(roster, lambda card: replace(card, traits=(*card.traits, *more[:steps])))


def _first_two(roster, changed):
    return replace(roster, models=(*map(changed, roster.models[:2]), *roster.models[2:]))


def _reserves(roster, steps):
    """Of all that an index lists, a card takes the most heap for its length."""
    spare = [replace(roster.models[-1], alias=f"Spare {n}", weapons=()) for n in range(steps)]
    return replace(roster, reserves=(*roster.reserves, *spare))
