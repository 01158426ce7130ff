"""A fall that is no part of the model's own move."""

from __future__ import annotations

from batrules.questions import Numbers
from batrules.skirmish import damage, movement, roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def suffer(script: Script, who: str) -> None:
    """It is measured against the move that the model could make now."""
    game = script.draft
    title = roster.name(game, who) + " falls"
    inches = game.ask(Numbers("fall", script.side(), title, [("Inches in all", 0, 40, 0)]))
    fate = movement.Move(game, who).fall([0] * len(movement.HINDRANCES) + inches)
    if fate == "casualty":
        damage.remove(game, who, script.source)
    elif fate:
        damage.inflict(game, who, movement.FALL_INJURY, 0, {"falling": 1})
    else:
        script.say(who, "lands unhurt")
