"""A game to try steps on. It can be wound back, and it knows which of its fields were read."""

from __future__ import annotations

import marshal
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar, cast

from batrules.calls import StepCall, as_list
from batrules.dice import Row
from batrules.draft import Draft
from batrules.formats.packs import Pack
from batrules.game import Game
from batrules.ids import ID_OF, TABLES
from batrules.questions import Choice, Offer, Question, Roll
from batrules.shapes import Field, Unchecked
from batrules.skirmish.engine.state import Event

T = TypeVar("T")
Place = tuple[str, str]  # an entity and one of its fields
Setting = tuple[str, Unchecked, object]  # a place, and the value that it was given

_peek = dict.get  # which does not count as reading
_NO_FIELDS: dict[str, Any] = {}
# The questions that leave a player a free choice. The rest ask for a fact, or for an Effort.
_CHOICES = ("critical", "choose", "number", "ignore", "heal", "cure", "die", "keep", "weapon")


def frozen(value: Any) -> Hashable:
    """Equal lists give equal bytes. Later versions of that format depend on object identity."""
    return value if isinstance(value, (int, str)) else marshal.dumps(value, 2)


def _is_open(question: Question[Any]) -> bool:
    """Whether the dice or a player's choice decide it. Any other is given its default."""
    is_a_choice = isinstance(question, Choice) and question.key in _CHOICES
    return is_a_choice or isinstance(question, (Roll, Offer))


class Asked(Exception):
    """A step has come to a question that it has no answer for. Its changes so far still stand."""

    def __init__(self, question: Question[object]) -> None:
        self.question = question


class _Fields(dict[str, Any]):
    """One entity's fields, for the rules that read them straight from the state."""

    __slots__ = ("entity", "read")

    def __init__(self, entity: str, fields: dict[str, Any], read: set[Place]) -> None:
        super().__init__(fields)
        self.entity, self.read = entity, read

    def get(self, field: str, absent: Any = None) -> Any:
        self.read.add((self.entity, field))
        return _peek(self, field, absent)

    def __getitem__(self, field: str) -> Any:
        self.read.add((self.entity, field))
        return dict.__getitem__(self, field)

    def __contains__(self, field: object) -> bool:
        self.read.add((self.entity, str(field)))
        return dict.__contains__(self, field)


class Trial(Draft):
    """Whoever runs it keeps the stack of steps. Nothing is logged or shown.

    `read` gathers the places that rules have looked at. Two games that agree in all of those
    would have played alike, however else they differ.
    """

    def __init__(self, game: Game, packs: dict[str, Pack]) -> None:
        super().__init__(game, lambda _: None)
        self.read: set[Place] = set()
        self.state = {name: _Fields(name, its, self.read) for name, its in game.state.items()}
        self.packs, self.memo = packs, {}
        self.settings: list[Setting] = []  # of the latest step, even those that changed nothing
        self._answers: list[object] = []
        self._with_sixes = False
        self._stack: list[StepCall] = []
        self._viewed: list[Hashable] = []  # a frozen copy of each place that has a viewer
        self._slots: dict[Place, int] = {}  # where in that list each is

    def take(
        self, stack: list[StepCall], answers: Sequence[object], with_sixes: bool
    ) -> list[StepCall]:
        """Run the last of these steps with these answers, and give the steps that follow it.

        Raises `Asked` when the answers run out. `with_sixes`, every die is a 6 and needs none.
        """
        self._stack, self._following, self.settings = stack, [], []
        self._answers, self._with_sixes = list(answers), with_sixes
        step, *arguments = as_list(stack[-1])
        TABLES[self.header.game][step](self, *arguments)
        return self._following

    def under_way(self) -> list[StepCall]:
        return self._stack[:-1]

    def viewer(self, places: frozenset[Place]) -> Callable[[], Hashable]:
        """What tells quickly what these places hold at any time. That does not count as reading."""
        for entity, field in places.difference(self._slots):
            self._slots[entity, field] = len(self._viewed)
            self._viewed.append(frozen(_peek(self.state.get(entity, _NO_FIELDS), field, 0)))
        return partial(itemgetter(*(self._slots[place] for place in places)), self._viewed)

    def is_rolled(self, event: str) -> bool:
        """Whether it is an attack whose dice are on the table."""
        return Event.plan in self.state.get(event, _NO_FIELDS)

    def ask(self, question: Question[T]) -> T:
        if self._with_sixes and isinstance(question, Roll):
            return cast(T, [6] * len(question.kinds))
        if not _is_open(question):
            return question.default
        if not self._answers:
            raise Asked(question)
        return cast(T, self._answers.pop(0))

    def then(self, step: Callable[..., None], *arguments: object) -> None:
        self._following.append(cast(StepCall, [ID_OF[step], *arguments]))

    def get(self, entity: str, field: Field[Any]) -> Any:
        if (fields := self.state.get(entity)) is None:
            return 0
        self.read.add((entity, field))
        return _peek(fields, field, 0)

    def text(self, entity: str, field: Field[str]) -> str:
        if field != Event.summary:  # which is only ever shown
            self.read.add((entity, field))
        return cast(str, _peek(self.state.get(entity, _NO_FIELDS), field, ""))

    def items(self, entity: str, field: Field[list[T]]) -> Sequence[T]:
        if field != Event.rows:  # a rule that judges the dice gets them from its scene
            self.read.add((entity, field))
        return cast("Sequence[T]", _peek(self.state.get(entity, _NO_FIELDS), field, ()))

    def set(self, entity: str, field: Field[T], value: object) -> None:
        self.settings.append((entity, field, value))
        old = _peek(self.state.get(entity, _NO_FIELDS), field, 0)
        if (value or 0) != old:
            self._trail.append((entity, field, old))
            self._put(entity, field, 1 if value is True else value)

    def note(self, text: str, dice: Sequence[Row] = ()) -> None:
        pass

    def _put(self, entity: str, field: str, value: object) -> None:
        self.memo.pop(field, None)
        if (slot := self._slots.get((entity, field))) is not None:
            self._viewed[slot] = frozen(value or 0)
        fields = self.state.get(entity)
        if fields is None:
            fields = self.state[entity] = _Fields(entity, _NO_FIELDS, self.read)
        if value:
            fields[field] = value
        else:
            fields.pop(field, None)
        if not fields:
            del self.state[entity]
