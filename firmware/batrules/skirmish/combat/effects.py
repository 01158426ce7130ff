"""Effects and other marks landing on a model."""

from __future__ import annotations

from batrules.shapes import cast
from batrules.skirmish.combat import damage, knockouts
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN, Harm
from batrules.skirmish.engine import events, lookup, marks, roster, windows
from batrules.skirmish.engine.compiled import Rule
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.script import Script
from batrules.skirmish.engine.state import Event, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Value


def give(game: Draft, model: str, name: str, value: Value, until: str, cause: Event) -> None:
    """From anything but an attack, which has already allowed for what its target resists."""
    source = cause.get(Event.actor, "")
    rule = lookup.rule(game, name, source or model)
    # A trait gained, or a mark from its own side, is not something that a model could resist.
    if Rule.until not in rule or not lookup.has_card(model):
        marks.put(game, model, name, value, until, source)
        return
    side = roster.side_of(game, model)
    friendly = name[-1] == lookup.MARK and roster.side_of(game, source) == side
    cause[Event.target], value = model, value or rule.get(Rule.default, 0)
    if Rule.unresisted in rule:
        event = events.start(game, Event(target=model, actor=source, effect=name))
        _at_once(game, event, rule, value)
        events.finish(game, event)
    elif not friendly and Harm(Scene(game, cause)).resists(name):
        game.note("%s resists %s" % (roster.name(game, model), lookup.title(name)))
    elif rule.get(Rule.harm) == "casualty":
        knockouts.remove(game, model, source, name)
    elif Rule.harm in rule:
        markers = cast("int", value)
        injury = markers if rule[Rule.harm] == "injury" else 0
        damage.inflict(game, model, injury, markers - injury, cause)
    else:
        land(game, model, name, value, until, source, 0)


def land(
    game: Draft, model: str, name: str, value: Value, until: str, source: str, hits: int
) -> None:
    """An effect that the model has not resisted. Rules may still react, and cancel it."""
    gone = game.get(model, Model.casualty)
    if gone and Rule.always not in lookup.rule(game, name, source or model):
        return
    if name == KNOCKED_DOWN and game.get(model, Model.ko):
        return
    event = events.start(game, Event(target=model, actor=source, effect=name, hits=hits))
    windows.open_for(game, event, "gaining")
    game.then(take_hold, event, value, until)
    events.finish(game, event)


def take_hold(game: Draft, event: str, value: Value, until: str) -> None:
    if game.get(event, Event.cancelled):
        return
    model, name = game.text(event, Event.target), game.text(event, Event.effect)
    source = game.text(event, Event.actor)
    rule = lookup.rule(game, name, source or model)
    if (until or rule[Rule.until]) != "now":
        value = marks.put(game, model, name, value, until, source)
        knockouts.recheck(game, model)
        if model != source or name[-1] != lookup.MARK:  # a rule marking its own bearer is no news
            game.note("%s: %s" % (roster.name(game, model), lookup.title(name, value)))
    _at_once(game, event, rule, value)
    if windows.is_heard(game, event, "gained"):
        windows.open_for(game, event, "gained")


def _at_once(game: Draft, event: str, rule: Rule, value: Value) -> None:
    """Run what the effect does as it lands."""
    script, model = Script(game, event), game.text(event, Event.target)
    name, source = game.text(event, Event.effect), game.text(event, Event.actor)
    script.read_as(model, model, name, value, source)
    script.follow_with(rule.get(Rule.at_once, []))
