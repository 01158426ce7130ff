"""Effort: Stun that a model takes on purpose, to better a roll or to pay for a rule."""

from __future__ import annotations

from batrules.formats.records import Effort
from batrules.skirmish.combat import knockouts
from batrules.skirmish.engine import affects, effort_limit, roster, uses, windows
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Term
    from batrules.skirmish.engine.script import Script


def make(game: Draft, model: str, count: int, scene: Scene | None = None) -> None:
    """Free Efforts go first: the scene's, then those that the model has saved up."""
    if not count:
        return
    scene = scene or Scene(game)
    allowed, free, cost = effort_limit.allowance(scene, model)
    sums = effort_limit.modifiers_of(scene, model)
    past, bonus = count - effort_limit.usual_limit(game, model, sums), sums.get("bonus_efforts", 0)
    owed = max(0, count - free - max(0, min(past, bonus)))
    saved = min(owed, effort_limit.saved_up(game, model, sums))
    markers = (owed - saved) * (1 + sums.get("effort_cost", 0))
    game.add(model, cost, markers)
    game.add(model, Model.free_efforts, -saved)
    game.record.efforts.append(
        Effort(model, count, markers) if cost == Model.stun else Effort(model, count, 0, markers)
    )
    game.note(_price(roster.name(game, model), count, markers, cost))
    if count > allowed:  # the players overruled the limit
        game.then(knockouts.check, model)
    fields = Event(actor=model, efforts=count, at_limit=int(past >= bonus))
    fields[Event.skill] = scene.event.get(Event.skill, "")
    fields[Event.opposed] = scene.event.get(Event.opposed, 0)
    windows.announce(game, "effort", fields)


def _price(name: str, count: int, markers: int, cost: str) -> str:
    if not markers:
        return "%s pays nothing for %s" % (name, uses.counted(count, "efforts"))
    paid = "%s pays %d %s" % (name, markers, "Stun" if cost == Model.stun else "Injury")
    return paid if markers == count else paid + " for " + uses.counted(count, "efforts")


def pay(script: Script, count: Term) -> bool:
    """The Efforts that a rule costs its bearer. False if the players' answers rule them out."""
    game, me, count = script.draft, script.me, script.amount(count)
    scene = scene_for_a_rule(game, me, count)
    if scene.facts and effort_limit.allowed(scene, me) < count <= effort_limit.available(game, me):
        script.say(me, "cannot make the Effort")
        if script.event.get(Event.rule) == script.name and Event.action in script.event:
            game.set(script.event_name, Event.cancelled, 1)
            if script.event[Event.action] != "free":  # the rule's action is given back
                game.set(script.it, Model.slots, game.get(script.it, Model.had_slots))
        return False
    make(game, me, count, scene)
    return True


def scene_for_a_rule(game: Draft, model: str, count: int) -> Scene:
    """No screen has toggles for a rule's Effort, so what bears on it is asked now."""
    scene = Scene(game, Event(efforts=count, all_free=1))
    _ask_at_cost(scene, model)
    see_if_free(scene, model)
    _ask_at_cost(scene, model)  # now also how to pay, if anything is owed
    return scene


def _ask_at_cost(scene: Scene, model: str) -> None:
    scene.asking = True
    scene.modifiers(model, affects.SKILL, ("ask_at_cost",))
    scene.asking = False


def see_if_free(scene: Scene, model: str) -> None:
    """Work out `all_free`. It holds meanwhile, so that no rule asks yet how Efforts are paid."""
    game, event = scene.game, scene.event
    event[Event.all_free] = 1
    sums = effort_limit.modifiers_of(scene, model)
    count = min(event[Event.efforts], effort_limit.usual_limit(game, model, sums))
    free = sums.get("free_efforts", 0) + effort_limit.saved_up(game, model, sums)
    event[Event.all_free] = int(count <= free)
