"""A card as it is played before hiring changes anything on it."""

from collections.abc import Callable

from batbox.cards import model
from batbox.crews.packing.profiles import Objective, Profile, Weapon

SKILLS = model.Bonus.__struct_fields__

Namer = Callable[[model.Trait, bool], str]  # of a trait, or if true of a weapon's rule


def _as_printed(trait: model.Trait, weapon: bool) -> str:
    return trait.name


def profile(card: model.Character, name_of: Namer = _as_printed) -> Profile:
    return Profile(
        alias=card.alias,
        name=card.name,
        reputation=card.reputation,
        ranks=card.ranks,
        affiliations=card.affiliations,
        traits=tuple(name_of(trait, False) for trait in card.traits),
        weapons=tuple(weapon(carried, name_of) for carried in card.weapons),
        **{skill: getattr(card, skill) for skill in SKILLS},
    )


def weapon(card: model.Weapon, name_of: Namer) -> Weapon:
    rules = tuple(name_of(rule, True) for rule in card.rules)
    return Weapon(card.name, card.injury, card.stun, card.rof, card.ammo, rules)


def objective(card: model.Objective, copies: int) -> Objective:
    return Objective(
        card.name,
        copies,
        card.vp,
        card.cost,
        card.when,
        card.objective,
        card.resource,
        card.type,
        card.keywords,
    )
