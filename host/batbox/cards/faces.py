"""A card as text, laid out like the card."""

import re
import textwrap
from collections.abc import Sequence

from batbox.cards import model
from batbox.cards.library import Library, handle
from batbox.cards.model import Card, Character, Equipment, Objective, Purchase, Trait, Weapon
from batbox.compendium.book import UnknownRule, version_1_4

WIDTH = 72
_RULE = None  # in a list of paragraphs, a line across the card
_SKILLS = ("Willpower", "Endurance", "Movement", "Attack", "Strength", "Defense", "Special")
_ICON = re.compile(r"\{(?:RANK_|AFF_|OT_)?([^{}]*)_ICON\}")

Paragraphs = list[str | None]


def face(card: Card, library: Library) -> list[str]:
    parts = _Face(library).of(card)
    lines = [f"╭{'─' * (WIDTH + 2)}╮"]
    for part in [*parts, _RULE, f"id {handle(card)}, pack {card.pack}"]:
        if part is _RULE:
            lines += [f"├{'─' * (WIDTH + 2)}┤"] * (lines[-1][0] == "│")
        else:
            wrapped = textwrap.wrap(part, WIDTH, subsequent_indent="  ")
            lines += [f"│ {line:{WIDTH}} │" for line in wrapped]
    return [*lines, f"╰{'─' * (WIDTH + 2)}╯"]


def price(card: Character | Purchase) -> str:
    parts = [f"{card.reputation} Rep"] * bool(card.reputation)
    parts += [f"${card.funding}"] * bool(card.funding)
    return "  ".join(parts) or "Free"


def weapon_numbers(weapon: Weapon) -> str:
    damage = [f"{n} {kind}" for n, kind in ((weapon.injury, "Injury"), (weapon.stun, "Stun")) if n]
    fire = "melee" if weapon.rof is None else f"RoF {weapon.rof}, Ammo {weapon.ammo or '-'}"
    return ", ".join([*(damage or ["no damage"]), fire])


