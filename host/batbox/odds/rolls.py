"""The ways that a roll can fall. Rolls that the rules would read alike are one way."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import Any

from batbox.compendium.terms import words_in
from batbox.odds.trial import Trial
from batrules.calls import StepCall, as_list, id_of
from batrules.questions import Roll
from batrules.skirmish.combat import attack, kept_dice, skill_roll
from batrules.skirmish.combat.attack_plan import AIMED_ON, AttackPlan, succeeds
from batrules.skirmish.engine import script
from batrules.skirmish.engine.compiled import Op
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event
from batrules.skirmish.ops import dice, flow

Way = tuple[list[int], int]  # faces, and how many rolls read as they do
Reading = Callable[[list[int]], Hashable]

_SAVE, _PLAIN = id_of(dice.save_hits), id_of(dice.roll_plain)
_NO_CRITICAL = 7  # a face that no die shows
_OPERATORS = ("==", "<", "%", "not")
_ARITHMETIC = {"roll", *_OPERATORS}
_READING_THE_ROLL = (id_of(flow.only_if_roll_beats),)  # with no term that says so


def event_of_the_roll(game: Trial) -> str:
    """The newest event that has dice."""
    events = sorted((name for name in game.state if name[0] == "e"), key=lambda e: -int(e[1:]))
    return next((event for event in events if game.items(event, Event.kinds)), "")


def ways_to_roll(game: Trial, call: StepCall, roll: Roll, may_change: bool) -> Sequence[Way]:
    """`call` is the step that is asking. If a rule `may_change` the dice, each face counts."""
    event, count = event_of_the_roll(game), len(roll.kinds)
    if game.is_rolled(event) and roll.key in ("attack", "reroll"):
        return _of_an_attack(attack.plan_of(game, event), roll.kinds, roll.key == "attack")
    if may_change or roll.kinds != game.items(event, Event.kinds) or roll.sides != 6:
        return _by_reading(count, roll.sides, _in_any_order)
    if against := game.get(event, Event.against):
        kept = kept_dice.KEPT + game.get(event, Event.kept_dice)
        kept = count if game.get(event, Event.all_dice) else kept
        is_graded, found = game.get(event, Event.graded), dict[int, Way]()
        for faces, ways in _by_total_kept(count, kept, bool(game.get(event, Event.opposed))):
            _, _, result = skill_roll.read(game, event, against, faces)
            _add(found, min(result, 1) if is_graded else result > 0, faces, ways)
        return list(found.values())
    match as_list(call):
        case [step, _, _, [[op, _, _, need], *_]] if step == id_of(script.run) and op == _SAVE:
            return _by_reading(count, 6, lambda faces: sum(face >= need for face in faces))
        case [step, _, _, [[op, *_], *rest]] if step == id_of(script.run) and op == _PLAIN:
            return _by_what_follows(game, _by_reading(count, 6, sum), rest)
    return _by_reading(count, 6, sum)


def ways_to_lie(plan: AttackPlan, attacking: bool) -> Iterator[tuple[list[int], list[int]]]:
    """Each way that one model's dice can lie once the free rerolls are made. The other's are 6s.

    It gives the faces, and the places of the dice that cannot be rolled again.
    """
    kinds = plan.kinds()
    sure = [n for n, kind in enumerate(kinds) if kind == "strength" and plan.total("sure_critical")]
    own = [n for n, kind in enumerate(kinds) if (kind != "defense") == attacking and n not in sure]

    def thrown(faces: list[int], places: list[int], with_aimed: bool) -> Iterator[list[int]]:
        for some, _ in _of_an_attack(plan, [kinds[n] for n in places], with_aimed):
            new = dict(zip(places, some, strict=True))
            yield [new.get(n, face) for n, face in enumerate(faces)]

    for first in thrown([6] * len(kinds), own, with_aimed=attacking):
        again = [n for n in plan.rerolls(first) if n in own]
        for faces in thrown(first, again, with_aimed=False):
            yield faces, [*range(plan.aimed), *sure, *again]


def _by_what_follows(game: Trial, totals: list[Way], ops: list[Op]) -> list[Way]:
    """Totals that the rule's later ops only compare with a number are alike on one side of it."""
    scene, terms, found = Scene(game), list(_terms_of_the_roll(ops)), dict[Hashable, Way]()
    for faces, ways in totals:
        scene.roll = sum(faces)
        _add(found, tuple(scene.value(term) for term in terms), faces, ways)
    return list(found.values())


def _terms_of_the_roll(part: Any) -> Iterator[Any]:
    """The outermost terms in these ops whose value depends on `roll` and nothing else."""
    words = words_in(part)
    if "roll" in words and words <= _ARITHMETIC and (part == "roll" or part[0] in _OPERATORS):
        yield part
    elif isinstance(part, list):
        if part and part[0] in _READING_THE_ROLL:
            yield "roll"
        for each in part:
            yield from _terms_of_the_roll(each)


def _of_an_attack(plan: AttackPlan, kinds: Sequence[str], with_aimed: bool) -> list[Way]:
    """Dice of one kind are told apart by whether they succeed, and Strength by Criticals too."""
    aimed = plan.aimed if with_aimed else 0
    needs = {"attack": plan.hit_on, "strength": plan.strength_on, "defense": plan.block_on}
    groups = [_by_success(aimed, AIMED_ON, _NO_CRITICAL)] + [
        _by_success(
            kinds[aimed:].count(kind),
            need,
            plan.critical_on if kind == "strength" else _NO_CRITICAL,
        )
        for kind, need in needs.items()
    ]
    found = []
    for parts in product(*groups):
        faces, ways = list[int](), 1
        for some, count in parts:
            faces, ways = faces + some, ways * count
        found.append((faces, ways))
    return found


@cache
def _by_success(count: int, need: int, critical_on: int) -> Sequence[Way]:
    def reading(faces: list[int]) -> Hashable:
        return tuple(sorted((succeeds(face, need), face >= critical_on) for face in faces))

    return _by_reading(count, 6, reading)


@cache
def _by_total_kept(count: int, kept: int, highest: bool) -> Sequence[Way]:
    found: dict[int, Way] = {}
    for faces, ways in _by_reading(count, 6, partial(_best, kept, highest)):
        _add(found, sum(_best(kept, highest, faces)), faces, ways)
    return list(found.values())


def _best(kept: int, highest: bool, faces: list[int]) -> tuple[int, ...]:
    return tuple(sorted(faces, reverse=highest)[:kept])


def _in_any_order(faces: list[int]) -> Hashable:
    return tuple(sorted(faces))


def _by_reading(count: int, sides: int, reading: Reading) -> list[Way]:
    """One roll for each reading, built up a die at a time."""
    rolls: list[Way] = [([], 1)]
    for _ in range(count):
        found: dict[Hashable, Way] = {}
        for (faces, ways), face in product(rolls, range(1, sides + 1)):
            _add(found, reading([*faces, face]), [*faces, face], ways)
        rolls = list(found.values())
    return rolls


def _add(found: dict[Any, Way], reading: Hashable, faces: list[int], ways: int) -> None:
    example, so_far = found.get(reading, (faces, 0))
    found[reading] = example, so_far + ways
