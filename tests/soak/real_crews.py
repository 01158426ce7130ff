"""Seeded legal crews of the official app's cards, with whatever they can afford to buy."""

import functools
import random
from dataclasses import replace

from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew, Hire, Pick
from batbox.crews.legality import links
from batbox.crews.legality.deck import limits_singles, refusal, size, tally
from batbox.crews.packing.fielding import field
from batbox.crews.packing.matchup import Matchup
from batbox.link import connect
from batbox.sim.box import SimulatedBox
from batbox.sim.port import plugged_in
from tests.batbox.crews.hiring_hall import REAL_CARDS, real_library

_TRIES = 40  # cards that a crew looks at before it stops hiring


@functools.cache
def _offers(file):
    return Offers(real_library(file))


@functools.cache
def _bosses(file):
    """Each as a crew of one."""
    return [offer.crew for offer in _offers(file).bosses(Crew("Real", eternal=True))]


def real_crew(seed, name, file=REAL_CARDS, deck=None):
    """Unless `deck` says otherwise, a crew of today's cards has a deck and an older one none."""
    chance, offers, bosses = random.Random(f"{name} {seed}"), _offers(file), _bosses(file)
    if file == REAL_CARDS and not deck:  # the bench's figures were measured on these very crews
        return _staffed(replace(chance.choice(bosses), name=name), chance, file)
    # By affiliation, so that a small crew is drawn as often as a large one.
    affiliations = sorted({boss.affiliation for boss in bosses} - {"Unknown"})
    for affiliation in chance.sample(affiliations, len(affiliations)):
        boss = chance.choice([boss for boss in bosses if boss.affiliation == affiliation])
        crew = _staffed(replace(boss, name=name), chance, file)
        if deck is False:
            return crew
        if (dealt := with_deck(crew, chance, file)) and offers.verdict(dealt).legal:
            return dealt
    raise AssertionError("no crew has the cards for a deck")


def _staffed(crew, chance, file):
    offers, cards = _offers(file), real_library(file).characters
    likely = [card for card in cards if {crew.affiliation, "Unknown"} & set(card.affiliations)]
    if file != REAL_CARDS:  # most cards are of Unknown affiliation, which some crews never hire
        own = [card for card in likely if crew.affiliation in card.affiliations]
        likely += own * (len(likely) // max(1, len(own)))
    for card in chance.choices(likely or cards, k=_TRIES):
        larger = replace(crew, models=(*crew.models, Hire(card)))
        larger = links.completed(larger, real_library(file))
        crew = larger if offers.verdict(larger).legal else crew
    purchases = list(offers.purchases(crew, chance.randrange(len(crew.models))))
    return chance.choice(purchases).crew if purchases else crew


def with_deck(crew, chance, file):
    """The crew with a full deck of cards that it may use, or None if none was found."""
    lineup = _offers(file).verdict(crew).lineup
    usable = {card.name: card for card in lineup.library.objectives if not refusal(lineup, card)}
    for _ in range(_TRIES):
        held = []
        for card in chance.sample(list(usable.values()), len(usable)):
            total, general, singles = tally(lineup, [(c, c.copies) for c in (*held, card)])
            if max(total, 2 * general, 2 * singles * limits_singles(lineup)) <= size(lineup):
                held.append(card)
        if tally(lineup, [(card, card.copies) for card in held]).total == size(lineup):
            return replace(crew, deck=tuple(Pick((card,), card.copies) for card in held))
    return None


def real_rosters(seed, file=REAL_CARDS, deck=None):
    """Ours and theirs. `file` may be a pair, for a game between crews of different rulebooks."""
    files = file if isinstance(file, tuple) else (file, file)
    verdicts = [
        _offers(one).verdict(real_crew(seed, name, one, deck))
        for name, one in zip(("Ours", "Theirs"), files, strict=True)
    ]
    assert all(verdict.legal for verdict in verdicts)
    return [field(verdict.lineup).roster for verdict in verdicts]


def heavy_box(entropy, files=None, *, packs):
    """A simulated box with these crews loaded, as `batbox match load` leaves it."""
    box = SimulatedBox(entropy=entropy, files=files)
    with plugged_in(box) as url, connect(url) as linked:
        Matchup([], packs, []).send(linked)
    box.power_cycle()
    return box
