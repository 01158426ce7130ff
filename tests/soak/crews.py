"""Seeded crews. Consecutive seeds deal out the whole Compendium, a share to each game."""

import math
import random
import re

from batbox.compendium.book import version_1_4
from batbox.crews.packing.profiles import Objective, Profile, Roster, Weapon

TRAITS_A_GAME = 24
WEAPON_RULES_A_GAME = 6
RANKS = ("Henchman", "Henchman", "Free Agent", "Sidekick")
AFFILIATIONS = ("Batman", "Joker", "Bane", "Penguin")
# An objective card's VP, cost and timing. The last is a card that the box must ask about.
TERMS = ((2, 1, "now"), (3, 2, "recount"), (1, 0, "now"), (None, None, ""))


def crews(seed):
    """Two small crews, or for one seed in fifty two of full size."""
    chance = random.Random(f"crews {seed}")
    sizes = [chance.randint(7, 10) if seed % 50 == 49 else chance.randint(2, 4) for _ in "AB"]
    traits = _share(("trait",), seed, TRAITS_A_GAME)
    traits += chance.sample(_rules("trait"), max(0, 4 * sum(sizes) - len(traits)))
    arms = _share(("weapon", "effect"), seed, WEAPON_RULES_A_GAME)
    arms += chance.sample(_rules("weapon", "effect"), 2 * sum(sizes))
    hands = [(traits[n :: sum(sizes)], arms[n :: sum(sizes)]) for n in range(sum(sizes))]
    return (
        _roster("Reds", hands[: sizes[0]], chance),
        _roster("Blues", hands[sizes[0] :], chance),
    )


def _rules(*kinds):
    return sorted((r for r in version_1_4().rules if r.kind in kinds), key=lambda rule: rule.name)


def _share(kinds, seed, count):
    """Each time round the book it is shuffled anew, so that rules meet different company."""
    rules = _rules(*kinds)
    lap, game = divmod(seed, math.ceil(len(rules) / count))
    random.Random(f"lap {lap}").shuffle(rules)
    return rules[game * count : (game + 1) * count]


def _roster(name, hands, chance):
    book, affiliation = version_1_4(), chance.choice(AFFILIATIONS)
    aliases = [f"{name[:-1]} {letter}" for letter in "ABCDEFGHIJ"[: len(hands)]]
    models = [
        _profile(alias, traits, arms, aliases, affiliation, chance)
        for alias, (traits, arms) in zip(aliases, hands, strict=True)
    ]
    summoned = {card for traits, _ in hands for r in traits for card in book.compiled(r).summons}
    reserves = [_profile(card, [], [], aliases, affiliation, chance) for card in sorted(summoned)]
    deck = [Objective(f"Job {n}", chance.randint(1, 3), *chance.choice(TERMS)) for n in range(1, 7)]
    return Roster(name, tuple(models), reserves=tuple(reserves), objectives=tuple(deck))


def _profile(alias, traits, arms, friends, affiliation, chance):
    rules = [_on_a_weapon(rule, chance) for rule in arms]
    cut = chance.randint(0, len(rules))
    weapons = (
        Weapon("Blade", chance.randint(0, 2), chance.randint(0, 1), rules=tuple(rules[:cut])),
        Weapon("Gun", 1, chance.randint(0, 1), chance.randint(0, 4), 2, tuple(rules[cut:])),
    )
    rank = "Leader" if alias == friends[0] else chance.choice(RANKS)
    rank = "Vehicle" if chance.random() < 0.04 else rank
    return Profile(
        alias,
        willpower=0 if rank == "Vehicle" else chance.randint(4, 8),
        endurance=chance.randint(4, 9),
        movement=chance.randint(6, 13),
        attack=chance.randint(2, 5),
        strength=chance.randint(2, 6),
        defense=chance.randint(2, 5),
        special=chance.randint(2, 4),
        reputation=chance.randint(10, 150),
        ranks=(rank,),
        affiliations=(affiliation,),
        traits=tuple(written(rule, chance, friends) for rule in traits),
        weapons=weapons,
    )


def written(rule, chance, friends=("Red A",)):
    """The rule as a card would print it, with a value if it takes one."""
    if rule.name.endswith("(Weapon)"):
        return f"{rule.short} ({chance.choice(('Blade', 'Unarmed'))})"
    if re.search(r"(: X|Aversion X|Crew/s)$", rule.name):
        return f"{rule.short} ({chance.choice(AFFILIATIONS)})"
    if re.search(r"(Affinity|Love) \((Model|Name)\)$", rule.name):
        return f"{rule.short} ({chance.choice(friends)})"
    if re.search(r"\bX\b", rule.name):
        return f"{rule.short} ({chance.randint(1, 3)})"
    return rule.short


def _on_a_weapon(rule, chance):
    text = written(rule, chance)
    is_critical = rule.kind == "effect" and (rule.short == "Casualty" or chance.random() < 0.3)
    return f"CRT: {text}" if is_critical else text
