"""Printed objective cards, for stories of traits that look for one by name."""

from batbox.crews.packing.profiles import Objective, Roster
from batrules.skirmish.objectives import card_list
from batrules.steps import Action

CARDS = ["Errand", "Teamwork Action", "Dirty Job", "Misunderstood Orders"]


def with_cards(name, *models):
    """A crew whose players hold CARDS, each worth 1 VP at once and free as a Resource."""
    deck = tuple(Objective(card, 3, vp=1, cost=0, when=card_list.NOW) for card in CARDS)
    return Roster(name, models, objectives=deck)


def play(table, side, card, how="objectives.play"):
    return table.begin(Action("Card", how, side, CARDS.index(card) + 1), overrule=True)
