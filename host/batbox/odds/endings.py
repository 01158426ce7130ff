"""Every way that an attack can end, found by running the game's own steps.

A roll is followed down each way that it can fall, and a choice down each option, of which its
owner takes the best. What lies ahead of a step is remembered with the fields that it depended on,
so it is worked out once for all the rolls and Efforts that agree in those.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import cast

from batbox.errors import Failed
from batbox.odds import declared, own_dice, packing, rolls
from batbox.odds.bearing import Bearing
from batbox.odds.chances import NEVER, SURELY, Chances, mixed
from batbox.odds.counting import can_be_counted, counted, lasting_effects
from batbox.odds.memory import Memory
from batbox.odds.reach import MAIN_MOMENTS, Reach
from batbox.odds.reactions import Reaction, Reactions
from batbox.odds.repeats import SLOW_STEPS, Repeats
from batbox.odds.stage import ATTACKER, TARGET, Stage
from batbox.odds.trial import Asked, Place, Trial
from batrules.calls import StepCall, as_list, call_to, id_of
from batrules.questions import Choice, Offer, Question, Roll
from batrules.shapes import Unchecked
from batrules.skirmish import odds
from batrules.skirmish.activation import out_of_turn
from batrules.skirmish.combat import (
    attack,
    damage,
    effects,
    hits,
    knockouts,
    skill_roll,
    wearing_off,
)
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, lookup, roster, windows
from batrules.skirmish.engine.compiled import Use
from batrules.skirmish.engine.state import Event, Mark, Model

MOST_STEPS = 300_000  # for one pair of Efforts
_DEEPEST = 150  # questions and remembered steps on one line of play
_ATTACK = "e0"  # the first event of a game that had none

Stack = list[StepCall]  # the last is the next to run

# A further action is no part of this attack, and no one will correct a fall.
_SKIPPED = {id_of(step) for step in (attack.declare, out_of_turn.command, knockouts.remember)}
# Steps at which different lines of play often meet again.
_MEETING = {id_of(step) for step in (attack.roll, skill_roll.roll, attack.resolve)}
_MEETING |= {id_of(step) for step in (hits.deal_damage, damage.reduce, knockouts.settle)}
_ROLL, _DEAL, _LAND = id_of(attack.roll), id_of(hits.deal_damage), id_of(effects.land)
_OFFER, _DROP, _REPORT = id_of(windows.offer), id_of(knockouts.drop), id_of(skill_roll.report)
_DICE_SHOW = call_to(windows.offer, _ATTACK, "rolled", [])
_CLOSING = call_to(events.close, _ATTACK)
_WEARING_OFF = call_to(wearing_off.expire, "attack")
_FROM_THE_ROLL_ON = MAIN_MOMENTS[MAIN_MOMENTS.index("rolled") :]

_DICE: set[Place] = {(_ATTACK, field) for field in (Event.faces, Event.rows, Event.rerolled)}
# What the attack's own roll leaves unsettled, from the quickest way to follow it to the slowest.
_UNSETTLED: list[set[Place]] = [_DICE | {(_ATTACK, Event.blocked)}, _DICE, set()]
_ATTACKERS_MARKERS: set[Place] = {(ATTACKER, Model.stun), (ATTACKER, Model.injury)}
_OUTCOME: tuple[Unchecked, ...] = (Event.hits, Event.blocked, Event.critical, Event.strength_missed)

_MODEL_OF = {"A": ATTACKER, "B": TARGET, "": ATTACKER}  # a side or the game may bear a rule too
_STANDING, _KO, _CASUALTY = Chances(), Chances(ko=SURELY), Chances(casualty=SURELY)


class _StartAgain(Exception):
    """The attack has been set out afresh, so every line of play so far is void."""


class Endings:
    """Plays a stage's attack out. Each reaction that it declines goes in `reactions.left_out`."""

    def __init__(self, stage: Stage, reactions: Reactions) -> None:
        self._stage, self._reactions = stage, reactions
        self._weigh_the_rules()

    def chances(self, efforts: tuple[int, int]) -> Chances:
        attack_effort, defense_effort = efforts
        order = self._stage.order(defense_effort)
        launch = call_to(attack.launch, ATTACKER, self._stage.weapon, attack_effort, order)
        while True:
            self._steps = self._depth = 0
            try:
                return self._follow([launch])
            except _StartAgain:
                continue
            finally:
                self._game.discard()

    def _weigh_the_rules(self) -> None:
        self._reach = Reach(self._stage.shot((0, 0)).scene, self._reactions.left_out)
        bearing = self.bearing = Bearing(self._reach, self._reactions)
        played = [use for _, _, use in self._reach.triggers if bearing.ops_played(use)]
        self._heard = {"rolled", *(use[Use.on] for use in played)}
        self._by_critical = "critical" in bearing.words or bool(bearing.effects)
        self._by_miss = not bearing.words.isdisjoint(("strength_missed", "injury_on_miss"))
        faces = self._reach.faces.values()
        self._counts_blocks = any(declared.counts(face, Event.blocked) for face in faces)
        self._counts_hits = any(declared.counts(face, Event.hits) for face in faces)
        self._spares_the_attacker = not bearing.attacker_reacts_to_harm()
        self._set_out(detail=0)

    def _set_out(self, detail: int) -> None:
        rewrite = partial(self._reactions.rewritten, self.bearing.ops_played)
        packs = self._stage.game.packs
        packs = {side: packing.rewritten(pack, rewrite) for side, pack in packs.items()}
        self._game, self._detail = Trial(self._stage.game, packs), detail
        self._memory, self._repeats = Memory[Chances](self._game), Repeats(self._game)

    def _follow(self, stack: Stack, answers: Sequence[object] = ()) -> Chances:
        """Run the next step with these answers, and go on to the end. The caller winds back."""
        game = self._game
        while True:
            call, before = stack[-1], game.count_changes()
            is_the_roll = call[StepCall.step] == _ROLL and as_list(call)[-1] == [_ATTACK]
            try:
                stack = self._after(stack, answers, is_the_roll)
            except Asked as asked:
                return self._branch(asked.question, stack, answers, before)
            answers = ()
            if call[StepCall.step] == _DROP and game.get(TARGET, Model.casualty):
                return _CASUALTY
            if not stack or (stack == [_WEARING_OFF] and not self._may_drop_as_marks_end()):
                return self._as_it_stands()
            step, *arguments = as_list(stack[-1])
            if stack[-1] == _DICE_SHOW and game.is_rolled(_ATTACK):
                return self._with_the_dice_rolled(stack)
            # Lines also meet after a trigger, once the markers are on the card, and at the end.
            is_late_offer = step == _OFFER and (arguments[-1] or "damaged" in arguments)
            if step in _MEETING or is_late_offer or stack[-1] == _CLOSING:
                return self._recall(stack)

    def _after(self, stack: Stack, answers: Sequence[object], is_the_roll: bool) -> Stack:
        self._steps += 1
        if self._steps > MOST_STEPS or self._depth > _DEEPEST:
            raise Failed(
                "These rules can play out in too many ways to follow exactly.",
                "Leave out a reaction that rerolls dice, or a trait that rolls its own.",
            )
        unsettled = _UNSETTLED[self._detail] if is_the_roll else set()
        if stack[-1][StepCall.step] in SLOW_STEPS:
            following = self._repeats.take(stack[-1], answers)
        elif stack == [_WEARING_OFF] and self._spares_the_attacker:
            following = self._as_marks_end()
        else:
            following = self._game.take(stack, answers, with_sixes=bool(unsettled))
        self._game.read -= unsettled  # the roll has read only what it wrote
        if as_list(stack[-1]) == [_DEAL, _ATTACK]:
            following = [self._plainer(c) for c in following if not self._is_idle_effect(c)]
        return stack[:-1] + [c for c in following[::-1] if not self._is_idle(c)]

    def _is_idle(self, call: StepCall) -> bool:
        step, *arguments = as_list(call)
        if step == _OFFER:
            return arguments[1] not in self._heard
        return step in _SKIPPED or (step == _REPORT and "tested" not in self._heard)

    def _is_idle_effect(self, call: StepCall) -> bool:
        step, *arguments = as_list(call)
        return step == _LAND and arguments[1] in self._reach.effects - self.bearing.effects

    def _plainer(self, call: StepCall) -> StepCall:
        """An effect lands alike after any number of hits, unless a rule counts them."""
        *rest, count = as_list(call)
        is_alike = call[StepCall.step] == _LAND and not self._counts_hits
        return cast(StepCall, [*rest, min(count, 1)]) if is_alike else call

    def _as_marks_end(self) -> Stack:
        """Whether the attacker then drops is not asked, so its markers make no difference."""
        unread = _ATTACKERS_MARKERS - self._game.read
        following = self._game.take([_WEARING_OFF], (), with_sixes=False)
        self._game.read -= unread
        return [call for call in following if call != call_to(knockouts.check, ATTACKER)]

    def _may_drop_as_marks_end(self) -> bool:
        marks = self._game.items(TARGET, Model.marks)
        return any(mark[Mark.until] == "attack" for mark in marks)

    def _as_it_stands(self) -> Chances:
        if self._game.get(TARGET, Model.casualty):
            return _CASUALTY
        return _KO if self._game.get(TARGET, Model.ko) else _STANDING

    def _recall(self, stack: Stack) -> Chances:
        """As `_follow`, unless a game that agreed in all that mattered has been here before."""
        game = self._game
        if found := self._memory.recall(stack):
            return found
        self._check_the_detail()
        earlier, before = set(game.read), game.count_changes()
        game.read.clear()
        self._depth += 1
        found = self._work_out(stack)
        self._depth -= 1
        game.discard(before)
        self._check_the_detail()
        self._memory.keep(stack, found)
        game.read |= earlier
        return found

    def _work_out(self, stack: Stack) -> Chances:
        step, *arguments = as_list(stack[-1])
        if step == _DEAL and arguments == [_ATTACK]:
            count = self._game.get(_ATTACK, Event.hits)
            count = 0 if self._game.get(_ATTACK, Event.cancelled) else count
            return self._follow(stack)._replace(hits={count: SURELY})
        found = self._follow(stack)
        if stack[-1] == _CLOSING:  # a later event takes the attack's name, but none of its fields
            read = self._game.read
            read -= {(_ATTACK, field) for _, field in read if field != Event.afterwards}
        return found

    def _with_the_dice_rolled(self, stack: Stack) -> Chances:
        """Unless a rule looks at the dice themselves, an outcome stands for all of its rolls."""
        game = self._game
        plan = attack.plan_of(game, _ATTACK)
        if not _UNSETTLED[self._detail]:
            return self._recall(stack)._replace(plan=plan)
        scene = events.scene_of(game, _ATTACK)
        if not any(self._reactions.triggers(scene, _FROM_THE_ROLL_ON)):
            harm = Harm(scene)
            is_idle = self.bearing.effects.isdisjoint(lasting_effects(scene, harm))
            if is_idle and can_be_counted(scene, harm):
                return counted(plan, harm)
        for use in self._reactions.triggers(scene, ("rolled",)):
            if own_dice.looks_in_vain(scene, use, plan):
                game.set(_ATTACK, own_dice.flag(use, scene.it == ATTACKER), True)
        outcomes = odds.outcomes(plan, by_blocks=self._detail > 0)
        merged: Counter[tuple[int, int, bool, bool]] = Counter()
        for (count, blocked, critical, missed), ways in outcomes.items():
            blocks = blocked if self._counts_blocks else min(blocked, 1)
            merged[count, blocks, critical and self._by_critical, missed and self._by_miss] += ways
        parts = []
        for outcome, ways in (+merged).items():
            for field, value in zip(_OUTCOME, outcome, strict=True):
                game.set(_ATTACK, field, value)
            parts.append((ways, self._recall(stack)))
        return mixed(parts)._replace(plan=plan)

    def _check_the_detail(self) -> None:
        """If a rule has read what the roll left unsettled, start again with that settled."""
        game = self._game
        if not _UNSETTLED[self._detail].isdisjoint(game.read) and game.is_rolled(_ATTACK):
            self._set_out(self._detail + 1)
            raise _StartAgain

    def _branch(
        self, question: Question[object], stack: Stack, answers: Sequence[object], before: int
    ) -> Chances:
        """The step stands at its question, so the event still says what is being asked."""
        game = self._game
        self._check_the_detail()

        def given(answer: object) -> Chances:
            game.discard(before)
            self._depth += 1
            found = self._follow(stack, [*answers, answer])
            self._depth -= 1
            return found

        if isinstance(question, Roll) and question.entered:
            problem = f"{question.title}: the odds cannot know that."
            raise Failed(problem, "Leave that reaction out.")
        if isinstance(question, Roll):
            ways = rolls.ways_to_roll(game, stack[-1], question, self._may_change_the_dice())
            return mixed([(count, given(faces)) for faces, count in ways])
        if isinstance(question, Offer):
            by_side = self._offered(question)
            best = given(0)
            for side in reversed(by_side):  # the first to be asked knows what the other would do
                best = _best(side, best, map(given, by_side[side]))
            return best
        first, *others = [value for value, _, _ in cast(Choice[object], question).options]
        return _best(question.side, given(first), map(given, others))

    def _may_change_the_dice(self) -> bool:
        event = rolls.event_of_the_roll(self._game)
        if not event or self._game.is_rolled(event):
            return False
        return any(self._reactions.triggers(events.scene_of(self._game, event), ("skill_rolled",)))

    def _offered(self, offer: Offer) -> dict[str, list[int]]:
        """Each side's options. If one is not switched on, the attack is played again without it."""
        by_side: dict[str, list[int]] = {}
        declined = set()
        for (option, label, _), (name, _, me) in zip(offer.options[1:], offer.rules, strict=True):
            side = roster.side_of(self._game, me)
            by_side.setdefault(side, []).append(option)
            reaction = Reaction(_MODEL_OF[side], lookup.title(name))
            if label == declared.SWITCHED and reaction not in self._reactions.switched_on:
                declined.add(reaction)
        if declined:
            self._reactions.left_out |= declined
            self._weigh_the_rules()
            raise _StartAgain
        return by_side


def _best(side: str, best: Chances, others: Iterable[Chances]) -> Chances:
    """Of equals, the first. The others are not worked out once nothing could be better."""
    attacks = side == roster.owner(ATTACKER)
    ideal = (SURELY, SURELY, NEVER) if attacks else (NEVER, NEVER, NEVER)
    worth, waiting = best.for_the_attacker(), iter(others)
    while worth != ideal and (other := next(waiting, None)):
        its_worth = other.for_the_attacker()
        if its_worth > worth if attacks else its_worth < worth:
            best, worth = other, its_worth
    return best
