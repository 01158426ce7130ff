"""A crew as it is played: plain numbers and rule names, wherever its cards came from."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Weapon:
    name: str
    injury: int = 0
    stun: int = 0
    rof: int | None = None  # None for a melee weapon
    ammo: int | None = None  # None for no limit
    rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class Profile:
    alias: str
    willpower: int
    endurance: int
    movement: int
    attack: int
    strength: int
    defense: int
    special: int = 3
    reputation: int = 0
    name: str = ""
    ranks: tuple[str, ...] = ("Henchman",)
    affiliations: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    form: str = ""  # the Upgrade card that is attached
    profile_of: int = 0  # in reserve: the model, counted from 1, that can change to this profile
    # For readers. Profiles that differ only in these play alike, and so are equal.
    id: int | None = field(default=None, compare=False)  # of its card, if that was imported
    equipment: tuple[str, ...] = field(default=(), compare=False)  # what it gives is above already

    @property
    def names(self) -> tuple[str, ...]:
        """As on its card."""
        return self.alias, self.name, self.alias.partition(" (")[0]


@dataclass(frozen=True)
class Objective:
    """An objective card. Imported ones come with no VP, cost or text."""

    name: str
    copies: int = 1
    vp: int | None = None
    cost: int | None = None
    when: str = ""  # "now" or "recount"
    objective: str = ""
    resource: str = ""
    type: str = ""  # Control, Protection, Menace or Violence
    keywords: tuple[str, ...] = ()
    unsure: str = ""  # the keywords that the box is to ask about, though it is given a cost


@dataclass(frozen=True)
class Scenario:
    """A card that setup can draw."""

    kind: str  # "Encounter" or "Event"
    name: str
    text: str = ""
    rule: str = ""  # that an event puts on the game


@dataclass(frozen=True)
class Roster:
    name: str
    models: tuple[Profile, ...]
    boss: int = 1  # counted from 1, or 0 for none
    reserves: tuple[Profile, ...] = ()  # cards that rules can bring into play
    objectives: tuple[Objective, ...] = ()
    edition: str = "1.4"  # of the rules that its cards are written for
    about: str = ""
    scenarios: tuple[Scenario, ...] = ()
    rulebook: str = "1.4"  # that its cards are written for
    rules: tuple[str, ...] = ()  # the crew's own, which its side bears

    def as_json(self) -> dict[str, Any]:
        """What a journal keeps: all but the objective cards' text, and nothing that is empty."""
        fields = asdict(self)
        for card in (*fields["models"], *fields["reserves"]):
            card["profile_of"] = card["profile_of"] or None
        for card in fields["objectives"]:
            card["objective"] = card["resource"] = ""
        result: dict[str, Any] = _pruned(fields)
        return result

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Roster":
        def profile(card: dict[str, Any]) -> Profile:
            weapons = tuple(Weapon(**_frozen(weapon)) for weapon in card.get("weapons", ()))
            return Profile(**{"ranks": (), **_frozen(card), "weapons": weapons})

        parts = {key: tuple(map(profile, fields.get(key, ()))) for key in ("models", "reserves")}
        objectives = tuple(Objective(**_frozen(card)) for card in fields.get("objectives", ()))
        scenarios = tuple(Scenario(**card) for card in fields.get("scenarios", ()))
        return cls(**{**_frozen(fields), **parts, "objectives": objectives, "scenarios": scenarios})


def _pruned(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _pruned(item) for key, item in value.items() if item not in (None, "", ())}
    return [_pruned(item) for item in value] if isinstance(value, tuple) else value


def _frozen(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in fields.items()}
