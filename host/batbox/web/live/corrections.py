"""The corrections on offer for a side or a model."""

from dataclasses import dataclass, field
from typing import Any

from batbox.web.live.moves import Move, action
from batrules.fields import Named
from batrules.game import SIDES, Game
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Model
from batrules.skirmish.round.crew_setup import HEAVY_RAIN

_MOST = 99
_POINTS = {"vp": "VP", "resources": "Resource", "passes": "Pass marker"}
_OF_A_SIDE = {"held": "Audacity held", "suspects": "Suspects"}
_OF_A_CARD = {
    "injury": "Injury",
    "stun": "Stun",
    "attack_markers": "Attack markers",
    "defense_markers": "Defense markers",
}
_SWITCHES = {"audacity": "Audacity", "done": "Has acted"}


@dataclass(frozen=True)
class Counter:
    name: str
    value: int
    less: Move | None
    more: Move | None


@dataclass
class Corrections:
    counters: list[Counter]
    conditions: list[Move] = field(default_factory=list)
    effects: list[Move] = field(default_factory=list)

    @property
    def moves(self) -> list[Move]:
        steps = [move for counter in self.counters for move in (counter.less, counter.more) if move]
        return steps + self.conditions + self.effects


def correctable(game: Game) -> list[str]:
    playing = game.header.game == "skirmish" and game.text("A", Named.name)
    return [*SIDES, *roster.everyone(game)] if playing else []


def corrections(game: Game, entity: str) -> Corrections:
    if entity in SIDES:
        named = lookup.counters(game, entity) if game.packs else []
        counters = [_counter(game, entity, *each) for each in (_POINTS | _OF_A_SIDE).items()]
        return Corrections(counters + [_counter(game, entity, n, n, most) for n, most in named])
    names = (_OF_A_CARD if game.packs else {}) | _SWITCHES
    counters = [_counter(game, entity, *each) for each in names.items()]
    return Corrections(counters, _conditions(game, entity), _effects(game, entity))


def _counter(game: Game, entity: str, field: str, name: str, most: int = _MOST) -> Counter:
    now, unit = game.get(entity, field), roster.unit_of(most)

    def by(change: int) -> Move | None:
        text = f"{change:+} {name}"
        if not 0 <= now + change <= (1 if field in _SWITCHES else most):
            return None
        if field in _POINTS:
            return action(game, text, text, "score.gain", entity, field, change)
        step = "damage.correct" if game.packs and entity not in SIDES else "score.correct"
        return action(game, text, text, step, entity, [[field, now + change]])

    return Counter(name, now, by(-unit), by(unit))


def _conditions(game: Game, model: str) -> list[Move]:
    def offer(text: str, step: str, *arguments: str) -> Move:
        return action(game, text, text, step, model, *arguments)

    if not roster.in_play(game, model):
        step = "damage.restore" if game.packs else "condition.come_back"
        return [offer("Back on the table", step)]
    if game.packs:  # KO follows from Stun
        return [offer("Casualty", "damage.remove")]
    down = game.get(model, Model.ko)
    first = offer("Recovers", "condition.wake") if down else offer("KO", "condition.drop", "ko")
    return [first, offer("Casualty", "condition.drop", "casualty")]


def _effects(game: Game, model: str) -> list[Move]:
    """Taking off each that it has, then putting on any other, at its usual value."""
    if not game.packs:
        return []
    pack, held = game.packs[model[0]], [mark[0] for mark in game.items(model, Model.marks)]
    effects = sorted(
        (name, pack.rule(number).get("default", 1) * ("{x}" in pack.summary(number)))
        for number, name in enumerate(pack.names)
        if _lasts(pack.rule(number)) and name[-1] != lookup.MARK and name != HEAVY_RAIN
    )
    changes = [("Loses", name, 0, 0) for name in held]
    changes += [("Gains", name, value, 1) for name, value in effects if name not in held]
    return [
        action(game, text, text, "effects.correct", model, name, value, on)
        for verb, name, value, on in changes
        for text in [f"{verb} {lookup.title(name, value)}"]
    ]


def _lasts(rule: dict[str, Any]) -> bool:
    return rule.get("until", "now") != "now" and "harm" not in rule
