"""This game's rolls for the tray, made from typed-in numbers."""

from __future__ import annotations

from batrules.skirmish.combat import kept_dice
from batrules.skirmish.combat.attack_plan import AttackPlan, Outcome
from batrules.skirmish.engine import rulebooks
from batrules.tray import Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Modifier
    from batrules.tray import Reading

_TARGETS = (("Strength", 2, 6, 4), ("Target Defense", 1, 9, 3))
_FINE_POINTS = (
    ("Attack roll +/-", -4, 4, 0),
    ("Strength roll +/-", -4, 4, 0),
    ("Strength dice", 0, 2, 1),
    ("Critical on", 2, 6, 6),
)
_SKILL = ("Skill", 1, 20, 6)
_TARGETS_SKILL = ("Target's skill", 1, 20, 6)
_SPECIAL = ("Special (dice)", 1, 9, kept_dice.SPECIAL)
_EFFORT = ("Effort, extra dice", 0, 3, 0)


class Attack(Throw):
    """Its fields are the dice, `_TARGETS`, those that `modifiers` reads, and `_FINE_POINTS`."""

    ranged = False

    def plan(self) -> AttackPlan:
        dice, strength, defense, *own, attack_roll, strength_roll, strength_dice, critical_on = (
            self.numbers
        )
        modifiers = self.modifiers(own) + [
            ("", "attack_roll", attack_roll),
            ("", "strength_roll", strength_roll),
            ("", "strength_dice", strength_dice - 1),
            ("", "critical", 6 - critical_on),
        ]
        return AttackPlan(self.ranged, dice, strength, defense, modifiers)

    def modifiers(self, numbers: list[int]) -> list[Modifier]:
        raise NotImplementedError

    def kinds(self) -> list[str]:
        return self.plan().kinds()

    def read(self, faces: list[int]) -> Reading:
        outcome = Outcome(self.plan(), faces)
        return outcome.rows, outcome.summary()


class Melee(Attack):
    name = "Melee"
    fields = (
        (("Attacks", 1, 9, 3),)
        + _TARGETS
        + (
            ("Effort, dice +/-", -9, 9, 0),
            ("Outnumbered by", 0, 5, 0),
            ("Defense dice +/-", -9, 5, 0),
            ("Defense roll +/-", -4, 4, 0),
        )
        + _FINE_POINTS
    )

    def modifiers(self, numbers: list[int]) -> list[Modifier]:
        dice, outnumbered, defense_dice, defense_roll = numbers
        return [
            ("", "attack_dice", dice),
            ("", "defense", -outnumbered),
            ("", "defense_dice", defense_dice),
            ("", "defense_roll", defense_roll),
        ]


class Ranged(Attack):
    name = "Ranged"
    ranged = True
    fields = (
        (("RoF (0: template)", 0, 9, 2),)
        + _TARGETS
        + (("Dice lost", 0, 9, 0), ("Bonus dice", 0, 9, 0))
        + _FINE_POINTS
    )

    def modifiers(self, numbers: list[int]) -> list[Modifier]:
        lost, bonus = numbers
        return [("", "attack_dice", -lost), ("", "attack_dice", bonus)]


class Skill(Throw):
    name = "Skill roll"
    fields = (_SKILL, _SPECIAL)
    rulebook = rulebooks.VERSION_1_4
    opposed = False

    def label(self) -> str:
        return "Opposed" if self.opposed else Skill.name

    def kinds(self) -> list[str]:
        _, special = self.numbers
        return kept_dice.kinds(rulebooks.named(self.rulebook), special)

    def read(self, faces: list[int]) -> Reading:
        skill, _ = self.numbers
        dice, total = kept_dice.keep(faces, self.opposed)
        passed = (total > skill) == self.opposed
        verdict = "Passed" if passed else "Failed"
        return [kept_dice.lit(dice, passed)], "%s, %d against %d" % (verdict, total, skill)


class Opposed(Skill):
    name = "Opposed roll"
    fields = (_TARGETS_SKILL, _SPECIAL)
    opposed = True


class TwoDice(Skill):
    """A throw of its own, so that a Special skill is never remembered as extra dice."""

    name = "Skill roll, 2D6"
    fields = (_SKILL, _EFFORT)
    rulebook = rulebooks.OF_2023

    def kinds(self) -> list[str]:
        _, efforts = self.numbers
        return kept_dice.kinds(rulebooks.named(self.rulebook), 0, efforts)


class TwoOpposed(TwoDice):
    name = "Opposed roll, 2D6"
    fields = (_TARGETS_SKILL, _EFFORT)
    opposed = True


THROWS: list[type[Throw]] = [Melee, Ranged, Skill, Opposed, TwoDice, TwoOpposed]
