"""The next model's first action ends the activation before it, which saves a press for each."""

from __future__ import annotations

from batrules.calls import StepCall, call_to, id_of
from batrules.draft import Draft
from batrules.skirmish import actions
from batrules.skirmish.activation import acting, alternation
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game
    from batrules.steps import Action


def options(game: Game, model: str) -> list[Action]:
    """What it could do once the acting model is done. Nothing, if it could not go next."""
    active = game.text("game", Match.active)
    if not active or active == model:
        return []
    draft = Draft(game, lambda _: None)
    try:
        draft.set("game", Match.active, 0)
        draft.set(active, Model.done, not game.get(active, Model.again))
        alternation.hand_over(draft, roster.side_of(game, active))
        found = [] if alternation.why_not_activate(draft, model) else actions.options(draft, model)
    finally:
        draft.discard()
    for action in found:
        if action.call[StepCall.step] == id_of(acting.act) and not action.refusal:
            action.call[StepCall.step] = id_of(act)
    return found


def act(game: Draft, model: str, kind: str, call: StepCall) -> None:
    wanted = call_to(act, model, kind, call)
    game.refuse("" if wanted in [a.call for a in options(game, model)] else "It cannot go next")
    if game.text("game", Match.active):
        game.then(acting.wind_up, game.text("game", Match.active))
    game.then(start, model, kind, call)


def start(game: Draft, model: str, kind: str, call: StepCall) -> None:
    """The model is checked again, as the end of the last activation may have come in its way."""
    refusal = alternation.why_not_activate(game, model)
    if refusal:
        game.note("%s cannot: %s" % (roster.name(game, model), refusal))
    else:
        game.then(acting.start, model)
        game.then(acting.perform, model, kind, call)
