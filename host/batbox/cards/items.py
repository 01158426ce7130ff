"""What the app's items say in their texts and leave out of their fields. See docs/editions.md.

An item is known by the fingerprint of its name and text. One that no one has reviewed does nothing
but show its text, as a trait would: it has a `RuleText` of its own, which holds the notes of
`rewording`.
"""

from functools import cache
from importlib import resources
from typing import Any

import msgspec
from msgspec import structs

from batbox import toml
from batbox.cards.model import ANY_CREW, Equipment, Pack, RuleText, Trait
from batbox.cards.saved_cards import OFFICIAL
from batbox.compendium import editions
from batbox.compendium.book import Rule, folded

Entry = dict[str, Any]  # of reviewed/equipment.toml, which says what its keys mean

KIND = "item"  # of the `Rule` that stands for what an item did before it was reworded
_FIRST_TEXT = 100_000  # added to an item's id for its text's, which no trait's then shares
_EFFECTS = ("traits", "weapons", "bonus", "ammunition")  # those that the app's file has fields for
_IN_PLAY = {*_EFFECTS, "of", "gains", "weapon_rules", "fits", "unbreakable"}


def reviewed(packs: list[Pack]) -> list[Pack]:
    """The same packs, with each imported item doing what its text says."""
    return [_imported(pack) if _is_of_today(pack) else _of_2022(pack) for pack in packs]


def with_texts(pack: Pack) -> Pack:
    """The pack, with a text for each of its unreviewed items that has none yet."""
    known = {text.id for text in pack.texts}
    texts = [text_of(item) for item in unreviewed(pack)]
    return structs.replace(pack, texts=(*pack.texts, *(t for t in texts if t.id not in known)))


def unreviewed(pack: Pack) -> list[Equipment]:
    return [item for item in pack.equipment if _is_of_today(pack) and not is_known(item)]


def last_reviewed(pack: Pack, before: Pack) -> list[Equipment]:
    """The pack's unreviewed items, as the imports before it last had them in a reviewed wording."""
    ids = {item.id for item in unreviewed(pack)}
    older = (*before.earlier_items, *before.equipment)
    return list({item.id: item for item in older if item.id in ids and is_known(item)}.values())


def is_known(item: Equipment) -> bool:
    return fingerprint(item) in _table()


def fingerprint(item: Equipment) -> str:
    return editions.fingerprint(item.name, item.text)


def text_of(item: Equipment) -> RuleText:
    return RuleText(id=_text_id(item), pack=item.pack, name=item.name, text=item.text)


def is_of_an_item(text: RuleText) -> bool:
    return isinstance(text.id, int) and text.id >= _FIRST_TEXT


def old_rule(text: RuleText) -> Rule:
    """What keeping this item's old rule would mean."""
    entry = _old_entry(text)
    names = [name for field in ("traits", "gains", "weapon_rules") for name in entry.get(field, ())]
    summary = f"It gives {', '.join(names) or 'what the app lists for it'}."
    declared: dict[str, object] = {"short": text.was or text.name, "summary": summary}
    if not _IN_PLAY.issuperset(entry):
        declared["hiring"] = []
    return Rule(text.name, KIND, declared, "reviewed/equipment.toml")


def _is_of_today(pack: Pack) -> bool:
    return pack.name == OFFICIAL and editions.of_file(pack.version) == editions.APP_2023


def _text_id(item: Equipment) -> int:
    return _FIRST_TEXT + int(item.id)


@cache
def _table() -> dict[str, Entry]:
    file = resources.files("batbox.compendium").joinpath("reviewed", "equipment.toml")
    table: dict[str, Entry] = toml.bundled(file)["items"]
    return table


def _old_entry(text: RuleText) -> Entry:
    """The one that an earlier import had, or else that of an item of the same name."""
    namesakes = (entry for entry in _table().values() if folded(entry["of"]) == folded(text.name))
    return _table().get(text.was) or next(namesakes, {})


def _imported(pack: Pack) -> Pack:
    pack = with_texts(pack)
    texts = {text.id: text for text in pack.texts}
    earlier = {item.id: item for item in pack.earlier_items}

    def as_played(item: Equipment) -> Equipment:
        if is_known(item):
            return _amended(item, _table()[fingerprint(item)])
        text = texts[_text_id(item)]
        if text.kept:
            old = _with_effects(item, earlier.get(item.id, item))
            return _amended(old, _old_entry(text))
        shown = Trait(name=item.name, id=_text_id(item))
        return _with_effects(item, Equipment(name=item.name, traits=(shown,)))

    return structs.replace(pack, equipment=tuple(map(as_played, pack.equipment)))


def _of_2022(pack: Pack) -> Pack:
    """Its items go by their fields. But those listed under ANY_CREW are for every crew."""
    if pack.name != OFFICIAL:
        return pack
    unbreakable = {entry["of"] for entry in _table().values() if entry.get("unbreakable")}
    equipment = [
        structs.replace(item, affiliations=(), unbreakable=item.name in unbreakable)
        if item.affiliations == (ANY_CREW,)
        else item
        for item in pack.equipment
    ]
    return structs.replace(pack, equipment=tuple(equipment))


def _with_effects(item: Equipment, other: Equipment) -> Equipment:
    return structs.replace(item, **{field: getattr(other, field) for field in _EFFECTS})


def _amended(item: Equipment, entry: Entry) -> Equipment:
    written = {field: _spelled_out(field, value) for field, value in entry.items() if field != "of"}
    gains = msgspec.convert(written.pop("gains", ()), tuple[Trait, ...])
    if written.pop("priced_in_reputation", False) and not item.funding:
        written |= {"funding": item.reputation, "reputation": 0}
    checked = msgspec.convert({"name": item.name, **written}, Equipment)
    item = structs.replace(item, **{field: getattr(checked, field) for field in written})
    traits = (*item.traits, *(trait for trait in gains if trait not in item.traits))
    return structs.replace(item, traits=traits, reviewed=True)


def _spelled_out(field: str, value: Any) -> Any:
    """The table gives a rule by its name alone."""
    if field == "weapons":
        return [{key: _spelled_out(key, part) for key, part in one.items()} for one in value]
    named = field in ("traits", "gains", "rules", "weapon_rules")
    return [{"name": name} for name in value] if named else value
