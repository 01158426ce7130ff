"""What is printed on a card. Every pack has this shape, wherever it came from.

Affiliations are named, never numbered, because the official app reuses their ids. One card points
to another with a `Reference`: an id in the same pack, or a name or alias in any pack.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct, field

from batbox.compendium.book import folded
from batbox.validation import Table

FORMAT = 1  # of a pack written in TOML; `saved_cards.FORMAT` is that of a stored one
ANY_CREW = "Unknown"  # the affiliation that every crew may hire

Rank = Literal["Leader", "Sidekick", "Free Agent", "Henchman", "Vehicle"]
CardType = Literal["", "Control", "Protection", "Menace", "Violence"]
Keyword = Literal["Burn", "Exception", "Limited", "Opening"]
Reference = int | str
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Skill = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Price = Annotated[int, Meta(ge=0, le=99_999)]


class Printed(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Trait(Printed, frozen=True, kw_only=True):
    """A trait or weapon rule as a card lists it. A TOML pack gives the name alone."""

    name: Name  # with its value: "Fast (3)"
    id: int | None = None  # of its `RuleText`, on an imported card

    def is_among(self, traits: Iterable["Trait"]) -> bool:
        """By id where both have one, since the app has namesakes."""
        return any(
            self.id == other.id if self.id and other.id else folded(self.name) == folded(other.name)
            for other in traits
        )


class Card(Printed, Table, frozen=True, kw_only=True):
    aliases: ClassVar[Mapping[str, str]] = {
        "rep": "reputation",
        "attacks": "attack",
        "defence": "defense",
        "rank": "ranks",
        "affiliation": "affiliations",
    }

    name: Name
    id: Reference = ""  # unique among its kind in its pack; left out, made from the title
    pack: str = ""

    @property
    def title(self) -> str:
        """What players call it."""
        return self.name

    @property
    def names(self) -> tuple[str, ...]:
        """Its title, then whatever else it goes by. `batbox.cards.names` matches them."""
        return (self.name,)


class RuleText(Card, frozen=True, kw_only=True):
    """The official app's wording of a trait or weapon rule, exactly as it was imported."""

    text: str = ""
    # For one that has not been reviewed:
    earlier: str = ""  # its last wording that was, if an import had it
    was: str = ""  # the rule that it meant then
    kept: bool = False  # the player has chosen to go on playing that rule


class Affiliation(Card, frozen=True, kw_only=True):
    team: bool = False
    eternal: bool = False
    deck_size: Skill | None = None
    keeps_ranks: bool = False  # a Team that has the usual limits on ranks
    leader_as_boss: bool = False
    repeats_names: bool = False
    own_models_only: bool = False  # it hires none of Unknown affiliation
    own_cards_only: bool = False  # its deck has no general cards
    model_keywords: tuple[Trait, ...] = ()  # a model with any of these shares one with the Boss
    card_keywords: tuple[Trait, ...] = ()  # a card that needs one of these needs it on the Boss


class Weapon(Card, frozen=True, kw_only=True):
    injury: Skill = 0
    stun: Skill = 0
    rof: Skill | None = None  # None for a melee weapon
    ammo: Skill | None = None  # None for no limit
    rules: tuple[Trait, ...] = ()


class Link(Printed, frozen=True, kw_only=True):
    """The terms on which a character comes with one that lists it as `linked`."""

    same_model: bool = False  # it is another profile of that model
    shares_equipment: bool = False
    free: bool = False
    alone: bool = False  # it can also be hired without that one
    deployed: bool = False  # it is one of the crew's models from the start
    fills_rank: bool = False  # its rank counts against the crew's limits


class Posting(Printed, frozen=True, kw_only=True):
    """The ranks that a character has in one crew, in place of its own."""

    affiliation: str
    ranks: tuple[Rank, ...]


