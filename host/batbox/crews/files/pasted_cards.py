"""Which card an entry of a pasted list means. Where that is in doubt, the list is refused."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from batbox import spelling
from batbox.cards.library import AmbiguousCard, Library, find, handle
from batbox.cards.model import Character, Objective
from batbox.cards.names import Found, is_among, matching
from batbox.compendium.book import folded
from batbox.crews.crew import Hire, Order
from batbox.crews.files.crew_file import candidates, rank_named, upgrade_for
from batbox.crews.files.pasted_entries import Entry
from batbox.crews.files.pasted_names import MISSPELT
from batbox.errors import Unusable


def hire_for(entry: Entry, library: Library) -> Hire:
    card = _by_id(entry, library.characters) if entry.id else _character(entry, library)
    ranks = set(filter(None, map(rank_named, entry.roles)))
    # A builder may print all of a card's ranks, which chooses none of them.
    chosen = ranks.pop() if len(ranks) == 1 and ranks != set(card.ranks) else ""
    return Hire(card, rank_named(entry.rank) or chosen)


def with_purchase(hire: Hire, entry: Entry, count: int, library: Library) -> Hire:
    """A remark that names one of the model's weapons is taken off the entry."""
    card, reference = hire.card, entry.id or entry.name
    own = [upgrade for upgrade in library.upgrades if is_among(upgrade, card.upgrades)]
    is_upgrade = matching(own, reference) if entry.is_upgrade is None else entry.is_upgrade
    if matching(library.upgrades, reference) and (
        is_upgrade or not matching(library.equipment, reference)
    ):
        upgrade = upgrade_for(card, reference, library)
        return replace(hire, upgrades=hire.upgrades + (upgrade,) * count)
    carried = {folded(weapon.name): weapon.name for weapon in card.weapons}
    for remark in entry.remarks:
        if not entry.weapon and (name := folded(remark.removeprefix("for "))) in carried:
            entry.weapon, entry.remarks = name, [r for r in entry.remarks if r != remark]
    if entry.weapon and folded(entry.weapon) not in carried:
        fix = f"It has {', '.join(carried.values()) or 'none'}."
        raise Unusable(f"{card.alias} has no weapon {entry.weapon!r}.", fix)
    items = _named(entry, library.equipment, "equipment")
    order = Order(items, carried.get(folded(entry.weapon), ""), entry.broken)
    return replace(hire, equipment=hire.equipment + (order,) * count)


def objectives_for(entry: Entry, library: Library) -> tuple[Objective, ...]:
    """A bare number after it is its count, if the card comes in that many copies."""
    cards = _named(entry, library.objectives, "objective card")
    for amount in entry.numbers:
        if all(card.copies != amount for card in cards):
            fix = f"Write a count as x{amount}, or take the number out."
            raise Unusable(f"the {amount} after {entry.name} could be a count.", fix)
        entry.counted(amount)
    return cards


def _named(entry: Entry, cards: Sequence[Found], what: str) -> tuple[Found, ...]:
    return (_by_id(entry, cards),) if entry.id else candidates(cards, entry.name, what)


def _by_id(entry: Entry, cards: Sequence[Found]) -> Found:
    card = find(cards, entry.id, "card with the id")
    if entry.name and not is_among(card, [entry.name]):
        problem = f"the id {entry.id} is that of {card.title}, not of {entry.name}."
        raise Unusable(problem, "Take out the one that is wrong.")
    return card


def _character(entry: Entry, library: Library) -> Character:
    """A real name, a cost or a rank beside a name tells its versions apart."""
    titled = matching(library.characters, entry.name)
    cards = [card for card in library.characters if card in titled or is_among(card, [entry.name])]
    _check_for_a_version(entry, cards)
    ranks = set(filter(None, map(rank_named, entry.roles)))
    tests: list[Callable[[Character], object]] = [
        lambda card: entry.real_name and folded(entry.real_name) in map(folded, card.names[:2]),
        lambda card: card.reputation == entry.reputation,
        lambda card: card in titled,
        lambda card: card.funding == entry.funding,
        lambda card: ranks and ranks <= set(card.ranks),
    ]
    for test in tests:
        cards = list(filter(test, cards)) or cards
    if len(cards) > 1:
        likeliest = min(cards, key=lambda card: card.eternal)
        fix = f"Add its cost, or its id as in: {entry.name} [id {handle(likeliest)}]"
        raise Unusable(AmbiguousCard(entry.name, cards).problem, fix)
    return cards[0]


def _check_for_a_version(entry: Entry, cards: list[Character]) -> None:
    """A slip such as "Bane (Rebrth)" must not be read as Bane, with a remark."""
    others = [card.alias for card in cards if folded(card.alias) != folded(entry.name)]
    for remark in entry.remarks[:1] if others else ():
        versions = {folded(alias.partition("(")[2]): alias for alias in others}
        near = spelling.nearest(folded(remark), versions, MISSPELT)
        near += [version for version in versions if folded(remark) in version]
        if near or entry.has_brackets:
            fix = spelling.did_you_mean([versions[version] for version in near] or others)
            raise Unusable(f"There is no character '{entry.name} ({remark})'.", fix)
