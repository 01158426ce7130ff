"""Whether the box can run a rule that compiles. It has no room to check, so the laptop does.

Each op is held to its function's signature, by the type and the name of each parameter.
"""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Any, NamedTuple

from batbox.compendium import op_needs, vocabulary
from batbox.compendium.book import CORE, CREW, Compendium, Rule, UnknownRule
from batbox.compendium.term_kinds import (
    ANYONE,
    ANYTHING,
    GAME,
    LARGEST,
    LARGEST_COUNT,
    MODEL,
    NUMBER,
    SIDE,
    WORD,
    Kind,
    Reading,
    either,
)
from batbox.compendium.terms import known, quoted
from batbox.compendium.vocabulary import BadDeclaration
from batbox.errors import Unusable
from batrules.ids import OPS
from batrules.shapes import cast
from batrules.skirmish.engine import affects, lookup
from batrules.skirmish.engine.compiled import (
    IMPACT,
    OP_ARGUMENTS,
    Branch,
    Cost,
    Formula,
    Limit,
    Op,
    StatChange,
    Use,
    Weapon,
    WeaponRule,
)
from batrules.skirmish.engine.compiled import Rule as Face

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term, Value

LONGEST_RULE = 4000  # bytes, compiled; the box reads a rule into memory whole
DEEPEST = 20  # lists within lists, compiled; each takes some of the box's short call stack

# At these the actor is the side itself, unless one of its models is acting.
_CARD_MOMENTS = (
    *("scoring", "scored", "resource", "played"),
    *("discarded", "burned", "returned", "refilled"),
)
_SIDE_MOMENTS = (*_CARD_MOMENTS, "placed")
_NOT_THE_SIDE = Formula("not", Formula("==", "it", Formula(".", "me", "side")))
# With what follows it, if that shows it to be no number: me.value('Feint*') == foe
_VALUE_READ = re.compile(r"""\.value\( *\\?['"]([^'"\\]+)\\?['"] *\)( *[=!]= *[^\d ])?""")
_WORD_STATS = ("cannot_use", "dearer")
_LIST_STATS = ("weapon", "adds", "unhindered", "immune", "without", "tip", "move_tip", *_WORD_STATS)


class _Argument(NamedTuple):
    parameter: inspect.Parameter
    value: Any  # compiled, and of the type that the parameter is annotated with


