"""Crew files: reading one into a `Crew`, and writing one back."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import structs

from batbox import validation
from batbox.cards.library import AmbiguousCard, Library, UnknownCard, find, handle
from batbox.cards.model import Card, Character, Objective, Reference, Upgrade
from batbox.cards.names import Found, is_among, key, matching
from batbox.crews.crew import LONGEST_NAME, RANKS, Crew, Hire, Order, Pick
from batbox.crews.files import saved
from batbox.crews.files.saved import Recall
from batbox.crews.files.tables import FORMAT, CrewFile, ModelTable, OrderTable, Saved, SavedCard
from batbox.crews.legality import deck as decks
from batbox.crews.legality import links
from batbox.crews.legality.check import judged
from batbox.errors import Unusable
from batbox.userfiles import read_document
from batbox.validation import Mistakes


def read(path: Path, library: Library) -> Crew:
    return crew_from(read_document(path), str(path), library, path.stem)


def crew_from(document: object, file: str, library: Library, name: str = "Crew") -> Crew:
    """`name` is for a crew whose file gives it none."""
    listed = validation.read(CrewFile, document, file)
    mistakes, recall = Mistakes(), Recall(listed.saved)
    models = [
        mistakes.noting(f"{file}, model {number}", _hire, table, library, recall)
        for number, table in enumerate(listed.models, 1)
    ]
    deck = None
    if listed.objectives is not None:
        deck = _deck(listed.objectives, library, recall, mistakes, f"{file}, [objectives]")
    mistakes.raise_any()
    if not any(models):
        problem = "\n".join([f"{file}: none of its models is left.", *recall.since.gone])
        raise Unusable(
            problem, "Bring their cards back on the page Cards, or with `batbox cards import`."
        )
    hires = links.completed(Crew(name, tuple(filter(None, models))), library).models
    return Crew(
        name=listed.name or " ".join(name.split()),
        models=hires,
        reputation=listed.reputation,
        boss=None if listed.boss is None else _boss(listed.boss, hires, library, recall, file),
        affiliation=listed.affiliation and _affiliation(listed.affiliation, library, recall, file),
        eternal=listed.eternal,
        deck=deck,
        deck_size=listed.deck_size,
        since=recall.since,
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


def _hire(table: ModelTable, library: Library, recall: Recall) -> Hire | None:
    """None if its card has gone."""
    cards = recall.cards("characters", table.card, library.characters)
    if cards == []:
        return None
    card = _only(cards, table.card) if cards else library.character(table.card)
    if table.rank and not rank_named(table.rank):
        raise Unusable(f"there is no rank {table.rank!r}.", f"The ranks are {', '.join(RANKS)}.")
    orders = [_order(order, card, library, recall) for order in table.equipment]
    upgrades = [_upgrade(reference, card, library, recall) for reference in table.upgrades]
    rank = rank_named(table.rank)
    return Hire(card, rank, tuple(filter(None, orders)), tuple(filter(None, upgrades)))


def _only(cards: list[Found], reference: Reference) -> Found:
    if cards[1:]:
        raise AmbiguousCard(reference, cards)
    return cards[0]


def _upgrade(name: Reference, card: Character, library: Library, recall: Recall) -> Upgrade | None:
    cards = recall.cards("upgrades", name, library.upgrades)
    if cards is None:
        return upgrade_for(card, name, library)
    return _only(cards, name) if cards else None


def _order(table: OrderTable, card: Character, library: Library, recall: Recall) -> Order | None:
    items = recall.cards("equipment", table.item, library.equipment)
    if items is None:
        items = list(candidates(library.equipment, table.item, "equipment"))
    weapon = table.weapon and recall.weapon(table.weapon, card)
    if weapon is None:
        fix = f"It has {', '.join(weapon.name for weapon in card.weapons) or 'none'}."
        raise Unusable(f"{card.alias} has no weapon {table.weapon!r}.", fix)
    return Order(tuple(items), weapon, table.broken) if items else None


def _deck(
    table: dict[str, int], library: Library, recall: Recall, mistakes: Mistakes, where: str
) -> tuple[Pick, ...]:
    def meant(name: str) -> tuple[Objective, ...]:
        cards = recall.cards("objectives", name, library.objectives)
        if cards is None:
            return candidates(library.objectives, name, "objective card")
        return tuple(cards)

    picks: dict[tuple[Objective, ...], int] = {}
    for name, copies in table.items():
        cards = mistakes.noting(where, meant, name[:LONGEST_NAME])
        if cards and copies:
            picks[cards] = picks.get(cards, 0) + copies
    return tuple(Pick(cards, copies) for cards, copies in picks.items())


def _boss(
    written: Reference, hires: Sequence[Hire], library: Library, recall: Recall, file: str
) -> int | None:
    cards = list({handle(hire.card): hire.card for hire in hires}.values())
    recalled = recall.cards("characters", written, library.characters)
    if recalled == []:
        return None
    hired = [card for card in cards if card in (recalled or ())]
    try:
        card = _only(hired, written) if hired else find(cards, written)
    except UnknownCard:
        fix = f"Name one of: {', '.join(card.alias for card in cards)}."
        raise Unusable(f"{file}: the boss, {written!r}, is not among the models.", fix) from None
    except Unusable as error:
        raise Unusable(f"{file}, boss: {error}") from None
    return [hire.card for hire in hires].index(card)


def _affiliation(text: str, library: Library, recall: Recall, file: str) -> str:
    known = {key(name): name for card in library.characters for name in card.affiliations}
    if key(text) in known:
        return known[key(text)]
    if not recall.is_saved:
        fix = f"Use one of: {', '.join(sorted(known.values()))}."
        raise Unusable(f"{file}: there is no affiliation {text!r}.", fix)
    recall.note(f"There is no affiliation {text} now, so the crew takes its Boss's.")
    return ""


def written(crew: Crew, library: Library) -> str:
    """The text of a file that reads back as this crew, whatever is imported later."""
    lineup = judged(crew, library).lineup  # which settles the crew's namesakes
    table: dict[str, list[SavedCard]] = {kind: [] for kind in Saved.__struct_fields__}

    def name_of(kind: str, card: Card, namesakes: Sequence[Card] = ()) -> str:
        table[kind].append(saved.entry(card, namesakes))
        is_clear = namesakes[1:] or matching(getattr(library, kind), card.title) == [card]
        return _value(card.title if is_clear else saved.reference(card))

    lines = [
        f"format = {FORMAT}",
        f"name = {_quoted(crew.name)}",
        f"reputation = {crew.reputation}",
    ]
    if crew.boss is not None:
        lines.append(f"boss = {name_of('characters', crew.models[crew.boss].card)}")
    lines += [f"affiliation = {_quoted(crew.affiliation)}"] * bool(crew.affiliation)
    lines += ["eternal = true"] * crew.eternal
    lines += [f"deck_size = {crew.deck_size}"] * bool(crew.deck_size)
    for hire, member in zip(crew.models, lineup.members, strict=True):
        card = name_of("characters", hire.card)
        comment = (
            "" if card == _quoted(hire.card.title) else f"  # {_quoted(hire.card.title)[1:-1]}"
        )
        lines += ["", "[[models]]", f"card = {card}{comment}"]
        lines += [f"rank = {_quoted(hire.rank)}"] * bool(hire.rank)
        orders = [
            _written(order, name_of("equipment", bought.item, order.items))
            for order, bought in zip(hire.equipment, member.equipment, strict=True)
        ]
        fitted = {order.weapon for order in hire.equipment}
        table["weapons"] += [saved.entry(one) for one in hire.card.weapons if one.name in fitted]
        upgrades = [name_of("upgrades", upgrade) for upgrade in hire.upgrades]
        for field, entries in (("equipment", orders), ("upgrades", upgrades)):
            lines += [f"{field} = [{', '.join(entries)}]"] * bool(entries)
    if crew.deck is not None:
        copies: Counter[str] = Counter()
        for pick, (chosen, _) in zip(crew.deck, decks.cards(lineup), strict=True):
            copies[name_of("objectives", chosen, pick.cards)] += pick.copies
        lines += ["", "[objectives]", *(f"{name} = {count}" for name, count in copies.items())]
    return "\n".join([*lines, *_saved(table)]) + "\n"


def _saved(table: dict[str, list[SavedCard]]) -> Iterator[str]:
    yield ""
    yield "# Which card each name above meant when batbox saved this, and its cost. Edit above."
    yield "[saved]"
    for kind, entries in table.items():
        if entries:
            yield f"{kind} = ["
            for entry in dict.fromkeys(entries):
                fields = structs.asdict(entry).items()
                pairs = [f"{name} = {_value(v)}" for name, v in fields if v or name == "id"]
                yield f"  {{ {', '.join(pairs)} }},"
            yield "]"


def _value(value: Reference | tuple[Reference, ...]) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_value, value))}]"
    return _quoted(value) if isinstance(value, str) else str(value)


def _written(order: Order, item: str) -> str:
    details = [f"weapon = {_quoted(order.weapon)}"] * bool(order.weapon)
    details += ["broken = true"] * order.broken
    return f"{{ item = {item}, {', '.join(details)} }}" if details else item


def _quoted(text: str) -> str:
    """TOML reads JSON's strings, but for a bare DEL."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
