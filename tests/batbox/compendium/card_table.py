"""Objective cards at a story's table."""

from batbox.crews.packing.profiles import Objective, Roster
from batrules.skirmish.engine import compiled
from batrules.skirmish.objectives import card_list
from batrules.steps import Action
from tests.batbox.compendium.table import model

# Unshuffled, so that a draw of 1 takes the first of what is left.
DECK = (
    Objective("Quick", 2, vp=2, cost=1, when="now", objective="Hit.", resource="Run."),
    Objective("Slow", 2, vp=3, cost=2, when="recount"),
    Objective("Big", 1, vp=4, cost=3, when="now"),
    Objective("Small", 3, vp=1, cost=0, when="now"),
    Objective("Blank", 2),
)
NAMES = ["A card", *(card.name for card in DECK)]
DEALT = ["Quick", "Quick", "Slow", "Slow"]


def seat(table, a=None, b=None, *, decks=True, stop=None, cards=DECK, draws=None):
    """With `decks`, each side holds DEALT, and would draw Big, 3 Small and 2 Blank in turn."""
    crews = [crew or model() for crew in (a, b)]
    a, b = (
        Roster(side, tuple(crew) if isinstance(crew, list) else (crew,), objectives=cards)
        for side, crew in zip("AB", crews, strict=True)
    )
    table.seat(a, b, stop="roll_off")
    table.journal = []
    table._reopen()
    table.begin(Action("Start", "upkeep.crews", 0, 0, 0, 0, int(decks), 0, 0, table.rulebook))
    if draws is None:
        draws = 0 if not decks else 4 if stop == "mulligan" else 8
    return table.go_on(stop, *[1] * draws)


def number(table, side, name):
    return [face[compiled.Objective.name] for face in card_list.listed(table.game, side)].index(
        name
    )


def play(table, side, name, *draws, overrule=False):
    action = Action("Objective", "objectives.play", side, number(table, side, name))
    return table._spent(table.begin(action, *draws, overrule=overrule))


def spend(table, side, name, *draws):
    return table._spent(
        table.begin(Action("Resource", "objectives.spend", side, number(table, side, name)), *draws)
    )


def pile(table, side, name):
    """The names of its cards, in order."""
    faces = card_list.listed(table.game, side)
    cards = [card[0] if isinstance(card, list) else card for card in table.game.items(side, name)]
    return [faces[card][compiled.Objective.name] for card in cards]


def choices(table):
    return [label for _, label, _ in table.question.options] if table.question else []
