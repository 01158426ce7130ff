"""What kind of thing a compiled term comes to, so that the box is never asked to add two words."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import TYPE_CHECKING

from batbox.compendium.terms import MEANT_BY, quoted
from batbox.compendium.vocabulary import BadDeclaration
from batrules.shapes import cast
from batrules.skirmish.engine.compiled import Formula

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term

LARGEST = 99  # of an amount, such as dice or damage
LARGEST_COUNT = 9999  # of any other number: a counter may hold dollars


class Kind(Flag):
    NUMBER = auto()
    WORD = auto()
    MODEL = auto()
    SIDE = auto()
    GAME = auto()
    VALUE = auto()  # `x`, which is whatever a card prints after the rule's name


NUMBER, WORD, MODEL, SIDE, GAME, VALUE = Kind
ANYONE = MODEL | SIDE | GAME
ANYTHING = NUMBER | WORD | ANYONE

_CALLED = {NUMBER: "a number", WORD: "a word", MODEL: "a model", SIDE: "a side", GAME: "the game"}
_WORDS = dict.fromkeys(("foe", "target", "chosen", "previous", "source", "aimed_at"), MODEL)
_WORDS |= dict.fromkeys(("how", "effect", "action", "rule", "skill", "purpose", "deed"), WORD)
_WORDS |= dict.fromkeys(("weapon", "card_type", "card_name"), WORD) | {"x": VALUE}
_ATTRIBUTES = dict.fromkeys(("boss", "link", "grudge", "active", "commanded"), MODEL)
_ATTRIBUTES |= dict.fromkeys(("side", "rival", "controller", "initiative"), SIDE)
_ATTRIBUTES |= dict.fromkeys(("attacked", "phase", "scored"), WORD)
_PARTIES = ("me", "it", "foe", "target", "chosen", "previous")
_ARITHMETIC = ("+", "-", "*", "//", "%", "<", "min", "max")
_WITHOUT_TERMS = ("tip", "named by x", "rulebook", "dice", "loaded")
# These work out a model's modifiers, so a modifier that used one could wait on itself.
_NOT_FOR_MODIFIERS = ("can", "current", "floor", "efforts", "room", "left", "can_fire")
_ONCE_ROLLED = ("rolled", "hit", "landed", "resolved")


@dataclass
class Reading:
    """The terms of one modifier, trigger or action. It raises `BadDeclaration`."""

    worded: Collection[str]  # the counters and marks that hold something other than a number
    me: Kind
    it: Kind
    moment: str  # "" in a modifier
    operators: set[str] = field(default_factory=set)  # those met so far
    roll: Kind = NUMBER  # a few ops leave a card's type there
    takes_a_number: bool = False  # whether `x` has been used as one

    def expect(self, term: Term, wanted: Kind, what: str, most: int = LARGEST) -> None:
        kind = self.kind(term)
        _check_size(_size(term), most)
        if VALUE in kind and wanted & (NUMBER | WORD):
            self.takes_a_number |= WORD not in wanted
            kind &= ~VALUE
        if term != 0 and (wrong := kind & ~wanted):
            given = _CALLED.get(next(iter(wrong)), "the rule's value")
            taken = " or ".join(_CALLED[each] for each in wanted)
            raise BadDeclaration(f"{what} takes {taken}, and is given {given}.")

    def holds(self, name: str) -> Kind:
        return WORD if name in self.worded else _ATTRIBUTES.get(name, NUMBER)

    def conditions(self, terms: Iterable[Term]) -> None:
        for term in terms:
            self.kind(term)

    def kind(self, term: Term) -> Kind:
        if isinstance(term, int):
            _check_size(term, LARGEST_COUNT)
            return NUMBER
        if isinstance(term, str):
            return (_WORDS | {"me": self.me, "it": self.it, "roll": self.roll}).get(term, NUMBER)
        operator = term[Formula.operator]
        if operator in _NOT_FOR_MODIFIERS and not self.moment:
            raise BadDeclaration("a modifier cannot ask what other modifiers come to.")
        self.operators.add(operator)
        if operator == "planned" and self.moment not in _ONCE_ROLLED:
            raise BadDeclaration(f"planned() is for a trigger on {either(_ONCE_ROLLED)}.")
        if operator == "'":
            return GAME if term[Formula.first] == "game" else WORD
        if operator in ("and", "or", "if"):
            return self._outcome(term)
        if operator in _ARITHMETIC:
            return self._arithmetic(term)
        if operator == "ask":
            _check_size(term[Formula.third], LARGEST)
        elif operator == "count":
            self.conditions(term[Formula.second])
        elif operator in ("not", "=="):
            self.conditions(_operands(term))
        elif operator not in (*_WITHOUT_TERMS, "planned", "weapon"):
            return self._of_someone(term)
        return NUMBER

    def _outcome(self, term: Formula) -> Kind:
        """A 0 will do for any kind: it is no one, and no word."""
        first, *others = _operands(term)
        tested = self.kind(first)
        kind = Kind(0)
        for other in others:
            kind |= self.kind(other) if other != 0 else kind
        if term[Formula.operator] == "or" or (term[Formula.operator] == "and" and NUMBER in kind):
            kind |= tested
        return kind or NUMBER

    def _arithmetic(self, term: Formula) -> Kind:
        operator, (first, second) = term[Formula.operator], _operands(term)
        if operator == "%" and first == quoted(MEANT_BY + "%s"):  # as `named(x)` is compiled
            self.kind(second)
            return WORD
        if operator == "<" and first in _PARTIES and second in _PARTIES:
            return NUMBER  # which of two models comes first
        for operand in (first, second):
            what = "a comparison" if operator == "<" else f"`{operator}`"
            self.expect(operand, NUMBER, what, LARGEST_COUNT)
        if operator in ("//", "%") and not (isinstance(second, int) and second):
            raise BadDeclaration(f"`{operator}` divides only by a plain number other than 0.")
        return NUMBER

    def _of_someone(self, term: Formula) -> Kind:
        operator, (owner, *operands) = term[Formula.operator], _operands(term)
        self.expect(owner, ANYONE, "the part before a dot")
        if operator == ".":
            return self.holds(str(operands[0]))
        self.conditions(operands)
        if operator == "value":
            return self.holds(term[Formula.second][Formula.first][0])
        return NUMBER


def either(words: Collection[str]) -> str:
    *first, last = (f"`{word}`" for word in words)
    return f"{', '.join(first)} or {last}" if first else last


def _operands(term: Formula) -> list[Term]:
    return cast("list[Term]", term)[1:]


def _size(term: Term) -> int:
    """How large a term can be, going by the numbers written in it.

    A count that is only known in play is taken as 1, and a product with no plain number as tenfold.
    """
    if isinstance(term, int):
        return abs(term)
    if isinstance(term, str) or term[Formula.operator] not in (*_ARITHMETIC, "and", "or", "if"):
        return 1
    operator, operands = term[Formula.operator], _operands(term)
    sizes = [_size(each) for each in operands[operator in ("and", "if") :]]
    if operator == "*":
        return sizes[0] * sizes[1] * (1 if any(isinstance(each, int) for each in operands) else 10)
    return {"<": 1, "//": sizes[0], "%": sizes[-1], "min": min(sizes)}.get(operator, max(sizes))


def _check_size(number: int, most: int) -> None:
    if abs(number) > most:
        raise BadDeclaration(f"{number!s:.20} is too large: the box counts up to {most} there.")
