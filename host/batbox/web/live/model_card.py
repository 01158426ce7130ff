"""A model's card as it stands now, by the same rules as the box's own screen of it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from batbox.archive.crew_names import side_name
from batbox.compendium.book import UnknownRule
from batbox.crews.packing.crew_pack import traits_of
from batbox.crews.packing.profiles import Profile
from batbox.web.live import citing, scoreboard, wordings
from batbox.web.live.citing import Citation, Topic
from batbox.web.live.scoreboard import Harm, ModelRow
from batbox.web.live.wordings import Wordings
from batrules.game import Game
from batrules.shapes import Count
from batrules.skirmish.combat import aim
from batrules.skirmish.engine import effort_limit, lookup, marks, roster, rulebooks, skills
from batrules.skirmish.engine.compiled import MELEE, Card, Weapon, WeaponRule
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Mark, Model

_UNITS = {"movement": '"', "strength": "+"}
_SKILLS = ("willpower", "endurance", "movement", "attacks", "strength", "defense", "special")


@dataclass(frozen=True)
class Skill:
    name: str
    now: str
    printed: str
    changes: list[str]  # such as "Poison -1"


@dataclass(frozen=True)
class WeaponRow:
    name: str
    facts: list[str]
    ammo: str
    is_spent: bool  # it has no Ammo left, or is not ready again
    rules: list[Citation]


@dataclass(frozen=True)
class ModelCard:
    """A numbered model has only the first four."""

    row: ModelRow
    name: str
    side: str
    about: list[str]  # its crew, its real name, its ranks and so on
    harm: list[Harm] = field(default_factory=list)
    skills: list[Skill] = field(default_factory=list)
    efforts: int = 0  # that it can make now
    effects: list[Citation] = field(default_factory=list)
    weapons: list[WeaponRow] = field(default_factory=list)
    traits: list[Citation] = field(default_factory=list)
    equipment: list[Citation] = field(default_factory=list)


def model_card(game: Game, model: str, known: Wordings) -> ModelCard | None:
    if model not in roster.everyone(game):
        return None
    row, side = scoreboard.model(game, model), roster.owner(model)
    if not game.packs:
        return ModelCard(row, row.name, side, [side_name(game, side)])
    scene, profile = Scene(game), wordings.profile(game, model)
    shown = _SKILLS[:-1] if rulebooks.of(game).skill_dice else _SKILLS  # which ignores Special
    injury, stun = row.harm
    return ModelCard(
        row=row,
        name=game.packs[side].part(lookup.card(game, model)[Card.alias]),
        side=side,
        about=[side_name(game, side), *(_about(profile) if profile else ())],
        harm=[
            replace(injury, most=skills.current(scene, model, "endurance")),
            replace(stun, most=skills.current(scene, model, "willpower")),
        ],
        skills=[_skill(scene, model, name) for name in shown],
        efforts=effort_limit.available(game, model),
        effects=_effects(game, model),
        weapons=_weapons(game, model, profile),
        traits=_traits(scene, model, profile, known),
        equipment=_equipment(model, profile) if profile else [],
    )


def _about(profile: Profile) -> list[str]:
    name = "" if profile.name in ("Unknown", profile.alias) else profile.name
    reputation = f"{profile.reputation} Rep" if profile.reputation else ""
    return list(filter(None, (name, "/".join(profile.ranks), reputation, profile.form)))


def _skill(scene: Scene, model: str, name: str) -> Skill:
    printed, unit = lookup.printed(scene.game, model, name), _UNITS.get(name, "")
    if not printed:
        return Skill(name.title(), "-", "-", [])
    changes = [f"{source} {amount:+}" for source, _, amount in skills.changes(scene, model, name)]
    now = skills.current(scene, model, name)
    return Skill(name.title(), f"{now}{unit}", f"{printed}{unit}", changes)


def _effects(game: Game, model: str) -> list[Citation]:
    found = []
    for mark in game.items(model, Model.marks):
        name, value = mark[Mark.rule], mark[Mark.value]
        cited = citing.rule(game, name, value, mark[Mark.source] or model)
        found.append(Citation(cited.title, Topic("effect", name, model), cited.summary))
    return list(dict.fromkeys(found))


def _weapons(game: Game, model: str, profile: Profile | None) -> list[WeaponRow]:
    """The card's own come first, and its profile has their names in full."""
    names = dict(enumerate(weapon.name for weapon in profile.weapons)) if profile else {}
    return [
        _weapon(game, model, weapon, names.get(place, weapon[Weapon.name]))
        for place, weapon in enumerate(aim.weapons(game, model))
    ]


def _weapon(game: Game, model: str, weapon: Weapon, name: str) -> WeaponRow:
    damage = {"Injury": weapon[Weapon.injury], "Stun": weapon[Weapon.stun]}
    facts = [f"{count} {kind}" for kind, count in damage.items() if count]
    rate, ammo = weapon[Weapon.rof], weapon[Weapon.ammo]
    facts += ["Melee"] if rate == MELEE else [f"RoF {rate}"] if rate > 0 else []
    facts += ["Not again so soon"] * bool(marks.times_used(game, model, weapon[Weapon.name]))
    left = max(0, ammo - game.get(model, Count(lookup.FIRED + weapon[Weapon.name])))
    rules = []
    for rule in weapon[Weapon.rules]:
        cited = citing.rule(game, rule[WeaponRule.name], rule[WeaponRule.value], model)
        is_critical = len(rule) > WeaponRule.critical
        rules.append(replace(cited, title="CRT: " * is_critical + cited.title))
    is_spent = not marks.loaded(game, model, [weapon])
    return WeaponRow(name, facts, f"Ammo {left}/{ammo}" if ammo else "", is_spent, rules)


def _traits(scene: Scene, model: str, profile: Profile | None, known: Wordings) -> list[Citation]:
    game, side = scene.game, roster.owner(model)
    flat, lost = lookup.card(game, model)[Card.traits], scene.without(model)
    found = {
        game.packs[side].names[number]: citing.rule(game, game.packs[side].names[number], x, model)
        for number, x in zip(flat[::2], flat[1::2], strict=True)
    }
    book = known.edition(wordings.edition_of(game, side)).book
    with suppress(UnknownRule):  # from a pack of cards that this laptop lacks
        for rule, value in traits_of(profile, book) if profile else ():
            # A pack leaves out the traits that are only names.
            topic = Topic("rule", rule.short, model, str(value or ""))
            summary = rule.summary.replace("{x}", str(value or "X"))
            cited = Citation(citing.title(game, rule.short, value), topic, summary)
            found.setdefault(rule.short, cited)
    return [
        replace(cited, title=cited.title + " (switched off)" * (name in lost))
        for name, cited in found.items()
    ]


def _equipment(model: str, profile: Profile) -> list[Citation]:
    counts = {name: profile.equipment.count(name) for name in profile.equipment}
    return [
        Citation(name + f" x{count}" * (count > 1), Topic("equipment", name, model))
        for name, count in counts.items()
    ]
