"""The Recount's bookkeeping, in a game with cards."""

from __future__ import annotations

from batrules.skirmish.combat import healing, skill_roll, wearing_off
from batrules.skirmish.engine import affects, events, roster
from batrules.skirmish.engine.scene import Scene, total
from batrules.skirmish.engine.state import Event, Model, Usage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.shapes import Unchecked

# A model's fields that end with the round. An action out of turn can leave `slots`, `moved` and
# `attacked` behind, since no activation ends to clear them.
_CLEARED: tuple[Unchecked, ...] = (
    Model.soaked,
    Model.free_efforts,
    Model.magic,
    Model.again,
    Model.had_turn,
    Model.goes_next,
    Model.goes_last,
    Model.not_first,
    Model.slots,
    Model.moved,
    Model.attacked,
    Model.sat_out,
)


def rest(game: Draft) -> None:
    """Those standing shed a Stun, and then those who are KO try to come round."""
    scene, down = Scene(game), []
    first, second = roster.initiative_order(game)
    for model in roster.models(game, first) + roster.models(game, second):
        if game.get(model, Model.stun) and not game.get(model, Model.casualty):
            found = scene.modifiers(model, affects.SKILL, ("no_recovery", "no_rest"))
            if game.get(model, Model.ko):
                down += [] if total(found, "no_recovery") else [model]
            elif not total(found, "no_rest"):
                game.add(model, Model.stun, -1)
    for model in down:
        game.then(recover, model)


def recover(game: Draft, model: str) -> None:
    if not game.get(model, Model.ko):  # a correction has come first
        return
    event = skill_roll.start(game, Event(actor=model, skill="endurance", purpose="recovery"))
    game.then(recovered, model, event)


def recovered(game: Draft, model: str, event: str) -> None:
    if game.get(event, Event.result) > 0:
        healing.recover(game, model)
    events.close(game, event)


def clear_round(game: Draft) -> None:
    wearing_off.expire(game, "round")
    wearing_off.expire(game, "next_round", "round")
    for model in roster.everyone(game):
        fields = game.state.get(model, ())
        if Model.used in fields:  # a use at the Recount is not one of the next activation's
            used = game.items(model, Model.used)
            kept = [use for use in used if use[Usage.until] != "activation"]
            game.set(model, Model.used, kept)
        for field in _CLEARED:
            if field in fields:
                game.set(model, field, 0)
