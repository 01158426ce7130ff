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


class Attack(Throw):
    """Its fields are the dice, `_TARGETS`, those that `modifiers` reads, and `_FINE_POINTS`."""

    ranged = False

    def plan(self) -> AttackPlan:
        dice, strength, defense = self.numbers[:3]
        attack_roll, strength_roll, strength_dice, critical_on = self.numbers[-4:]
        modifiers = self.modifiers() + [
            ("", "attack_roll", attack_roll),
            ("", "strength_roll", strength_roll),
            ("", "strength_dice", strength_dice - 1),
            ("", "critical", 6 - critical_on),
        ]
        return AttackPlan(self.ranged, dice, strength, defense, modifiers)

    def modifiers(self) -> list[Modifier]:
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

    def modifiers(self) -> list[Modifier]:
        dice, outnumbered, defense_dice, defense_roll = self.numbers[3:7]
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

    def modifiers(self) -> list[Modifier]:
        lost, bonus = self.numbers[3:5]
        return [("", "attack_dice", -lost), ("", "attack_dice", bonus)]


class Skill(Throw):
    name = "Skill roll"
    fields = (("Skill", 1, 20, 6), ("Special (dice)", 1, 9, kept_dice.SPECIAL))
    rulebook = rulebooks.VERSION_1_4
    opposed = False

    def label(self) -> str:
        return "Opposed" if self.opposed else Skill.name

    def kinds(self) -> list[str]:
        return kept_dice.kinds(rulebooks.named(self.rulebook), self.numbers[1])

    def read(self, faces: list[int]) -> Reading:
        dice, total = kept_dice.keep(faces, self.opposed)
        verdict = "Passed" if (total > self.numbers[0]) == self.opposed else "Failed"
        return [dice], "%s, %d against %d" % (verdict, total, self.numbers[0])


class Opposed(Skill):
    name = "Opposed roll"
    fields = (("Target's skill", 1, 20, 6), Skill.fields[1])
    opposed = True


class TwoDice(Skill):
    """A throw of its own, so that a Special skill is never remembered as extra dice."""

    name = "Skill roll, 2D6"
    fields = (Skill.fields[0], ("Effort, extra dice", 0, 3, 0))
    rulebook = rulebooks.OF_2023

    def kinds(self) -> list[str]:
        return kept_dice.kinds(rulebooks.named(self.rulebook), 0, self.numbers[1])


class TwoOpposed(TwoDice):
    name = "Opposed roll, 2D6"
    fields = (Opposed.fields[0], TwoDice.fields[1])
    opposed = True


THROWS: list[type[Throw]] = [Melee, Ranged, Skill, Opposed, TwoDice, TwoOpposed]
