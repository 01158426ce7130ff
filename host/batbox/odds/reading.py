"""From a situation file's tables to a Situation. docs/odds.md lists the keys."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from batbox.compendium.book import Compendium, UnknownRule, folded, version_1_4
from batbox.crews.legality.forming import listed
from batbox.crews.packing.profiles import Profile, Weapon
from batbox.errors import Unusable
from batbox.odds.carded import Cards
from batbox.odds.situation import Fighter, Situation
from batbox.odds.values import Values
from batrules.skirmish.aim import BEYOND_RANGE, BLIND
from batrules.skirmish.engine.cards import UNARMED
from batrules.skirmish.engine.expressions import CONTACT, COVER, MOVED

_SKILLS = {
    "attack": (0, 20),
    "strength": (1, 7),
    "defense": (0, 20),
    "willpower": (0, 40),
    "endurance": (1, 40),
    "special": (0, 9),
    "movement": (0, 40),
    "reputation": (0, 999),
}
_MARKERS = {"stun": (0, 40), "injury": (0, 40), "attack_markers": (0, 9), "defense_markers": (0, 9)}
_WEAPON = {"injury": (0, 20), "stun": (0, 20), "rof": (0, 20)}
_TOGGLES = {"moved": MOVED, "cover": COVER, "beyond_range": BEYOND_RANGE, "firing_blind": BLIND}
_STATES = {"audacity": "audacity", "activated": "done"}
_FIGHTER = ("card", "traits", "active", "effects", "effort", *_SKILLS, *_MARKERS, *_STATES)
_KEYS = {
    "attacker": _FIGHTER,
    "weapon": ("name", "rules", *_WEAPON),
    "target": _FIGHTER,
    "table": ("enemies_in_contact", "facts", *_TOGGLES),
}
# Stands in for the skills that a file may leave out, because they do not decide an attack.
_UNSTATED = Profile("", willpower=8, endurance=8, movement=10, attack=3, strength=4, defense=3)


def read_situation(
    document: dict[str, Any],
    name: str,
    overrides: dict[str, dict[str, Any]] | None = None,
    cards: Cards | None = None,
) -> Situation:
    """`overrides` holds values from the command line, by table and key."""
    top = Values(document, ("format", "kind", *_KEYS), name)
    top.check_format()
    tables = {t: Values(top.given.get(t, {}), keys, f"{name}, [{t}]") for t, keys in _KEYS.items()}
    for table, values in (overrides or {}).items():
        tables[table].given.update(values)
    for role in ("attacker", "target"):
        if not tables[role].given:
            raise top.missing(f"[{role}]", "Add that table, with a card or the model's skills.")
    cards, kind = cards or Cards(), folded(top.text("kind"))
    if kind not in ("melee", "ranged", ""):
        raise top.wrong("kind", 'Give "melee", "ranged" or "skill".')

    attacker = _fighter(tables["attacker"], "Attacker", cards)
    target = _fighter(tables["target"], "Target", cards)
    attacker, weapon, ranged = _armed(attacker, tables["weapon"], kind)
    _require(tables["attacker"], _skills_used(attacker, weapon, ranged))
    _require(tables["target"], ["defense", "willpower", "endurance"])
    return Situation(attacker, target, ranged, weapon, _facts(tables["table"]), name)


def _fighter(values: Values, role: str, cards: Cards) -> Fighter:
    printed = Fighter(replace(_UNSTATED, alias=role), version_1_4())
    if "card" in values:
        with _at(values, "card"):
            printed = cards.fighter(values.text("card"))
    changes: dict[str, Any] = values.numbers(_SKILLS)
    if "traits" in values:
        changes["traits"] = values.names("traits")
    profile = replace(printed.profile, **changes)
    book = _as_written(printed.book, values.names("traits"), ("trait",))
    with _at(values, "traits"):
        profile = _with_passive_rules(profile, book)
    with _at(values, "effects"):
        for effect in values.names("effects"):
            book.read(effect, ("effect",))
    with _at(values, "active"):
        held = {book.read(trait, ("trait",))[0].short for trait in profile.traits}
        more = [a for a in values.names("active") if book.read(a, ("trait",))[0].short not in held]
    markers = values.numbers(_MARKERS) | {f: int(values.truth(key)) for key, f in _STATES.items()}
    return Fighter(
        replace(profile, traits=(*profile.traits, *more)),
        book,
        values.names("active"),
        values.names("effects"),
        values.number("effort", 0, 9) if "effort" in values else 0,
        markers,
    )


def _as_written(book: Compendium, texts: tuple[str, ...], kinds: tuple[str, ...]) -> Compendium:
    """What a file writes out means its v1.4 rule, even on a card of another edition."""
    rules = []
    for text in texts if book is not version_1_4() else ():
        with suppress(UnknownRule):
            rules.append(version_1_4().read(text, kinds)[0])
    return book.overlaid(rules) if rules else book


def _with_passive_rules(profile: Profile, book: Compendium) -> Profile:
    """A file gives its target no weapon, so Defensive and the like may stand among the traits."""
    passive = _passive_rules(book)
    traits = [text for text in profile.traits if folded(text) not in passive]
    carried = [Weapon(text, rules=(text,)) for text in profile.traits if text not in traits]
    for text in traits:
        book.read(text, ("trait",))
    return replace(profile, traits=tuple(traits), weapons=(*profile.weapons, *carried))


@lru_cache(4)
def _passive_rules(book: Compendium) -> set[str]:
    return {folded(rule.short) for rule in book.rules if rule.declared.get("passive")}


def _armed(attacker: Fighter, values: Values, kind: str) -> tuple[Fighter, int | str, bool]:
    """The attacker with its weapon, which that is, and whether the attack is ranged."""
    name, weapons = values.text("name"), list(attacker.profile.weapons)
    changes: dict[str, Any] = values.numbers(_WEAPON)
    if "rules" in values:
        changes["rules"] = values.names("rules")
    named = [n for n, weapon in enumerate(weapons) if folded(weapon.name) == folded(name)]
    if not (named or changes):  # bare hands or a trait's weapon, which only the game can list
        return attacker, name or UNARMED, kind == "ranged"
    if not named:
        weapons.append(Weapon(name or "Weapon"))
    place = named[0] if named else len(weapons) - 1
    weapon = replace(weapons[place], **changes)
    book = _as_written(attacker.book, values.names("rules"), ("weapon",))
    with _at(values, "rules"):
        stats = _modified_by(weapon, book)
    if kind == "ranged" and weapon.rof is None:
        if "template" not in stats:
            raise values.missing("rof", 'Give the rate of fire, or make the kind "melee".')
        weapon = replace(weapon, rof=0)
    if kind == "melee" and weapon.rof is not None:
        raise Unusable(
            f"{values.where}: a melee attack cannot use a weapon with a rate of fire.",
            'Make the kind "ranged", or use a weapon with no rof.',
        )
    weapons[place] = weapon
    profile = replace(attacker.profile, weapons=tuple(weapons))
    return replace(attacker, profile=profile, book=book), place, weapon.rof is not None


def _modified_by(weapon: Weapon, book: Compendium) -> set[str]:
    """The stats that the weapon's rules modify."""
    rules = [book.by_short(book.weapon_rule(text)[0]) for text in weapon.rules]
    return {
        stat for rule in rules for table in rule.declared.get("modifiers", ()) for stat in table
    }


