"""A Suspect that a rule reveals, and what counts as that though none leaves the table."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import manipulate
from batrules.skirmish.engine import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def by_rule(script: Script, who: str, only_enemy: int) -> None:
    """If it is stopped, the ops that follow are dropped."""
    game = script.draft
    event = manipulate.start_reveal(game, who, only_enemy)
    game.set(event, "rule", script.name)
    game.then("ops.flow.go_on", event, script.event_name, script.context(), script.rest)
    script.rest = []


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
