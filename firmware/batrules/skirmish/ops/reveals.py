"""Reveals that leave no choice of owner, or in which no Suspect leaves the table."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish import manipulate, roster
from batrules.skirmish.engine import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def of_the_enemy(script: Script, who: str) -> None:
    manipulate.reveal(script.draft, who, opponent(roster.side_of(script.game, who)))


def count_as_one(script: Script, who: str) -> None:
    """A rule that needs the Suspect to be gone can tell by `how`."""
    options = [(1, "An enemy Suspect", ""), (0, "A friendly Suspect", "")]
    question = Choice("suspect", script.side(), script.title(), options)
    question.text = "It counts as revealing"
    enemy = script.draft.ask(question)
    script.say(who, "counts as revealing %s Suspect" % ("an enemy" if enemy else "a friendly"))
    events.announce(
        script.draft, "revealed", {"actor": who, "enemy_suspect": enemy, "how": "counted"}
    )
