"""Compiling a declaration's `do` list to the ops of `batrules.skirmish.ops`."""

from collections.abc import Callable, Collection

from batbox.compendium import idioms, vocabulary
from batbox.compendium.references import References
from batbox.compendium.shapes import Step, Table, Term
from batbox.compendium.terms import Terms, known, plain_text, questions_last, quoted
from batbox.compendium.vocabulary import BadDeclaration
from batrules.skirmish.engine.compiled import IMPACT, Weapon

Op = Table  # one entry of a `do` list
Calls = list[list[Term]]  # each is the op's id, then its arguments

_BARE = {
    "stop": "flow.stop",
    "cure": "models.cure",
    "casualty": "models.casualty",
    "crown": "models.crown",
    "leave": "models.leave",
    "take_turn": "models.take_turn",
    "redirect": "fight.redirect",
    "cancel": "fight.cancel",
}
_WITH_AMOUNT = {
    "effort": "models.make_effort",
    "reload": "models.reload",
    "dice": "dice.plain",
    "shift": "dice.shift",
    "ignore": "fight.ignore",
    "push": "models.push",
}
_CHANGE_NOTHING = ("flow.", "dice.plain", "dice.skill")
_NEED_PLAYERS = (
    "flow.say",
    "flow.move",
    "flow.target",
    "flow.choose",
    "flow.number",
    "fight.attack_with",
    "models.push",
)


