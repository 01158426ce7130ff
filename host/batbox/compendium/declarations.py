"""One rule's declaration, checked and compiled to what the box interprets."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from batbox.compendium import vocabulary
from batbox.compendium.ops import Ops
from batbox.compendium.terms import Terms, known, quoted
from batbox.compendium.vocabulary import BadDeclaration
from batrules.skirmish.engine import cards, uses

if TYPE_CHECKING:
    from batbox.compendium.book import Compendium, Rule

_FACE_KEYS = ("modifiers", "triggers", "actions", "reminders", "at_once")
_FACE_FLAGS = (
    *("until", "stacks", "default", "always", "critical"),
    *("harm", "aloof", "sure", "unresisted", "each_source"),
)
_RULE_KEYS = (
    *("summary", "short", "aliases", "pattern", "tags", "keyword", "passive"),
    *("grants", "hiring", "mark", "in_movement", "affiliation", "counters", "starts"),
    *("scenario", "zones", "each_side", "exchanged_for"),
)
_USE_KEYS = ("when", "limit", "times", "cost", "do", "label")
_TIPS = {"attack": "attacking", "defend": "defending", "move": "moving"}
_MAY = {False: uses.MUST, True: uses.ONCE, "again": uses.AGAIN}
_ALL_DICE = 99


@dataclass
class Compiled:
    faces: dict[str, dict[str, Any]] = field(default_factory=dict)  # by the box's name for each
    needs: list[str] = field(default_factory=list)  # rules that a pack must carry along
    summons: list[str] = field(default_factory=list)  # cards that it must
    counters: list[str] = field(default_factory=list)  # the named ones that it uses
    support: str = "reminder"


def hooks(face: dict[str, Any]) -> int:
    """The bits by which the box knows, without reading a rule, when it could apply."""
    bits = (cards.ACTIONS if "actions" in face else 0) | (cards.ALOOF if "aloof" in face else 0)
    for group, scope, *_ in face.get("modifiers", ()):
        bits |= group | (0 if scope in ("self", "foe") else cards.AURA)
    for use in face.get("triggers", ()):
        bits |= cards.moment_bit(use[uses.ON])
        bits |= 0 if use[uses.SCOPE] in ("self", "foe") else cards.AURA
    for use in face.get("actions", ()):
        bits |= 0 if use[uses.SCOPE] == "self" else cards.AURA
    return bits


class Compiler:
    """A face is what one model bears: the rule itself, or the mark that it leaves."""

    def __init__(self, book: "Compendium", rule: "Rule") -> None:
        self._book, self._rule = book, rule
        self._needs: list[str] = []
        self._modifies = self._prompts = False
        self.summons: list[str] = []
        self._counters: list[str] = list(rule.declared.get("counters", ()))
        self.terms = Terms(self.names, self.count)
        self._ops = Ops(self)

    def compile(self) -> Compiled:
        rule, declared = self._rule, self._rule.declared
        _only(declared, (*_RULE_KEYS, *_FACE_KEYS, *_FACE_FLAGS))
        faces = {rule.short: self._face(declared, weapon=rule.kind == "weapon")}
        if "mark" in declared:
            _only(declared["mark"], (*_FACE_KEYS, *_FACE_FLAGS))
            faces[rule.short + cards.MARK] = self._face({"until": "round", **declared["mark"]})
        if "starts" in declared:
            starts = declared["starts"].items()
            faces[rule.short]["starts"] = [[self.count(name), value] for name, value in starts]
        if isinstance(declared.get("grants"), list):  # a model that loses the trait loses these
            faces[rule.short]["grants"] = [r.short for r, _ in self._book.granted(rule, 1)]
        flags = ("starts", "grants", "hiring", "keyword", "harm", "aloof")
        applied = self._modifies or self._ops.changes_game or any(map(declared.get, flags))
        prompts = self._prompts or self._ops.needs_players or self.terms.asks
        support = "reminder" if not applied else "prompted" if prompts else "automatic"
        return Compiled(faces, self._needs, self.summons, self._counters, support)

    # What ops and terms look up.

    def needs(self, text: str, kinds: tuple[str, ...] = ("effect", "trait")) -> tuple[str, Any]:
        """The box's name and the value for a rule that this one brings into play."""
        rule, value = self._book.read(text, kinds)
        self._needs.append(rule.short)
        return rule.short, value

    def names(self, text: str) -> list[str]:
        """The rules that a name or a tag stands for. A trailing * means a rule's mark."""
        suffix = cards.MARK if text.endswith(cards.MARK) else ""
        return [name + suffix for name in self._book.shorts(text.rstrip(cards.MARK))]

    def count(self, name: str, words: Collection[str] = vocabulary.COUNTS) -> str:
        """The field for one of these words, or for a side's named counter."""
        spaced = name.replace("_", " ")
        if spaced in self._book.counters:
            self._counters.append(spaced)
            return spaced
        return known(name, [*words, *self._book.counters], "a count")

    def most(self, count: str) -> int | None:
        return self._book.counters.get(count)

    def mark_name(self, owner: Any) -> str:
        rule = self._rule if owner is True else self._book.by_short(self.needs(owner)[0])
        if "mark" not in rule.declared:
            raise BadDeclaration(f"{rule.name} has no `mark` table to put on a model.")
        return rule.short + cards.MARK

    def weapon_rules(self, texts: list[str]) -> list[Any]:
        rules = [self._book.weapon_rule(text) for text in texts]
        self._needs += [rule[0] for rule in rules]
        return rules

    def weapon(self, declared: dict[str, Any]) -> list[Any]:
        _only(declared, ("name", "injury", "stun", "rof", "rules"))
        return [
            self.text(declared.get("name", self._rule.short)),
            declared.get("injury", 0),
            declared.get("stun", 0),
            declared.get("rof", cards.MELEE),
            0,
            self.weapon_rules(declared.get("rules", [])),
        ]

    def text(self, text: Any) -> str:
        if not (isinstance(text, str) and text.isascii() and text.isprintable()):
            raise BadDeclaration(f"the box can only show plain ASCII text, not {text!r:.60}.")
        return text

    # The parts of a face.

    def _face(self, declared: dict[str, Any], weapon: bool = False) -> dict[str, Any]:
        face = {flag: declared[flag] for flag in _FACE_FLAGS if flag in declared}
        known(face.get("until", "game"), vocabulary.DURATIONS, "a duration")
        known(face.get("harm", "stun"), ("injury", "stun", "casualty"), "a kind of harm")
        role = ["attacking"] if weapon and not declared.get("passive") else []
        modifiers = [
            m for table in declared.get("modifiers", []) for m in self._modifiers(table, role)
        ]
        triggers = [self._trigger(table, role) for table in declared.get("triggers", [])]
        for reminder in declared.get("reminders", []):
            self._reminder(reminder, modifiers, triggers)
        parts = {
            "modifiers": modifiers,
            "triggers": triggers,
            "actions": [self._action(table) for table in declared.get("actions", [])],
            "at_once": self._ops.compile(declared.get("at_once", [])),
        }
        return face | {name: part for name, part in parts.items() if part}

    def _modifiers(self, table: dict[str, Any], role: list[str]) -> list[Any]:
        scope = _scope(table)
        when = self.terms.conditions(table.get("when", []))
        when = when if scope != "self" or _has_role(when) else role + when
        found = []
        for stat in [key for key in table if key not in ("to", "when")]:
            group = vocabulary.STATS[known(stat, vocabulary.STATS, "something to modify")]
            if stat in vocabulary.TWO_SIDED and not _has_role(when):
                raise BadDeclaration(f"`{stat}` needs 'attacking' or 'defending' in its `when`.")
            found.append([group, scope, when, stat, self._value(stat, table[stat])])
        self._modifies |= bool(found)
        return found

    def _value(self, stat: str, value: Any) -> Any:
        if stat == "weapon":
            return quoted([self.weapon(value)])
        if stat == "adds":
            return quoted(self.weapon_rules(value))
        if stat == "unhindered":
            ways = ("difficult", "jump", "climb", "stand_up")
            return quoted([known(way, ways, "a hindrance") for way in value])
        if stat == "without" and value == "x":
            return ["named by x"]
        if stat == "without" and value == "all":
            return quoted(["all"])
        if stat in ("immune", "without"):
            criticals = [name for name in value if name == "Critical" or name.startswith("CRT: ")]
            spared = [name for name in value if name.startswith("not ")]
            named = [name for name in value if name not in criticals + spared]
            rules = [found for name in named for found in self.names(name)]
            for name in spared:
                rules = [rule for rule in rules if rule not in self.names(name[len("not ") :])]
            return quoted(criticals + rules)
        return _ALL_DICE if value == "all" else self.terms.amount(value)

    def _reminder(self, table: Any, modifiers: list[Any], triggers: list[Any]) -> None:
        table = {"on": table} if isinstance(table, str) else table
        _only(table, ("on", "to", "when"))
        moment = known(table.get("on"), vocabulary.MOMENTS | set(_TIPS), "a moment")
        scope = _scope(table)
        when = self.terms.conditions(table.get("when", []))
        self._prompts = True
        if moment in _TIPS:
            stat = "move_tip" if moment == "move" else "tip"
            tip = ["tip", self._rule.short]
            modifiers.append([vocabulary.STATS[stat], scope, [_TIPS[moment], *when], stat, tip])
        else:
            triggers.append([moment, scope, when, "", uses.MUST, [], [], [], ""])

    def _trigger(self, table: dict[str, Any], role: list[str]) -> list[Any]:
        _only(table, ("on", "to", "may", *_USE_KEYS))
        moment = known(table.get("on"), vocabulary.MOMENTS, "a moment")
        may = _MAY.get(table.get("may", False))
        if may is None:
            raise BadDeclaration('`may` is true, or "again" for what can be taken up repeatedly.')
        use = self._use(table, moment, may)
        if moment in vocabulary.TWO_SIDED_MOMENTS and not _has_role(use[uses.WHEN]):
            if not role and moment != "rolled":
                raise BadDeclaration(f"`{moment}` needs 'causing' or 'suffering' in its `when`.")
            use[uses.WHEN] = role + use[uses.WHEN]
        if moment in vocabulary.ROUND_MOMENTS and use[uses.SCOPE] != "self":
            raise BadDeclaration(f"`{moment}` comes to the bearer alone: use `each` in its `do`.")
        self._prompts |= bool(may)
        return use

    def _action(self, table: dict[str, Any]) -> list[Any]:
        _only(table, ("spend", "to", *_USE_KEYS))
        kind = known(table.get("spend", "special"), vocabulary.ACTION_KINDS, "a kind of action")
        self._prompts = True
        return self._use(table, kind)

    def _use(self, table: dict[str, Any], on: str, may: int = uses.MUST) -> list[Any]:
        """A trigger or an action, laid out as `uses` reads it."""
        scope = _scope(table)
        when = self.terms.conditions(table.get("when", []))
        seen = [term for term in when if isinstance(term, list) and term[0] == "ask"]
        label = self.text(table.get("label", ""))
        cost = [
            [self.count(what, vocabulary.COUNTS | {"effort"}), self.terms.amount(amount)]
            for what, amount in table.get("cost", {}).items()
        ]
        self._modifies |= bool(cost)
        ops = self._ops.compile(table.get("do"))
        if not ops:
            raise BadDeclaration("a trigger or an action needs something to `do`.")
        when = [term for term in when if term not in seen]
        text = ", ".join(term[1] for term in seen)
        return [on, scope, when, text, may, self._limits(table), cost, ops, label]

    def _limits(self, table: dict[str, Any]) -> list[Any]:
        """All of a rule's uses with the same kind of limit draw on one allowance."""
        if "limit" not in table:
            return []
        name = self._rule.short
        limit = known(table["limit"], [*vocabulary.LIMITS, "dose"], "a limit")
        if limit == "dose":
            doses = self.terms.amount(table.get("times", "max(1, x) + me.doses"))
            return [[name, "game", doses], [cards.DOSE, "round", 1]]
        key = name if limit != "game" else name + cards.FOR_THE_GAME
        return [[key, vocabulary.LIMITS[limit], self.terms.amount(table.get("times", 1))]]


def _scope(table: dict[str, Any]) -> str:
    return known(table.get("to", "self"), vocabulary.SCOPES, "a scope")


def _has_role(term: Any) -> bool:
    """Whether the conditions test a role. Quoted text and questions may use the words freely."""
    if isinstance(term, list):
        return term[:1] not in (["'"], ["ask"]) and any(map(_has_role, term))
    return term in ("attacking", "defending")


def _only(table: Any, keys: tuple[str, ...]) -> None:
    if not isinstance(table, dict):
        raise BadDeclaration(f"expected a table, not {table!r:.60}.")
    for key in table:
        known(key, keys, "a key here")
