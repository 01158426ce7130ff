"""Crew files: reading one into a `Crew`, and writing one back."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from batbox.cards.library import Library, UnknownCard, find, handle, matching
from batbox.cards.model import Card, Character, Reference, Upgrade
from batbox.compendium.book import folded
from batbox.crews.crew import LONGEST_NAME, RANKS, STANDARD_REPUTATION, Crew, Hire, Order, Pick
from batbox.crews.legality import links
from batbox.crews.legality.hiring import is_among, key
from batbox.errors import Unusable
from batbox.userfiles import known_keys, read_document

FORMAT = 1
MOST_MODELS = 60
MOST_REPUTATION = 9999
_MOST_ENTRIES = 100  # in any other list
_MOST_ERRORS = 10
_KEYS = "format name reputation boss affiliation eternal deck_size models objectives"

T = TypeVar("T")
Found = TypeVar("Found", bound=Card)


def read(path: Path, library: Library) -> Crew:
    return crew_from(read_document(path), str(path), library, path.stem)


def crew_from(document: Any, file: str, library: Library, name: str = "Crew") -> Crew:
    fields = known_keys(document, _KEYS.split(), file, {"model": "models", "rep": "reputation"})
    if _number(fields.get("format", FORMAT), f"{file}, format", 1, 9999) > FORMAT:
        raise Unusable(f"{file} was written by a newer batbox.", "Update batbox.")
    entries = fields.get("models")
    if not isinstance(entries, list) or not entries:
        raise Unusable(f"{file} lists no models.", 'Give each [[models]], then card = "Its Alias".')
    if len(entries) > MOST_MODELS:
        raise Unusable(f"{file} lists {len(entries)} models; a crew has {MOST_MODELS} at most.")
    errors = Errors()
    models = [
        errors.noting(f"{file}, model {number}", _hire, entry, library)
        for number, entry in enumerate(entries, 1)
    ]
    deck = fields.get("objectives")
    if deck is not None:
        deck = errors.noting(f"{file}, [objectives]", _deck, deck, library, errors, file)
    errors.raise_any()
    hires = links.completed(Crew(name, tuple(filter(None, models))), library).models
    eternal, size = fields.get("eternal", False), fields.get("deck_size")
    if not isinstance(eternal, bool):
        raise Unusable(f"{file}: eternal is {eternal!r:.40}.", "Write true or false, unquoted.")
    limit = fields.get("reputation", STANDARD_REPUTATION)
    return Crew(
        name=_text(fields.get("name", name), f"{file}, name") or name,
        models=hires,
        reputation=_number(limit, f"{file}, reputation", 1, MOST_REPUTATION),
        boss=_boss(fields["boss"], hires, file) if fields.get("boss", "") != "" else None,
        affiliation=_affiliation(fields.get("affiliation", ""), library, file),
        eternal=eternal,
        deck=deck,
        deck_size=None if size is None else _number(size, f"{file}, deck_size", 1, 99),
    )


class Errors:
    """Gathers every name that cannot be used, so that one run shows them all."""

    def __init__(self) -> None:
        self._found: list[str] = []

    def noting(self, place: str, read: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return read(*arguments)
        except Unusable as error:
            self._found.append(f"{place}: {str(error).removeprefix(': ').lstrip()}")
        if len(self._found) >= _MOST_ERRORS:
            self.raise_any()
        return None

    def raise_any(self) -> None:
        if self._found:
            found, self._found = self._found, []
            raise Unusable("\n".join(found))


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


def _hire(entry: Any, library: Library) -> Hire:
    entry = {"card": entry} if isinstance(entry, str | int) else entry
    fields = known_keys(
        entry, ("card", "rank", "equipment", "upgrades"), "", {"upgrade": "upgrades"}
    )
    if "card" not in fields:
        raise Unusable("it names no card.", 'Add a line such as card = "Barsad".')
    card = library.character(_reference(fields["card"], "card"))
    rank = _text(fields.get("rank", ""), "rank")
    if rank and not rank_named(rank):
        raise Unusable(f"there is no rank {rank!r}.", f"The ranks are {', '.join(RANKS)}.")
    orders = [_order(item, card, library) for item in _list(fields, "equipment")]
    upgrades = [_reference(one, "an upgrade") for one in _list(fields, "upgrades")]
    found = tuple(upgrade_for(card, reference, library) for reference in upgrades)
    return Hire(card, rank_named(rank), tuple(orders), found)


def _order(entry: Any, card: Character, library: Library) -> Order:
    table = entry if isinstance(entry, dict) else {"item": entry}
    fields = known_keys(table, ("item", "weapon", "broken"), "equipment")
    items = candidates(library.equipment, _reference(fields.get("item"), "an item"), "equipment")
    weapon = _text(fields.get("weapon", ""), "weapon")
    carried = {folded(weapon.name): weapon.name for weapon in card.weapons}
    if weapon and folded(weapon) not in carried:
        fix = f"It has {', '.join(carried.values()) or 'none'}."
        raise Unusable(f"{card.alias} has no weapon {weapon!r}.", fix)
    if not isinstance(broken := fields.get("broken", False), bool):
        raise Unusable("broken should be true or false.")
    return Order(items, carried.get(folded(weapon), ""), broken)


def _deck(table: Any, library: Library, errors: Errors, file: str) -> tuple[Pick, ...]:
    if not isinstance(table, dict) or len(table) > _MOST_ENTRIES:
        problem = f"it should be a table of up to {_MOST_ENTRIES} cards."
        raise Unusable(problem, 'Write each as "Its Name" = 3.')
    picks: dict[tuple[Any, ...], Pick] = {}
    for name, written in table.items():
        place = f"{file}, [objectives]"
        wanted = name[:LONGEST_NAME]
        cards = errors.noting(place, candidates, library.objectives, wanted, "objective card")
        copies = errors.noting(place, _number, written, f"{name:.60}", 0, 99)
        if cards and copies:
            earlier = picks.get(cards, Pick(cards, 0))
            picks[cards] = Pick(cards, earlier.copies + copies)
    return tuple(picks.values())


def _boss(written: Any, hires: Sequence[Hire], file: str) -> int:
    cards = list({handle(hire.card): hire.card for hire in hires}.values())
    try:
        card = find(cards, _reference(written, "it"))
    except UnknownCard:
        fix = f"Name one of: {', '.join(card.alias for card in cards)}."
        raise Unusable(f"{file}: the boss, {written!r}, is not among the models.", fix) from None
    except Unusable as error:
        raise Unusable(f"{file}, boss: {error}") from None
    return [hire.card for hire in hires].index(card)


def _affiliation(written: Any, library: Library, file: str) -> str:
    if not (text := _text(written, f"{file}, affiliation")):
        return ""
    known = {key(name): name for card in library.characters for name in card.affiliations}
    if key(text) not in known:
        fix = f"Use one of: {', '.join(sorted(known.values()))}."
        raise Unusable(f"{file}: there is no affiliation {text!r}.", fix)
    return known[key(text)]


def _list(fields: dict[str, Any], name: str) -> list[Any]:
    value = fields.get(name, [])
    entries = value if isinstance(value, list) else [value] if value != "" else []
    if len(entries) > _MOST_ENTRIES:
        raise Unusable(f"{name} has {len(entries)} entries; the limit is {_MOST_ENTRIES}.")
    return entries


def _reference(value: Any, what: str) -> Reference:
    return value if type(value) is int else _text(value, what)


def _text(value: Any, what: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_NAME:
        wanted = f"a name in quotes, of up to {LONGEST_NAME} letters"
        raise Unusable(f"{what} should be {wanted}: not {value!r:.40}.")
    return " ".join(value.split())


def _number(value: Any, what: str, least: int, most: int) -> int:
    if isinstance(value, str | float) and re.fullmatch(r"\s*\d{1,6}(\.0+)?\s*", str(value)):
        value = int(float(value))
    if type(value) is not int or not least <= value <= most:
        raise Unusable(
            f"{what} should be a whole number from {least} to {most}: not {value!r:.40}."
        )
    return value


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
