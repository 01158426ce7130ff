"""What `batbox match load` lets through at the very top of its range, and what it stops."""

from dataclasses import replace

import pytest

from batbox.compendium.editions import book_for
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.fielding import field
from batbox.crews.packing.playable import LONGEST_LINE, pack_of
from batbox.crews.packing.profiles import Roster, Scenario, Weapon
from batbox.errors import Unusable
from batbox.sim.box import seeded_entropy
from tests.soak import crews_of_twenty
from tests.soak.real_crews import heavy_box


def test_the_heaviest_legal_crews_load_and_start():
    packs = crews_of_twenty.legal_packs()
    assert min(map(len, packs)) > 128 * 1024  # which is all that release 0.2.0 would store
    box = heavy_box(seeded_entropy(1), packs=packs)
    box.press("next", "next")
    assert [box.app.table.game.get(side, "models") for side in "AB"] == [20, 20]


def many_events(roster):
    events = [Scenario("Event", f"Night {n}", "It is dark. " * 10) for n in range(40)]
    return replace(roster, scenarios=tuple(events))


def wordy_weapons(roster):
    weapons = tuple(Weapon(f"Gun {n}", 1, rules=("Short Range",) * 12) for n in range(12))
    return replace(roster, models=(replace(roster.models[0], weapons=weapons), *roster.models[1:]))


def long_cards(roster):
    ranks = ("Henchman",) * 200
    return replace(roster, models=tuple(replace(card, ranks=ranks) for card in roster.models))


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        (many_events, "memory: the Events take"),
        (wordy_weapons, "memory: the weapons of"),
        (long_cards, "flash: its cards and rules take"),
    ],
)
def test_more_than_the_box_can_hold_is_refused_by_name(changed, message):
    verdict, _ = crews_of_twenty.verdicts()
    crew = field(verdict.lineup)
    with pytest.raises(Unusable, match=f"Ours has too much for the box's {message}"):
        pack_of(replace(crew, roster=changed(crew.roster)), verdict.lineup.library)


@pytest.mark.parametrize("edition", ["1.4", "app", "2023"])
def test_no_rule_that_comes_with_batbox_is_too_long_to_load(edition):
    book = book_for(edition)
    roster = Roster("All", (), rules=tuple(rule.short for rule in book.rules))
    _title, _index, _profiles, *lines = compile_pack(roster, book).splitlines(keepends=True)
    assert max(map(len, lines)) <= LONGEST_LINE
