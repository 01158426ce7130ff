"""Running a declaration's ops, one a step, so that any of them can stop for a question."""

from __future__ import annotations

from batrules import calls
from batrules.skirmish.engine import events, lookup, roster
from batrules.skirmish.engine.expressions import evaluate
from batrules.skirmish.engine.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft


class Script(Scene):
    """A scene that may change the game. `rest` is the ops that follow the one being run."""

    def __init__(self, game: Draft, event: str) -> None:
        super().__init__(game, game.state.get(event))
        self.draft = game
        self.event_name = event
        self.rest: list[Any] = []

    def load(self, context: list[Any]) -> None:
        self.me, self.it, self.name, self.x, self.source = context[:5]
        self.chosen, self.previous, self.roll = context[5:]

    def context(self) -> list[Any]:
        """What a later step must `load` to go on reading the rule. Journals store it."""
        named = [self.me, self.it, self.name, self.x, self.source]
        return named + [self.chosen, self.previous, self.roll]

    def follow_with(self, ops: list[Any]) -> None:
        if ops:
            self.draft.then(run, self.event_name, self.context(), ops)

    def after(self, roll: str) -> None:
        """Go on when the event `roll` is over, with its result as `roll`."""
        self.draft.then(resume, self.event_name, self.context(), self.rest, roll)
        self.rest = []

    def amount(self, term: Any) -> Any:
        return evaluate(self, term)

    def title(self) -> str:
        return lookup.title(self.name)

    def say(self, who: str, text: str) -> None:
        self.draft.note("%s: %s" % (roster.name(self.game, who), text) if who != "game" else text)


def run(game: Draft, event: str, context: list[Any], ops: list[Any]) -> None:
    """An op is [its id, conditions, who, *arguments]."""
    script = Script(game, event)
    script.load(context)
    script.rest, script.asking = ops[1:], True
    name, conditions, who = ops[0][:3]
    if script.holds(conditions):
        who = evaluate(script, who) if who else script.chosen or script.it
        if who:
            calls.find("ops", name)(script, who, *ops[0][3:])
    script.follow_with(script.rest)


def resume(game: Draft, event: str, context: list[Any], ops: list[Any], roll: str) -> None:
    if ops:
        game.then(run, event, context[:-1] + [game.get(roll, "result")], ops)
    events.close(game, roll)