def _skills_used(attacker: Fighter, weapon: int | str, ranged: bool) -> list[str]:
    held = attacker.profile.weapons[weapon] if isinstance(weapon, int) else Weapon(weapon)
    powered = "strength_is" in _modified_by(held, attacker.book)
    return ([] if ranged else ["attack"]) + ([] if powered else ["strength"])


def _require(values: Values, skills: list[str]) -> None:
    """No skill that decides the attack is guessed, as the odds would look exact and be wrong."""
    lacking = [skill for skill in skills if skill not in values]
    if lacking and "card" not in values:
        lines = ", ".join(f"{skill} = {getattr(_UNSTATED, skill)}" for skill in lacking)
        raise Unusable(
            f"{values.where}: {listed(lacking)} {'are' if lacking[1:] else 'is'} missing.",
            f'Add the numbers on its card, a line each (as in {lines}), or card = "Its Alias".',
        )


def _facts(values: Values) -> dict[str, int]:
    facts = {fact: int(values.truth(key)) for key, fact in _TOGGLES.items() if key in values}
    if "enemies_in_contact" in values:
        facts[CONTACT] = values.number("enemies_in_contact", 0, 12)
    others = values.given.get("facts", {})
    if not isinstance(others, dict):
        raise values.wrong("facts", 'Give a table: facts = { "Use Assault" = true }.')
    said = Values(others, others, f"{values.where}, facts")
    for fact, value in said.given.items():
        facts[fact] = said.number(fact, 0, 20) if str(value).isdigit() else int(said.truth(fact))
    return facts


@contextmanager
def _at(values: Values, key: str) -> Iterator[None]:
    """Say where in the file a name that cannot be found was written."""
    try:
        yield
    except Unusable as error:
        if error.problem.startswith(values.where):
            raise
        raise Unusable(f"{values.where}, {key}: {error.problem}", error.fix) from None
