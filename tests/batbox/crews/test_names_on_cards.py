"""What one of today's cards names is found: a model, a weapon, or a card to change to."""

import pytest

from batbox.crews.crew import Crew, Hire
from batbox.crews.edition import book_with_packs
from batbox.crews.legality.check import check
from batbox.crews.legality.members import Reader
from batbox.crews.packing.fielding import field
from tests.batbox.crews.hiring_hall import todays_library


@pytest.fixture
def library():
    return todays_library()


def card(cards, number):
    return next(card for card in cards if card.id == number)


def checked(library, *hires):
    return check(Crew("A", hires), library, Reader(book_with_packs("2023", library), library))


def test_batman_on_his_bike_is_a_batman_for_affinity(library):
    batman, arrow = (card(library.characters, number) for number in (767, 574))
    assert not checked(library, Hire(batman), Hire(arrow, "Free Agent")).problems


def test_the_tumbler_brings_the_batpod_into_the_pack(library):
    batman = Hire(card(library.characters, 46), "", (), (card(library.upgrades, 8),))
    reserves = field(checked(library, batman).lineup).roster.reserves
    assert "Batman's Batpod" in [profile.form for profile in reserves]


def test_the_servo_engines_combo_names_the_mechs_weapon(library):
    (combo,) = card(library.equipment, 160).traits
    assert combo.name in [f"Combo ({w.name})" for w in card(library.characters, 8).weapons]
