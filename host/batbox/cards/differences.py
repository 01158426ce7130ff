"""What an import changed on each card, in words. A pack keeps this for its last few imports."""

import time
from collections.abc import Iterator, Sequence

from msgspec import structs

from batbox.cards import corrections, items, rewording
from batbox.cards.model import (
    KINDS,
    Bonus,
    Card,
    Character,
    Difference,
    Pack,
    RuleText,
    Trait,
    Update,
    Weapon,
)
from batbox.cards.official import tidy
from batbox.compendium.book import folded

MOST_UPDATES = 5
TEXTS = "texts"  # the field of a `Pack` that holds its traits and weapon rules
KIND_NAMES = {kind: kind for kind in KINDS.values()} | {TEXTS: "traits"}

_Entry = str | Trait | Weapon  # of a list on a card
_UNSEEN = ("id", "pack", "reviewed", "earlier", "was", "kept")  # not on a card
_LABELS = {
    "alias": "Name",
    "attack": "Attacks",
    "vp": "VP",
    "rof": "Rate of Fire",
    "when": "Timing",
    "may_lead": "Teams that it may lead",
    "must_lead": "Teams that it must lead",
    "postings": "Ranks in particular crews",
    "linked": "Linked characters",
    "link": "Terms of its link",
    "in_crew": "Characters that the crew needs",
    "not_buyers": "Barred buyers",
    "excludes": "Excluded equipment",
    "needs_traits": "Traits that the crew needs",
}


def noted(pack: Pack, was: Pack | None, now: Pack) -> Pack:
    """The pack with its history. `was` and `now` have whole cards in place of any corrections."""
    if not was:
        return pack
    # What an older format left out has not changed in the app.
    unseen = (*_UNSEEN, *(corrections.SINCE_FORMAT_2 if was.format == 1 else ()))
    found = [each for kind in KIND_NAMES for each in _of(kind, was, now, unseen)]
    update = [Update(time=time.time(), differences=tuple(found))] if found else []
    return structs.replace(pack, updates=(*was.updates, *update)[-MOST_UPDATES:])


def compared(pack: Pack | None, kind: str) -> tuple[Card, ...]:
    """Without items' texts, whose changes are already those of the items."""
    cards: tuple[Card, ...] = getattr(pack, kind, ())
    return tuple(c for c in cards if not (isinstance(c, RuleText) and items.is_of_an_item(c)))


def _of(kind: str, was: Pack, now: Pack, unseen: Sequence[str]) -> Iterator[Difference]:
    old, new = ({card.id: card for card in compared(pack, kind)} for pack in (was, now))
    for id, card in (old | new).items():
        if id not in old or id not in new:
            said = [("", "Added" if id in new else "Removed")]
        elif old[id] != card:
            fields = [field for field in card.__struct_fields__ if field not in unseen]
            said = [(field, text) for field in fields for text in _worded(field, old[id], card)]
        else:
            continue
        for field, text in said:
            yield Difference(kind=kind, id=id, title=tidy(card.title), field=field, text=text)


def _worded(field: str, old: Card, new: Card) -> Iterator[str]:
    was, now = getattr(old, field), getattr(new, field)
    label = _LABELS.get(field) or field.replace("_", " ").capitalize()
    if was == now:
        return
    if field in ("text", "objective", "resource"):
        if changed := rewording.changed_words(was, now):
            yield f"Reworded: {changed}"
    elif field in ("name", "alias"):
        if folded(tidy(was)) != folded(tidy(now)):
            is_real = field == "name" and isinstance(new, Character)
            yield f"{'Real name' if is_real else label} was {tidy(was)}"
    elif isinstance(now, Bonus):
        for skill in Bonus.__struct_fields__:
            if getattr(was, skill) != getattr(now, skill):
                name = _LABELS.get(skill, skill.capitalize())
                yield f"{name} {getattr(now, skill):+}, was {getattr(was, skill):+}"
    elif isinstance(now, tuple) and all(isinstance(e, _Entry) for e in was + now):
        yield from _in_a_list(label, was, now)
    elif all(isinstance(value, int | str | None) for value in (was, now)):
        yield f"{label} {_value(field, now)}, was {_value(field, was)}"
    elif not (isinstance(now, tuple) and sorted(map(str, was)) == sorted(map(str, now))):
        yield f"{label} changed"


def _in_a_list(label: str, was: Sequence[_Entry], now: Sequence[_Entry]) -> Iterator[str]:
    old, new = ({folded(_name(each)): each for each in them} for them in (was, now))
    for verb, these, those in (("gained", new, old), ("lost", old, new)):
        if names := [_name(each) for key, each in these.items() if key not in those]:
            yield f"{label} {verb}: {', '.join(names)}"
    for key, weapon in new.items():
        if isinstance(weapon, Weapon) and isinstance(earlier := old.get(key), Weapon):
            for field in ("injury", "stun", "rof", "ammo", "rules"):
                yield from (f"{weapon.name}: {text}" for text in _worded(field, earlier, weapon))


def _name(entry: _Entry) -> str:
    return entry if isinstance(entry, str) else entry.name


def _value(field: str, value: int | str | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, ""):
        return "none"
    return {"strength": f"{value}+", "funding": f"${value}"}.get(field, str(value))
