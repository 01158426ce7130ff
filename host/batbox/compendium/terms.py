"""Conditions and amounts are written as Python expressions, and compiled to formulas."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from functools import reduce
from typing import TYPE_CHECKING

from batbox import spelling
from batbox.compendium import vocabulary
from batbox.compendium.vocabulary import BadDeclaration
from batrules.skirmish.engine import lookup, walk
from batrules.skirmish.engine.compiled import Formula
from batrules.skirmish.objectives import deck

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term

LONGEST = 300  # characters
MEANT_BY = "as:"  # in a card's tags, before each name by which a trait in its crew means it
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_TEXTS = ("'", "ask", "tip")  # operators whose operands are only text, and may say anything
_ASKED = {"ask", "moved", "behind_cover", "contact"}  # the players have to say what these come to


def known(word: object, words: Iterable[str], what: str) -> str:
    """The word, if it is one of these."""
    if isinstance(word, str) and word in words:
        return word
    quoted = {each: repr(each) for each in sorted(words)}
    hint = spelling.suggestion(str(word), quoted) or "See docs/vocabulary.md."
    raise BadDeclaration(f"{word!r} is not {what}. {hint}")


def only(table: object, keys: Iterable[str]) -> None:
    """Refuses anything but a table that keeps to these keys."""
    if not isinstance(table, dict):
        raise BadDeclaration(f"expected a table, not {table!r:.60}.")
    for key in table:
        known(key, keys, "a key here")


def plain_text(text: object) -> str:
    if not (isinstance(text, str) and text.isascii() and text.isprintable()):
        raise BadDeclaration(f"the box can only show plain ASCII text, not {text!r:.60}.")
    return text


def quoted(value: object) -> Formula:
    """A text or a list that stands for itself."""
    return Formula("'", value)


def words_in(part: object) -> set[str]:
    """The words, attributes and operators in the terms of any part of a compiled rule."""
    return {word for word in walk.parts_of(part, _TEXTS) if isinstance(word, str)}


def questions_last(conditions: Iterable[Term]) -> list[Term]:
    """Questions for the players go last, so that they are put only when the rest holds."""
    return sorted(conditions, key=lambda term: bool(words_in(term) & _ASKED))


class Terms:
    def __init__(self, rule_names: Callable[[str], list[str]], count: Callable[[str], str]) -> None:
        """These give the box's names for a rule or a tag, and the field for a named counter."""
        self._rule_names, self._count = rule_names, count
        self.asks = False  # whether anything compiled so far needs the players' eyes

    def amount(self, source: object) -> Term:
        if isinstance(source, bool | int):
            return int(source)
        if not isinstance(source, str) or len(source) > LONGEST:
            raise BadDeclaration(f"expected a number or a short expression, not {source!r:.60}.")
        try:
            return self._term(ast.parse(source.strip(), mode="eval").body)
        except SyntaxError as error:
            raise BadDeclaration(f"cannot read {source!r}: {error.msg}.") from None

    def conditions(self, sources: object) -> list[Term]:
        if not isinstance(sources, list):
            sources = [sources]
        return questions_last(map(self.amount, sources))

    def _term(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(int(number)):
                return int(number)
            case ast.Constant(str(text)):
                return quoted(text)
            case ast.Name(word) if word in vocabulary.SHORTHAND:
                return self.amount(vocabulary.SHORTHAND[word])
            case ast.Name(word):
                return known(word, vocabulary.SUBJECTS | vocabulary.EVENT_WORDS, "a known word")
            case ast.Attribute(ast.Name("game"), field):
                return Formula(
                    ".", quoted("game"), known(field, vocabulary.GAME_ATTRIBUTES, "in a game")
                )
            case ast.Attribute(ast.Name("rulebook"), field):
                return Formula(
                    "rulebook", known(field, vocabulary.RULEBOOK_ATTRIBUTES, "in a rulebook")
                )
            case ast.Attribute(owner, name) if name[0].isupper():
                return Formula(".", self._term(owner), self._count(name))
            case ast.Attribute(ast.Name("weapon"), "name"):
                return "weapon"
            case ast.Attribute(ast.Name("weapon"), "injury" | "harms" as kind):
                return "weapon_" + kind
            case ast.Attribute(owner, "efforts" | "attackable" as word):
                return Formula(word, self._term(owner), 0)
            case ast.Attribute(owner, "movable"):
                return Formula("can", self._term(owner), quoted(["cannot_move"]))
            case ast.Attribute(owner, "suspect_room"):
                return Formula("room", self._term(owner))
            case ast.Attribute(owner, "can_draw"):
                side = self._term(owner)
                parts: list[Term] = [Formula(".", side, part) for part in deck.PARTS]
                printed: Term = Formula("not", Formula(".", side, "dealt"))
                return reduce(lambda a, b: Formula("or", b, a), parts, printed)
            case ast.Attribute(owner, "marked"):
                return Formula("marked", self._term(owner))
            case ast.Attribute(owner, rank) if rank in vocabulary.RANKS:
                return Formula("named", self._term(owner), quoted([vocabulary.RANKS[rank]]))
            case ast.Attribute(owner, field):
                return Formula(
                    ".", self._term(owner), known(field, vocabulary.ATTRIBUTES, "on a model")
                )
            case ast.UnaryOp(ast.Not(), operand):
                return Formula("not", self._term(operand))
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return -number
            case ast.UnaryOp(ast.USub(), operand):
                return Formula("-", 0, self._term(operand))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return Formula(_OPERATORS[type(operator)], self._term(left), self._term(right))
            case ast.BoolOp(operator, operands):
                name = "and" if isinstance(operator, ast.And) else "or"
                return reduce(lambda a, b: Formula(name, a, b), map(self._term, operands))
            case ast.IfExp(test, body, otherwise):
                return Formula("if", self._term(test), self._term(body), self._term(otherwise))
            case ast.Compare(left, [operator], [right]):
                return _comparison(operator, self._term(left), self._term(right))
            case ast.Call(function, arguments, []):
                return self._call(function, arguments)
        raise BadDeclaration(f"{ast.unparse(node)!r} is not in the vocabulary.")

    def _call(self, function: ast.expr, arguments: list[ast.expr]) -> Term:
        texts = [str(a.value) for a in arguments if isinstance(a, ast.Constant)]
        match function, arguments:
            case ast.Name("ask" | "likely" as how), [ast.Constant(str(text))]:
                self.asks = True
                return Formula("ask", text, int(how == "likely"), 1)
            case ast.Name("how_many"), [ast.Constant(str(text)), ast.Constant(int(most))]:
                self.asks = True
                return Formula("ask", text, 0, most)
            case ast.Name("min" | "max" as name), [first, second]:
                return Formula(name, self._term(first), self._term(second))
            case ast.Name("dice"), [ast.Constant("any" | "attack" | "strength" | "hit" as which)]:
                return Formula("dice", quoted(which))
            case ast.Name("planned"), [ast.Constant(str(stat))]:
                return Formula("planned", quoted(known(stat, vocabulary.STATS, "a modifier")))
            case ast.Name("loaded"), [ast.Constant(str(rule))]:
                return Formula("loaded", quoted(self._rule_names(rule)[0]))
            case ast.Name("loaded"), []:
                return Formula("loaded", quoted(""))
            case ast.Name("count"), [ast.Name(scope), *tests]:
                scope = known(scope, vocabulary.SCOPES, "a scope")
                return Formula("count", scope, self.among([ast.unparse(test) for test in tests]))
            case ast.Attribute(owner, "named"), [_, *_]:
                names = quoted(texts)
                if len(texts) != len(arguments):  # a name that a card gives, and takes loosely
                    names = Formula("%", quoted(MEANT_BY + "%s"), self._term(arguments[0]))
                return Formula("named", self._term(owner), names)
            case ast.Attribute(owner, "value"), [ast.Constant(str(text))]:
                return Formula("value", self._term(owner), quoted(self._rule_names(text)))
            case ast.Attribute(owner, "current" | "floor" as how), [ast.Constant(str(skill))]:
                skill = known(skill, lookup.SKILL_NAMES, "a skill")
                return Formula(how, self._term(owner), quoted([skill]))
            case ast.Attribute(owner, "left"), [ast.Constant(str(kind))]:
                kind = known(kind, vocabulary.ACTION_KINDS - {"free"}, "a kind of action")
                return Formula("left", self._term(owner), quoted([kind]))
            case ast.Attribute(owner, "resists" | "reloading" | "can_fire" as how), [
                ast.Constant(str(rule))
            ]:
                return Formula(how, self._term(owner), quoted(self._rule_names(rule)[:1]))
            case ast.Attribute(owner, "can_spend"), [ast.Constant(int(magazines))]:
                return Formula("can_spend", self._term(owner), magazines)
            case ast.Attribute(owner, "can_play"), [] | [ast.Constant(str())]:
                return Formula("can_play", self._term(owner), quoted("".join(texts)))
            case ast.Attribute(owner, "modified"), [_, *_] if len(texts) == len(arguments):
                stats = [known(text, vocabulary.STATS, "a modifier") for text in texts]
                return Formula("modifier", self._term(owner), quoted(stats))
            case ast.Attribute(owner, "can"), [_, *_] if len(texts) == len(arguments):
                bans = [known(f"cannot_{text}", vocabulary.STATS, "a ban") for text in texts]
                return Formula("can", self._term(owner), quoted(["cannot_act", *bans]))
            case ast.Attribute(owner, "has"), [_, *_] if len(texts) == len(arguments):
                names = quoted([name for text in texts for name in self._rule_names(text)])
                if isinstance(owner, ast.Name) and owner.id == "weapon":
                    return Formula("weapon", names)
                return Formula("has", self._term(owner), names)
        raise BadDeclaration(f"{ast.unparse(function)}() does not take those arguments.")

    def among(self, sources: list[str]) -> list[Term]:
        """Conditions on a `target`, which has to be in play unless they speak of that."""
        open_ended = any(word in str(sources) for word in ("in_play", ".casualty", ".away"))
        return self.conditions(sources if open_ended else ["target.in_play", *sources])


def _comparison(operator: ast.cmpop, left: Term, right: Term) -> Term:
    match operator:
        case ast.Eq():
            return Formula("==", left, right)
        case ast.NotEq():
            return Formula("not", Formula("==", left, right))
        case ast.Lt():
            return Formula("<", left, right)
        case ast.Gt():
            return Formula("<", right, left)
        case ast.GtE():
            return Formula("not", Formula("<", left, right))
        case ast.LtE():
            return Formula("not", Formula("<", right, left))
    raise BadDeclaration("compare with ==, !=, <, >, <= or >=.")
