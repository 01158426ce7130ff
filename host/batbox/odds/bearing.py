"""Which triggers and effects can bear on an attack's hits or its target's fate.

Most cannot: they draw a card, or leave a mark for later in the round. Playing them would take
most of the time and change no figure. Whatever is not known here to be harmless is played.
"""

from collections.abc import Callable, Iterable, Iterator

from batbox.compendium.terms import words_in
from batbox.odds import declared
from batbox.odds.reach import MAIN_MOMENTS, OF_A_MARK, OF_A_ROLL, Reach, Trigger
from batbox.odds.reactions import Reactions
from batrules.calls import id_of
from batrules.ids import OPS
from batrules.skirmish.engine import affects, effort_limit, lookup, natures, walk
from batrules.skirmish.engine.compiled import Op, Rule, StatChange, Use
from batrules.skirmish.engine.state import Model, Side
from batrules.skirmish.ops import (
    action_costs,
    areas,
    decks,
    dice,
    fight,
    flow,
    hands,
    models,
    objective_cards,
    statuses,
)


def _ids(*ops: Callable[..., object]) -> set[str]:
    return set(map(id_of, ops))


_GIVING, _TAKING = _ids(models.give, statuses.worsen), _ids(models.remove)
_COUNTING = _ids(models.add, models.set_field)
# These change only the event that they answer, which at a side moment is not the attack.
_ANSWERING = _ids(fight.cancel, dice.reroll, dice.shift, dice.add_dice)
# A situation has no objective cards, and a further action is no part of its attack.
_CARD_MODULES = {decks.__name__, hands.__name__, objective_cards.__name__}
_HARMLESS = {id for id, op in OPS.items() if op.__module__ in _CARD_MODULES}
_HARMLESS |= set(natures.ids_with(natures.CHANGES_NOTHING))
_HARMLESS |= _ids(fight.attack_with, fight.command, fight.take_over, fight.extra_action)
_HARMLESS |= _ids(fight.work_suspect, models.push, areas.place_template)  # over no one
_BRINGS_ABOUT = {
    **dict.fromkeys(_ids(dice.roll_skill, dice.roll_plain), OF_A_ROLL),
    **dict.fromkeys(_ids(flow.move, models.push), ("pushed",)),
    **dict.fromkeys(_ids(flow.target, flow.each), ("picked",)),
    id_of(fight.work_suspect): ("placed",),
    id_of(action_costs.await_the_end): ("afterwards",),
}
_ATTACKING = set(natures.ids_with(natures.ATTACKS)) - _HARMLESS
_HARMING = set(natures.ids_with(natures.DAMAGES)) - _ids(models.heal, models.casualty)

# When something happens, as a place among the main moments.
_FIRST, _LAST_FOR_ARMOUR, _EFFECTS_LAND = map(MAIN_MOMENTS.index, ("targeted", "wound", "ko"))
_LAST = len(MAIN_MOMENTS)
_OF_HARM = ("damage", "wound", "damaged", "dropping", "ko")
_READ_BY_THE_CORE = (Model.injury, Model.stun, Model.ko, Model.casualty, Model.controller)
_READ_BY_THE_ROLL = (Model.attack_markers, Model.defense_markers, Model.free_efforts, Model.moved)
_FOR_THE_ROLL = ("attacks", "strength", "defense", "movement", "attacks_floor", "defense_floor")