class Character(Card, frozen=True, kw_only=True):
    alias: Name
    name: Name = "Unknown"
    ranks: tuple[Rank, ...] = ()
    affiliations: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    may_lead: tuple[str, ...] = ()  # Teams whose Boss it can be
    must_lead: tuple[str, ...] = ()  # Teams whose Boss it always is
    reputation: Price
    funding: Price = 0
    willpower: Skill
    endurance: Skill
    movement: Skill
    attack: Skill
    strength: Skill
    defense: Skill
    special: Skill = 3
    base: str = ""
    eternal: bool = False
    traits: tuple[Trait, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    upgrades: tuple[Reference, ...] = ()
    postings: tuple[Posting, ...] = ()
    linked: tuple[Reference, ...] = ()  # the characters that are hired with it
    link: Link | None = None

    @property
    def title(self) -> str:
        return self.alias

    @property
    def names(self) -> tuple[str, ...]:
        """Its alias, its name, and the alias without an edition: "Bane" for "Bane (Rebirth)"."""
        return self.alias, self.name, self.alias.partition(" (")[0]


class Bonus(Printed, frozen=True, kw_only=True):
    """Added to the number printed on the card, so a Strength of -1 is an improvement."""

    willpower: Change = 0
    endurance: Change = 0
    movement: Change = 0
    attack: Change = 0
    strength: Change = 0
    defense: Change = 0
    special: Change = 0


class Purchase(Card, frozen=True, kw_only=True):
    """Something bought for one model."""

    reputation: Price = 0
    funding: Price = 0
    bonus: Bonus = field(default_factory=Bonus)
    traits: tuple[Trait, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    gains_rank: Rank | None = None


class Upgrade(Purchase, frozen=True, kw_only=True):
    strength: Skill | None = None  # in place of the model's own
    base: str = ""
    eternal: bool = False


class Equipment(Purchase, frozen=True, kw_only=True):
    """An empty condition holds for anyone; of several entries in one, any will do."""

    text: str = ""
    affiliations: tuple[str, ...] = ()  # the crews whose list it is on
    limit: Price | None = None  # how many a crew may buy
    ranks: tuple[Rank, ...] = ()  # the buyer's
    buyers: tuple[Reference, ...] = ()
    not_buyers: tuple[Reference, ...] = ()
    buyer_traits: tuple[str, ...] = ()
    not_buyer_traits: tuple[str, ...] = ()
    buyer_affiliations: tuple[str, ...] = ()
    buyer_weapon_rules: tuple[str, ...] = ()  # on a weapon that the buyer carries
    in_crew: tuple[Reference, ...] = ()  # a character that the crew must include
    boss: tuple[Reference, ...] = ()  # who must be its Boss
    needs: tuple[Reference, ...] = ()  # equipment that the crew must have bought
    excludes: tuple[Reference, ...] = ()  # equipment that the crew must not have bought
    option_of: str = ""  # a model takes one option of an item, and they share `shared_limit`
    shared_limit: Price | None = None
    bans_weapon_rules: tuple[str, ...] = ()  # the crew hires no one with such a weapon
    discounts: dict[str, Price] = field(default_factory=dict)  # other items' new prices
    rebate: Price = 0  # Reputation taken off the buyer's own
    rebate_rank: Rank | None = None  # or else off that of the crew's models of this rank
    repeats: bool = False  # one model may buy several
    unbreakable: bool = False  # safe from Broken Equipment
    ammunition: Skill = 0  # more magazines for one weapon
    weapon_rules: tuple[Trait, ...] = ()  # gained by the weapons that `fits` names
    fits: Literal["one", "one ranged", "ranged", "melee", "all"] = "all"
    reviewed: bool = False  # these fields hold all that its text says


class Objective(Card, frozen=True, kw_only=True):
    """The official app gives no text, and before 2026 no VP."""

    copies: Skill = 1  # 0 for one that only a rule brings into play
    affiliation: str = ""  # none on a general card
    characters: tuple[Reference, ...] = ()  # on a character card: whose it is
    ranks: tuple[Rank, ...] = ()  # and with which rank
    vp: Skill | None = None
    cost: Skill | None = None
    when: Literal["", "now", "recount"] = ""  # it is scored
    objective: str = ""
    resource: str = ""
    type: CardType = ""
    keywords: tuple[Keyword, ...] = ()
    needs_traits: tuple[Trait, ...] = ()  # a model in the crew has one of these
    barred_by: tuple[Trait, ...] = ()  # and none has any of these


class Event(Card, frozen=True, kw_only=True):
    text: str = ""
    rule: str = ""  # the declared rule by which the box applies it


class Encounter(Card, frozen=True, kw_only=True):
    text: str = ""


class Correction(Printed, frozen=True, kw_only=True):
    """The fields that a player's pack gives an imported card."""

    kind: str  # the field of a `Pack` that holds such cards
    id: int
    fields: dict[str, Any]


class Pictures(Printed, frozen=True, kw_only=True):
    """The addresses that the app's file gives for its cards' pictures, by each card's id."""

    source: str = ""  # the site that the file came from, unless it was at hand
    characters: dict[int, str] = field(default_factory=dict)
    objectives: dict[int, str] = field(default_factory=dict)


class Difference(Printed, frozen=True, kw_only=True):
    """One thing that an import changed on a card."""

    kind: str  # the field of a `Pack` that holds such cards
    id: Reference
    title: str
    field: str = ""  # none if the card was added or removed
    text: str


class Update(Printed, frozen=True, kw_only=True):
    time: float  # Unix time
    differences: tuple[Difference, ...]


class Pack(Printed, frozen=True, kw_only=True):
    format: int
    name: Name
    about: str = ""
    version: str = ""  # of its contents
    affiliations: tuple[Affiliation, ...] = ()
    characters: tuple[Character, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    equipment: tuple[Equipment, ...] = ()
    objectives: tuple[Objective, ...] = ()
    events: tuple[Event, ...] = ()
    encounters: tuple[Encounter, ...] = ()
    texts: tuple[RuleText, ...] = ()
    earlier_items: tuple[Equipment, ...] = ()  # as they were before the app reworded them
    corrections: tuple[Correction, ...] = ()
    rules: dict[str, Any] = field(default_factory=dict)  # declarations, as `rules_in` takes them
    pictures: Pictures | None = None
    updates: tuple[Update, ...] = ()  # the last imports that changed something, oldest first


# Each kind of card, by the name of its tables in a TOML pack, and its field in a `Pack`.
KINDS = {
    "affiliation": "affiliations",
    "character": "characters",
    "weapon": "weapons",
    "upgrade": "upgrades",
    "equipment": "equipment",
    "objective": "objectives",
    "event": "events",
    "encounter": "encounters",
}
