"""A crew sheet: every model as it will be played, for the terminal or for printing."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from batbox.crews.building.offers import price
from batbox.crews.legality import links
from batbox.crews.legality.check import Verdict, cost
from batbox.crews.legality.members import title
from batbox.crews.packing.crew_pack import traits_of
from batbox.crews.packing.fielding import Fielded
from batbox.crews.packing.profiles import Profile, Weapon


@dataclass(frozen=True)
class _Entry:
    profile: Profile
    role: str
    cost: str
    bought: list[str]
    traits: list[tuple[str, str]]  # each with its summary

    @property
    def skills(self) -> dict[str, str]:
        card = self.profile
        return {
            "Willpower": str(card.willpower),
            "Endurance": str(card.endurance),
            "Movement": str(card.movement),
            "Attacks": str(card.attack),
            "Strength": f"{card.strength}+",
            "Defense": str(card.defense),
        }

    @property
    def weapons(self) -> list[tuple[str, str]]:
        return [(weapon.name, _weapon(weapon)) for weapon in self.profile.weapons]


def as_lines(verdict: Verdict, fielded: Fielded, width: int) -> Iterator[str]:
    def wrapped(text: str) -> list[str]:
        return textwrap.wrap(text, width, initial_indent="  ", subsequent_indent="    ")

    yield f"{fielded.roster.name}: {verdict.totals}"
    for entry in _entries(verdict, fielded):
        yield ""
        yield f"{entry.profile.alias}: {entry.role}, {entry.cost}"
        yield from wrapped("  ".join(f"{name} {value}" for name, value in entry.skills.items()))
        for name, text in entry.weapons:
            yield from wrapped(f"{name}: {text}")
        for label, names in (("Traits", [n for n, _ in entry.traits]), ("Bought", entry.bought)):
            yield from wrapped(f"{label}: {', '.join(names)}") if names else ()
    if deck := fielded.roster.objectives:
        yield from ("", f"Objective deck: {sum(card.copies for card in deck)} cards")
        yield from (f"  {card.copies} {card.name}" for card in deck)
    if verdict.problems:
        yield from ("", "Not legal:", *(f"  {problem}" for problem in verdict.problems))


def as_html(verdict: Verdict, fielded: Fielded) -> str:
    """One file, with no script and nothing to fetch."""
    from batbox.templating import templates  # loads Jinja, which the terminal does without

    sheet = templates("batbox.crews").get_template("sheet.html")
    return sheet.render(
        roster=fielded.roster,
        totals=verdict.totals,
        problems=verdict.problems,
        entries=list(_entries(verdict, fielded)),
    )


def _entries(verdict: Verdict, fielded: Fielded) -> Iterator[_Entry]:
    lineup = verdict.lineup

    def entry(profile: Profile, role: str, paid: str, bought: list[str]) -> _Entry:
        traits = [
            (title(rule, value), rule.summary.replace("{x}", str(value)))
            for rule, value in traits_of(profile, fielded.book)
        ]
        return _Entry(profile, role, paid, bought, traits)

    for place, member in enumerate(lineup.members):
        role = (member.rank or "No rank") + " and Boss" * (member is lineup.boss)
        bought = [upgrade.name for upgrade in member.hire.upgrades]
        bought += [one.item.name for one in member.equipment]
        yield entry(fielded.roster.models[place], role, price(*cost(lineup, member)), bought)
        aside = [card.alias for card in links.kept_aside(member.card, lineup.library)]
        for spare in fielded.roster.reserves:
            if spare.profile_of == place + 1:
                yield entry(spare, f"another profile of {member}", "included", [])
            elif spare.alias in aside and not spare.profile_of:
                yield entry(spare, f"kept aside for {member}", "included", [])


def _weapon(weapon: Weapon) -> str:
    damage = [f"{n} {kind}" for n, kind in ((weapon.injury, "Injury"), (weapon.stun, "Stun")) if n]
    parts = [" + ".join(damage) or "no damage"]
    if weapon.rof is not None:
        parts += [f"RoF {weapon.rof}", f"Ammo {weapon.ammo or 'unlimited'}"]
    return ", ".join([*parts, *weapon.rules])
