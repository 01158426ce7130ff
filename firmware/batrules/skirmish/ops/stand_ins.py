"""Harm that is out of the ordinary: one model suffering in another's place, and falls."""

from __future__ import annotations

from batrules.questions import Numbers
from batrules.skirmish.activation import movement
from batrules.skirmish.combat import condition, damage, knockouts
from batrules.skirmish.engine import roster, skills, windows
from batrules.skirmish.engine.natures import DAMAGES, nature
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Match, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.shapes import Unchecked
    from batrules.skirmish.engine.script import Script


_HANDED_ON: tuple[Unchecked, ...] = (
    Model.injury,
    Model.stun,
    Model.marks,
    Model.used,
    Model.audacity,
    Model.slots,
    Model.lost,
    Model.moved,
    Model.attacked,
)


@nature(DAMAGES)
def take_damage(script: Script, who: str) -> None:
    """`who` takes the damage on its way, as far as its card has room. The target keeps the rest."""
    game, event = script.draft, script.event_name
    endurance = skills.current(Scene(game), who, "endurance")
    injury = min(max(0, endurance - game.get(who, Model.injury)), game.get(event, Event.injury))
    game.add(event, Event.injury, -injury)
    willpower = skills.current(Scene(game), who, "willpower")
    stun = min(max(0, willpower - game.get(who, Model.stun)), game.get(event, Event.stun))
    game.add(event, Event.stun, -stun)
    target = roster.name(game, game.text(event, Event.target))
    left = damage.describe(game.get(event, Event.injury), game.get(event, Event.stun))
    game.set(event, Event.summary, "%s takes %s" % (target, left))
    cause = Event(actor=game.text(event, Event.actor), title=script.title())
    damage.inflict(game, who, injury, stun, cause)


def forbid_redirecting(script: Script, who: str) -> None:
    """Hits change hands only once, so counting that as done shuts out every rule that would."""
    script.draft.set(script.event_name, Event.redirected, 1)
    script.draft.set(script.event_name, Event.unguarded, 1)


def succeed(script: Script, who: str) -> None:
    """`who` gets all that was on the bearer's card. The bearer goes, and is no one's Casualty."""
    game, old = script.draft, script.me
    for field in _HANDED_ON:
        game.set(who, field, game.get(old, field))
        game.set(old, field, 0)
    condition.drop(game, old, "casualty")
    for entity, field in (("game", Match.active), (roster.owner(old), Side.boss)):
        if game.get(entity, field) == old:
            game.set(entity, field, who)
    script.say(who, "takes over")


def count_as_fallen(script: Script, who: str) -> None:
    """Rules react to the KO or Casualty that has just been cancelled as if it had happened."""
    fields = script.event.copy()
    fields[Event.cancelled] = 0
    windows.announce(script.draft, "ko" if fields[Event.how] == "ko" else "removed", fields)


@nature(DAMAGES)
def fall(script: Script, who: str) -> None:
    """`who` falls from a height, which is measured against the move that it could make now."""
    game = script.draft
    title = roster.name(game, who) + " falls"
    inches = game.ask(Numbers("fall", script.side(), title, [("Inches in all", 0, 40, 0)]))
    fate = movement.Move(game, who, pushed=True).fall([0] * len(movement.HINDRANCES) + inches)
    if fate == "casualty":
        knockouts.remove(game, who, script.source)
    elif fate:
        damage.inflict(game, who, movement.FALL_INJURY, 0, Event(falling=1))
    else:
        script.say(who, "lands unhurt")
