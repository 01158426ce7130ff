"""An action whose model or phase has gone is dropped. One whose dice are rolled is finished."""

from __future__ import annotations

from batrules.calls import StepCall, as_list, call_to
from batrules.shapes import Unchecked
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft

# The steps of an action that has done nothing yet, each with the model as its first argument.
# They go by their ids, since most belong to a room above this one.
UNBEGUN = (
    "attack.declare",
    "manipulate.place",
    "manipulate.streetlamp",
    "movement.move",
    "next_model.start",
    "turn.command",
    "turn.perform",
    "turn.use_rule",
)
SCRIPT = "engine.script.run"  # its first argument is an event


def drop_actions(game: Draft, model: str = "") -> None:
    """Those of this model, or with none, of any."""
    gone = []
    # Left to itself, a rule may well remove its own model and then go on.
    for event in sorted(game.state) if game.interrupting else ():
        unrolled = game.get(event, Event.targets) and not game.get(event, Event.plan)
        actor = game.text(event, Event.actor)
        if (unrolled or game.text(event, Event.action)) and model in ("", actor):
            game.set(event, Event.cancelled, 1)
            gone.append(event)
    who = game.text(gone[0], Event.actor) if gone else ""
    for depth, call in enumerate(game.under_way()):
        step, whose = call[StepCall.step], as_list(call)[1:2]
        unbegun = step in UNBEGUN and model in ("", whose[0])
        if unbegun or (step == SCRIPT and whose[0] in gone):
            game.set("stack", Unchecked(str(depth)), call_to(dropped))
            who = whose[0] if unbegun else who
    if who:
        game.note("%s: its action is dropped" % roster.name(game, who))


def dropped(game: Draft) -> None:
    """Takes the place of a step that is dropped."""
