"""The actions that a rule has a model take outside its own activation."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.shapes import cast
from batrules.skirmish.activation import acting
from batrules.skirmish.activation.acting import FREE, ActCall
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def command(game: Draft, model: str, count: int, taken: list[str], *only: str) -> None:
    """Up to `count` actions of different kinds, outside the model's own activation.

    `taken` has the kinds of those so far, and `only` may name the one kind that is allowed.
    """
    done = len(taken) - taken.count(FREE)
    left = count - done
    # It may have given up another action for the last. Only in a game that 0.2.0 saved is
    # nothing `suspended` here, and that release kept no count.
    if taken and game.text("game", Match.suspended):
        left = min(left, len(game.items(model, Model.slots)))
    if left < 1 or roster.why_idle(game, model):
        return
    game.set(model, Model.slots, ["any"] * left)
    offered: list[ActCall] = []
    paid, free = [], []
    for action in acting.options(game, model):
        call = cast("ActCall", action.call)
        kind = call[ActCall.kind]
        allowed = not only or only[0] in (kind, _family(kind))
        if allowed and not action.refusal and (kind == FREE or _family(kind) not in taken):
            offered.append(call)
            option = len(offered), action.label, ""
            if kind == FREE:
                free.append(option)
            else:
                paid.append(option)
    choices = paid + [(0, "Stop", "")] + free  # a free action is never the default
    title = "%s, action %d" % (roster.name(game, model), done + 1)
    choice = game.ask(Choice("command", roster.side_of(game, model), title, choices))
    if choice:
        call = offered[choice - 1]
        game.then(acting.perform, model, call[ActCall.kind], call[ActCall.call], 1)
        game.then(command, model, count, taken + [_family(call[ActCall.kind])], *only)


def _family(kind: str) -> str:
    return "tactical" if kind in ("attack", "manipulate") else kind
