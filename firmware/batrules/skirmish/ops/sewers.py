"""A trip through the Sewers that a rule gives for nothing, or lets a model move on from."""

from __future__ import annotations

from batrules.skirmish import manipulate
from batrules.skirmish.engine import cards, marks
from batrules.skirmish.engine.scene import blame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def enter(script: Script, who: str) -> None:
    ban = blame(script.modifiers(who, cards.TURN), "cannot_use_sewers", "cannot_move")
    if ban or marks.times_used(script.game, who, marks.SEWER):
        script.say(who, "cannot enter: " + (ban or "one Sewer a round"))
    else:
        manipulate.sewer(script.draft, who)


def pass_through(script: Script, who: str) -> None:
    """As `enter`, but it may still be moved. Only in its own activation has it then `moved`."""
    game = script.draft
    before, moved = marks.times_used(game, who, marks.SEWER), game.get(who, "moved")
    enter(script, who)
    if marks.times_used(game, who, marks.SEWER) > before:
        marks.use(game, who, marks.SEWER, "round")
        if game.get("game", "active") != who:
            game.set(who, "moved", moved)


def move_on(script: Script, who: str) -> None:
    """The Move that having come through a Sewer would bar."""
    script.draft.then("movement.move", who)
