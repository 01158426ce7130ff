"""The rules that one attack can bring into play, and those of their triggers that could run."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING, NamedTuple, cast

from batbox.compendium.terms import words_in
from batbox.odds import declared
from batrules.game import SIDES
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN
from batrules.skirmish.engine import lookup, roster, walk
from batrules.skirmish.engine.compiled import Rule, StatChange, Use, WeaponRule
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Mark, Model

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Op, Term

# An attack's moments, in their order. One that makes its target a Casualty is over.
MAIN_MOMENTS = (
    *("targeted", "effort", "rolled", "hit", "landed", "damage", "wound"),
    *("damaged", "dropping", "ko", "resolved", "afterwards"),
)
# Those that an op can bring about in turn.
OF_A_MARK = ("gaining", "gained")
OF_A_ROLL = ("testing", "skill_rolled", "tested")
_MOMENTS = {*MAIN_MOMENTS, *OF_A_MARK, *OF_A_ROLL, "pushed", "picked", "placed"}

_OF_THE_PLAYERS = {"ask", "==", "<", "not"}  # the words of a condition that only they decide


class Trigger(NamedTuple):
    model: str  # in whose pack it is
    name: str
    use: Use


class Reach:
    """`faces` are by the model in whose pack each is, and its name.

    A reaction that is `left_out` is never taken, so it brings no other rule into play.
    """

    def __init__(self, scene: Scene, left_out: Collection[tuple[str, str]]) -> None:
        self._scene, self.actor, self._left_out = scene, scene.event[Event.actor], left_out
        self.faces: dict[tuple[str, str], Rule] = {}
        self.triggers: list[Trigger] = []
        self.effects: set[str] = set()  # those that a hit or a Critical may bring
        for model in (self.actor, scene.event[Event.target]):
            for name, *_ in scene.rules(model, -1):
                self._take_in(model, name)
        for name in (KNOCKED_DOWN, *(rule[WeaponRule.name] for rule in scene.event[Event.rules])):
            self._take_in(self.actor, name, is_on_the_weapon=True)
        self._take_in_what_is_set_off()
        self.triggers = [trigger for trigger in self.triggers if self._has_its_counts(trigger)]

    def is_barred(self, model: str, use: Use) -> bool:
        """Whether it needs its model to be without a mark that stays on throughout the attack."""
        borne = {mark[Mark.rule] for mark in self._scene.game.items(model, Model.marks)}
        scripts = [each[Use.ops] for _, _, each in self.triggers]
        scripts += [face.get(Rule.at_once, []) for face in self.faces.values()]
        return any(
            mark in borne and not any(declared.takes_off(ops, mark) for ops in scripts)
            for mark in declared.marks_that_bar(use)
        )

    def _has_its_counts(self, trigger: Trigger) -> bool:
        """A side starts with no Suspects or counters, so one that needs some must be given them."""
        needed = set(_counts_needed(trigger.use[Use.when]))
        if needed:
            others = [use[Use.ops] for _, name, use in self.triggers if name != trigger.name]
            others += [face.get(Rule.at_once, []) for face in self.faces.values()]
            needed -= {word for word in walk.parts_of(others) if isinstance(word, str)}
            needed -= {field for side in SIDES for field in self._scene.game.state[side]}
        return not needed

    def _take_in(self, model: str, name: str, is_on_the_weapon: bool = False) -> None:
        """A rule, and every rule that it can give."""
        pack = self._scene.game.packs[roster.owner(model)]
        if (number := pack.names.find(name)) < 0:
            return
        face = pack.rule(number)
        if is_on_the_weapon and (Rule.until in face or Rule.harm in face or Rule.critical in face):
            self.effects.add(name)
        if (model, name) in self.faces:
            return
        self.faces[model, name] = face
        ops = self._take_in_triggers(model, name, _MOMENTS)
        added = [each for each in face.get(Rule.modifiers, ()) if each[StatChange.stat] == "adds"]
        for word in _names_in(added):
            self._take_in(model, word, is_on_the_weapon=True)
        for word in _names_in([face.get(Rule.at_once), ops]):
            self._take_in(model, word)

    def _take_in_what_is_set_off(self) -> None:
        """A Poison test, for one, runs a trigger whose own moment is no part of an attack."""
        ops = [face.get(Rule.at_once, []) for face in self.faces.values()]
        ops += [use[Use.ops] for _, _, use in self.triggers]
        for effect, moment in sorted(set(declared.set_off_by(ops))):
            for model in [model for model, name in self.faces if name == effect]:
                for word in _names_in(self._take_in_triggers(model, effect, {moment} - _MOMENTS)):
                    self._take_in(model, word)

    def _take_in_triggers(self, model: str, name: str, moments: Collection[str]) -> list[list[Op]]:
        """Those of a rule that could run at these moments. It gives the ops of each."""
        uses = list(self._could_run(model, name, moments))
        self.triggers += [Trigger(model, name, use) for use in uses]
        if (model, lookup.title(name)) in self._left_out:
            uses = [use for use in uses if not _is_dropped_if_left_out(use)]
        return [use[Use.ops] for use in uses]

    def _could_run(self, model: str, name: str, moments: Collection[str]) -> Iterator[Use]:
        for use in self.faces[model, name].get(Rule.triggers, ()):
            if use[Use.on] not in moments or declared.is_idle(use) or _needs_a_friend(use):
                continue
            asked = [t for t in use[Use.when] if {"ask"} <= words_in(t) <= _OF_THE_PLAYERS]
            if not asked or self._players_allow(model, name, asked):
                yield use

    def _players_allow(self, model: str, name: str, asked: list[Term]) -> bool:
        """By what they have said of the attack, or elsewhere by what is assumed."""
        game, event = self._scene.game, self._scene.event
        parties = self.actor, event[Event.target]
        for scene in (Scene(game, event), Scene(game)):
            for me, it in product(parties, parties):
                scene.read_as(me, it, name, 0, model)
                if scene.holds(asked):
                    return True
        return False


def _is_dropped_if_left_out(use: Use) -> bool:
    return use[Use.on] in MAIN_MOMENTS and declared.needs_switching_on(use)


def _names_in(part: object) -> list[str]:
    """All that could be the name of a rule, unless it is only asked after."""
    words = {word for word in walk.parts_of(part, declared.ASKING_AFTER) if isinstance(word, str)}
    return sorted(word for word in words if not word.islower())


def _counts_needed(conditions: Sequence[object]) -> Iterator[str]:
    """Those of its own side that cannot be 0 if these are to hold."""
    for term in conditions:
        match term:
            case ["and", *both]:
                yield from _counts_needed(both)
            case [".", [".", "me", "side"], str(field)] if roster.is_side_count(field):
                yield field


def _needs_a_friend(use: Use) -> bool:
    """The two models are alone on the table."""
    counts = [term for term in cast(list[object], use[Use.when]) if isinstance(term, list)]
    return use[Use.scope] == "others" or any(term[:2] == ["count", "others"] for term in counts)
