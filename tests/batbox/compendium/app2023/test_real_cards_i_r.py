"""Traits that name another card, with today's own cards where there is a copy of them."""

from dataclasses import replace

from batbox.crews.crew import Crew, Hire
from batbox.crews.edition import book_with_packs
from batbox.crews.legality.check import check
from batbox.crews.legality.members import Reader
from batbox.crews.packing.fielding import field
from tests.batbox.compendium.app.moves import slots
from tests.batbox.compendium.table import Table
from tests.batbox.crews.hiring_hall import todays_library


def seated(*aliases):
    library = todays_library()
    cards = [next(card for card in library.characters if card.alias == one) for one in aliases]
    reader = Reader(book_with_packs("2023", library), library)
    fielded = field(check(Crew("A", tuple(map(Hire, cards))), library, reader).lineup)
    return Table(fielded.book).seat(replace(fielded.roster, scenarios=()), counting=True)


def test_a_void_priest_brings_a_cobra_swarm():
    table = seated("Kobra")
    assert table.get("A", "models") == 2
    assert table.weapons("A2")[0] == "Poisoned Fangs"


def test_a_lieutenant_knows_any_version_of_its_boss():
    table = seated("Ra's Al Ghul (Rebirth)", "Ubu").start("A2")
    assert slots(table, "A2").count("manipulate") == 1


def test_floronic_mans_tendrils_reach_further_for_each_plant():
    table = seated("Floronic Man", "Carnivorous Plant", "Spikes Plant")
    table.use(
        "A1", next(label for label in table.labels("A1") if label.startswith("Plant "))
    ).go_on()
    plans = [table.plan("A1", "B1", facts={'Other Plants, 8"': n}) for n in (0, 2)]
    assert [plan.total("reach") for plan in plans] == [4, 6]
