"""Windows: the moments at which rules trigger, by themselves or when a player takes them up."""

from __future__ import annotations

from batrules.questions import OF_NO_ROLL, Offer
from batrules.shapes import cast
from batrules.skirmish.engine import affects, events, lookup, roster, uses
from batrules.skirmish.engine.compiled import Rule, Use
from batrules.skirmish.engine.lookup import Holdings
from batrules.skirmish.engine.script import Script
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.skirmish.engine.state import Context

    Trigger = tuple[str, Context, Use]  # its key in `done`, a script's context, the use


def phase(game: Draft, moment: str) -> None:
    """A moment that comes for every model at once."""
    announce(game, moment, Event())


def offer(game: Draft, event: str, moment: str, done: list[str]) -> None:
    """Run one trigger and come back, so that each is judged on the table as it then stands."""
    fields = cast("Event", game.state.get(event, {}))
    if Event.cancelled in fields:
        return
    parties, bit = _parties(fields), affects.moment_bit(moment)
    bearers = _bearers(game, fields, parties, bit)
    if not bearers:
        return
    if moment == "targeted" and parties[0] in bearers:  # it has attacked, even if that is cancelled
        bearers = parties[:1] + [model for model in bearers if model != parties[0]]
    script, optional, reminders = Script(game, event), [], []
    for trigger in _triggered(script, moment, bit, parties, bearers, done):
        key, context, use = trigger
        script.load(context)
        if key in done and not uses.repeats(script, use, done.count(key)):
            continue
        if not use[Use.ops]:
            reminders.append((script.name, script.x, script.me))
        elif use[Use.may] or use[Use.seen]:
            optional.append(trigger)
        else:
            break  # what must happen goes before any offer
    else:
        taken = _ask(script, moment, optional) if optional else 0
        if not taken:  # only now, or each trigger would bring them all again
            for name, value, bearer in reminders:
                game.remind(name, value, bearer)
            return
        key, context, use = optional[taken - 1]
        script.load(context)
    uses.run(script, use)
    game.then(offer, event, moment, done + [key])


def is_heard(game: Game, event: str, moment: str) -> bool:
    """Whether any rule has a trigger for a moment that few do, so that a step can be spared."""
    fields, bit = cast("Event", game.state[event]), affects.moment_bit(moment)
    scene, topic = events.scene_of(game, event), affects.moment_topic(moment)
    for me in _bearers(game, fields, _parties(fields), bit):
        for _, _, _, rule in scene.rules(me, bit, False, topic):
            for use in rule.get(Rule.triggers, ()):
                if use[Use.on] == moment:
                    return True
    return False


def _ask(script: Script, moment: str, optional: list[Trigger]) -> int:
    """Which one the players take up, from 1, or 0 for none."""
    game, event, options = script.draft, script.event_name, [(0, "Go on", "")]
    rules = []
    for number, (_, context, use) in enumerate(optional):
        script.load(context)
        options.append((number + 1, uses.label(script, use), uses.terms(script, use)))
        rules.append((script.name, script.x, script.me))
    _, first, _ = optional[0]
    script.load(first)
    question = Offer(moment, script.side(), game.text(event, Event.title) or OF_NO_ROLL, options)
    question.text, question.rules = game.text(event, Event.summary), rules
    game.show(*game.items(event, Event.rows))
    return game.ask(question)


def _parties(event: Event) -> list[str]:
    if Event.heard_by in event:
        return [event[Event.heard_by]]
    actor, target = event.get(Event.actor), event.get(Event.target)
    parties = [actor] if actor else []
    return parties + [target] if target and target != actor else parties


def _bearers(game: Game, event: Event, parties: list[str], bit: int) -> list[str]:
    """Who may have a trigger for the moment, the side with the initiative first."""
    found = []
    for model in parties or lookup.UNCARDED + roster.everyone(game):
        armed = Event.rules in event and model == event.get(Event.actor)
        if armed or lookup.held(game, model)[Holdings.hooks] & bit:
            found.append(model)
    for model in lookup.auras(game, bit, -1) if parties else ():
        if model not in parties:
            found.append(model)
    if len(found) < 2:
        return found
    _, second = roster.initiative_order(game)
    later = [model for model in found if roster.owner(model) == second]
    return [model for model in found if model not in later] + later


def _triggered(
    script: Script, moment: str, bit: int, parties: list[str], bearers: list[str], done: list[str]
) -> list[Trigger]:
    """Each trigger that could run now, as far as the first that must and is not `done`."""
    found, topic = [], affects.moment_topic(moment)
    # A side's own rule can roll dice or do harm, but the side is no one's friend or enemy then.
    of_models = Event.target in script.event or Event.kinds in script.event
    for me in bearers:
        far = bool(parties) and me not in parties
        for name, value, source, rule in script.rules(me, bit, far, topic):
            for index, use in enumerate(rule.get(Rule.triggers, ())):
                if use[Use.on] != moment or name in script.without(me):
                    continue
                for it in parties or [me]:
                    if of_models and it != me and not lookup.has_card(it):
                        continue
                    script.read_as(me, it, name, value, source)
                    if script.reaches(use[Use.scope], it) and not uses.why_not(script, use):
                        key = "%s %s %s %d" % (me, it, name, index)
                        found.append((key, script.context(), use))
                        if use[Use.ops] and not (use[Use.may] or use[Use.seen] or key in done):
                            return found
    return found


def open_for(game: Draft, event: str, moment: str) -> None:
    game.then(offer, event, moment, [])


def announce(game: Draft, moment: str, fields: Event) -> None:
    """An event that is only a window."""
    event = events.start(game, fields)
    open_for(game, event, moment)
    events.finish(game, event)
