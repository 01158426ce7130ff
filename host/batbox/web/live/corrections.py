"""The page that corrects a side or a model: the box's own list of corrections, as buttons."""

from dataclasses import dataclass, field

from batbox.web.live.moves import Move, offer
from batrules.fields import Named
from batrules.game import SIDES, Game
from batrules.shapes import Count
from batrules.skirmish import actions, correctable
from batrules.skirmish.combat import condition, knockouts
from batrules.skirmish.correctable import Number
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Mark, Model
from batrules.skirmish.objectives import points
from batrules.skirmish.round.corrections import put_back
from batrules.steps import Action


@dataclass(frozen=True)
class Counter:
    name: str
    value: str
    less: Move | None
    more: Move | None


@dataclass(frozen=True)
class Effect:
    name: str
    moves: list[Move]  # one for each number that it can have, or just one if it takes none


@dataclass(frozen=True)
class Corrections:
    counters: list[Counter]
    conditions: list[Move] = field(default_factory=list)
    removals: list[Move] = field(default_factory=list)  # of the marks that the model has
    effects: list[Effect] = field(default_factory=list)

    @property
    def moves(self) -> list[Move]:
        steps = [move for counter in self.counters for move in (counter.less, counter.more) if move]
        gains = [move for effect in self.effects for move in effect.moves]
        return steps + self.conditions + self.removals + gains


def entities(game: Game) -> list[str]:
    """The sides and models that have such a page."""
    playing = game.header.game == "skirmish" and game.text("A", Named.name)
    return [*SIDES, *roster.everyone(game)] if playing else []


def corrections(game: Game, entity: str) -> Corrections:
    counters = [_counter(game, entity, number) for number in correctable.numbers(game, entity)]
    if entity in SIDES:
        return Corrections([_points(game, entity, *each) for each in correctable.POINTS] + counters)
    conditions = list(map(offer, _conditions(game, entity)))
    if not game.packs:
        return Corrections(counters, conditions)
    if boss := correctable.make_boss(game, entity):
        conditions.append(offer(boss, "Make it the Boss"))
    held = dict.fromkeys(mark[Mark.rule] for mark in game.items(entity, Model.marks))
    removals = [offer(correctable.remove_mark(game, entity, name)) for name in held]
    return Corrections(counters, conditions, removals, _effects(game, entity))


def _counter(game: Game, entity: str, number: Number) -> Counter:
    now, label = game.get(entity, number[Number.field]), number[Number.label]

    def by(change: int) -> Move | None:
        new = max(0, min(number[Number.limit], now + change))
        action = correctable.set_numbers(game, entity, [(number, new)])
        return offer(action, f"{new - now:+} {label}") if new != now else None

    unit = number[Number.unit]
    return Counter(label, correctable.shown(number, now), by(-unit), by(unit))


def _points(game: Game, side: str, kind: Count, label: str) -> Counter:
    def by(change: int) -> Move:
        return offer(actions.by(game, side, f"{change:+} {label}", points.gain, kind, change))

    now = game.get(side, kind)
    return Counter(label, str(now), by(-1) if now else None, by(1))


def _conditions(game: Game, model: str) -> list[Action]:
    """Falling and getting up, as on the model's menu on the box: with all that follows."""
    in_play = roster.in_play(game, model)
    if game.packs:  # KO follows from Stun
        casualty = actions.by(game, model, "Casualty", knockouts.remove)
        return actions.returns(game, model) + [casualty] * in_play
    if not in_play:
        return [actions.by(game, model, "Back on the table", put_back)]
    recovers = actions.by(game, model, "Recovers", condition.wake)
    return [recovers] * game.get(model, Model.ko) + actions.falls(game, model)


def _effects(game: Game, model: str) -> list[Effect]:
    pack, found = game.packs[roster.owner(model)], []
    for name, place in sorted((name, place) for place, name in enumerate(pack.names)):
        if correctable.is_effect(pack, place):
            numbered = correctable.usual_value(pack, place)
            values = range(1, correctable.MOST_EFFECT + 1) if numbered else [0]
            gains = [correctable.add_effect(game, model, name, value) for value in values]
            found.append(Effect(name, list(map(offer, gains))))
    return found
