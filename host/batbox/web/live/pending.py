"""The question that the box waits on, and what is asking it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from batbox.web.live.reasons import tips
from batrules.calls import as_list, id_of
from batrules.chronicles import special
from batrules.draft import Draft
from batrules.game import Game
from batrules.questions import Question
from batrules.skirmish.combat import skill_roll
from batrules.skirmish.combat.aim import Aim
from batrules.skirmish.engine import lookup, script
from batrules.skirmish.engine.compiled import Op
from batrules.skirmish.engine.state import Context, Event, Order

if TYPE_CHECKING:
    from batrules.questions import Reminder


@dataclass(frozen=True)
class Pending:
    question: Question[object]
    table: str  # of `batrules.ids`: the game's own steps, or "ops"
    asker: str  # the id there
    rule: Reminder | None  # the one that is being carried out, unless it is a core rule
    tips: list[Reminder]


def pending(game: Game) -> Pending | None:
    """As `batrules.steps.pending`, with a look at the waiting step before the draft is put back."""
    draft = Draft(game, lambda _: None)
    try:
        if not (question := draft.run()):
            return None
        step, *arguments = as_list(draft.under_way()[-1])
        table, rule = game.header.game, None
        if step == id_of(script.run):
            _, context, (op, *_) = arguments
            table, step, rule = "ops", op[Op.id], _being_read(context)
        elif step in (id_of(skill_roll.roll), id_of(skill_roll.first_throw)):
            event, *_ = arguments
            rule = _rolled_for(draft, event)
        elif step in (id_of(special.roll), id_of(special.settle)):
            who, _, number, *_ = arguments
            rule = None if number == special.NO_RULE else ("", number, who)
        elif step == id_of(special.effect):
            number, _, who = arguments
            rule = "", number, who
        return Pending(question, table, step, rule, _tips(question))
    finally:
        draft.discard()


def _being_read(context: Context) -> Reminder:
    return context[Context.name], context[Context.x], context[Context.source] or context[Context.me]


def _rolled_for(game: Game, event: str) -> Reminder:
    """A skill roll keeps only the name of its rule, which one of its two models should have."""
    name, roller = game.text(event, Event.purpose), game.text(event, Event.actor)
    parties = filter(None, (game.text(event, Event.target), roller))
    bearer = next((model for model in parties if lookup.has(game, model, [name])), roller)
    return name, lookup.value_of(game, bearer, name), bearer


def _tips(question: Question[object]) -> list[Reminder]:
    """The laptop cannot see which weapon the knob is on, so an attack has those of them all."""
    if not isinstance(question, Aim):
        return tips(question, question.default)
    shots = question.default[Order.shots]
    orders = [Order(place, 0, shots) for place in range(len(question.weapons))]
    return [tip for order in orders for tip in tips(question, order)]
