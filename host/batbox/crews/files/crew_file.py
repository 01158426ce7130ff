"""Crew files: reading one into a `Crew`, and writing one back."""

import json
from collections.abc import Sequence
from pathlib import Path

from batbox import validation
from batbox.cards.library import Library, UnknownCard, find, handle
from batbox.cards.model import Card, Character, Objective, Reference, Upgrade
from batbox.cards.names import Found, is_among, key, matching
from batbox.compendium.book import folded
from batbox.crews.crew import LONGEST_NAME, RANKS, Crew, Hire, Order, Pick
from batbox.crews.files.tables import FORMAT, CrewFile, ModelTable, OrderTable
from batbox.crews.legality import links
from batbox.errors import Unusable
from batbox.userfiles import read_document
from batbox.validation import Mistakes


def read(path: Path, library: Library) -> Crew:
    return crew_from(read_document(path), str(path), library, path.stem)


def crew_from(document: object, file: str, library: Library, name: str = "Crew") -> Crew:
    """`name` is for a crew whose file gives it none."""
    listed = validation.read(CrewFile, document, file)
    mistakes = Mistakes()
    models = [
        mistakes.noting(f"{file}, model {number}", _hire, table, library)
        for number, table in enumerate(listed.models, 1)
    ]
    deck = None
    if listed.objectives is not None:
        deck = _deck(listed.objectives, library, mistakes, f"{file}, [objectives]")
    mistakes.raise_any()
    hires = links.completed(Crew(name, tuple(filter(None, models))), library).models
    return Crew(
        name=listed.name or " ".join(name.split()),
        models=hires,
        reputation=listed.reputation,
        boss=None if listed.boss is None else _boss(listed.boss, hires, file),
        affiliation=_affiliation(listed.affiliation, library, file) if listed.affiliation else "",
        eternal=listed.eternal,
        deck=deck,
        deck_size=listed.deck_size,
    )


def candidates(cards: Sequence[Found], reference: Reference, what: str) -> tuple[Found, ...]:
    """Every card that goes by this name. With none, `find` says what is near."""
    return tuple(matching(cards, reference)) or (find(cards, reference, what),)


def upgrade_for(card: Character, reference: Reference, library: Library) -> Upgrade:
    own = [upgrade for upgrade in library.upgrades if is_among(upgrade, card.upgrades)]
    return find(own if matching(own, reference) else library.upgrades, reference, "upgrade")


def rank_named(text: str) -> str:
    """One of the five ranks, or ""."""
    wanted = key(text).replace("henchmen", "henchman")
    return next((rank for rank in RANKS if key(rank) == wanted), "")


def _hire(table: ModelTable, library: Library) -> Hire:
    card = library.character(table.card)
    if table.rank and not rank_named(table.rank):
        raise Unusable(f"there is no rank {table.rank!r}.", f"The ranks are {', '.join(RANKS)}.")
    orders = tuple(_order(order, card, library) for order in table.equipment)
    upgrades = tuple(upgrade_for(card, reference, library) for reference in table.upgrades)
    return Hire(card, rank_named(table.rank), orders, upgrades)


def _order(table: OrderTable, card: Character, library: Library) -> Order:
    items = candidates(library.equipment, table.item, "equipment")
    carried = {folded(weapon.name): weapon.name for weapon in card.weapons}
    if table.weapon and folded(table.weapon) not in carried:
        fix = f"It has {', '.join(carried.values()) or 'none'}."
        raise Unusable(f"{card.alias} has no weapon {table.weapon!r}.", fix)
    return Order(items, carried.get(folded(table.weapon), ""), table.broken)


def _deck(
    table: dict[str, int], library: Library, mistakes: Mistakes, where: str
) -> tuple[Pick, ...]:
    picks: dict[tuple[Objective, ...], int] = {}
    for name, copies in table.items():
        wanted = name[:LONGEST_NAME]
        cards = mistakes.noting(where, candidates, library.objectives, wanted, "objective card")
        if cards and copies:
            picks[cards] = picks.get(cards, 0) + copies
    return tuple(Pick(cards, copies) for cards, copies in picks.items())


def _boss(written: Reference, hires: Sequence[Hire], file: str) -> int:
    cards = list({handle(hire.card): hire.card for hire in hires}.values())
    try:
        card = find(cards, written)
    except UnknownCard:
        fix = f"Name one of: {', '.join(card.alias for card in cards)}."
        raise Unusable(f"{file}: the boss, {written!r}, is not among the models.", fix) from None
    except Unusable as error:
        raise Unusable(f"{file}, boss: {error}") from None
    return [hire.card for hire in hires].index(card)


def _affiliation(text: str, library: Library, file: str) -> str:
    known = {key(name): name for card in library.characters for name in card.affiliations}
    if key(text) not in known:
        fix = f"Use one of: {', '.join(sorted(known.values()))}."
        raise Unusable(f"{file}: there is no affiliation {text!r}.", fix)
    return known[key(text)]


def written(crew: Crew, library: Library) -> str:
    """The text of a file that reads back as this crew."""

    def name_of(card: Card, among: Sequence[Card]) -> str:
        if matching(among, card.title) == [card]:
            return _quoted(card.title)
        return handle(card) if isinstance(card.id, int) else _quoted(handle(card))

    def group(cards: Sequence[Card], among: Sequence[Card]) -> str:
        return _quoted(cards[0].title) if cards[1:] else name_of(cards[0], among)

    lines = [
        f"format = {FORMAT}",
        f"name = {_quoted(crew.name)}",
        f"reputation = {crew.reputation}",
    ]
    if crew.boss is not None:
        lines.append(f"boss = {name_of(crew.models[crew.boss].card, library.characters)}")
    lines += [f"affiliation = {_quoted(crew.affiliation)}"] * bool(crew.affiliation)
    lines += ["eternal = true"] * crew.eternal
    lines += [f"deck_size = {crew.deck_size}"] * bool(crew.deck_size)
    for hire in crew.models:
        card = name_of(hire.card, library.characters)
        comment = (
            "" if card == _quoted(hire.card.title) else f"  # {_quoted(hire.card.title)[1:-1]}"
        )
        lines += ["", "[[models]]", f"card = {card}{comment}"]
        lines += [f"rank = {_quoted(hire.rank)}"] * bool(hire.rank)
        orders = [
            _written(order, group(order.items, library.equipment)) for order in hire.equipment
        ]
        upgrades = [name_of(upgrade, library.upgrades) for upgrade in hire.upgrades]
        for field, entries in (("equipment", orders), ("upgrades", upgrades)):
            lines += [f"{field} = [{', '.join(entries)}]"] * bool(entries)
    if crew.deck is not None:
        lines += ["", "[objectives]"]
        lines += [f"{group(pick.cards, library.objectives)} = {pick.copies}" for pick in crew.deck]
    return "\n".join(lines) + "\n"


def _written(order: Order, item: str) -> str:
    details = [f"weapon = {_quoted(order.weapon)}"] * bool(order.weapon)
    details += ["broken = true"] * order.broken
    return f"{{ item = {item}, {', '.join(details)} }}" if details else item


def _quoted(text: str) -> str:
    """TOML reads JSON's strings, but for a bare DEL."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
