"""Slow steps that lines of play have in common, though they part later.

Damage is dealt alike whatever the attacker's Stun. If a rule reads that Stun at the very end, what
lies ahead has to be worked out for each Effort, but the damage need not be.
"""

from collections.abc import Sequence
from typing import NamedTuple

from batbox.odds.memory import Memory
from batbox.odds.trial import Asked, Setting, Trial
from batrules.calls import StepCall, id_of
from batrules.questions import Question
from batrules.skirmish.combat import damage, hits, knockouts

# Each weighs every modifier of harm, which is slower than looking up what it did before.
SLOW_STEPS = {
    id_of(step) for step in (hits.deal_damage, damage.reduce, damage.take, knockouts.settle)
}


class _Taken(NamedTuple):
    settings: list[Setting]
    following: list[StepCall]
    question: Question[object] | None  # if it stopped at one


class Repeats:
    def __init__(self, game: Trial) -> None:
        self._game, self._memory = game, Memory[_Taken](game)

    def take(self, call: StepCall, answers: Sequence[object]) -> list[StepCall]:
        """As `Trial.take`, but a step that would read what it did before is not run again."""
        step = [call, list(answers)]
        taken = self._memory.recall(step)
        if not taken:
            earlier = set(self._game.read)
            taken = self._tried(call, answers)
            self._memory.keep(step, taken)
            self._game.read |= earlier
        for setting in taken.settings:
            self._game.set(*setting)
        if taken.question:
            raise Asked(taken.question)
        return taken.following

    def _tried(self, call: StepCall, answers: Sequence[object]) -> _Taken:
        """The game is left as it was, having read only what the step did."""
        game, before = self._game, self._game.count_changes()
        game.read.clear()
        try:
            following = game.take([call], answers, with_sixes=False)
            return _Taken(game.settings.copy(), following, None)
        except Asked as asked:
            return _Taken(game.settings.copy(), [], asked.question)
        finally:
            game.discard(before)