class _Face:
    def __init__(self, library: Library) -> None:
        self._library = library

    def of(self, card: Card) -> Paragraphs:
        match card:
            case Character():
                return self._character(card)
            case Purchase():
                return self._purchase(card)
            case Objective():
                return self._objective(card)
            case Weapon():
                return [*self._weapons([card]), _RULE, *self._traits(card.rules)]
            case model.Affiliation():
                return _affiliation(card)
        return [card.name, _RULE, getattr(card, "text", "")]

    def _character(self, card: Character) -> Paragraphs:
        units = {"Movement": '"', "Strength": "+"}
        values = [f"{getattr(card, skill.lower())}{units.get(skill, '')}" for skill in _SKILLS]
        return [
            _spread(card.alias.upper(), price(card)),
            _spread(card.name, " / ".join(card.ranks)),
            _listed("Affiliation", card.affiliations),
            _listed("Rivals", card.rivals),
            ", ".join(filter(None, (card.base and f"Base {card.base}", "Eternal" * card.eternal))),
            _RULE,
            *("".join(f"{cell:^10}" for cell in row) for row in (_SKILLS, values)),
            _RULE,
            *self._weapons(card.weapons),
            _RULE,
            *self._traits(card.traits),
            _listed("Upgrades", _titles(self._library.upgrades, card.upgrades)),
            _listed("Hired with it", _with_ids(self._library.linked_with(card))),
            _listed("Comes with", _with_ids(self._library.bringing(card))),
        ]

    def _purchase(self, card: Purchase) -> Paragraphs:
        changes = [(skill, getattr(card.bonus, skill.lower())) for skill in _SKILLS]
        gains = [f"{-n if skill == 'Strength' else n:+} {skill}" for skill, n in changes if n]
        gains += [f"the rank {card.gains_rank}"] * bool(card.gains_rank)
        terms: Paragraphs = []
        if isinstance(card, model.Upgrade) and card.strength:
            gains.append(f"Strength {card.strength}+")
        if isinstance(card, Equipment):
            gains += [f"+{card.ammunition} Ammo for one weapon"] * bool(card.ammunition)
            gains += [f"{rule.name} (weapons: {card.fits})" for rule in card.weapon_rules]
            gains += [f"{item} at ${cost}" for item, cost in card.discounts.items()]
            whose = f"the crew's {card.rebate_rank} models" if card.rebate_rank else "its buyer"
            gains += [f"{card.rebate} Rep off {whose}"] * bool(card.rebate)
            terms = [*self._conditions(card), _RULE, _plain(card.text)]
        head = _spread(card.name.upper(), price(card))
        parts = [_listed("Gains", gains), *self._weapons(card.weapons), *self._traits(card.traits)]
        return [head, *terms, _RULE, *parts]

    def _conditions(self, item: Equipment) -> Paragraphs:
        people, items = self._library.characters, self._library.equipment
        return [
            _listed("Crew", item.affiliations),
            f"At most {item.limit} in a crew" if item.limit else "",
            f"An option of {item.option_of}" if item.option_of else "",
            _listed("Rank", item.ranks),
            _listed("Only for", [*_titles(people, item.buyers), *item.buyer_traits]),
            _listed("Only for a model of", item.buyer_affiliations),
            _listed("Only for a model whose weapon has", item.buyer_weapon_rules),
            _listed("Not for", [*_titles(people, item.not_buyers), *item.not_buyer_traits]),
            _listed("The crew includes one of", _titles(people, item.in_crew)),
            _listed("Its Boss is", _titles(people, item.boss)),
            _listed("Needs", _titles(items, item.needs)),
            _listed("Not with", _titles(items, item.excludes)),
            _listed("No one in the crew has a weapon with", item.bans_weapon_rules),
            "Safe from Broken Equipment" if item.unbreakable else "",
        ]

    def _objective(self, card: Objective) -> Paragraphs:
        when = {"now": "Scored at once", "recount": "Scored at the Recount", "": ""}[card.when]
        cost = "" if card.cost is None else f" (costs {card.cost})"
        owners = _titles(self._library.characters, card.characters)
        return [
            _spread(card.name.upper(), "" if card.vp is None else f"{card.vp} VP"),
            _spread(
                card.affiliation or ("Character card" if owners else "General"), f"x{card.copies}"
            ),
            _listed("For", owners),
            _listed("Rank", card.ranks),
            _listed("Needs", _names(card.needs_traits)),
            _listed("Not with", _names(card.barred_by)),
            ", ".join(filter(None, (card.type, *card.keywords))),
            when,
            _RULE,
            f"Objective: {card.objective}"
            if card.objective
            else "Its text is on the printed card.",
            f"Resource{cost}: {card.resource}" if card.resource else "",
        ]

    def _weapons(self, weapons: Sequence[Weapon]) -> Paragraphs:
        return [
            line
            for weapon in weapons
            for line in (
                _spread(weapon.name, weapon_numbers(weapon)),
                "  " + " / ".join(rule.name for rule in weapon.rules),
            )
        ]

    def _traits(self, traits: Sequence[Trait]) -> Paragraphs:
        return [": ".join(filter(None, (trait.name, self._explained(trait)))) for trait in traits]

    def _explained(self, trait: Trait) -> str:
        """An imported card's own words, since its traits may differ from the Compendium's."""
        if imported := self._library.text_of(trait):
            return _plain(imported.text)
        try:
            rule, value = version_1_4().overlaid(self._library.rules()).read(trait.name)
        except UnknownRule:
            return ""
        return rule.summary.replace("{x}", str(value or rule.declared.get("default", "X")))


def _affiliation(card: model.Affiliation) -> Paragraphs:
    terms = {
        "A Team. The rulebook has no rules for Teams: see docs/crews.md.": card.team,
        "It keeps the usual limits on ranks.": card.keeps_ranks,
        "Its Boss is a Leader.": card.leader_as_boss,
        "Its models may share a Name.": card.repeats_names,
        "It hires no model of Unknown affiliation.": card.own_models_only,
        f"Its deck has {card.deck_size} cards.": card.deck_size,
        "It uses no general cards.": card.own_cards_only,
    }
    return [
        _spread(card.name, "Eternal" * card.eternal),
        *(text for text, holds in terms.items() if holds),
        _listed("Keywords", _names(list(dict.fromkeys(card.model_keywords + card.card_keywords)))),
    ]


def _names(traits: Sequence[Trait]) -> list[str]:
    return [trait.name for trait in traits]


def _with_ids(cards: Sequence[Character]) -> list[str]:
    """Linked cards can share an alias."""
    return [f"{card.alias} [{handle(card)}]" for card in cards]


def _titles(cards: Sequence[Card], references: Sequence[model.Reference]) -> list[str]:
    titles = {card.id: card.title for card in cards}
    return list(dict.fromkeys(titles.get(reference, str(reference)) for reference in references))


def _listed(label: str, items: Sequence[str]) -> str:
    return f"{label}: {', '.join(items)}" if items else ""


def _spread(left: str, right: str) -> str:
    return f"{left} {right:>{max(1, WIDTH - len(left) - 1)}}"


def _plain(text: str) -> str:
    spelt = _ICON.sub(lambda icon: f"[{icon[1].replace('BLOOD', 'Injury').title()}]", text)
    return " ".join(spelt.split())