class Ops:
    """Each method named for an op takes its own keys out of the table that it is given."""

    def __init__(self, named: References, terms: Terms, routines: Table) -> None:
        self._named, self._terms, self._routines = named, terms, routines
        self._running: list[str] = []  # the routines that are being written out, outermost first
        self.changes_game = False
        self.needs_players = False

    def compile(self, ops: object) -> list[Step]:
        if not isinstance(ops, list) or not all(isinstance(op, dict) for op in ops):
            raise BadDeclaration("`do` is a list of tables, such as [{ injury = 1 }].")
        return [compiled for op in ops for compiled in self._one(dict(op))]

    def conditions(self, table: Table) -> tuple[list[Term], Table]:
        """The `when` of a trigger, action or branch, with a test for each `required` pick.

        Also gives the table without that word, which no op takes for itself.
        """
        table, picks = idioms.without_required(table)
        when = self._terms.conditions(table.get("when", []))
        for op in picks:
            scope = known(op.get("target", op.get("each")), vocabulary.SCOPES, "a scope")
            when.append(["count", scope, self._terms.among(op.get("among", []))])
        return questions_last(when), table

    def _run(self, op: Op) -> list[Step]:
        name = known(op.pop("run"), self._routines, "one of this rule's `routines`")
        if op:
            raise BadDeclaration(f"`run` does not take `{next(iter(op))}`.")
        if name in self._running:
            raise BadDeclaration(f"the routine {name!r} runs itself.")
        self._running.append(name)
        steps = self.compile(self._routines[name])
        self._running.pop()
        return steps

    def _one(self, op: Op) -> list[Step]:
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
            calls = [[_BARE[name]]] if op.pop(name) else []
        elif name in _WITH_AMOUNT:
            calls = [[_WITH_AMOUNT[name], self._terms.amount(op.pop(name))]]
        elif name in idioms.OPS:
            meant = idioms.OPS[name](op)
            calls = self._calls(_name_of(meant), meant)
        else:
            calls = self._calls(name, op)
        if op:
            raise BadDeclaration(f"`{name}` does not take `{next(iter(op))}`.")
        ids = [str(function) for function, *_ in calls]
        self.changes_game |= any(not function.startswith(_CHANGE_NOTHING) for function in ids)
        self.needs_players |= any(function in _NEED_PLAYERS for function in ids)
        if when and len(calls) > 1:  # the conditions are judged once, for all of them
            return [["flow.branch", [], 0, when, [[f, [], who, *rest] for f, *rest in calls], []]]
        return [[function, when, who, *rest] for function, *rest in calls]

    def _calls(self, name: str, op: Op) -> Calls:
        method: Callable[[Op], Calls] = getattr(self, "op_" + name)
        return method(op)

    def _optional(self, op: Op, key: str, default: int | str = 0) -> Term:
        return self._terms.amount(op.pop(key, default))

    def _give(self, op: Op, name: str, value: Term) -> Calls:
        until = known(op.pop("until", ""), vocabulary.DURATIONS | {""}, "a duration")
        rules = self._named.weapon_rules(op.pop("rules", []))
        return [["models.give", name, self._optional(op, "value") or value, until, rules]]

    def op_give(self, op: Op) -> Calls:
        name, value = self._named.bring(op.pop("give"))
        return self._give(op, name, quoted(value) if isinstance(value, str) else value)

    def op_mark(self, op: Op) -> Calls:
        return self._give(op, self._named.mark_name(op.pop("mark")), 0)

    def op_unmark(self, op: Op) -> Calls:
        name = self._named.mark_name(op.pop("unmark"))
        return [["models.remove", name, self._optional(op, "amount")]]

    def op_remove(self, op: Op) -> Calls:
        names, amount = self._named.names(op.pop("remove")), self._optional(op, "amount")
        return [["models.remove", name, amount] for name in names]

    def op_injury(self, op: Op) -> Calls:
        amounts = [self._optional(op, "injury"), self._optional(op, "stun")]
        return [["models.hurt", *amounts, self._named.weapon_rules(op.pop("rules", []))]]

    op_stun = op_injury

    def op_heal(self, op: Op) -> Calls:
        kind = known(op.pop("kind", "any"), ("any", "injury", "stun"), "a kind of damage")
        self.needs_players |= kind == "any"
        return [["models.heal", self._optional(op, "heal"), kind]]

    def _fields(
        self, function: str, fields: object, allowed: Collection[str] = vocabulary.COUNTS
    ) -> Calls:
        if not isinstance(fields, dict):
            raise BadDeclaration("expected a table of counts, such as { attack_markers = 2 }.")
        count, amount = self._named.count, self._terms.amount
        return [[function, count(name, allowed), amount(n)] for name, n in fields.items()]

    def op_add(self, op: Op) -> Calls:
        calls = self._fields("models.add", op.pop("add"))
        return [
            [function, count, amount, *([most] if (most := self._named.most(str(count))) else [])]
            for function, count, amount in calls
        ]

    def op_set(self, op: Op) -> Calls:
        return self._fields("models.set_field", op.pop("set"))

    def op_change(self, op: Op) -> Calls:
        return self._fields("fight.change", op.pop("change"), ("hits", "injury", "stun"))

    def op_enter(self, op: Op) -> Calls:
        return [["models.enter", int(op.pop("enter") == "fresh")]]

    def op_summon(self, op: Op) -> Calls:
        self._named.summons.append(name := str(op.pop("summon")))
        return [["models.summon", name, self._optional(op, "count", 1)]]

    def op_say(self, op: Op) -> Calls:
        text = plain_text(op.pop("say"))
        for key, how in (("moves", "moved"), ("places", "placed")):
            if key in op:
                return [["flow.move", text, self._optional(op, key), how]]
        return [["flow.say", text]]

    def op_if(self, op: Op) -> Calls:
        test = self._terms.conditions(op.pop("if"))
        return [["flow.branch", test, *(self.compile(op.pop(way, [])) for way in ("do", "else"))]]

    def op_target(self, op: Op) -> Calls:
        scope = known(op.pop("target"), vocabulary.SCOPES, "a scope")
        among = self._terms.among(op.pop("among", []))
        text = plain_text(op.pop("text", ""))
        return [["flow.target", scope, among, text, self._optional(op, "by")]]

    def op_each(self, op: Op) -> Calls:
        scope = known(op.pop("each"), vocabulary.SCOPES, "a scope")
        among = self._terms.among(op.pop("among", []))
        text = plain_text(op.pop("pick", ""))
        self.needs_players |= bool(text)
        most, ops = self._optional(op, "most"), self.compile(op.pop("do", None))
        if op.pop("targets", False):  # a pick of one, which is not asked, raises `picked`
            ops = self.compile([{"target": "anyone", "among": ["target == previous"]}]) + ops
        if text and not most and (template := _template(ops)):
            return [["templates.place", scope, among, text, *template]]
        return [["flow.each", scope, among, text, most, ops]]

    def op_choose(self, op: Op) -> Calls:
        branches: list[Term] = []
        for declared in op.pop("choose"):
            when, branch = self.conditions(declared)
            branches.append([plain_text(branch["label"]), when, self.compile(branch.get("do", []))])
        return [["flow.choose", branches, self._optional(op, "by")]]

    def op_number(self, op: Op) -> Calls:
        text = plain_text(op.pop("number"))
        return [["flow.number", text, self._optional(op, "least"), self._optional(op, "most")]]

    def op_roll(self, op: Op) -> Calls:
        skill = known(op.pop("roll"), ("willpower", "endurance"), "a skill to roll against")
        opposed, modifier = self._optional(op, "opposed"), self._optional(op, "modifier")
        passed, failed = (self.compile(op.pop(way, [])) for way in ("passed", "failed"))
        return [
            ["dice.skill", skill, opposed, modifier],
            ["flow.branch", [["<", 0, "roll"]], passed, failed],
        ]

    def op_reroll(self, op: Op) -> Calls:
        which = known(op.pop("reroll"), ("any", "all", "attack", "strength", "hit"), "dice")
        return [["dice.reroll", which, self._optional(op, "keep")]]

    def op_attack(self, op: Op) -> Calls:
        kind = op.pop("attack")
        if isinstance(kind, dict):
            kind = self._named.weapon(kind)
        else:
            known(kind, ("any", "melee", "ranged", "same"), "a kind of attack")
        return [["fight.attack_with", kind, self._optional(op, "against")]]

    def op_blast(self, op: Op) -> Calls:
        rof = 0 if op.pop("ranged", True) else IMPACT
        return [["fight.blast", self._named.weapon({"rof": rof, **op.pop("blast")})]]

    def op_strike(self, op: Op) -> Calls:
        weapon = self._named.weapon(op.pop("weapon")) if "weapon" in op else 0
        return [["fight.strike", self._optional(op, "strike"), weapon]]

    def op_extra(self, op: Op) -> Calls:
        return [["fight.extra", known(op.pop("extra"), vocabulary.EXTRA_ACTIONS, "an action")]]

    def op_spend(self, op: Op) -> Calls:
        kinds = vocabulary.ACTION_KINDS - {"free"}
        return [["fight.spend", known(op.pop("spend"), kinds, "an action")]]

    def op_suspect(self, op: Op) -> Calls:
        what = known(op.pop("suspect"), ("place", "reveal", "reveal_enemy"), "a Suspect move")
        if what == "place":
            return [["fight.suspect", what]]
        return [["reveals.by_rule", int(what == "reveal_enemy")]]

    def op_control(self, op: Op) -> Calls:
        self.needs_players = True
        function = "fight.take_over" if op.pop("as_activation", False) else "fight.command"
        call = [function, self._optional(op, "control"), self._optional(op, "by", "me")]
        if "only" in op:
            call.append(known(op.pop("only"), vocabulary.EXTRA_ACTIONS - {"any"}, "an action"))
        return [call]

    def op_mechanism(self, op: Op) -> Calls:
        """Any other op, by its id, for the few rules that need code of their own."""
        name = str(op.pop("mechanism"))
        from batrules.ids import OPS  # it loads all of the rules, and few declarations need it

        if name not in OPS:
            raise BadDeclaration(f"there is no mechanism {name!r}.")
        self.needs_players = True
        return [[name, *map(self._terms.amount, op.pop("with", []))]]


_NAMES = {*_BARE, *_WITH_AMOUNT, *idioms.OPS, "run"} | {
    method.removeprefix("op_") for method in vars(Ops) if method.startswith("op_")
}


def _template(ops: list[Step]) -> list[Term]:
    """If the ops only roll a template at each model, its weapon, so that all are hit at once."""
    match ops:
        case [["fight.blast", [], 0, list(weapon)]] if weapon[Weapon.rof] != IMPACT:
            return [weapon]
        case [["templates.roll_at", [], 0]]:
            return [0]
    return []


def _name_of(op: Op) -> str:
    """Its first key that names an op. Failing that, its first key is taken for a misspelling."""
    named = [key for key in op if key in _NAMES] or list(op) or [""]
    return known(named[0], _NAMES, "an op")
