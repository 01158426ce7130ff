"""One rule's declaration, checked and compiled to what the box interprets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeGuard

from batbox.compendium import idioms, vocabulary
from batbox.compendium.ops import Ops
from batbox.compendium.references import Book, References
from batbox.compendium.rule import Compiled, Rule, Table
from batbox.compendium.terms import Terms, known, only, plain_text, questions_last, quoted, words_in
from batbox.compendium.vocabulary import BadDeclaration
from batrules.shapes import cast
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.compiled import (
    AGAIN,
    MUST,
    ONCE,
    Cost,
    Formula,
    Limit,
    Start,
    StatChange,
    Use,
)
from batrules.skirmish.engine.compiled import Rule as Face

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term

_FACE_KEYS = ("modifiers", "triggers", "actions", "reminders", "at_once")
_FACE_FLAGS = (
    *("until", "stacks", "default", "always", "critical"),
    *("harm", "aloof", "sure", "unresisted", "each_source", "no_trait"),
)
_RULE_KEYS = (
    *("summary", "short", "aliases", "pattern", "tags", "keyword", "passive"),
    *("grants", "hiring", "mark", "in_movement", "affiliation", "counters", "starts"),
    *("scenario", "zones", "each_side", "exchanged_for", "routines", "gives", "brief"),
)
_USE_KEYS = ("when", "limit", "times", "cost", "do", "label")
_TIPS = {"attack": "attacking", "defend": "defending", "move": "moving"}
_MAY = {False: MUST, True: ONCE, "again": AGAIN}
_ALL_DICE = 99
# A toggle for one of these is shown only if the target rolls defence dice.
_OF_DEFENCE_DICE = ("defense_dice", "defense_roll", "defense_needs_six", "reroll_defense")


class Compiler:
    def __init__(self, book: Book, rule: Rule) -> None:
        self._book, self._rule = book, rule
        self._modifies = self._prompts = False
        self._named = References(book, rule)
        self._terms = Terms(self._named.names, self._named.count)
        self._ops = Ops(self._named, self._terms, rule.declared.get("routines", {}))

    def compile(self) -> Compiled:
        rule, declared = self._rule, self._rule.declared
        if declared.get("amends", True) is not True:
            raise BadDeclaration(
                "`amends` can only be true. To replace a whole rule, leave it out."
            )
        if "amends" in declared:  # the book takes the key off once it has found the earlier rule
            raise BadDeclaration(f"`amends = true` needs an earlier {rule.kind} of the same name.")
        only(declared, (*_RULE_KEYS, *_FACE_KEYS, *_FACE_FLAGS))
        if not isinstance(declared.get("routines", {}), dict):
            raise BadDeclaration(
                "give each routine a name, as in routines.flee = [{ leave = true }]."
            )
        faces = {rule.short: self._face(declared, weapon=rule.kind == "weapon")}
        if "mark" in declared:
            only(declared["mark"], (*_FACE_KEYS, *_FACE_FLAGS))
            faces[rule.short + lookup.MARK] = self._face({"until": "round", **declared["mark"]})
        if "brief" in declared:
            for face in faces.values():
                if any(not use[Use.ops] for use in face.get(Face.triggers, ())):
                    face[Face.brief] = plain_text(declared["brief"])
        if "starts" in declared:
            starts = declared["starts"].items()
            faces[rule.short][Face.starts] = [
                Start(self._named.count(name), value) for name, value in starts
            ]
        with_it = [self._book.read(text, ("trait",)) for text in declared.get("gives", [])]
        if isinstance(declared.get("grants"), list):
            with_it += self._book.granted(rule, 1)
        if with_it:  # a model that loses the trait loses these
            faces[rule.short][Face.grants] = [other.short for other, _ in with_it]
        flags = ("starts", "grants", "hiring", "keyword", "harm", "aloof")
        applied = self._modifies or self._ops.changes_game or any(map(declared.get, flags))
        prompts = self._prompts or self._ops.needs_players or self._terms.asks
        support = "reminder" if not applied else "prompted" if prompts else "automatic"
        named = self._named
        return Compiled(faces, named.needs, named.summons, named.counters, support)

    def _face(self, declared: Table, weapon: bool = False) -> Face:
        face = cast(Face, {flag: declared[flag] for flag in _FACE_FLAGS if flag in declared})
        known(face.get(Face.until, "game"), vocabulary.DURATIONS, "a duration")
        known(face.get(Face.harm, "stun"), ("injury", "stun", "casualty"), "a kind of harm")
        role: list[Term] = ["attacking"] if weapon and not declared.get("passive") else []
        modifiers = [
            m for table in declared.get("modifiers", []) for m in self._modifiers(table, role)
        ]
        triggers = [
            self._trigger(table, role) for table in _one_a_moment(declared.get("triggers", []))
        ]
        reminders = [{"on": r} if isinstance(r, str) else r for r in declared.get("reminders", [])]
        for reminder in _one_a_moment(reminders):
            self._reminder(reminder, modifiers, triggers)
        if modifiers:
            face[Face.modifiers] = modifiers
        if triggers:
            face[Face.triggers] = triggers
        if actions := [self._action(table) for table in declared.get("actions", [])]:
            face[Face.actions] = actions
        if at_once := self._ops.compile(declared.get("at_once", [])):
            face[Face.at_once] = at_once
        return face

    def _modifiers(self, table: Table, role: list[Term]) -> list[StatChange]:
        scope = _scope(table)
        when = self._terms.conditions(table.get("when", []))
        when = when if scope != "self" or _has_role(when) else [*role, *when]
        found = []
        for stat in [key for key in table if key not in ("to", "when")]:
            group = vocabulary.STATS[known(stat, vocabulary.STATS, "something to modify")]
            if stat in vocabulary.TWO_SIDED and not _has_role(when):
                raise BadDeclaration(f"`{stat}` needs 'attacking' or 'defending' in its `when`.")
            value = self._value(stat, table[stat])
            toggled = stat in _OF_DEFENCE_DICE and "ask" in words_in([when, value])
            rolled = self._terms.conditions(["melee and not undefended"] * toggled)
            found.append(StatChange(group, scope, questions_last(when + rolled), stat, value))
        self._modifies |= bool(found)
        return found

    def _value(self, stat: str, value: Any) -> Term:
        """Most stats take an amount. A few take a table or a list, each of its own shape."""
        if stat == "weapon":
            return quoted([self._named.weapon(value)])
        if stat == "adds":
            return quoted(self._named.weapon_rules(value))
        if stat == "unhindered":
            ways = ("difficult", "jump", "climb", "stand_up")
            return quoted([known(way, ways, "a hindrance") for way in value])
        if stat == "without" and value == "x":
            return Formula("named by x")
        if stat == "without" and value == "all":
            return quoted(["all"])
        if stat in ("immune", "without"):
            criticals = [name for name in value if name == "Critical" or name.startswith("CRT: ")]
            spared = [name for name in value if name.startswith("not ")]
            named = [name for name in value if name not in criticals + spared]
            rules = [found for name in named for found in self._named.names(name)]
            for name in spared:
                rules = [
                    rule for rule in rules if rule not in self._named.names(name[len("not ") :])
                ]
            return quoted(criticals + rules)
        return _ALL_DICE if value == "all" else self._terms.amount(value)

    def _reminder(self, table: Table, modifiers: list[StatChange], triggers: list[Use]) -> None:
        only(table, ("on", "to", "when"))
        moment = known(table.get("on"), vocabulary.MOMENTS | set(_TIPS), "a moment")
        scope = _scope(table)
        when = self._terms.conditions(table.get("when", []))
        self._prompts = True
        if moment in _TIPS:
            stat = "move_tip" if moment == "move" else "tip"
            tip = Formula("tip", self._rule.short)
            when = [_TIPS[moment], *when]
            modifiers.append(StatChange(vocabulary.STATS[stat], scope, when, stat, tip))
        else:
            triggers.append(Use(moment, scope, when, "", MUST, [], [], [], ""))

    def _trigger(self, table: Table, role: list[Term]) -> Use:
        only(table, ("on", "to", "may", *_USE_KEYS))
        moment = known(table.get("on"), vocabulary.MOMENTS, "a moment")
        may = _MAY.get(table.get("may", False))
        if may is None:
            raise BadDeclaration('`may` is true, or "again" for what can be taken up repeatedly.')
        use = self._use(table, moment, may)
        if moment in vocabulary.TWO_SIDED_MOMENTS and not _has_role(use[Use.when]):
            if not role and moment != "rolled":
                raise BadDeclaration(f"`{moment}` needs 'causing' or 'suffering' in its `when`.")
            use[Use.when] = [*role, *use[Use.when]]
        if moment in vocabulary.ROUND_MOMENTS and use[Use.scope] != "self":
            raise BadDeclaration(f"`{moment}` comes to the bearer alone: use `each` in its `do`.")
        self._prompts |= bool(may)
        return use

    def _action(self, table: Table) -> Use:
        only(table, ("spend", "to", *_USE_KEYS))
        kind = known(table.get("spend", "special"), vocabulary.ACTION_KINDS, "a kind of action")
        self._prompts = True
        return self._use(table, kind)

    def _use(self, table: Table, on: str, may: int = MUST) -> Use:
        scope = _scope(table)
        asks = any(_is_a_question(term) for term in self._terms.conditions(table.get("when", [])))
        optional = on in vocabulary.ACTION_KINDS or may != MUST or asks
        when, table = self._ops.conditions(table, optional)
        seen = [term for term in when if _is_a_question(term)]
        label = plain_text(table.get("label", ""))
        cost = [
            Cost(self._named.count(what, vocabulary.COUNTS | {"effort"}), self._terms.amount(n))
            for what, n in table.get("cost", {}).items()
        ]
        self._modifies |= bool(cost)
        ops = self._ops.compile(table.get("do"))
        if not ops:
            raise BadDeclaration("a trigger or an action needs something to `do`.")
        when = [term for term in when if term not in seen]
        text = ", ".join(question[Formula.first] for question in seen)
        return Use(on, scope, when, text, may, self._limits(table), cost, ops, label)

    def _limits(self, table: Table) -> list[Limit]:
        """All of a rule's uses with the same kind of limit draw on one allowance."""
        if "limit" not in table:
            return []
        name = self._rule.short
        limit = known(table["limit"], [*vocabulary.LIMITS, "dose"], "a limit")
        if limit == "dose":
            doses = self._terms.amount(table.get("times", "max(1, x) + me.doses"))
            return [Limit(name, "game", doses), Limit(lookup.DOSE, "round", 1)]
        key = name if limit != "game" else name + lookup.FOR_THE_GAME
        return [Limit(key, vocabulary.LIMITS[limit], self._terms.amount(table.get("times", 1)))]


def _one_a_moment(tables: list[Table]) -> list[Table]:
    return [each for table in tables for each in idioms.at_each_moment(table)]


def _scope(table: Table) -> str:
    return known(table.get("to", "self"), vocabulary.SCOPES, "a scope")


def _has_role(conditions: Sequence[Term]) -> bool:
    """Whether they test which part the model plays in what is happening."""
    return bool(words_in(conditions) & {"attacking", "defending"})


def _is_a_question(term: Term) -> TypeGuard[Formula]:
    return not isinstance(term, int | str) and term[Formula.operator] == "ask"