class Soundness:
    def __init__(self, book: Compendium) -> None:
        self._book = book
        self._numeric: dict[tuple[str, Kind], bool] = {}
        self._given: set[tuple[str, Kind]] = set()  # the faces checked as a side would bear them

    def check_rules(self, rules: Iterable[Rule]) -> None:
        """Raises `Unusable`, which names the file and the rule."""
        loops: dict[str, dict[str, Rule]] = {}  # the moments that each one leads to, and by whom
        for rule in rules:
            for name, face in self._book.compiled(rule).faces.items():
                try:
                    _check_size(face)
                    self._takes_a_number(name, self._bearer(rule, name), strictly=True)
                except (BadDeclaration, Unusable) as error:
                    raise Unusable(f"{rule.file}, {rule.name}: {error}") from None
                for moment, raised in op_needs.chains(face):
                    loops.setdefault(moment, {})[raised] = rule
        try:
            TopologicalSorter(loops).prepare()
        except CycleError as error:
            raised, moment = error.args[1][:2]
            rule = loops[moment][raised]
            problem = (
                f"{rule.file}, {rule.name}: its trigger on `{moment}` sets itself off for ever."
            )
            raise Unusable(problem, "Give it a `limit`, or a `when` that ends it.") from None

    def check_value(self, short: str, value: Value) -> None:
        """Raises `Unusable` if the rule takes a number, and this value is a word."""
        if isinstance(value, str) and not self._takes_a_word(short):
            problem = f"{lookup.title(short)} takes a number, not {value!r:.40}."
            raise Unusable(problem, f"Give one from 0 to {LARGEST}, as in {lookup.title(short)} 1.")

    def check_weapon_rule(self, entry: WeaponRule) -> None:
        """As `check_value`, and a Critical has to bring something that can land."""
        name = entry[WeaponRule.name]
        declared = self._book.by_short(name).declared
        if len(entry) > WeaponRule.critical and not ("until" in declared or "harm" in declared):
            problem = f"{name} is not an effect, so a Critical cannot bring it."
            raise Unusable(problem, "Take off the CRT.")
        self.check_value(name, entry[WeaponRule.value])

    def check_event(self, name: str) -> None:
        """Raises `Unusable` unless the game itself, which has no card, can bear this rule."""
        rule, _ = self._book.read(name, (CORE, "effect", "trait"))
        bearer = SIDE if rule.declared.get("each_side") else GAME
        try:
            self._takes_a_number(rule.short, bearer, strictly=True)
        except BadDeclaration as error:
            raise Unusable(f"{rule.name} cannot be an event's rule: {error}") from None

    @cached_property
    def _declared(self) -> str:
        """Every declaration as one text, which is far quicker to search than to compile."""
        return json.dumps([rule.declared for rule in self._book.rules])

    @cached_property
    def _values_read(self) -> dict[str, Kind]:
        """The rules and marks whose value some rule reads, and what it takes that value for."""
        found: dict[str, Kind] = {}
        for name, compared in sorted(set(_VALUE_READ.findall(self._declared))):
            with suppress(UnknownRule):  # compiling the rule that reads it says so
                mark = lookup.MARK * name.endswith(lookup.MARK)
                for short in self._book.shorts(lookup.title(name)):
                    found[short + mark] = ANYTHING if compared else NUMBER
        return found

    @cached_property
    def _asked_by_modifiers(self) -> set[str]:
        """These stats ask about no others, so that no two modifiers wait on each other."""
        faces = [f for r in self._book.rules for f in (r.declared, r.declared.get("mark"))]
        modifiers = [face.get("modifiers") for face in faces if isinstance(face, dict)]
        calls = re.findall(r"modified *\(([^)]*)", str([modifiers, vocabulary.SHORTHAND]))
        return {"without", *re.findall(r"\w+", " ".join(calls))}

    @cached_property
    def _worded(self) -> set[str]:
        counters = {name for name in self._book.counters if f'"{name}": "\'' in self._declared}
        return counters | {name for name, kind in self._values_read.items() if kind is not NUMBER}

    def _takes_a_word(self, name: str) -> bool:
        rule = self._book.by_short(lookup.title(name))
        return not self._takes_a_number(name, self._bearer(rule, name))

    def _bearer(self, rule: Rule, name: str) -> Kind:
        if name != rule.short or not (rule.kind == CREW or "scenario" in rule.declared):
            return MODEL
        return SIDE if rule.kind == CREW or rule.declared.get("each_side") else GAME

    def _takes_a_number(self, name: str, bearer: Kind, strictly: bool = False) -> bool:
        """Whether the rule uses its value as a number. With `strictly`, a fault in it is raised."""
        if strictly or (name, bearer) not in self._numeric:
            rule = self._book.by_short(lookup.title(name))
            face = self._book.compiled(rule).faces.get(name, cast(Face, {}))
            counted = Face.stacks in face or Face.harm in face or Face.default in face
            counted = counted and not isinstance(face.get(Face.default), str)
            counted |= self._values_read.get(name) is NUMBER
            counted |= name == rule.short and rule.kind in ("weapon", "effect")
            counted |= "Dose" in rule.declared.get("tags", ())
            self._numeric[name, bearer] = counted  # for a rule that gives itself
            for reading, part in self._readings(face, bearer):
                with suppress(*(() if strictly else (BadDeclaration,))):
                    self._part(reading, part)
                self._numeric[name, bearer] |= reading.takes_a_number
            if Face.default in face and strictly and name == rule.short:
                self.check_value(name, face[Face.default])
            for granted in rule.declared.get("grants", ()) if name == rule.short else ():
                if "{x}" in granted:
                    other, _ = self._book.read(granted.replace("{x}", "1"), ("trait",))
                    self._numeric[name, bearer] |= self._takes_a_number(other.short, bearer)
        return self._numeric[name, bearer]

    def _readings(self, face: Face, me: Kind) -> Iterator[tuple[Reading, StatChange | Use]]:
        def reading(scope: str, moment: str) -> Reading:
            it = me if scope == "self" else MODEL | SIDE if moment in _SIDE_MOMENTS else MODEL
            return Reading(self._worded, me, it, moment)

        for change in face.get(Face.modifiers, ()):
            yield reading(change[StatChange.scope], ""), change
        at_once = Use("at_once", "self", [], "", 0, [], [], face.get(Face.at_once, []), "")
        for use in (*face.get(Face.triggers, ()), at_once):
            yield reading(use[Use.scope], use[Use.on]), use
        for use in face.get(Face.actions, ()):
            yield reading(use[Use.scope], "an action"), use

    def _part(self, reading: Reading, part: StatChange | Use) -> None:
        if not reading.moment:
            self._modifier(reading, cast(StatChange, part))
            return
        use = cast(Use, part)
        reading.conditions(use[Use.when])
        is_no_side = use[Use.scope] == "crew" and _NOT_THE_SIDE in use[Use.when]
        if reading.it is MODEL | SIDE and (
            is_no_side or any(map(_says_it_is_active, use[Use.when]))
        ):
            reading.it = MODEL
        for limit in use[Use.limits]:
            reading.expect(limit[Limit.times], NUMBER, "`times`")
        for cost in use[Use.cost]:
            self._count(reading, cost[Cost.what])
            reading.expect(cost[Cost.amount], NUMBER, "a cost", LARGEST_COUNT)
            if cost[Cost.what] == "effort":
                reading.expect("me", MODEL, "a cost in Effort")
        self._ops(reading, use[Use.ops], reading.it)

    def _modifier(self, reading: Reading, change: StatChange) -> None:
        stat, amount = change[StatChange.stat], change[StatChange.amount]
        reading.conditions(change[StatChange.when])
        if stat == "stand_in":
            reading.expect(amount, MODEL, f"`{stat}`")
        elif stat not in _LIST_STATS:
            reading.expect(amount, NUMBER, f"`{stat}`")
        elif stat in ("tip", "move_tip") and not _is(amount, "tip"):
            raise BadDeclaration(f"`{stat}` is not a modifier: use `reminders`.")
        elif stat in _WORD_STATS:
            reading.kind(amount)
        elif stat == "weapon":
            self._weapon(cast(Formula, amount)[Formula.first][0])
        elif stat == "adds":
            self._weapon_rules(cast(Formula, amount)[Formula.first])
        if "resists" in reading.operators and change[StatChange.group] != affects.ATTACK:
            raise BadDeclaration(f"`{stat}` cannot use resists(), which works out other modifiers.")
        if "modifier" in reading.operators and stat in self._asked_by_modifiers:
            raise BadDeclaration(
                f"`{stat}` cannot use modified(), as other modifiers ask about it."
            )

    def _ops(self, reading: Reading, ops: list[Op], subject: Kind) -> None:
        """`subject` is whom an op without a `who` is for."""
        op_needs.check_ends(ops)
        for op in ops:
            id, who = op[Op.id], op[Op.who]
            reading.conditions(op[Op.when])
            if reading.moment not in op_needs.ONLY_AT.get(id, [reading.moment]):
                moments = (
                    f"a trigger on {either(op_needs.ONLY_AT[id])}"
                    if op_needs.ONLY_AT[id]
                    else "an `each`"
                )
                raise BadDeclaration(f"the op {id} is only for {moments}.")
            reading.expect(who, ANYONE, "`who`")
            whom = reading.kind(who) if who else subject
            if not op_needs.suits(id, reading.me, whom):
                raise BadDeclaration(f"the op {id} is for a model, not for a side or the game.")
            arguments = self._arguments(id, cast(list[Any], op)[OP_ARGUMENTS:])
            self._op(reading, id, whom, arguments, MODEL if id == "flow.each" else subject)
            if id.endswith("_for_type") or id.startswith(("dice.", "flow.number")):
                reading.roll = WORD if id.endswith("_for_type") else NUMBER
            if id in ("flow.target", "models.summon"):
                may_be_skipped = bool(who or op[Op.when])
                subject = subject | MODEL if may_be_skipped else MODEL

    def _arguments(self, id: str, given: list[Any]) -> list[_Argument]:
        signature = inspect.signature(OPS[id])
        try:
            bound = signature.bind(None, None, *given).arguments
        except TypeError:
            names = ", ".join(list(signature.parameters)[2:]) or "nothing"
            raise BadDeclaration(f"the `with` of {id} holds: {names}.") from None
        found: list[_Argument] = []
        for parameter in list(signature.parameters.values())[2:]:  # after the script and `who`
            if parameter.name in bound:
                value = bound[parameter.name]
                values = value if parameter.kind is parameter.VAR_POSITIONAL else [value]
                found += [_Argument(parameter, each) for each in values]
        return found

    def _op(
        self, reading: Reading, id: str, whom: Kind, arguments: list[_Argument], subject: Kind
    ) -> None:
        named = {parameter.name: value for parameter, value in arguments}
        for parameter, value in arguments:
            name, type = parameter.name, str(parameter.annotation)
            if type == "Term" and name != "value" and id != "models.add":
                self._term(reading, name, value, f"the `{name}` of {id}")
            elif type == "int" and not (isinstance(value, int) and value >= 0):
                raise BadDeclaration(f"the `{name}` of {id} takes a plain number.")
            elif type == "list[Term]":
                reading.conditions(value)
            elif type == "list[Op]":
                self._ops(reading, value, subject)
            elif type == "list[Branch]":
                for branch in value:
                    reading.conditions(branch[Branch.when])
                    self._ops(reading, branch[Branch.ops], subject)
            elif type == "list[WeaponRule]":
                self._weapon_rules(value)
            elif "Weapon" in type and isinstance(value, list):
                self._weapon(cast(Weapon, value))
        if id == "models.give":
            given = self._takes_a_number(named["name"], whom, strictly=False)
            reading.expect(named["value"], NUMBER if given else ANYTHING, "`value`")
            if whom is not MODEL and (named["name"], whom) not in self._given:
                self._given.add((named["name"], whom))
                self._takes_a_number(named["name"], whom, strictly=True)
        elif id == "models.set_field":
            field = named["field"]
            reading.expect(named["value"], reading.holds(field), f"`{field}`", LARGEST_COUNT)
        elif (
            id == "templates.place"
            and not named["weapon"]
            and reading.moment not in op_needs.ATTACK
        ):
            raise BadDeclaration(
                f"templates.roll_at is only for a trigger on {either(op_needs.ATTACK)}."
            )
        elif id == "models.add":
            self._count(reading, named["field"])
            if SIDE in whom and named["field"] in ("injury", "stun"):
                raise BadDeclaration("only a model can take damage, not a side or the game.")
            reading.expect(named["amount"], NUMBER, "`add`", LARGEST_COUNT)

    def _term(self, reading: Reading, name: str, term: Term, what: str) -> None:
        if name in op_needs.ANY_PARAMETERS:
            reading.kind(term)
        elif name not in op_needs.WORD_PARAMETERS:
            reading.expect(term, op_needs.WHO_PARAMETERS.get(name, NUMBER), what)
        elif words := self._words_for(name):
            known(cast(Formula, term)[Formula.first] if _is(term, "'") else term, words, what)
        else:
            reading.expect(term, WORD, what)

    def _words_for(self, parameter: str) -> Collection[str]:
        if parameter == "effect":
            lasting = (r for r in self._book.rules if r.kind == CORE and "until" in r.declared)
            effects = (rule for rule in self._book.rules if rule.kind == "effect")
            return [rule.short for rule in (*effects, *lasting)]
        return (
            self._book.counters if parameter == "counter" else op_needs.WORD_PARAMETERS[parameter]
        )

    def _count(self, reading: Reading, field: str) -> None:
        if reading.holds(field) is not NUMBER:
            raise BadDeclaration(f"`{field}` is not a number, so it can only be `set`.")

    def _weapon(self, weapon: Weapon) -> None:
        numbers = {"injury": weapon[Weapon.injury], "stun": weapon[Weapon.stun]}
        for name, number in (numbers | {"rof": weapon[Weapon.rof]}).items():
            if type(number) is not int or not (IMPACT if name == "rof" else 0) <= number <= LARGEST:
                raise BadDeclaration(f"a weapon's `{name}` is a number from 0 to {LARGEST}.")
        self._weapon_rules(weapon[Weapon.rules])

    def _weapon_rules(self, rules: list[WeaponRule]) -> None:
        for rule in rules:
            self.check_weapon_rule(rule)


def _is(term: Term, operator: str) -> bool:
    return isinstance(term, list) and term[Formula.operator] == operator


def _says_it_is_active(term: Term) -> bool:
    if _is(term, "and"):
        return any(map(_says_it_is_active, cast("list[Term]", term)[1:]))
    return term == Formula("==", "it", Formula(".", quoted("game"), "active"))


def _check_size(face: Face) -> None:
    def depth(part: object) -> int:
        return 1 + max(map(depth, part), default=0) if isinstance(part, list) else 0

    if depth(list(cast(dict[str, object], face).values())) > DEEPEST:
        raise BadDeclaration("its ops and expressions nest too deeply for the box.")
    if len(json.dumps(face, separators=(",", ":"))) > LONGEST_RULE:
        raise BadDeclaration(
            f"it compiles to over {LONGEST_RULE:,} bytes: split it into two rules."
        )
