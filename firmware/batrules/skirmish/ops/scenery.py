"""Suspects and Sewers that a rule works, outside the Manipulate action."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish.activation import manipulate, movement
from batrules.skirmish.engine import affects, marks, roster, skills, windows
from batrules.skirmish.engine.scene import blame
from batrules.skirmish.engine.state import Event, Side
from batrules.skirmish.ops import flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def reveal_suspect(script: Script, who: str, only_enemy: int) -> None:
    """`who` reveals a Suspect. If a rule stops that, the ops that follow are dropped."""
    game = script.draft
    event = manipulate.start_reveal(game, who, only_enemy)
    game.set(event, Event.rule, script.name)
    game.then(flow.go_on, event, script.event_name, script.context(), script.rest)
    script.rest = []


def count_as_reveal(script: Script, who: str) -> None:
    """Rules hear of a Reveal, though no Suspect goes. They can tell by the event's `how`."""
    options = [(1, "An enemy Suspect", ""), (0, "A friendly Suspect", "")]
    question = Choice("suspect", script.side(), script.title(), options)
    question.text = "It counts as revealing"
    enemy = script.draft.ask(question)
    script.say(who, "counts as revealing %s Suspect" % ("an enemy" if enemy else "a friendly"))
    windows.announce(script.draft, "revealed", Event(actor=who, enemy_suspect=enemy, how="counted"))


def stray_suspect(script: Script, who: str) -> None:
    """A Suspect appears for the side of `who`. Past its limit, it takes the place of another."""
    game, side = script.draft, roster.side_of(script.game, who)
    if game.get(side, Side.suspects) < skills.suspect_limit(game, side):
        game.add(side, Side.suspects, 1)
        script.say(side, "Suspect %d is Set" % game.get(side, Side.suspects))
    else:
        script.say(opponent(side), "remove another enemy Suspect that no Objective targets")


def enter_sewer(script: Script, who: str) -> None:
    if _may_enter(script, who):
        manipulate.sewer(script.draft, who)


def pass_through_sewer(script: Script, who: str) -> None:
    """As `enter_sewer`, but it may still be moved."""
    if _may_enter(script, who):
        manipulate.go_through(script.draft, who, "")


def _may_enter(script: Script, who: str) -> bool:
    ban = blame(script.modifiers(who, affects.TURN), "cannot_use_sewers", "cannot_move")
    if not ban and marks.times_used(script.game, who, marks.SEWER):
        ban = "one Sewer a round"
    if ban:
        script.say(who, "cannot enter: " + ban)
    return not ban


def move_after_sewer(script: Script, who: str) -> None:
    """The Move that having come through a Sewer would bar."""
    script.draft.then(movement.move, who)
