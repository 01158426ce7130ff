"""What the stories of today's cards have in common. They are played by the 2023 rulebook."""

import functools

from batbox.compendium.editions import app_2023
from tests.batbox.compendium import table

story = functools.partial(table.story, book=app_2023)

# A skill roll's two dice. An opposed roll is won by HIGH, and any other is passed by LOW.
HIGH = (6, 6)
LOW = (1, 1)


def roll(table, *faces, effort=0):
    """Answer the roller's offer of an Effort, and throw these dice."""
    assert getattr(table.question, "key", None) == "effort", f"no Effort is offered: {table.notes}"
    return table.answer(effort, *faces)