class Bearing:
    """`words` are all that can be read by a modifier, or by a trigger that bears."""

    def __init__(self, reach: Reach, reactions: Reactions) -> None:
        self._reach, self._reactions = reach, reactions
        self.words: set[str] = set()
        # The rules, counts and stats that are asked after, each with the last time that it is.
        self._asked_after: dict[str, int] = dict.fromkeys(_READ_BY_THE_CORE, _LAST)
        # The last times at which an attack is rolled, harm or a skill counts, and Effort is made.
        self._last_attack = self._last_reckoning = self._last_effort = _FIRST
        self._bearing: dict[int, int] = {}  # by a trigger's identity, how many of its ops to play
        self._weighing: set[tuple[str, str, int]] = set()
        self.effects: set[str] = set()  # those that it matters for the attack's hits to bring
        while self._find_more():
            pass

    def bears(self, use: Use) -> bool:
        return id(use) in self._bearing

    def ops_played(self, use: Use) -> list[Op]:
        """As far as the last that bears. One that answers a side event is played if that is."""
        return use[Use.ops] if _answers(use) else use[Use.ops][: self._bearing.get(id(use), 0)]

    def _find_more(self) -> bool:
        def known() -> tuple[int, ...]:
            asked, played = self._asked_after, sum(self._bearing.values())
            times = sum(asked.values()), self._last_attack, self._last_reckoning, self._last_effort
            return played, len(asked), len(self.effects), len(self.words), *times

        before, actor = known(), self._reach.actor
        for (_, name), face in self._reach.faces.items():
            for change in face.get(Rule.modifiers, ()):
                self.words.add(change[StatChange.stat])
                terms = [change[StatChange.when], change[StatChange.amount]]
                self._note_reading(name, terms, self._counts_until(change))
        for trigger in self._reach.triggers:
            if trigger.use[Use.on] in MAIN_MOMENTS:
                self._trigger_bears(trigger, MAIN_MOMENTS.index(trigger.use[Use.on]))
        self.effects |= {
            e for e in self._reach.effects if self._gain_bears(actor, e, _EFFECTS_LAND)
        }
        return known() != before

    def _trigger_bears(self, trigger: Trigger, time: int) -> bool:
        model, name, use = trigger
        reaction = model, lookup.title(name)
        if declared.needs_switching_on(use) and reaction not in self._reactions.switched_on:
            if reaction in self._reactions.left_out:
                return False
            self._note_reading(name, use[Use.when], time)  # it has to come up, to be named
            self._bearing[id(use)] = len(use[Use.ops])
            return True
        ops, moment = use[Use.ops], use[Use.on]
        # The attacker's fate is not asked, so what is done to it at the very end is nothing,
        # unless it has a reaction to that.
        is_a_reply = moment == "resolved" and "defending" in use[Use.when]
        spared = "foe" if is_a_reply and not self.attacker_reacts_to_harm() else None
        count = self._ops_that_bear(model, name, ops, time, moment, spared)
        if use[Use.cost]:
            self._last_effort = max(self._last_effort, time)
        is_counted = bool(use[Use.limits]) and self._is_asked_after(_uses_of(name), time)
        if is_counted or use[Use.cost]:
            count = self._play(name, ops[: count or 1], time)
        if count:
            self._note_reading(name, [use[Use.when], use[Use.limits], use[Use.cost]], time)
            self._bearing[id(use)] = max(count, self._bearing.get(id(use), 0))
        return bool(count)

    def attacker_reacts_to_harm(self) -> bool:
        """With a reaction that has to be named, or one that strikes back. Armour saves only it."""
        for model, name, use in self._at(_OF_HARM):
            if model == self._reach.actor and "attacking" not in use[Use.when] and self.bears(use):
                strikes_back = any(op[Op.who] == "foe" for op in declared.every_op(use[Use.ops]))
                is_on = (model, lookup.title(name)) in self._reactions.switched_on
                has_to_be_named = declared.needs_switching_on(use) and not is_on
                if strikes_back or (has_to_be_named and not self._reach.is_barred(model, use)):
                    return True
        return False

    def _ops_that_bear(
        self, model: str, name: str, ops: list[Op], time: int, moment: str, spared: str | None
    ) -> int:
        """How many of them, from the first to the last that bears."""
        count, answers = 0, any(op[Op.id] in _ANSWERING for op in ops)
        for place, whole in enumerate(ops):
            if answers and moment in OF_A_MARK and self._tracks_an_effect(model, whole):
                continue  # an answer is played whole whenever its effect is
            # Even on a model that is spared, a mark can bring on a reaction of its giver's.
            is_spared = whole[Op.who] == spared and whole[Op.id] not in _GIVING
            for op in () if is_spared else declared.every_op(whole):
                count = place + 1 if self._op_bears(model, op, time, moment) else count
        return self._play(name, ops[:count], time)

    def _play(self, name: str, ops: list[Op], time: int) -> int:
        """Note what these read and bring about, and say how many they are."""
        self._note_reading(name, ops, time)
        kinds = {op[Op.id] for op in declared.every_op(ops)}
        if id_of(models.make_effort) in kinds:
            self._last_effort = max(self._last_effort, time)
        if kinds & _ATTACKING:
            self._last_attack = max(self._last_attack, time)
        if kinds & (_ATTACKING | _HARMING | _ids(dice.roll_skill)):
            self._last_reckoning = max(self._last_reckoning, time)
        for kind in kinds:
            for trigger in self._at(_BRINGS_ABOUT.get(kind, OF_A_MARK * (kind in _GIVING))):
                if _answers(trigger.use):
                    self._note_reading(trigger.name, trigger.use, time)
        return len(ops)

    def _op_bears(self, model: str, op: Op, time: int, moment: str) -> bool:
        kind = op[Op.id]
        if kind in _GIVING:
            return self._gain_bears(model, declared.rule_named_by(op), time)
        if kind in _TAKING:
            return self._mark_bears(model, declared.rule_named_by(op), time)
        if kind in _COUNTING:
            field = str(declared.first_argument(op))
            is_for_a_roll = field in _READ_BY_THE_ROLL and time <= self._last_attack
            return is_for_a_roll or self._is_asked_after(field, time)
        if kind in _ANSWERING:
            return moment in MAIN_MOMENTS
        if kind == id_of(fight.count_dice):
            return "dice" in self.words
        if kind == id_of(fight.work_suspect) and self._is_asked_after(Side.suspects, time):
            return True
        heard = list(self._at(_BRINGS_ABOUT.get(kind, ())))
        if kind == id_of(statuses.set_off):
            [(effect, its_moment)] = declared.set_off_by(op)
            heard = [trigger for trigger in self._at((its_moment,)) if trigger.name == effect]
        return self._any_bears((model, kind, time), heard) or kind not in _HARMLESS

    def _gain_bears(self, model: str, name: str, time: int) -> bool:
        face, key = self._reach.faces.get((model, name)), (model, name, time)
        if face is None or Rule.harm in face:
            self._last_reckoning = max(self._last_reckoning, time)
            return True
        found = self._mark_bears(model, name, time)
        if Rule.at_once in face and key not in self._weighing:
            self._weighing.add(key)
            found |= self._ops_that_bear(model, name, face[Rule.at_once], time, "gained", None) > 0
            self._weighing.remove(key)
        heard = [t for t in self._at(OF_A_MARK) if declared.may_answer(t.use, name)]
        heard = [t for t in heard if found or not self._only_tracks_the_effect(t)]
        return self._any_bears(key, heard) | found

    def _only_tracks_the_effect(self, trigger: Trigger) -> bool:
        """Whether it only puts on or takes off a mark that says which effect is landing.

        Arkham's Scars has one. What the mark's bearer does in that effect's place is weighed apart.
        """
        model, _, use = trigger
        tracks = all(self._tracks_an_effect(model, op) for op in use[Use.ops])
        return tracks and not declared.needs_switching_on(use)

    def _tracks_an_effect(self, model: str, op: Op) -> bool:
        if op[Op.id] not in _GIVING and op[Op.id] not in _TAKING:
            return False
        return declared.names_an_effect(self._reach.faces.get((model, declared.rule_named_by(op))))

    def _mark_bears(self, model: str, name: str, time: int) -> bool:
        """Whether it matters that a model has this rule from this time on."""
        face = self._reach.faces.get((model, name))
        if face is None or self._is_asked_after(name, time):
            return True
        if any(time <= self._counts_until(change) for change in face.get(Rule.modifiers, ())):
            return True
        is_early = time <= self._last_attack
        return any(
            self.bears(use) or (_answers(use) and time <= self._last_reckoning)
            for whose, named, use in self._reach.triggers
            if (whose, named) == (model, name) and (is_early or use[Use.on] not in MAIN_MOMENTS[:2])
        )

    def _counts_until(self, change: StatChange) -> int:
        stat, group = change[StatChange.stat], change[StatChange.group]
        if stat in declared.DECISIVE_STATS:
            return _LAST
        last = -1
        if stat in _FOR_THE_ROLL or group & (affects.ATTACK | affects.GEAR):
            last = self._last_attack
        elif stat in effort_limit.STATS:
            last = max(self._last_attack, self._last_effort)
        elif group & affects.HARM:
            last = max(_LAST_FOR_ARMOUR, self._last_reckoning)
        elif group & affects.SKILL:
            last = self._last_reckoning
        return max(last, self._asked_after.get(stat, -1))

    def _is_asked_after(self, name: str, time: int) -> bool:
        return time <= self._asked_after.get(name, -1)

    def _at(self, moments: tuple[str, ...]) -> Iterator[Trigger]:
        return (trigger for trigger in self._reach.triggers if trigger.use[Use.on] in moments)

    def _any_bears(self, key: tuple[str, str, int], triggers: Iterable[Trigger]) -> bool:
        """`key` stands for what brings these about, in case they bring it about again."""
        if key in self._weighing:
            return False
        self._weighing.add(key)
        found = [self._trigger_bears(trigger, key[2]) for trigger in triggers]
        self._weighing.remove(key)
        return any(found)

    def _note_reading(self, name: str, part: object, time: int) -> None:
        words = words_in(part)
        self.words |= words
        implied = {
            "marked": lookup.title(name) + lookup.MARK,
            "used": _uses_of(name),
            "room": Side.suspects,
        }
        if "efforts" in words and walk.ops_among(part, ("efforts",)):  # how many it could make
            self._last_effort = max(self._last_effort, time)
        asked = [meant for word, meant in implied.items() if word in words]
        for formula in walk.ops_among(part, declared.ASKING_AFTER):
            asked += [word for word in walk.parts_of(formula) if isinstance(word, str)]
        # Later damage passes the same moments again.
        if time > _FIRST or self._last_attack > _FIRST:
            time = max(time, self._last_reckoning)
        for each in asked:
            self._asked_after[each] = max(time, self._asked_after.get(each, -1))


def _answers(use: Use) -> bool:
    """Whether it may cancel a side event, such as an effect's landing, or change its dice."""
    kinds = {op[Op.id] for op in declared.every_op(use[Use.ops])}
    return use[Use.on] not in MAIN_MOMENTS and bool(kinds & _ANSWERING)


def _uses_of(name: str) -> str:
    return "uses of " + lookup.title(name)
