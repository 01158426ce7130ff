"""Falls, reprieves, and one model suffering in the place of another."""

from __future__ import annotations

from batrules.questions import Numbers
from batrules.skirmish.activation import movement
from batrules.skirmish.combat import condition, damage, knockouts
from batrules.skirmish.engine import roster, skills, windows
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


_HANDED_ON = ("injury", "stun", "marks", "audacity", "slots", "lost", "moved", "attacked")


def fall(script: Script, who: str) -> None:
    """It is measured against the move that the model could make now."""
    game = script.draft
    title = roster.name(game, who) + " falls"
    inches = game.ask(Numbers("fall", script.side(), title, [("Inches in all", 0, 40, 0)]))
    fate = movement.Move(game, who).fall([0] * len(movement.HINDRANCES) + inches)
    if fate == "casualty":
        knockouts.remove(game, who, script.source)
    elif fate:
        damage.inflict(game, who, movement.FALL_INJURY, 0, Event(falling=1))
    else:
        script.say(who, "lands unhurt")


def forbid_redirecting(script: Script, who: str) -> None:
    """Hits change hands only once, so counting that as done shuts out every rule that would."""
    script.draft.set(script.event_name, Event.redirected, 1)


def count_as_fallen(script: Script, who: str) -> None:
    """Rules react to the fall that has just been cancelled as if it had happened."""
    fields = dict(script.event)
    fields[Event.cancelled] = 0
    windows.announce(script.draft, "ko" if fields[Event.how] == "ko" else "removed", fields)


def take_damage(script: Script, who: str) -> None:
    """`who` takes the damage on its way, as far as its card has room. The target keeps the rest."""
    game, event, taken = script.draft, script.event_name, []
    for kind, skill in (("injury", "endurance"), ("stun", "willpower")):
        room = max(0, skills.current(Scene(game), who, skill) - game.get(who, kind))
        taken.append(min(room, game.get(event, kind)))
        game.add(event, kind, -taken[-1])
    left = damage.describe(game.get(event, Event.injury), game.get(event, Event.stun))
    game.set(
        event,
        Event.summary,
        "%s takes %s" % (roster.name(game, game.text(event, Event.target)), left),
    )
    cause = Event(actor=game.text(event, Event.actor) or "", title=script.title())
    damage.inflict(game, who, taken[0], taken[1], cause)


def take_over(script: Script, who: str) -> None:
    """`who` gets all that was on the bearer's card. The bearer goes, and is no one's Casualty."""
    game, old = script.draft, script.me
    for field in _HANDED_ON:
        game.set(who, field, game.get(old, field))
        game.set(old, field, 0)
    condition.drop(game, old, "casualty")
    for entity, field in (("game", "active"), (old[0], "boss")):
        if game.get(entity, field) == old:
            game.set(entity, field, who)
    script.say(who, "takes over")
