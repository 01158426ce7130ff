"""Carrying a game with cards on at the rounds level."""

from __future__ import annotations

from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Match, Model, Recovery
from batrules.skirmish.round import audacity, execute, lead, recount, setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def step_down(game: Draft) -> None:
    """Carry on at the rounds level. Whoever holds the game then takes its packs away.

    Steps in hand may need cards, so they are dropped, and a phase that has them starts again.
    """
    game.abandon_steps()
    for model in roster.everyone(game):
        game.set(model, Model.controller, 0)
        if game.text("game", Match.phase) == roster.PLAN:
            game.set(model, Model.audacity, 0)
        endurance = lookup.printed(game, model, "endurance")
        game.set(model, Model.recovery, Recovery(endurance, lookup.printed(game, model, "special")))
    game.set("game", Match.level, "rounds")
    game.set("game", Match.active, 0)
    game.set("game", Match.decks, 0)
    game.packs = {}
    if not game.text("game", Match.initiative):
        game.then(setup.initiative)
    phase = game.text("game", Match.phase)
    if phase == roster.SETUP:
        game.then(setup.checklist)
        game.then(lead.new_round)
    if phase == roster.LEAD:
        game.then(lead.take)
    if phase in (roster.LEAD, roster.PLAN):
        game.then(audacity.raise_the_plan)
        game.then(execute.execute_the_plan)
    if phase == roster.RECOUNT:
        game.then(recount.recount)
