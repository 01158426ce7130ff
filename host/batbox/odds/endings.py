"""Every way that an attack can end, found by running the game's own steps on each distinct roll."""

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from typing import TypeVarTuple

from batbox.errors import Failed
from batbox.odds import declared
from batrules.calls import StepCall, as_list, call_to, id_of
from batrules.draft import Draft
from batrules.game import Game
from batrules.questions import Offer, Question, Roll
from batrules.shapes import Unchecked, cast
from batrules.skirmish import odds
from batrules.skirmish.combat import aim, attack, kept_dice, skill_roll
from batrules.skirmish.combat.attack_plan import AttackPlan, Outcome
from batrules.skirmish.engine import events, script
from batrules.skirmish.engine.state import Event
from batrules.skirmish.ops import dice

MOST_RUNS = 20_000
_ATTACK = "e0"  # the first event of a game that had none
_MORE_KEPT = {"all_dice", "kept_dice"}  # stats by which a skill roll counts more dice than usual

Arguments = TypeVarTuple("Arguments")
Branch = tuple[list[list[int]], Fraction]  # the faces for the next rolls, and their chance
Reading = Callable[[list[int]], Hashable]


class _Run(Draft):
    """Plays a copy of a game with the rolls given, up to the next roll."""

    def __init__(self, game: Game, rolls: list[list[int]]) -> None:
        super().__init__(game, self._answer)
        self.state = {entity: dict(fields) for entity, fields in game.state.items()}
        self._rolls = list(rolls)

    @property
    def waiting_step(self) -> StepCall:
        return cast(StepCall, self.get("stack", Unchecked(str(len(self.state["stack"]) - 1))))

    def then(self, step: Callable[[Draft, *Arguments], None], *arguments: *Arguments) -> None:
        """The attack's event is left open, to be read; a further attack is not part of this one."""
        call = call_to(step, *arguments)
        if call[StepCall.step] != id_of(attack.declare) and call != call_to(events.close, _ATTACK):
            super().then(step, *arguments)

    def _answer(self, question: Question[object]) -> object:
        if isinstance(question, Roll):
            return self._rolls.pop(0) if self._rolls else None
        return 0 if isinstance(question, Offer) or question.key == "command" else question.default


def endings(game: Game, call: StepCall) -> Iterator[tuple[Game, Event, Fraction]]:
    """Each final state, with the attack's event and its chance. Offers are declined."""
    start = _Run(game, [])
    start.start(call, False)
    rules = [pack.rule(n) for pack in game.packs.values() for n in range(len(pack.names))]
    blocks_matter = any("blocked" in declared.words_read(rule) for rule in rules)
    keeps_more = any(declared.stats_modified(rule) & _MORE_KEPT for rule in rules)
    waiting = [(start, Fraction(1))]
    for _ in range(MOST_RUNS):
        if not waiting:
            return
        run, chance = waiting.pop()
        roll = run.run()
        if not isinstance(roll, Roll):
            yield run, cast(Event, run.state[_ATTACK]), chance
            continue
        match as_list(run.waiting_step):
            case [step, actor, weapon, effort, aimed, _] if step == id_of(attack.roll):
                plan = aim.shots(run, actor, weapon, effort, aimed)[0].plan
                branches = _attack_rolls(plan, blocks_matter)
            case _:
                branches = _other_rolls(roll, _what_counts(run, run.waiting_step, keeps_more))
        waiting += [(_Run(run, rolls), chance * share) for rolls, share in branches]
    raise Failed(
        f"These rules can play out in more than {MOST_RUNS:,} ways, too many to follow exactly.",
        "Leave out a trait that rolls dice of its own.",
    )


def _attack_rolls(plan: AttackPlan, blocks_matter: bool) -> list[Branch]:
    """One roll for each outcome. Its rerolls fall as they were: the weights allow for them."""
    weights = odds.outcomes(plan, blocks_matter)
    is_sure, whole = plan.total("sure_critical"), sum(weights.values())
    strength = combinations_with_replacement((6,) if is_sure else range(1, 7), plan.strength_dice)
    found: dict[tuple[int, ...], Branch] = {}
    for scoring, strong, defence in product(
        _sixes_and_ones(plan.attack_dice), strength, _sixes_and_ones(plan.defense_dice)
    ):
        faces = [*scoring, *strong, *defence]
        shown = Outcome(plan, faces)
        key = (shown.hits, shown.blocked * blocks_matter, shown.critical, shown.strength_missed)
        if key not in found:
            rolls = [scoring + defence if is_sure else faces]
            rolls.append([faces[place] for place in plan.rerolls(faces)])
            found[key] = [roll for roll in rolls if roll], Fraction(weights[key], whole)
    return list(found.values())


def _sixes_and_ones(dice: int) -> list[list[int]]:
    return [[6] * sixes + [1] * (dice - sixes) for sixes in range(dice + 1)]


def _what_counts(game: Game, call: StepCall, keeps_more: bool) -> Reading:
    """All that this step will read from its dice, so that rolls which read alike are run once.

    Their order never matters, and any step that is not named here is run for each set of faces.
    """
    match as_list(call):
        case [step, event, *_] if step == id_of(skill_roll.roll) and not keeps_more:
            highest_first = bool(game.get(event, Event.opposed))
            return lambda faces: tuple(sorted(faces, reverse=highest_first)[: kept_dice.KEPT])
        case [step, _, _, [[op, _, _, *arguments], *_]] if step == id_of(script.run):
            if op == id_of(dice.save_hits):
                [need] = arguments
                return lambda faces: sum(face >= need for face in faces)
            if op == id_of(dice.roll_plain):
                return sum
    return lambda faces: tuple(sorted(faces))


def _other_rolls(roll: Roll, reading: Reading) -> list[Branch]:
    """One roll for each reading, built up a die at a time."""
    rolls: list[tuple[list[int], int]] = [([], 1)]
    for _ in roll.kinds:
        found: dict[Hashable, tuple[list[int], int]] = {}
        for (faces, ways), face in product(rolls, range(1, roll.sides + 1)):
            longer = [*faces, face]
            example, so_far = found.get(reading(longer), (longer, 0))
            found[reading(longer)] = example, so_far + ways
        rolls = list(found.values())
    return [([faces], Fraction(ways, roll.sides ** len(faces))) for faces, ways in rolls]
