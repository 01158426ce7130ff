"""Compiling a declaration's `do` list to the ops of `batrules.skirmish.ops`."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVarTuple

from batbox.compendium import idioms, picks, vocabulary
from batbox.compendium.references import References
from batbox.compendium.rule import Table
from batbox.compendium.terms import Terms, known, plain_text, questions_last, quoted, words_in
from batbox.compendium.vocabulary import BadDeclaration
from batrules.calls import id_of
from batrules.ids import OPS
from batrules.shapes import Count, Unchecked, cast
from batrules.skirmish.engine import natures
from batrules.skirmish.engine.compiled import (
    AIMED,
    ANYWHERE,
    IMPACT,
    LISTED,
    Branch,
    Formula,
    Op,
    Weapon,
)
from batrules.skirmish.engine.script import Script
from batrules.skirmish.ops import areas, dice, fight, flow, models, scenery, statuses, weapons

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Term

Arguments = TypeVarTuple("Arguments")


class _Call(NamedTuple):
    """An op before it has its conditions and whom it is for. `_call` checks the arguments."""

    function: Callable[..., object]
    arguments: tuple[object, ...]

    def as_op(self, when: list[Term], who: Term) -> Op:
        return cast(Op, [id_of(self.function), when, who, *self.arguments])


Calls = list[_Call]

_BARE: dict[str, Callable[[Script, str], None]] = {
    "stop": flow.stop,
    "casualty": models.casualty,
    "crown": models.crown,
    "leave": models.leave,
    "take_turn": models.take_turn,
    "redirect": fight.redirect,
    "cancel": fight.cancel,
}
_WITH_AMOUNT: dict[str, Callable[[Script, str, Term], None]] = {
    "effort": models.make_effort,
    "reload": models.reload,
    "dice": dice.roll_plain,
    "shift": dice.shift,
}


class Ops:
    """Each `op_` method is a word of the `do` list, and takes its own keys out of the table."""

    def __init__(self, named: References, terms: Terms, routines: Table) -> None:
        self._named, self._terms, self._routines = named, terms, routines
        self._running: list[str] = []  # the routines that are being written out, outermost first
        self.changes_game = False
        self.needs_players = False

    def compile(self, ops: object) -> list[Op]:
        if not isinstance(ops, list) or not all(isinstance(op, dict) for op in ops):
            raise BadDeclaration("`do` is a list of tables, such as [{ injury = 1 }].")
        ops = picks.without_the_immune(ops, self._named.resisted)
        return [compiled for op in ops for compiled in self._one(dict(op))]

    def conditions(self, table: Table, optional: bool = True) -> tuple[list[Term], Table]:
        """The `when` of a trigger, action or branch, with a test for each pick that it needs.

        Also gives the table without the word `required`, which no op takes for itself.
        """
        when, ops = self._terms.conditions(table.get("when", [])), table.get("do")
        if not isinstance(ops, list) or not all(isinstance(op, dict) for op in ops):
            return when, table  # compiling its `do` says what is wrong
        ops = picks.without_the_immune(ops, self._named.resisted)
        when += self._terms.conditions(picks.deck_needed(ops) if optional else [])
        for place in picks.required(ops, optional):
            op = ops[place]
            scope = known(op.get("target", op.get("each", "all")), vocabulary.SCOPES, "a scope")
            among = self._terms.among(op.get("among", []))
            when.append(Formula("count", scope, among, _reach(op)))
        plain = [{key: value for key, value in op.items() if key != "required"} for op in ops]
        return questions_last(when), table | {"do": plain}

    def _run(self, op: Table) -> list[Op]:
        name = known(op.pop("run"), self._routines, "one of this rule's `routines`")
        if op:
            raise BadDeclaration(f"`run` does not take `{next(iter(op))}`.")
        if name in self._running:
            raise BadDeclaration(f"the routine {name!r} runs itself.")
        self._running.append(name)
        ops = self.compile(self._routines[name])
        self._running.pop()
        return ops

    def _one(self, op: Table) -> list[Op]:
        if "required" in op:
            raise BadDeclaration(
                "`required` is only for an op straight in the `do` of a trigger, action or branch."
            )
        if "run" in op:
            return self._run(op)
        when = self._terms.conditions(op.pop("when", []))
        who = self._optional(op, "who")
        name = _name_of(op)
        calls: Calls
        if name in _BARE:
            calls = [_call(_BARE[name])] if op.pop(name) else []
        elif name in _WITH_AMOUNT:
            calls = [_call(_WITH_AMOUNT[name], self._terms.amount(op.pop(name)))]
        elif name in idioms.OPS:
            meant = idioms.OPS[name](op)
            calls = self._calls(_name_of(meant), meant)
        else:
            calls = self._calls(name, op)
        if op:
            raise BadDeclaration(f"`{name}` does not take `{next(iter(op))}`.")
        for call in calls:
            self.changes_game |= natures.CHANGES_NOTHING not in natures.of(call.function)
            self.needs_players |= natures.NEEDS_PLAYERS in natures.of(call.function)
        if when and len(calls) > 1:  # the conditions are judged once, for all of them
            together = [call.as_op([], who) for call in calls]
            return [_call(flow.branch, when, together, list[Op]()).as_op([], 0)]
        return [call.as_op(when, who) for call in calls]

    def _calls(self, name: str, op: Table) -> Calls:
        method: Callable[[Table], Calls] = getattr(self, "op_" + name)
        return method(op)

    def _optional(self, op: Table, key: str, default: int | str = 0) -> Term:
        return self._terms.amount(op.pop(key, default))

    def _flag(self, op: Table, key: str) -> int:
        return int(bool(self._optional(op, key)))

    def _give(self, op: Table, name: str, value: Term) -> Calls:
        until = known(op.pop("until", ""), vocabulary.DURATIONS | {""}, "a duration")
        rules = self._named.weapon_rules(op.pop("rules", []))
        return [_call(models.give, name, self._optional(op, "value") or value, until, rules)]

    def op_give(self, op: Table) -> Calls:
        name, value = self._named.bring(op.pop("give"))
        return self._give(op, name, quoted(value) if isinstance(value, str) else value)

    def op_mark(self, op: Table) -> Calls:
        return self._give(op, self._named.mark_name(op.pop("mark")), 0)

    def op_mark_trait(self, op: Table) -> Calls:
        self._named.mark_name(op.pop("mark_trait"))
        spared = [name for text in op.pop("but", []) for name in self._named.names(text)]
        self.needs_players = True
        return [_Call(statuses.mark_trait, tuple(map(quoted, spared)))]

    def op_unmark(self, op: Table) -> Calls:
        name = self._named.mark_name(op.pop("unmark"))
        return [_call(models.remove, name, self._optional(op, "amount"))]

    def op_remove(self, op: Table) -> Calls:
        names, amount = self._named.names(op.pop("remove")), self._optional(op, "amount")
        return [_call(models.remove, name, amount) for name in names]

    def op_injury(self, op: Table) -> Calls:
        injury, stun = self._optional(op, "injury"), self._optional(op, "stun")
        return [_call(models.hurt, injury, stun, self._named.weapon_rules(op.pop("rules", [])))]

    op_stun = op_injury

    def op_heal(self, op: Table) -> Calls:
        kind = known(op.pop("kind", "any"), ("any", "injury", "stun"), "a kind of damage")
        self.needs_players |= kind == "any"
        return [_call(models.heal, self._optional(op, "heal"), kind)]

    def _counts(
        self, counts: object, allowed: Collection[str] = vocabulary.COUNTS
    ) -> list[tuple[str, Term]]:
        """The field and the amount for each entry of a table."""
        if not isinstance(counts, dict):
            raise BadDeclaration("expected a table of counts, such as { attack_markers = 2 }.")
        field, amount = self._named.count, self._terms.amount
        return [(field(name, allowed), amount(n)) for name, n in counts.items()]

    def op_add(self, op: Table) -> Calls:
        return [
            _call(models.add, Count(field), amount, most)
            if (most := self._named.most(field))
            else _call(models.add, Count(field), amount)
            for field, amount in self._counts(op.pop("add"))
        ]

    def op_set(self, op: Table) -> Calls:
        counts = self._counts(op.pop("set"))
        return [_call(models.set_field, Unchecked(field), value) for field, value in counts]

    def op_change(self, op: Table) -> Calls:
        counts = self._counts(op.pop("change"), ("hits", "injury", "stun"))
        return [_call(fight.change, Count(field), amount) for field, amount in counts]

    def op_ignore(self, op: Table) -> Calls:
        count = self._optional(op, "ignore")
        if "by" in op:
            return [_call(fight.ignore, count, self._optional(op, "by"))]
        return [_call(fight.ignore, count)]

    def op_cure(self, op: Table) -> Calls:
        return [_call(models.cure, *self._named.incurable())] if op.pop("cure") else []

    def op_push(self, op: Table) -> Calls:
        inches = self._terms.amount(op.pop("push"))
        if "text" in op:
            return [_call(models.push, inches, plain_text(op.pop("text")))]
        return [_call(models.push, inches)]

    def op_enter(self, op: Table) -> Calls:
        return [_call(models.enter, int(op.pop("enter") == "fresh"))]

    def op_summon(self, op: Table) -> Calls:
        self._named.summons.append(name := str(op.pop("summon")))
        return [_call(models.summon, name, self._optional(op, "count", 1))]

    def op_say(self, op: Table) -> Calls:
        text = plain_text(op.pop("say"))
        for key, how in (("moves", "moved"), ("places", "placed")):
            if key in op:
                return [_call(flow.move, text, self._optional(op, key), how)]
        return [_call(flow.say, text)]

    def op_if(self, op: Table) -> Calls:
        test = self._terms.conditions(op.pop("if"))
        do, otherwise = (self.compile(op.pop(way, [])) for way in ("do", "else"))
        return [_call(flow.branch, test, do, otherwise)]

    def op_target(self, op: Table) -> Calls:
        scope = known(op.pop("target"), vocabulary.SCOPES, "a scope")
        among = self._terms.among(op.pop("among", []))
        text = plain_text(op.pop("text", ""))
        by = self._optional(op, "by")
        reach = _reach({"targets": op.pop("targets", True), "unplaced": op.pop("unplaced", False)})
        if reach != AIMED:
            return [_call(flow.target, scope, among, text, by, reach)]
        return [_call(flow.target, scope, among, text, by)]

    def op_each(self, op: Table) -> Calls:
        scope = known(op.pop("each"), vocabulary.SCOPES, "a scope")
        among = self._terms.among(op.pop("among", []))
        text = plain_text(op.pop("pick", ""))
        self.needs_players |= bool(text)
        most, ops = self._optional(op, "most"), self.compile(op.pop("do", None))
        if op.pop("targets", False):  # a pick of one, which is not asked, raises `picked`
            aim = self._one({"target": "anyone", "among": ["target == previous"]})
            return [_call(flow.each, scope, among, text, most, aim + ops, AIMED)]
        if text and not most and (weapon := _template(ops)) is not None:
            return [_call(areas.place_template, scope, among, text, weapon)]
        if text and not most and (rule := _automatic_hit(ops)):
            return [_call(weapons.hit_each_with, scope, among, text, rule)]
        return [_call(flow.each, scope, among, text, most, ops)]

    def op_choose(self, op: Table) -> Calls:
        branches = []
        for declared in op.pop("choose"):
            when, branch = self.conditions(declared)
            label = plain_text(branch["label"])
            branches.append(Branch(label, when, self.compile(branch.get("do", []))))
        return [_call(flow.choose, branches, self._optional(op, "by"))]

    def op_number(self, op: Table) -> Calls:
        text = plain_text(op.pop("number"))
        return [
            _call(flow.ask_number, text, self._optional(op, "least"), self._optional(op, "most"))
        ]

    def op_roll(self, op: Table) -> Calls:
        skill = known(op.pop("roll"), ("willpower", "endurance"), "a skill to roll against")
        opposed, modifier = self._flag(op, "opposed"), self._optional(op, "modifier")
        passed, failed = (self.compile(op.pop(way, [])) for way in ("passed", "failed"))
        has_passed: list[Term] = [Formula("<", 0, "roll")]
        graded = int("roll" in words_in(failed))
        return [
            _call(dice.roll_skill, skill, opposed, modifier, graded),
            _call(flow.branch, has_passed, passed, failed),
        ]

    def op_reroll(self, op: Table) -> Calls:
        which = known(op.pop("reroll"), ("any", "all", "attack", "strength", "hit"), "dice")
        return [_call(dice.reroll, which, self._flag(op, "keep"))]

    def op_attack(self, op: Table) -> Calls:
        kind = op.pop("attack")
        if isinstance(kind, dict):
            kind = self._named.weapon(kind)
        else:
            known(kind, ("any", "melee", "ranged", "same"), "a kind of attack")
        return [_call(fight.attack_with, kind, self._optional(op, "against"))]

    def op_blast(self, op: Table) -> Calls:
        rof = 0 if op.pop("ranged", True) else IMPACT
        return [_call(fight.blast, self._named.weapon({"rof": rof, **op.pop("blast")}))]

    def op_strike(self, op: Table) -> Calls:
        weapon: Weapon | Literal[0]
        weapon = self._named.weapon(op.pop("weapon")) if "weapon" in op else 0
        return [_call(fight.strike, self._optional(op, "strike"), weapon)]

    def op_extra(self, op: Table) -> Calls:
        return [
            _call(fight.extra_action, known(op.pop("extra"), vocabulary.EXTRA_ACTIONS, "an action"))
        ]

    def op_spend(self, op: Table) -> Calls:
        kinds = vocabulary.ACTION_KINDS - {"free"}
        return [_call(fight.spend_action, known(op.pop("spend"), kinds, "an action"))]

    def op_suspect(self, op: Table) -> Calls:
        what = known(op.pop("suspect"), ("place", "reveal", "reveal_enemy"), "a Suspect move")
        if what == "place":
            return [_call(fight.work_suspect, what)]
        return [_call(scenery.reveal_suspect, int(what == "reveal_enemy"))]

    def op_control(self, op: Table) -> Calls:
        function = fight.take_over if op.pop("as_activation", False) else fight.command
        count, by = self._optional(op, "control"), self._optional(op, "by", "me")
        if "only" not in op:
            return [_call(function, count, by)]
        only = known(op.pop("only"), vocabulary.EXTRA_ACTIONS - {"any"}, "an action")
        return [_call(function, count, by, only)]

    def op_mechanism(self, op: Table) -> Calls:
        """Any other op, by its id, for the few rules that need code of their own."""
        name = str(op.pop("mechanism"))
        if name not in OPS:
            raise BadDeclaration(f"there is no mechanism {name!r}.")
        self.needs_players = True
        return [_Call(OPS[name], tuple(map(self._terms.amount, op.pop("with", []))))]


_NAMES = {*_BARE, *_WITH_AMOUNT, *idioms.OPS, "run"} | {
    method.removeprefix("op_") for method in vars(Ops) if method.startswith("op_")
}


def _call(function: Callable[[Script, str, *Arguments], object], *arguments: *Arguments) -> _Call:
    return _Call(function, arguments)


def _reach(pick: Table) -> int:
    aimed = pick.get("targets", "target" in pick)
    if pick.get("unplaced"):
        return ANYWHERE if aimed else 0
    return AIMED if aimed else LISTED


def _template(ops: list[Op]) -> Weapon | Literal[0] | None:
    """If the ops only roll a template at each model, its weapon, so that all are hit at once.

    0 stands for the weapon of the attack under way.
    """
    match cast(object, ops):
        case [[id, [], 0, stored]] if id == id_of(fight.blast):
            weapon = cast(Weapon, stored)
            return weapon if weapon[Weapon.rof] != IMPACT else None
        case [[id, [], 0]] if id == id_of(areas.roll_at):
            return 0
    return None


def _automatic_hit(ops: list[Op]) -> Term:
    """If the ops only hit each model without a roll, the rule that names the weapon, or else 0."""
    match cast(object, ops):
        case [[id, [], 0, rule]] if id == id_of(weapons.hit_with):
            return cast("Term", rule)
    return 0


def _name_of(op: Table) -> str:
    """Its first key that names an op. Failing that, its first key is taken for a misspelling."""
    named = [key for key in op if key in _NAMES] or list(op) or [""]
    return known(named[0], _NAMES, "an op")
