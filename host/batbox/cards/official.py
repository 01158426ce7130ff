"""The official app's card file, read into a pack. Fields that are not named here are ignored."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from batbox.cards import app_notes, model
from batbox.cards.model import Pack, Rank
from batbox.cards.saved_cards import FORMAT, OFFICIAL
from batbox.errors import Unusable

ADDRESS = "https://app.knightmodels.com/gamedata"

_RANKS: dict[int, Rank] = {1: "Leader", 2: "Sidekick", 3: "Free Agent", 4: "Vehicle", 5: "Henchman"}
_TYPES: dict[int, model.CardType] = {1: "Control", 2: "Protection", 3: "Menace", 4: "Violence"}
_INJURY, _STUN = 1, 2
_SKILLS = model.Bonus.__struct_fields__
_ICON = re.compile(r"\{[^{}]*_ICON\}")

Entry = TypeVar("Entry")


class _Named(Struct, kw_only=True):
    id: int
    name: str | None = None
    description: str | None = None
    eternal: bool | None = None
    image: object = None  # an address; anything else is no reason to refuse the cards


class _Cited(Struct):
    trait_id: int
    alternate_name: str | None = None


class _Affiliation(_Named, kw_only=True):
    is_team: bool | None = None
    deck_size: int | None = None
    only_allow_affiliation_characters: bool | None = None
    only_allow_affiliation_cards: bool | None = None
    only_allow_affiliation_keyword_characters: bool | None = None
    only_allow_affiliation_keyword_cards: bool | None = None
    affiliation_keyword_boss_must_be_leader: bool | None = None
    must_select_leader_as_boss: bool | None = None
    can_include_characters_with_same_name: bool | None = None
    affiliation_keyword_trait_ids: list[int] | None = None


class _Damage(Struct):
    damage_type_id: int
    count: int


class _Weapon(_Named, kw_only=True):
    rate_of_fire: int | None = None
    ammunition: int | None = None
    damage: list[_Damage] = []
    traits: list[_Cited] = []


class _Priced(_Named, kw_only=True):
    reputation: int | None = None
    funding: int | None = None
    willpower: int | None = None
    endurance: int | None = None
    movement: int | None = None
    attack: int | None = None
    strength: int | None = None
    defense: int | None = None
    special: int | None = None
    bases_size: str | None = None
    traits: list[_Cited] = []
    weapon_ids: list[int] = []


class _Membership(Struct):
    affiliation_id: int
    can_be_team_boss: bool | None = None
    always_team_boss: bool | None = None
    rank_ids: list[int] | None = None


class _Character(_Priced, kw_only=True):
    alias: str | None
    affiliations: list[_Membership] = []
    rival_affiliation_ids: list[int] = []
    rank_ids: list[int] = []
    upgrade_ids: list[int] = []
    linked_to_characters: list[int] | None = None  # those that it brings
    linked_characters: list[int] | None = None  # those that bring it, on the terms below
    shares_profile_in_game: bool | None = None
    shares_equipment: bool | None = None
    ignores_costs: bool | None = None
    can_be_taken_individually: bool | None = None
    adds_to_model_count: bool | None = None
    adds_to_rank_count: bool | None = None


class _Upgrade(_Priced, kw_only=True):
    rank_id: int | None = None


class _Equipment(_Priced, kw_only=True):
    max_count: int | None = None
    ammunition: int | None = None
    granted_weapon_id: int | None = None
    banned_character_ids: list[int] = []
    banned_crew_equipment_ids: list[int] = []
    required_character_ids: list[int] = []
    required_crew_character_ids: list[int] = []
    required_rank_ids: list[int] = []
    required_affiliation_ids: list[int] = []


class _Objective(_Named, kw_only=True):
    objective_type_id: int | None = None
    count: int | None = None
    vp: int | str | None = None
    affiliation_id: int | None = None
    rank_ids: list[int] = []
    required_character_ids: list[int] = []
    trait_id: int | None = None
    preventing_trait_id: int | None = None


class _File(Struct):
    characters: list[_Character]
    affiliations: list[_Affiliation]
    traits: list[_Named]
    weapons: list[_Weapon]
    equipment: list[_Equipment]
    cards: list[_Objective]
    upgrades: list[_Upgrade] = []
    version: int | str | None = None


def read(text: str, source: str) -> tuple[Pack, list[str]]:
    """The pack, and a warning for each thing that a card refers to and the file lacks."""
    wrong = f"{source} is not the official app's card data"
    try:
        file = msgspec.json.decode(text, type=_File, strict=False)
        if not file.characters:
            raise msgspec.ValidationError("it has no characters")
        reader = _Reader(file)
        # Only decoding checks a number's range, and what is stored has to decode.
        return msgspec.json.decode(msgspec.json.encode(reader.pack()), type=Pack), reader.warnings
    except (msgspec.ValidationError, RecursionError) as error:
        problem = str(error).replace("$.", "")
        raise Unusable(f"{wrong}: {problem}.", "Nothing was changed. See docs/cards.md.") from None
    except msgspec.DecodeError as error:
        reason = "is cut short" if "truncated" in str(error) else f"is damaged: {error}"
        raise Unusable(f"{source} {reason}.", "Nothing was changed. Download it again.") from None


def tidy(name: str | None) -> str:
    """A name without the app's icons, odd spaces and curly quotes."""
    straight = _ICON.sub("", name or "").translate(
        {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"'}
    )
    return " ".join(straight.split())


class _Reader:
    def __init__(self, file: _File) -> None:
        self._file = file
        self.warnings: list[str] = []
        for kind in ("characters", "affiliations", "traits", "weapons", "equipment", "cards"):
            ids = [entry.id for entry in getattr(file, kind)]
            if len(set(ids)) < len(ids):
                raise msgspec.ValidationError(f"two of its {kind} share an id")
        self._crews = {crew.id: tidy(crew.name) for crew in file.affiliations}
        self._traits = {trait.id: tidy(trait.name) for trait in file.traits}
        self._weapons = {weapon.id: self._weapon(weapon) for weapon in file.weapons}
        self._characters = {card.id: card for card in file.characters}
        self._links = _links(file.characters)

    def pack(self) -> Pack:
        file = self._file
        return Pack(
            format=FORMAT,
            name=OFFICIAL,
            about="The official app's cards",
            version=str(file.version or ""),
            affiliations=tuple(map(self._affiliation, file.affiliations)),
            characters=tuple(map(self._character, file.characters)),
            weapons=tuple(self._weapons.values()),
            upgrades=tuple(map(self._upgrade, file.upgrades)),
            equipment=tuple(map(self._equipment, file.equipment)),
            objectives=tuple(map(self._objective, file.cards)),
            texts=tuple(
                model.RuleText(
                    id=trait.id,
                    pack=OFFICIAL,
                    name=trait.name or "Unknown",
                    text=trait.description or "",
                )
                for trait in file.traits
            ),
            pictures=model.Pictures(
                characters=_images(file.characters), objectives=_images(file.cards)
            ),
        )

    def _affiliation(self, crew: _Affiliation) -> model.Affiliation:
        keywords = self._by_id(crew, *crew.affiliation_keyword_trait_ids or ())
        # A file that has no hiring flags says nothing of a Team's ranks either.
        flagged = crew.only_allow_affiliation_characters is not None
        return model.Affiliation(
            **_head(crew),
            team=bool(crew.is_team),
            eternal=bool(crew.eternal),
            deck_size=crew.deck_size,
            keeps_ranks=flagged and tidy(crew.name) in app_notes.read().ranked_teams,
            leader_as_boss=bool(
                crew.must_select_leader_as_boss or crew.affiliation_keyword_boss_must_be_leader
            ),
            repeats_names=bool(crew.can_include_characters_with_same_name),
            own_models_only=bool(crew.only_allow_affiliation_characters),
            own_cards_only=bool(crew.only_allow_affiliation_cards),
            model_keywords=keywords if crew.only_allow_affiliation_keyword_characters else (),
            card_keywords=keywords if crew.only_allow_affiliation_keyword_cards else (),
        )

    def _weapon(self, weapon: _Weapon) -> model.Weapon:
        return model.Weapon(
            **_head(weapon),
            injury=sum(one.count for one in weapon.damage if one.damage_type_id == _INJURY),
            stun=sum(one.count for one in weapon.damage if one.damage_type_id == _STUN),
            rof=weapon.rate_of_fire or None,  # a few melee weapons have 0 for both
            ammo=weapon.ammunition or None,
            rules=self._cited(weapon, weapon.traits),
        )

    def _character(self, card: _Character) -> model.Character:
        def crews(test: str) -> tuple[str, ...]:
            ids = [one.affiliation_id for one in card.affiliations if getattr(one, test)]
            return self._all(card, "affiliation", self._crews, ids)

        skills: dict[str, Any] = {skill: getattr(card, skill) for skill in _SKILLS}
        skills["special"] = card.special or 3
        brought = [other for owner, other in self._links if owner == card.id]
        linked = self._all(card, "character", self._characters, brought)
        return model.Character(
            **self._priced(card) | skills,
            alias=tidy(card.alias) or tidy(card.name),
            ranks=self._all(card, "rank", _RANKS, card.rank_ids),
            affiliations=crews("affiliation_id"),
            may_lead=crews("can_be_team_boss"),
            must_lead=crews("always_team_boss"),
            rivals=self._all(card, "affiliation", self._crews, card.rival_affiliation_ids),
            base=card.bases_size or "",
            eternal=bool(card.eternal),
            upgrades=self._upgrades_left(card, linked),
            postings=tuple(
                model.Posting(affiliation=name, ranks=self._all(card, "rank", _RANKS, one.rank_ids))
                for one in card.affiliations
                if one.rank_ids and (name := self._crews.get(one.affiliation_id))
            ),
            linked=tuple(other.id for other in linked),
            link=_link(card) if any(other == card.id for _, other in self._links) else None,
        )

    def _upgrades_left(self, card: _Character, linked: Sequence[_Character]) -> tuple[int, ...]:
        """The file still lists Upgrade cards that became linked profiles, on the same bases."""
        owners = [self._characters.get(owner) for owner, other in self._links if other == card.id]
        bases = {other.bases_size for other in (*linked, *owners) if other and other.bases_size}
        replaced = [upgrade.id for upgrade in self._file.upgrades if upgrade.bases_size in bases]
        return tuple(id for id in card.upgrade_ids if id not in replaced)

    def _upgrade(self, card: _Upgrade) -> model.Upgrade:
        return model.Upgrade(
            **self._priced(card),
            bonus=msgspec.structs.replace(_bonus(card), strength=0),
            strength=card.strength or None,
            gains_rank=_RANKS.get(card.rank_id or 0),
            base=card.bases_size or "",
            eternal=bool(card.eternal),
        )

    def _equipment(self, item: _Equipment) -> model.Equipment:
        return model.Equipment(
            **self._priced(item, item.granted_weapon_id),
            bonus=_bonus(item),
            text=item.description or "",
            affiliations=self._all(item, "affiliation", self._crews, item.required_affiliation_ids),
            limit=item.max_count,
            ranks=self._all(item, "rank", _RANKS, item.required_rank_ids),
            buyers=tuple(item.required_character_ids),
            not_buyers=tuple(item.banned_character_ids),
            in_crew=tuple(item.required_crew_character_ids),
            excludes=tuple(item.banned_crew_equipment_ids),
            ammunition=item.ammunition or 0,
        )

    def _objective(self, card: _Objective) -> model.Objective:
        crews = [card.affiliation_id] if card.affiliation_id else []
        return model.Objective(
            **_head(card),
            copies=1 if card.count is None else card.count,
            vp=(int(card.vp or 0) or None) if str(card.vp).isdecimal() else None,
            affiliation="".join(self._all(card, "affiliation", self._crews, crews)),
            type=_TYPES.get(card.objective_type_id or 0, ""),
            characters=tuple(card.required_character_ids),
            needs_traits=self._by_id(card, card.trait_id),
            barred_by=self._by_id(card, card.preventing_trait_id),
            ranks=self._all(card, "rank", _RANKS, card.rank_ids),
        )

    def _priced(self, card: _Priced, granted: int | None = None) -> dict[str, Any]:
        weapons = card.weapon_ids + ([granted] if granted else [])
        return _head(card) | {
            "reputation": card.reputation or 0,
            "funding": card.funding or 0,
            "traits": self._cited(card, card.traits),
            "weapons": self._all(card, "weapon", self._weapons, weapons),
        }

    def _cited(self, card: _Named, traits: list[_Cited]) -> tuple[model.Trait, ...]:
        return tuple(
            model.Trait(name=tidy(cited.alternate_name) or name, id=cited.trait_id)
            for cited in traits
            for name in self._all(card, "trait", self._traits, [cited.trait_id])
        )

    def _by_id(self, card: _Named, *ids: int | None) -> tuple[model.Trait, ...]:
        return self._cited(card, [_Cited(id) for id in ids if id])

    def _all(
        self, card: _Named, what: str, known: dict[int, Entry], ids: list[int]
    ) -> tuple[Entry, ...]:
        title = tidy(getattr(card, "alias", "") or card.name)
        self.warnings += [
            f"{title} ({card.id}) lists {what} {id}, which the file lacks."
            for id in ids
            if id not in known
        ]
        return tuple(known[id] for id in ids if id in known)


def _head(entry: _Named) -> dict[str, Any]:
    return {"id": entry.id, "pack": OFFICIAL, "name": tidy(entry.name) or "Unknown"}


def _images(cards: Sequence[_Named]) -> dict[int, str]:
    return {card.id: card.image for card in cards if card.image and isinstance(card.image, str)}


def _links(cards: list[_Character]) -> list[tuple[int, int]]:
    """Each character that brings another, with that other. Either card may say so."""
    pairs = [(card.id, other) for card in cards for other in card.linked_to_characters or ()]
    pairs += [(owner, card.id) for card in cards for owner in card.linked_characters or ()]
    return list(dict.fromkeys(pair for pair in pairs if pair[0] != pair[1]))


def _link(card: _Character) -> model.Link:
    return model.Link(
        same_model=bool(card.shares_profile_in_game),
        shares_equipment=bool(card.shares_equipment),
        free=bool(card.ignores_costs),
        alone=bool(card.can_be_taken_individually),
        deployed=bool(card.adds_to_model_count),
        fills_rank=bool(card.adds_to_rank_count),
    )


def _bonus(card: _Priced) -> model.Bonus:
    return model.Bonus(**{skill: getattr(card, skill) or 0 for skill in _SKILLS})
