"""What the app edition's stories have in common."""

import functools

from batbox.compendium.editions import app
from tests.batbox.compendium import table
from tests.batbox.compendium.table import blade, model
from tests.batbox.crews import hiring_hall

story = functools.partial(table.story, book=app)

# Three attack dice, Strength, three defence dice.
MISS = (1, 1, 1, 1, 1, 1, 1)
ONE_HIT = (3, 1, 1, 1, 1, 1, 1)
TWO_HITS = (3, 3, 1, 1, 1, 1, 1)
CRITICAL = (1, 1, 1, 6, 1, 1, 1)
# Three attack dice and Strength.
SHOT_MISS = (1, 1, 1, 1)
SHOT_HIT = (3, 1, 1, 1)
# A skill roll's three dice. An opposed roll is won by HIGH, and any other is passed by LOW.
HIGH = (6, 6, 6)
LOW = (1, 1, 1)


def killer(*traits, **more):
    """One hit of its blade removes a model."""
    return model(*traits, weapons=[blade(injury=6)], **more)


def pair():
    return [model(), model()]


def said(table, words):
    return any(words in note for note in table.notes)


def tips(table, who, target):
    return [tip[0].rstrip("*") for tip in table.shot(who, target).tips]


def toggles(table, who, target, **how):
    return [fact[0] for fact in table.shot(who, target, **how).scene.facts]


def dice(plan):
    return plan.attack_dice, plan.strength_dice


def slots(table, who):
    return list(table.game.items(who, "slots"))


def broken(table, *cards):
    """The hiring rules that a crew of these cards breaks."""
    return hiring_hall.broken(*cards, book=table.book)


def light(table, who):
    """B1's Laser Sight stays on the model until the box hears that it has moved."""
    table.use("B1", "Laser Sight")
    if table.question:
        table.take(who)
    assert is_lit(table, who)
    return table


def is_lit(table, who):
    return "Laser Sight*" in table.marks(who)
