"""Bundled cards in a crew with imported ones."""

from msgspec import structs

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app
from tests.batbox.compendium.table import Table
from tests.batbox.crews.hiring_hall import card, leader, profiles


def test_a_bundled_acrobat_keeps_its_inch_in_either_edition():
    bundled = structs.replace(card("Acrobat", movement=10), id="tumbler")
    imported = card("Acrobat", movement=11)

    def inches(acrobat, book):
        return Table(book).seat(profiles(leader(), acrobat, book=book)[1]).movement("A1").base

    assert inches(bundled, version_1_4()) == inches(bundled, app()) == 11
    assert inches(imported, app()) == 11
