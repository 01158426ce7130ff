"""Plays the rules with no box, through `begin`, `answer`, `pending` and `apply` alone."""

from copy import deepcopy

from batrules import history, steps
from batrules.formats.records import REDO, UNDO, Header, Record
from batrules.game import Game, apply
from batrules.skirmish import actions
from batrules.skirmish.engine import roster


class Driver:
    """Dice are answers like any other, so a test states each face."""

    def __init__(self, game="skirmish"):
        self.game = Game(Header("test", game))
        self.records = []

    def get(self, entity, field):
        return self.game.get(entity, field)

    @property
    def question(self):
        return self._unchanged(steps.pending)

    @property
    def last(self):
        return self.records[-1]

    def begin(self, action, overrule=False):
        return self._commit(self._unchanged(steps.begin, action, overrule=overrule))

    def do(self, step, *arguments, overrule=False):
        return self.begin(steps.Action(step, step, *arguments), overrule)

    def answer(self, *values):
        for value in values:
            self._commit(self._unchanged(steps.answer, self.question, value))
        return self.last

    def undo(self, way=UNDO):
        past = self.records[history.target(self.game, way) - 1]
        return self._commit(history.revert(self.game, way, past))

    def redo(self):
        return self.undo(REDO)

    def position(self):
        """The state, less the pointers that undo and redo move."""
        return {name: dict(fields) for name, fields in self.game.state.items() if name != "history"}

    def _unchanged(self, function, *arguments, **options):
        before = deepcopy(self.game.state)
        try:
            return function(self.game, *arguments, **options)
        finally:
            assert self.game.state == before, f"{function.__name__} changed the game"

    def _commit(self, record):
        stored = Record.decode(record.encode())  # only what reaches flash may count
        apply(self.game, stored)
        self.records.append(stored)
        return stored


class Rounds(Driver):
    """Batman against Joker with numbered models, set up and waiting for the first roll-off."""

    def __init__(self, a=5, b=5, hidden=0):
        super().__init__()
        self.do("setup.numbered", [["Batman", a], ["Joker", b]], hidden, 0)
        self.answer([6, 1], "A", 1)

    @property
    def to_act(self):
        return roster.to_act(self.game)

    def open_round(self, first="A", picks=((), ())):
        """Side A wins the roll-off and lets `first` begin. `picks` are in the order of play."""
        self.answer([6, 1], first, *map(list, picks))
        return self

    def activate(self, *models):
        for model in models:
            self.begin(actions.activate(self.game, model))

    def reach_recount(self):
        while self.to_act:
            self.activate(roster.ready(self.game, self.to_act)[0])
        self.begin(actions.end_phase(self.game))

    def close_round(self):
        self.reach_recount()
        self.answer(1)
