"""Card packs written in TOML: the bundled ones, and those that players write."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from importlib import resources
from typing import Annotated, Any, ClassVar, get_args

from msgspec import Struct, field, structs

from batbox import toml, validation
from batbox.cards import corrections, model
from batbox.cards.model import FORMAT, KINDS, Pack
from batbox.compendium import book
from batbox.compendium.book import folded
from batbox.errors import Unusable
from batbox.validation import Before, Fields, Fix, Place, Table

MOST_CARDS = 2000  # in a pack
MOST_RULES = 200
MOST_ON_A_CARD = 40  # traits, weapons, or entries in any other list

_RANKS = {folded(rank): rank for rank in get_args(model.Rank)}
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


def _cards(kind: str) -> Fix:
    return Fix(f"Start each with a line [[{kind}]]. See docs/cards.md.")


def _rules(kind: str) -> Fix:
    return Fix(f'Start each with a line [{kind}."Name"]. See docs/cards.md.')


Declarations = dict[str, dict[str, Any]]  # by name; the Compendium checks what each says
_Given = dict[tuple[str, model.Reference], list[str]]  # each correction's keys, by kind and id


class PackFile(Table, frozen=True, kw_only=True):
    aliases: ClassVar[Mapping[str, str]] = {plural: kind for kind, plural in KINDS.items()}

    format: Annotated[int, Before(validation.whole)]
    name: model.Name
    about: str = ""
    version: Annotated[str, Before(str)] = ""
    affiliation: Annotated[tuple[model.Affiliation, ...], _cards("affiliation")] = ()
    character: Annotated[tuple[model.Character, ...], _cards("character")] = ()
    # [[weapon]] is a card, and [weapon."Heavy"] declares a rule, as in the Compendium.
    weapon: Annotated[tuple[model.Weapon, ...] | Declarations, _cards("weapon")] = ()
    upgrade: Annotated[tuple[model.Upgrade, ...], _cards("upgrade")] = ()
    equipment: Annotated[tuple[model.Equipment, ...], _cards("equipment")] = ()
    objective: Annotated[tuple[model.Objective, ...], _cards("objective")] = ()
    event: Annotated[tuple[model.Event, ...], _cards("event")] = ()
    encounter: Annotated[tuple[model.Encounter, ...], _cards("encounter")] = ()
    trait: Annotated[Declarations, _rules("trait")] = field(default_factory=dict)
    effect: Annotated[Declarations, _rules("effect")] = field(default_factory=dict)
    core: Annotated[Declarations, _rules("core")] = field(default_factory=dict)


@cache
def bundled(name: str) -> Pack:
    file = resources.files(__package__).joinpath("packs", f"{name}.toml")
    return pack_from(toml.bundled(file), file.name)


def rules_of(pack: Pack, file: str = "") -> list[book.Rule]:
    return book.rules_in(pack.rules, file or f"pack {pack.name}")


def pack_from(document: dict[str, Any], file: str, corrected: Pack | None = None) -> Pack:
    """The pack that a parsed TOML file describes.

    A card whose id is a number corrects that card of `corrected`. It is checked as a whole card,
    and its own fields are listed in the pack's `corrections`.
    """
    _check_format({folded(key): value for key, value in document.items()}.get("format"), file)
    keys = validation.keyed(PackFile, document, file)
    _check_counts(keys, file)
    name = keys.get("name")
    given: _Given = {}
    prepare = partial(_card, name, corrected, given)
    written = validation.read(PackFile, document, file, prepare=prepare, strict=False)
    tables = structs.asdict(written).items()
    pack = Pack(
        format=written.format,
        name=written.name,
        about=written.about,
        version=written.version,
        rules={kind: rules for kind, rules in tables if rules and isinstance(rules, dict)},
        pictures=None,
        **{KINDS[kind]: cards for kind, cards in tables if isinstance(cards, tuple)},
    )
    for kind, plural in KINDS.items():
        for repeated, count in Counter(card.id for card in getattr(pack, plural)).items():
            if count > 1:
                problem = f"{file}: {count} {kind} cards have the id {repeated!r}."
                raise Unusable(problem, "Rename one, or give each an `id` of its own.")
    found = [
        corrections.of(plural, card, given[plural, card.id])
        for plural in KINDS.values()
        for card in getattr(pack, plural)
        if (plural, card.id) in given
    ]
    return structs.replace(pack, corrections=tuple(found))


def _check_format(number: object, file: str) -> None:
    number = validation.whole(number)
    if type(number) is not int or number < 1:
        raise Unusable(f"{file} is not a card pack.", f"A pack begins with `format = {FORMAT}`.")
    if number > FORMAT:
        problem = f"{file} is in pack format {number}; this release reads up to {FORMAT}."
        raise Unusable(problem, "Update batbox.")


def _check_counts(keys: Fields, file: str) -> None:
    for what, shape, most in (("cards", list, MOST_CARDS), ("rules", dict, MOST_RULES)):
        if (count := sum(len(part) for part in keys.values() if isinstance(part, shape))) > most:
            raise Unusable(
                f"{file} has {count:,} {what}.", f"Split it: a pack has {most:,} at most."
            )


def _card(
    pack: object,
    corrected: Pack | None,
    given: _Given,
    shape: type[Struct],
    written: Fields,
    place: Place,
) -> Fields:
    """Fill in what a pack's author may leave out of a card, or spell loosely."""
    if not issubclass(shape, model.Card):
        return written
    kind = shape.__name__.lower()
    for key, value in written.items():
        if isinstance(value, list | dict) and len(value) > MOST_ON_A_CARD:
            problem = f"{place.titled(written).text}: {key} has {len(value):,} items."
            raise Unusable(problem, f"A card has {MOST_ON_A_CARD} at most.")
    card = {key: _loosely(key, value) for key, value in written.items()}
    if type(card.get("id")) is int:
        on_its_own = place.keys == (kind,)  # a weapon on a character's card corrects nothing
        originals = getattr(corrected, KINDS[kind], ()) if on_its_own else ()
        original = next((each for each in originals if each.id == card["id"]), None)
        if original is None:
            fix = "Import the official cards first. For a new card, leave the id out."
            raise Unusable(f"{place.text}: no imported {kind} has the id {card['id']}.", fix)
        given[KINDS[kind], original.id] = list(card)
        card = structs.asdict(original) | card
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
