"""Card packs written in TOML: the bundled ones, and those that players write."""

import re
import unicodedata
from collections import Counter
from functools import cache
from importlib import resources
from typing import Any, get_args

import msgspec

from batbox import toml
from batbox.cards import model
from batbox.cards.model import FORMAT, KINDS, Pack
from batbox.compendium import book
from batbox.compendium.book import folded
from batbox.errors import Unusable
from batbox.userfiles import known_keys

_HEAD = ("format", "name", "about", "version")
_RULES = (*book.KINDS, book.CORE)
_RANKS = {folded(rank): rank for rank in get_args(model.Rank)}
_ALIASES = {
    "rep": "reputation",
    "attacks": "attack",
    "defence": "defense",
    "rank": "ranks",
    "affiliation": "affiliations",
}
_TRAIT_LISTS = (
    "traits",
    "rules",
    "weapon_rules",
    "model_keywords",
    "card_keywords",
    "barred_by",
    "needs_traits",
)
_LISTS = ("ranks", "affiliations", "rivals", *_TRAIT_LISTS)
_HELP = "See docs/cards.md."
_PLACE = re.compile(r" - at `\$\.(\w+)\[(\d+)\]\.?(.*)`$")


@cache
def bundled(name: str) -> Pack:
    file = resources.files(__package__).joinpath("packs", f"{name}.toml")
    return pack_from(toml.bundled(file), file.name)


def rules_of(pack: Pack, file: str = "") -> list[book.Rule]:
    return book.rules_in(pack.rules, file or f"pack {pack.name}")


def pack_from(document: dict[str, Any], file: str, corrected: Pack | None = None) -> Pack:
    """The pack that a parsed TOML file describes.

    A card whose id is a number takes whatever it leaves out from that card of `corrected`.
    """
    _check_format({folded(key): value for key, value in document.items()}.get("format"), file)
    plurals = {plural: kind for kind, plural in KINDS.items()}
    document = known_keys(document, dict.fromkeys([*_HEAD, *KINDS, *_RULES]), file, plurals)
    fields = {key: document.pop(key) for key in _HEAD if key in document}
    fields |= {"version": str(fields.get("version", "")), "rules": {}}
    for key, value in document.items():
        # [weapon."Heavy"] declares a rule, as in the Compendium; [[weapon]] is a card.
        if key in _RULES and isinstance(value, dict) and _all_tables(value.values()):
            fields["rules"][key] = value
        elif key in KINDS and isinstance(value, list) and _all_tables(value):
            originals = {card.id: card for card in getattr(corrected, KINDS[key], ())}
            fields[KINDS[key]] = [
                _card(one, key, f"{file}, {key} {place}", fields.get("name"), originals)
                for place, one in enumerate(value, 1)
            ]
        else:
            start = f"[[{key}]]" if key in KINDS else f'[{key}."Name"]'
            raise Unusable(f"{file}: each {key} must start with a line {start}.", _HELP)
    try:
        pack = msgspec.convert(fields, Pack, strict=False)
    except msgspec.ValidationError as error:
        raise _placed(str(error), fields, file) from None
    for kind, plural in KINDS.items():
        for repeated, count in Counter(card.id for card in getattr(pack, plural)).items():
            if count > 1:
                problem = f"{file}: {count} {kind} cards have the id {repeated!r}."
                raise Unusable(problem, "Rename one, or give each an `id` of its own.")
    return pack


def _check_format(number: object, file: str) -> None:
    if type(number) is not int or number < 1:
        raise Unusable(f"{file} is not a card pack.", f"A pack begins with `format = {FORMAT}`.")
    if number > FORMAT:
        problem = f"{file} is in pack format {number}; this release reads up to {FORMAT}."
        raise Unusable(problem, "Update batbox.")


def _all_tables(values: Any) -> bool:
    return all(isinstance(value, dict) for value in values)


def _card(
    written: Any, kind: str, where: str, pack: object, originals: dict[model.Reference, model.Card]
) -> dict[str, Any]:
    """Fill in what a pack's author may leave out or spell loosely."""
    keys = getattr(model, kind.title()).__struct_fields__
    card = written
    if not isinstance(written, dict) or not written.keys() <= set(keys):  # the slow way, if need be
        card = known_keys(written, keys, where, _ALIASES)
    card = {key: _loosely(key, value) for key, value in card.items()}
    if isinstance(card.get("weapons"), list):
        card["weapons"] = [
            _card(weapon, "weapon", f"{where}, weapon {place}", pack, {})
            for place, weapon in enumerate(card["weapons"], 1)
        ]
    if type(card.get("id")) is int:
        if card["id"] not in originals:
            fix = "Import the official cards first. For a new card, leave the id out."
            raise Unusable(f"{where}: no imported {kind} has the id {card['id']}.", fix)
        card = msgspec.to_builtins(originals[card["id"]]) | card
    crews = card.get("affiliations") if kind == "equipment" else None
    words = f"{crews or ''} {card.get('alias', card.get('name', ''))}".casefold()
    return {
        "id": "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", words))),
        **card,
        "pack": pack,
    }


def _loosely(key: str, value: Any) -> Any:
    if isinstance(value, str):
        value = unicodedata.normalize("NFC", value).strip()
        if key == "strength":
            return value.removesuffix("+")
    if key not in _LISTS or not isinstance(value, str | list):
        return value
    items = [_loosely("", item) for item in ([value] if isinstance(value, str) else value)]
    if key == "ranks":
        return [_RANKS.get(folded(str(item)), item) for item in items]
    if key in _TRAIT_LISTS:
        return [{"name": item} if isinstance(item, str) else item for item in items]
    return items


def _placed(error: str, fields: dict[str, Any], file: str) -> Unusable:
    """Say which card msgspec means by `$.characters[3].attack`."""
    error = error.replace("Object missing required field", "it lacks")
    found = _PLACE.search(error)
    if not found:
        return Unusable(f"{file}: {error.replace('$.', '')}.", _HELP)
    card = fields[found[1]][int(found[2])]
    kind = next(kind for kind, plural in KINDS.items() if plural == found[1])
    title = card.get("alias") or card.get("name")
    place = f"{kind} {int(found[2]) + 1}" + (f" ({title!s:.60})" if title else "")
    fix = f"The ranks are {', '.join(_RANKS.values())}." if "rank" in found[3] else _HELP
    where = ", ".join(filter(None, (file, place, found[3])))
    return Unusable(f"{where}: {error[: found.start()]}.", fix)
