"""A table at which side A bears a crew's own rule, and both sides have the deck of `card_table`."""

from batbox.crews.packing.profiles import Roster
from batrules.steps import Action
from tests.batbox.compendium.card_table import DECK
from tests.batbox.compendium.table import model


def seat(table, rule, a=None, b=None, *, stop=None, deck=DECK, decks=False, counting=False):
    """Play to A's first activation, or to the question keyed `stop`. A's first four have Audacity.

    With `decks`, each draw takes the first card that is left.
    """
    rules = {"A": (rule,) if rule else (), "B": ()}
    a, b = (
        Roster(side, tuple(_listed(crew)), objectives=deck, rules=rules[side])
        for side, crew in zip("AB", (a, b), strict=True)
    )
    table.seat(a, b, stop="roll_off")
    table.journal = []
    table._reopen()
    options = int(counting), 0, int(decks), 0, 0, table.rulebook
    table.begin(Action("Start", "upkeep.crews", 0, 0, *options))
    return table.go_on(stop, *[1] * (8 if decks else 0))


def _listed(crew):
    return crew if isinstance(crew, list) else [crew or model()]


def score(table, side, card=1):
    """Play the card at this place in the list as an Objective, whatever has been played before."""
    return table.begin(Action("Objective", "objectives.play", side, card), overrule=True)


def resource(table, side, card=4):
    """The card that is at 4 in `DECK` costs nothing."""
    return table.begin(Action("Resource", "objectives.spend", side, card), overrule=True)


def remove(table, who):
    return table.begin(Action("Casualty", "damage.remove", who))


def asked(table):
    return table.question.key if table.question else ""


def options(table):
    """The values that the pending choice offers, such as its models."""
    return [value for value, _, _ in table.question.options]
