"""The odds of a skill roll, with the dice and the reading that play gives it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

from batbox import validation
from batbox.errors import Failed
from batbox.odds.chart import percent
from batbox.odds.situation_file import SkillRollFile, overriding
from batrules.skirmish.combat import kept_dice
from batrules.skirmish.engine import effort_limit, rulebooks

_FACES = range(1, 7)


@dataclass(frozen=True)
class SkillRoll:
    name: str  # for messages
    rulebook: type[rulebooks.Rulebook]
    value: int  # of the skill
    special: int
    efforts: int  # the roller's if the rulebook allows it any, or else of whoever forces the roll

    @property
    def most_efforts(self) -> int:
        return self.rulebook.skill_efforts or min(effort_limit.LIMIT, self.special - 1)

    def dice(self, efforts: int) -> int:
        more = efforts if self.rulebook.skill_efforts else -efforts
        return len(kept_dice.kinds(self.rulebook, self.special, more))

    def passes(self, efforts: int) -> Fraction:
        count = self.dice(efforts)
        rolls = combinations_with_replacement(_FACES, count)
        ways = sum(
            _orders(faces) for faces in rolls if kept_dice.keep(list(faces))[1] <= self.value
        )
        return Fraction(ways, len(_FACES) ** count)

    def as_json(self) -> dict[str, str | int]:
        dice, passes = self.dice(self.efforts), self.passes(self.efforts)
        return {"rulebook": self.rulebook.name, "dice": dice, "passes": str(passes)}

    def report(self) -> Iterator[str]:
        yield f"A skill roll against {self.value}, by rulebook {self.rulebook.name}"
        whose = "the roller's" if self.rulebook.skill_efforts else "the enemy's"
        yield f"Passes, by {whose} Effort"
        for efforts in range(self.most_efforts + 1):
            chance, star = self.passes(efforts), "*" if efforts == self.efforts else " "
            yield f"  Effort {efforts}  {self.dice(efforts)}D6  {percent(chance):>6}{star} {chance}"


def read_skill_roll(document: Mapping[str, object], name: str, efforts: int | None) -> SkillRoll:
    """`efforts` comes from the command line, and outranks the file's."""
    overrides = {"model": {} if efforts is None else {"effort": efforts}}
    file = validation.read(SkillRollFile, document, name, prepare=overriding(overrides))
    model, rulebook = file.model, rulebooks.named(file.rulebook)
    roll = SkillRoll(name, rulebook, model.skill, model.special or kept_dice.SPECIAL, model.effort)
    if roll.efforts > roll.most_efforts:
        problem = f"{name}, [model]: {roll.efforts} Efforts are more than can be made on this roll."
        raise Failed(problem, f"Rulebook {roll.rulebook.name} allows {roll.most_efforts}.")
    return roll


def _orders(faces: tuple[int, ...]) -> int:
    """How many rolls show these faces, in any order."""
    return factorial(len(faces)) // prod(factorial(faces.count(face)) for face in set(faces))
