"""A scene: one thing that is happening, and the rules on the table that bear on it."""

from __future__ import annotations

from batrules.dice import Row
from batrules.draft import Draft
from batrules.formats.packs import UNLEARNED
from batrules.questions import Choice
from batrules.shapes import Listed, Slot, cast
from batrules.skirmish.engine import affects, lookup, roster
from batrules.skirmish.engine.affects import ALOOF, AURA, GEAR
from batrules.skirmish.engine.compiled import AIMED, ANYWHERE, Card, Rule, StatChange, WeaponRule
from batrules.skirmish.engine.expressions import evaluate
from batrules.skirmish.engine.lookup import Holdings
from batrules.skirmish.engine.state import Event, Fact, Mark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batrules.formats.packs import Pack
    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Modifier, Term, Value

    Held = tuple[str, Value, str, Rule]  # a rule's name, value, source and declaration


class _Armed(Listed):
    """The rules of the event's weapon, looked up once."""

    listed: Slot[list[WeaponRule] | None]  # as the event had them then
    found: Slot[list[tuple[str, Value, Pack, int]]]  # but for a Critical's: name, value and place
    hooks: Slot[int]
    topics: Slot[int]


class Scene:
    """`event` says what is happening: at most an `actor`, a `target` and what is known so far.

    A rule is read with `me` bearing it and `it` as the model that it is being applied to.
    A name one letter long is a side, which can be the actor and bears its crew's own rules.
    """

    me = it = name = source = chosen = previous = ""
    x: Value = 0
    roll: Value = 0
    asking = False  # whether a fact that is not known is put to the players at once
    _weapon = _Armed(None, [], 0, 0)

    def __init__(self, game: Game, event: Event | None = None) -> None:
        self.game = game
        self.event = event or Event()
        self.facts: list[tuple[str, int, int]] = []  # those consulted: text, value, highest
        self._without: dict[str, list[str]] = {}

    def read_as(self, me: str, it: str, name: str, value: Value, source: str) -> None:
        """Terms are now those of this rule, borne by `me` and applied to `it`."""
        self.me, self.it, self.name, self.x, self.source = me, it, name, value, source

    def forget(self) -> None:
        """The event has changed, so what rules take away must be worked out again."""
        self._without = {}

    def foe_of(self, model: str) -> str:
        actor = self.event.get(Event.actor, "")
        return self.event.get(Event.target, "") if model == actor else actor

    def fact(self, text: str, default: int, highest: int = 1) -> int:
        """Something that only the players can see."""
        for consulted, value, _ in self.facts:
            if consulted == text:
                return value
        value = default
        for said in self.event.get(Event.facts, ()):
            if said[Fact.text] == text:
                value = said[Fact.value]
        if self.asking and isinstance(self.game, Draft):
            order = [default] + [n for n in range(highest + 1) if n != default]
            options = [(n, str(n) if highest > 1 else ("No", "Yes")[n], "") for n in order]
            question = Choice("fact", self.side(), lookup.title(self.name), options)
            question.text = text + "?"
            value = self.game.ask(question)
        self.facts.append((text, value, highest))
        return value

    def fill(self, text: str) -> str:
        """Put the value and models' names into a declaration's text."""
        for word in ("x", "roll", "me", "it", "foe", "target", "source") if "{" in text else ():
            if "{%s}" % word in text:
                value = evaluate(self, word)
                named = value and word not in ("x", "roll")
                text = text.replace(
                    "{%s}" % word, roster.name(self.game, value) if named else str(value)
                )
        return text

    def amount(self, term: Term) -> int:
        return cast("int", evaluate(self, term))

    def word(self, term: Term) -> str:
        """What a term comes to that stands for a name, a model or a text."""
        return str(evaluate(self, term) or "")  # an absent field reads as 0

    def value(self, term: Term) -> Value:
        """What a term comes to that may stand for a number or a word."""
        return cast("Value", evaluate(self, term))

    def side(self) -> str:
        return roster.side_of(self.game, self.me)

    def holds(self, conditions: Sequence[Term]) -> bool:
        for term in conditions:  # noqa: SIM110 (a generator would take scarce call stack)
            if not evaluate(self, term):
                return False
        return True

    def reaches(self, scope: str, it: str) -> bool:
        """Whether a rule of `me` with this scope applies to the model or side `it`."""
        if scope == "self":
            return it == self.me
        if scope == "foe":
            return it != self.me and self.foe_of(it) == self.me
        if scope == "anyone":  # this and "crew" do nothing to `it`, so it may be aloof
            return True
        friend = roster.side_of(self.game, it) == roster.side_of(self.game, self.me)
        if scope == "crew":
            return friend
        models = friend and it != self.me and len(it) > 1 and len(self.me) > 1
        if (
            models
            and lookup.held(self.game, it)[Holdings.hooks] & ALOOF
            and not roster.why_idle(self.game, it)
        ):
            return False
        if scope == "others":
            return friend and it != self.me
        return scope == "all" or friend == (scope == "friends")

    def those(
        self, scope: str, conditions: Sequence[Term], pick: int = 0, one: bool = False
    ) -> list[str]:
        """The models in scope that meet the conditions, each tried as `target`.

        A `pick`, such as LISTED, passes over the models that are out of its reach.
        If `one` will do, it gives only the first.
        """
        chosen, previous, found = self.chosen, self.previous, []
        self.previous = chosen
        for model in roster.everyone(self.game):
            self.chosen = model
            if not self.reaches(scope, model):
                continue
            for term in conditions:  # not `holds`, as conditions reach deep into the scarce stack
                if not evaluate(self, term):
                    break
            else:
                bans = ["untargeted"] if pick >= AIMED and model != self.me else []
                if 0 < pick < ANYWHERE and roster.side_of(self.game, model) != self.side():
                    bans.append("unplaced")
                if not (bans and self.modifiers(model, affects.TURN, bans)):
                    found.append(model)
                    if one:
                        break
        self.chosen, self.previous = chosen, previous
        return found

    def spare_dice(self, which: str) -> list[int]:
        """The places of the event's dice that can still be rerolled.

        `which` is "attack", "strength", "hit" (attack dice that hit), or else those of `it`.
        """
        event, found = self.event, []
        hits = event[Event.rows][0][Row.hits] if Event.rows in event else 0
        for place, kind in enumerate(event.get(Event.kinds, ())):
            if which in ("attack", "strength", "hit"):
                fits = kind == which or (which == "hit" and kind == "attack" and hits >> place & 1)
            else:
                fits = self.it == event.get(Event.target if kind == "defense" else Event.actor)
            if fits and place not in event.get(Event.rerolled, ()):
                found.append(place)
        return found

    def bearers(self, it: str, hooks: int, topics: int = -1) -> list[str]:
        """Who has rules with these hooks that could apply to `it`: itself, its foe, any aura."""
        game, event, found = self.game, self.event, []
        foe = self.foe_of(it)
        wielder = event.get(Event.actor, "") if Event.rules in event else ""
        for model in (it,) if foe == it else (it, foe):
            if not model:
                continue
            known = lookup.held(game, model)
            if known[Holdings.hooks] & hooks and (topics < 0 or known[Holdings.topics] & topics):
                found.append(model)
            elif model == wielder:
                armed = self._armed()
                if armed[_Armed.hooks] & hooks and (topics < 0 or armed[_Armed.topics] & topics):
                    found.append(model)
        for model in lookup.auras(game, hooks, topics):
            if model != it and model != foe:
                found.append(model)
        return found

    def rules(self, model: str, hooks: int, aura: bool = False, topics: int = -1) -> Sequence[Held]:
        """The model's rules in force with one of these hooks and topics; if asked, only auras."""
        known = lookup.held(self.game, model)
        found: list[Held] = []
        if aura:
            own = known[Holdings.aura_hooks] & hooks and (
                topics < 0 or known[Holdings.aura_topics] & topics
            )
        else:
            own = known[Holdings.hooks] & hooks and (topics < 0 or known[Holdings.topics] & topics)
        if own:
            for mark in known[Holdings.marks] or ():
                name, value, source = mark[Mark.rule], mark[Mark.value], mark[Mark.source]
                pack, number = lookup.find(self.game, name, source or model)
                if _fits(pack, number, hooks, aura, topics):
                    rule = pack.rule(number)
                    found.append((name, value, source, rule))
                    if pack.topics[number] & UNLEARNED:
                        lookup.learn(self.game, model, pack, number)
        if Event.rules in self.event and model == self.event.get(Event.actor):
            for name, value, pack, number in self._armed()[_Armed.found]:
                # A weapon's effects are for its target.
                if _fits(pack, number, hooks, aura, topics) and Rule.until not in pack.rule(number):
                    found.append((name, value, model, pack.rule(number)))
        if own and known[Holdings.card]:
            pack, traits = known[Holdings.pack], known[Holdings.card][Card.traits]
            bits = pack.auras if aura else pack.hooks
            for at in range(0, len(traits), 2):
                if bits[traits[at]] & hooks and _fits(pack, traits[at], hooks, aura, topics):
                    name, rule = pack.named_rule(traits[at])
                    found.append((name, traits[at + 1], "", rule))
                    if pack.topics[traits[at]] & UNLEARNED:
                        lookup.learn(self.game, model, pack, traits[at])
        return self._in_force(model, found) if found else ()

    def _armed(self) -> _Armed:
        same = self._weapon[_Armed.listed] is self.event[Event.rules]
        return self._weapon if same else self._arm()

    def _arm(self) -> _Armed:
        found, hooks, topics = [], 0, 0
        for rule in self.event[Event.rules]:
            if not len(rule) > WeaponRule.critical:
                name = rule[WeaponRule.name]
                pack, number = lookup.find(self.game, name, self.event[Event.actor])
                found.append((name, rule[WeaponRule.value], pack, number))
                hooks, topics = hooks | pack.hooks[number], topics | pack.topics[number]
        self._weapon = _Armed(self.event[Event.rules], found, hooks, topics)
        return self._weapon

    def _in_force(self, model: str, found: Sequence[Held]) -> list[Held]:
        """A rule counts once, and a model that is down or gone has only its effects.

        A weapon keeps its rules to the end of an attack in which its wielder falls.
        """
        idle, kept = roster.why_idle(self.game, model), []
        names = list(self._without.get(model, ()))
        for held in found:
            name, _, _, rule = held
            working = not idle or Rule.always in rule or (idle == "KO" and Rule.until in rule)
            if not working and model == self.event.get(Event.actor):
                working = name in [
                    entry[WeaponRule.name] for entry in self.event.get(Event.rules, ())
                ]
            if working and name not in names:
                if Rule.each_source not in rule:
                    names.append(name)
                kept.append(held)
        return kept

    def without(self, model: str) -> list[str]:
        """The rules that other rules take from the model, for this scene.

        `rules` leaves them out once this has been called.
        """
        if model not in self._without:
            self._without[model] = []  # what `rules` sees while this is worked out
            lost = listed(self.modifiers(model, GEAR, ("without",)), "without")
            for name, _, _, rule in self.rules(model, -1) if "all" in lost else ():
                if not (Rule.always in rule or Rule.until in rule):
                    lost.append(name)
            self._without[model] = lost
        return self._without[model]

    def modifiers(self, it: str, groups: int, only: Sequence[str] = ()) -> list[Modifier]:
        """Everything in these groups that now applies to the model."""
        found: list[Modifier] = []
        topics = affects.topics(only) if only else -1
        foe = self.foe_of(it)
        for me in self.bearers(it, groups, topics):
            far = me != it and me != foe
            for name, value, source, rule in self.rules(me, groups, far, topics):
                # Not `read_as`: that would be two calls for every rule.
                saved = self.me, self.it, self.name, self.x, self.source
                self.me, self.it, self.name, self.x, self.source = me, it, name, value, source
                for change in rule.get(Rule.modifiers, ()):
                    stat = change[StatChange.stat]
                    if not (change[StatChange.group] & groups and (not only or stat in only)):
                        continue
                    if "without" not in only and name in self.without(me):
                        break
                    if self.reaches(change[StatChange.scope], it) and self.holds(
                        change[StatChange.when]
                    ):
                        amount = evaluate(self, change[StatChange.amount])
                        entry = (lookup.title(name), stat, amount)
                        if amount and not (far and entry in found):  # auras do not stack
                            found.append(entry)
                self.me, self.it, self.name, self.x, self.source = saved
        return found


def _fits(pack: Pack, number: int, hooks: int, aura: bool, topics: int) -> bool:
    if aura and not (pack.auras[number] & AURA and pack.auras[number] & hooks):
        return False
    return bool(pack.hooks[number] & hooks and (topics < 0 or pack.topics[number] & topics))


def total(modifiers: Sequence[Modifier], stat: str) -> int:
    found = 0
    for _, changed, amount in modifiers:
        if changed == stat:
            found += amount
    return found


def best(modifiers: Sequence[Modifier], stat: str) -> int:
    highest = 0
    for _, changed, amount in modifiers:
        if changed == stat and amount > highest:
            highest = amount
    return highest


def listed(modifiers: Sequence[Modifier], stat: str) -> list[Any]:
    """What a stat that lists things, such as `immune`, comes to."""
    return [item for _, changed, items in modifiers if changed == stat for item in items]


def blame(modifiers: Sequence[Modifier], *stats: str) -> str:
    """The first source of one of these, or ""."""
    for source, changed, _ in modifiers:
        if changed in stats:
            return source
    return ""
