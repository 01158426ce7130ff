"""Seeded attacks between the official app's cards, of 2022 and of today."""

import functools
import random
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice, permutations
from pathlib import Path

from batbox.errors import Failed
from batbox.odds import Cards, Stage, read_situation
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.compiled import Rule, Use
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, real_library

# Every moment that an attack can lead to.
MOMENTS = {"targeted", "effort", "rolled", "hit", "landed", "damage", "wound", "damaged"}
MOMENTS |= {"dropping", "ko", "removed", "gaining", "gained", "pushed", "picked", "resolved"}
MOMENTS |= {"testing", "skill_rolled", "tested", "afterwards"}


@functools.cache
def _cards(file):
    return Cards(real_library(file))


@dataclass(frozen=True)
class Pair:
    file: Path
    attacker: int
    target: int
    weapon: str = ""
    active: dict[str, list[str]] = field(default_factory=dict)  # by role

    def situation(self):
        document = {"weapon": {"name": self.weapon}}
        for role in ("attacker", "target"):
            document[role] = {"card": getattr(self, role), "active": self.active.get(role, [])}
        return read_situation(document, str(self), cards=_cards(self.file))

    def __str__(self):
        details = [self.file.name, self.weapon or "unarmed", *map(str, self.active.items())]
        return f"{self.attacker} v {self.target} ({', '.join(details)})"


@dataclass(frozen=True)
class Bearer:
    """A card with a rule that steps in, and what has to be so for the rule to be in force."""

    card: int
    weapon: str = ""
    active: str = ""


def _steps_in(face):
    triggers = [use for use in face.get(Rule.triggers, ()) if use[Use.ops]]
    return Rule.at_once in face or any(use[Use.on] in MOMENTS for use in triggers)


@functools.cache
def bearers(file):
    """For each rule on these cards that steps into an attack, all who have it."""
    found = defaultdict(list)
    for card in real_library(file).characters:
        fighter = _cards(file).fighter(str(card.id))
        book, profile = fighter.book, fighter.profile
        held = [book.read(text, ("trait",)) for text in profile.traits]
        held += [given for rule, value in held for given in book.granted(rule, value)]
        for rule, _ in held:
            faces = book.compiled(rule).faces
            if _steps_in(faces.get(rule.short + lookup.MARK, {})):
                found[rule.short + lookup.MARK].append(Bearer(card.id, active=rule.short))
            if _steps_in(faces[rule.short]):
                found[rule.short].append(Bearer(card.id))
        for weapon in profile.weapons:
            for name, *_ in map(book.weapon_rule, weapon.rules):
                if any(map(_steps_in, book.compiled(book.by_short(name)).faces.values())):
                    found[name].append(Bearer(card.id, weapon.name))
    return dict(sorted(found.items()))


def _pair(file, chance, attacker, target):
    weapons = [weapon.name for weapon in real_library(file).character(attacker.card).weapons]
    parts = {"attacker": attacker, "target": target}
    active = {role: [bearer.active] for role, bearer in parts.items() if bearer.active}
    weapon = attacker.weapon or chance.choice(["", *weapons])
    return Pair(file, attacker.card, target.card, weapon, active)


def _is_allowed(pair):
    try:
        Stage(pair.situation())
    except Failed:  # the rules forbid the attack
        return False
    return True


def can_fight(file, bearer):
    """A model with Intel Support, for one, can neither attack nor be attacked."""
    other = bearers(file)["Luck"][0].card
    return any(_is_allowed(Pair(file, *two)) for two in permutations((bearer.card, other)))


def _endless(seed):
    """Each rule in turn on the attacker and on the target, against a bearer of any such rule."""
    chance = random.Random(seed)
    turns = [
        (file, rule, attacks)
        for file in (REAL_CARDS, TODAYS_CARDS)
        for rule in bearers(file)
        for attacks in (True, False)
    ]
    while True:
        for file, rule, attacks in chance.sample(turns, len(turns)):
            for _ in range(5):
                own = chance.choice(bearers(file)[rule])
                other = chance.choice(chance.choice(list(bearers(file).values())))
                pair = _pair(file, chance, *((own, other) if attacks else (other, own)))
                if _is_allowed(pair):
                    yield pair
                    break


def pairs(count, seed=0):
    return list(islice(_endless(seed), count))
