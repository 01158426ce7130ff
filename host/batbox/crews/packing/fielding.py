"""From a checked crew to the roster that is played, with all that hiring changed on its cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from batbox.cards import model
from batbox.cards.library import RULEBOOK, Library
from batbox.cards.model import Bonus, Character, Equipment, Purchase
from batbox.cards.names import answers_to, is_among, key
from batbox.compendium import editions
from batbox.compendium.book import CREW, Compendium
from batbox.crews.crew import Hire
from batbox.crews.edition import edition_of, rulebook_of
from batbox.crews.legality import deck, links, old_library
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Bought, Member, Term
from batbox.crews.packing import printed
from batbox.crews.packing.crew_pack import compile_pack, traits_of
from batbox.crews.packing.profiles import Profile, Roster, Scenario, Weapon
from batrules.skirmish.engine.compiled import WeaponRule

_MOST_DRAWN_FROM = 99
_NEVER_LOWERED = 99  # as the floor of a skill


@dataclass(frozen=True)
class Fielded:
    roster: Roster
    book: Compendium
    warnings: list[str]  # what the box will leave to the players

    def pack(self) -> bytes:
        return compile_pack(self.roster, self.book)


def field(lineup: Lineup) -> Fielded:
    return _Fielder(lineup).fielded()


class _Fielder:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._book = lineup.reader.book
        self._wording = lineup.reader.wording
        self._warnings: list[str] = []

    def fielded(self) -> Fielded:
        lineup = self._lineup
        models = [self._profile(member) for member in lineup.members]
        forms = [form for member in lineup.members for form in self._other_forms(member)]
        forms += [card for member in lineup.members for card in self._linked(member)]
        edition = edition_of(lineup.crew, lineup.library)
        roster = Roster(
            name=lineup.crew.name,
            about=f"{lineup.crew.name}: {lineup.affiliation}, {lineup.crew.reputation} Rep",
            models=tuple(models),
            boss=lineup.members.index(lineup.boss) + 1 if lineup.boss else 0,
            reserves=(*forms, *self._reserves(models + forms)),
            objectives=tuple(printed.objective(*held) for held in deck.cards(lineup)),
            edition=edition,
            rulebook=rulebook_of(edition),
            rules=tuple(self._crew_rules()),
            scenarios=_scenarios(lineup.library),
        )
        for card in roster.reserves:
            texts = [*card.traits, *(text for weapon in card.weapons for text in weapon.rules)]
            if names := ", ".join(editions.unreviewed(texts)):
                self._warnings.append(f"Not reviewed on {card.form or card.alias}: {names}.")
        return Fielded(roster, self._book, list(dict.fromkeys(self._warnings)))

    def _crew_rules(self) -> list[str]:
        own = [rule for rule in self._book.rules if rule.kind == CREW]
        return [rule.short for rule in own if self._lineup.is_of([rule.declared["affiliation"]])]

    def _profile(
        self, member: Member, form: model.Upgrade | None = None, hired: Member | None = None
    ) -> Profile:
        """`hired` is the model as it was hired, if this is another of its profiles."""
        card, lineup = member.card, self._lineup
        forms = [form] if form else member.hire.upgrades[:1]
        if forms and forms[0].strength:
            card = structs.replace(card, strength=forms[0].strength)
        if forms and self._stows_weapons(forms[0]):
            card = structs.replace(card, weapons=())
        working = [one for one in member.equipment if not one.broken]
        bought: list[Purchase] = [*forms, *(one.item for one in working)]
        terms = [term for term in lineup.terms if (hired or member) in lineup.affected(term)]
        bonuses = [p.bonus for p in bought] + [t.clause.bonus for t in terms if t.clause.bonus]
        if not isinstance(card.id, int):  # only an imported card, corrected or not, has a number
            rules = [rule for rule, _ in lineup.reader.held(card.traits)]
            bonuses.append(Bonus(movement=editions.inches_left_off(rules)))
        held = [*card.traits, *(trait for purchase in bought for trait in purchase.traits)]
        if self._keeps_willpower(held):
            bonuses = [structs.replace(b, willpower=max(0, b.willpower)) for b in bonuses]
        traits = [self._wording.of(trait) for trait in held]
        for term in terms:
            traits = self._changed(traits, term)
        carried = [*card.weapons, *(weapon for purchase in bought for weapon in purchase.weapons)]
        weapons = [printed.weapon(weapon, self._wording.of) for weapon in carried]
        for item in working:
            weapons = self._fitted(weapons, item, None if hired else member)
        return replace(
            printed.profile(card),
            ranks=_ranks_in_play(member, lineup.terms, bought),
            affiliations=member.affiliations,
            traits=tuple(self._each_once(traits)),
            weapons=tuple(weapons),
            form=forms[0].name if forms else "",
            id=card.id if isinstance(card.id, int) else None,
            equipment=tuple(one.item.name for one in working),
            **_skills(card, bonuses),
        )

    def _keeps_willpower(self, traits: Sequence[model.Trait]) -> bool:
        """Whether one of them, such as Psycho, always stops its bearer from losing Willpower."""
        return any(
            modifier.get("willpower_floor") == _NEVER_LOWERED and not modifier.get("when")
            for rule, _ in self._lineup.reader.held(traits)
            for modifier in rule.declared.get("modifiers", ())
            if modifier.get("to", "self") == "self"
        )

    def _stows_weapons(self, upgrade: model.Upgrade) -> bool:
        reader = self._lineup.reader
        rules = [rule for rule, _ in reader.held(upgrade.traits)]
        return any(clause.stows_weapons for rule in rules for clause in reader.clauses(rule))

    def _other_forms(self, member: Member) -> list[Profile]:
        """The model under each Upgrade card that a rule could exchange for the one it has."""
        attached = member.hire.upgrades[:1]
        rules = [rule for card in attached for rule, _ in self._lineup.reader.held(card.traits)]
        known = (*member.card.upgrades, *(rule.declared.get("exchanged_for", "") for rule in rules))
        return [
            self._profile(member, card)
            for card in self._lineup.library.upgrades
            if is_among(card, tuple(filter(None, known))) and card not in attached
            if attached or not (card.reputation or card.funding)
        ]

    def _linked(self, member: Member) -> list[Profile]:
        """The cards that came with it and were kept aside. A profile has what hiring gave it."""
        lineup, found = self._lineup, []
        for card in links.kept_aside(member.card, lineup.library):
            terms = links.terms(card)
            if terms.same_model:
                other = replace(member, hire=Hire(card), ranks=card.ranks)
                other.equipment = [
                    bought
                    for bought in member.equipment
                    if terms.shares_equipment or is_among(card, bought.item.buyers)
                ]
                profile, number = self._profile(other, hired=member), lineup.members.index(member)
                cost = member.card.reputation  # some profiles print none
                found.append(replace(profile, profile_of=number + 1, reputation=cost))
            else:
                found.append(self._profile(lineup.enlist(Hire(card), next(iter(card.ranks), ""))))
        if old_library.lacks_links(lineup, member):
            self._warnings.append(f"{member} cannot change its profile. {old_library.ADVICE}")
        return found

    def _changed(self, traits: list[str], term: Term) -> list[str]:
        clause = term.clause
        if not clause.replaces:
            return traits + term.words(clause.gains)
        changed = []
        for text in traits:
            rule, value = self._book.read(text, ("trait",))
            swapped = key(rule.short) == key(clause.replaces)
            changed += replace(term, value=value).words(clause.gains) if swapped else [text]
        return changed

    def _each_once(self, traits: list[str]) -> list[str]:
        """Doses add up, as do traits that stack. No other is held twice."""
        kept: list[str] = []
        doses: dict[str, int] = {}
        for text in traits:
            rule, value = self._book.read(text, ("trait",))
            if "Dose" in rule.declared.get("tags", ()) and isinstance(value, int):
                doses[rule.short] = doses.get(rule.short, 0) + (value or 1)
            elif text not in kept or "stacks" in rule.declared:
                kept.append(text)
        return kept + [name if count == 1 else f"{name} ({count})" for name, count in doses.items()]

    def _fitted(self, weapons: list[Weapon], bought: Bought, buyer: Member | None) -> list[Weapon]:
        item = bought.item
        rules = tuple(self._wording.of(rule, weapon=True) for rule in item.weapon_rules)
        places = [n for n, weapon in enumerate(weapons) if takes(weapon, item, bought.weapon)]
        places = places[:1] if item.ammunition or item.fits.startswith("one") else places
        if buyer and (rules or item.ammunition) and not places:
            self._warnings.append(f"{buyer} has no weapon that {item.name} fits.")
        effects = (rules, item.ammunition, item.traits, item.weapons, item.bonus != Bonus())
        in_hiring = (item.gains_rank, item.discounts, item.bans_weapon_rules, item.rebate)
        if not (item.reviewed or any(effects) or any(in_hiring)):
            self._warnings.append(f"The box does not apply {item.name}. {item.text}".strip())
        return [
            replace(w, ammo=w.ammo and w.ammo + item.ammunition, rules=w.rules + rules)
            if n in places
            else w
            for n, w in enumerate(weapons)
        ]

    def _reserves(self, models: list[Profile]) -> list[Profile]:
        """Cards that the crew's rules can bring into play, and that theirs can in turn."""
        profiles = list(models)
        kept_aside = models[len(self._lineup.members) :]
        asked = {
            profile.alias for profile in kept_aside if not (profile.form or profile.profile_of)
        }
        for profile in profiles:  # grows as it goes
            for name in self._summons(profile):
                if name not in asked:
                    asked.add(name)
                    if card := self._summoned(name):
                        rank = next(iter(card.ranks), "")
                        profiles.append(self._profile(self._lineup.enlist(Hire(card), rank)))
        return profiles[len(models) :]

    def _summons(self, profile: Profile) -> list[str]:
        book = self._book
        shorts = [rule.short for rule, _ in traits_of(profile, book)]
        shorts += [
            book.weapon_rule(text)[WeaponRule.name]
            for weapon in profile.weapons
            for text in weapon.rules
        ]
        names: list[str] = []
        for short in shorts:  # grows as it goes
            compiled = book.compiled(book.by_short(short))
            shorts += [needed for needed in dict.fromkeys(compiled.needs) if needed not in shorts]
            names += compiled.summons
        return names

    def _summoned(self, name: str) -> Character | None:
        packs = {member.card.pack for member in self._lineup.members}
        cards = [card for card in self._lineup.library.characters if answers_to(card, name)]
        if not cards:
            self._warnings.append(f"No card is called {name}, so no rule can bring it into play.")
        return min(cards, key=lambda card: (card.pack not in packs, card.eternal), default=None)


