"""How each side's dice fell: in hits where it is known what they needed, or else in pips."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from batbox.archive.journal import Journal, standing
from batbox.archive.rerun import Throw, packs_as_played, rerun
from batbox.archive.rolls import ATTACK_ROWS, D6, d6_rolls
from batbox.archive.summary import number
from batbox.errors import BatboxError
from batbox.games import kind
from batrules.chronicles.state import Colour
from batrules.formats.records import Record
from batrules.game import SIDES, Game, opponent
from batrules.skirmish.combat.attack_plan import AIMED_ON, succeeds
from batrules.skirmish.engine.state import Match, Side

_ATTACKING, _DEFENDING = "Attack and Strength", "Defense"

Thrown = tuple[str, str, int, Sequence[int]]  # side, purpose, face, and what each face is worth


@dataclass
class Luck:
    """Some of one side's dice. More is better."""

    dice: int = 0
    rolled: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def deviations(self) -> float:
        return (self.rolled - self.expected) / sqrt(self.variance) if self.variance else 0

    def add(self, face: int, worths: Sequence[int]) -> None:
        self.dice += 1
        self.rolled += worths[face - 1]
        mean = sum(worths) / len(worths)  # `statistics` works in fractions, and slows the report
        self.expected += mean
        self.variance += sum((worth - mean) ** 2 for worth in worths) / len(worths)


@dataclass
class Fortune:
    overall: Luck
    by_purpose: dict[str, Luck]


def fortunes(journal: Journal) -> tuple[str, dict[str, Fortune]]:
    """What is counted, and each side's first throws that stood. A reroll is a rule's doing."""
    if hits := _in_hits(journal):
        return "Successes", _summed(hits)
    dice = (die for record, before in standing(journal) for die in _thrown(record, before))
    return "Pips" if kind(journal.header.game).scored else "Successes", _summed(dice)


def _summed(dice: Iterable[Thrown]) -> dict[str, Fortune]:
    found = {side: Fortune(Luck(), {}) for side in SIDES}
    for side, purpose, face, worths in dice:
        found[side].overall.add(face, worths)
        found[side].by_purpose.setdefault(purpose, Luck()).add(face, worths)
    return {side: fortune for side, fortune in found.items() if fortune.overall.dice}


def _in_hits(journal: Journal) -> list[Thrown]:
    """Empty unless today's rules give every attack the dice that the box showed."""
    if not any(map(_rolls_an_attack, journal.records)):
        return []
    try:
        packs = packs_as_played(journal)
    except BatboxError:
        return []
    dice: list[Thrown] = []
    for record, before in standing(journal):
        if _rolls_an_attack(record):
            if not (again := rerun(before, record, packs)):
                return []
            dice += [die for throw in again.throws for die in _against_the_plan(throw)]
    return dice


def _rolls_an_attack(record: Record) -> bool:
    return any(key == "attack" for key, _, _ in d6_rolls(record))


def _against_the_plan(throw: Throw) -> Iterator[Thrown]:
    plan = throw.plan
    needs = {"attack": plan.hit_on, "strength": plan.strength_on, "defense": plan.block_on}
    for place, (row, face) in enumerate(zip(throw.kinds, throw.faces, strict=True)):
        need = AIMED_ON if row == "attack" and place < plan.aimed else needs[row]
        worths = [int(succeeds(each, need)) for each in D6]
        if row == "defense":
            yield opponent(throw.side), _DEFENDING, face, worths
        else:
            yield throw.side, _ATTACKING, face, worths


def _thrown(record: Record, before: Game) -> Iterator[Thrown]:
    """A side that draws cards has no dice in any throw."""
    defences = iter(_defence_dice(record))
    rolling = [side for side in SIDES if not before.get(side, Side.draws)]
    for key, side, faces in d6_rolls(record):
        if key == "tray" and _is_a_free_attack(record):
            key, side = "attack", before.text("game", Match.turn)  # free dice name no side
        if key == "roll_off":
            yield from ((s, "Roll-offs", face, D6) for s, face in zip(rolling, faces, strict=False))
        elif side not in SIDES:
            continue
        elif key == "attack" and (defence := next(defences, None)) is not None:
            split = len(faces) - defence * (opponent(side) in rolling)
            yield from ((side, _ATTACKING, face, D6) for face in faces[:split])
            yield from ((opponent(side), _DEFENDING, face, D6) for face in faces[split:])
        elif key == "dice":
            yield from _coloured(record, before, side, faces)


def _is_a_free_attack(record: Record) -> bool:
    """Whether it throws the free dice as an attack. The kind of throw is its step's argument."""
    match record.action:
        case [_, "Melee" | "Ranged", *_]:
            return True
    return False


def _rows(record: Record) -> Iterator[tuple[str, int]]:
    """The kind of each row of dice shown, and how many it has."""
    rows: Sequence[object] = record.dice  # as they were stored, so of any shape
    for row in rows:
        match row:
            case [str(name), list(faces), *_]:
                yield name, len(faces)


def _defence_dice(record: Record) -> list[int]:
    """For each attack shown. They are the last of its throw, and belong to the other side."""
    counts: list[int] = []
    last = len(ATTACK_ROWS)
    for row, count in _rows(record):
        if row in ATTACK_ROWS:
            counts += [0] * (ATTACK_ROWS.index(row) <= last)
            last = ATTACK_ROWS.index(row)
            counts[-1] += count * (row == "defense")
    return counts


def _coloured(record: Record, before: Game, side: str, faces: list[int]) -> Iterator[Thrown]:
    """Wayne Manor's dice, whose successes are in the game's state."""
    colours = [colour for colour, count in _rows(record) for _ in range(count)]
    is_reroll = any(map(_is_a_reroll, record.answers))
    for colour, face in zip(colours, faces, strict=False) if not is_reroll else ():
        worths = before.get(colour, Colour.faces)
        if isinstance(worths, list) and len(worths) == len(D6):
            yield side, colour.title(), face, [number(worth) for worth in worths]


def _is_a_reroll(answer: object) -> bool:
    match answer:
        case ["reroll", *_]:
            return True
    return False