def _skills(card: Character, bonuses: list[Bonus]) -> dict[str, Any]:
    return {
        skill: max(0, getattr(card, skill) + sum(getattr(bonus, skill) for bonus in bonuses))
        for skill in printed.SKILLS
    }


def _scenarios(library: Library) -> tuple[Scenario, ...]:
    """The rulebook prints one example of each kind, which is no deck to draw from."""
    decks: dict[str, Sequence[model.Encounter | model.Event]]
    decks = {"Encounter": library.encounters, "Event": library.events}
    return tuple(
        Scenario(kind, card.name, card.text, getattr(card, "rule", ""))
        for kind, cards in decks.items()
        if any(card.pack != RULEBOOK for card in cards)
        for card in cards[:_MOST_DRAWN_FROM]
    )


def takes(weapon: Weapon, item: Equipment, chosen: str) -> bool:
    if chosen and weapon.name != chosen:
        return False
    if item.ammunition:
        return bool(weapon.ammo)
    return item.fits in ("one", "all") or (weapon.rof is None) == (item.fits == "melee")


def _ranks_in_play(member: Member, terms: list[Term], bought: list[Purchase]) -> tuple[str, ...]:
    """Every rank on its card counts in play, but not one that it only borrowed to be hired."""
    clauses = [term.clause for term in terms if term.bearer is member]
    ranks: list[str | None] = [clause.rank for clause in clauses if clause.rank]
    ranks = ranks or [*member.ranks]
    ranks += [clause.plays_as for clause in clauses]
    ranks += [clause.may_rank for clause in clauses if clause.may_rank == member.rank]
    ranks += [purchase.gains_rank for purchase in bought]
    return tuple(rank for rank in dict.fromkeys(ranks) if rank)
