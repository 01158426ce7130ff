"""A player's corrections. Each holds only its own fields, and lies over the card as it is now."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeVar

import msgspec
from msgspec import structs

from batbox.cards.model import KINDS, Card, Character, Correction, Pack, Purchase, Reference
from batbox.errors import Unusable

Corrected = TypeVar("Corrected", bound=Card)

_NOT_PRINTED = ("id", "pack")
_ARMED = ("characters", "upgrades", "equipment")  # the kinds of card that carry weapons
# A copy that was stored in format 1 lacks these, whatever its author meant.
SINCE_FORMAT_2 = {
    *("keeps_ranks", "leader_as_boss", "repeats_names", "own_models_only", "own_cards_only"),
    *("model_keywords", "card_keywords", "postings", "linked", "link"),
    *("type", "needs_traits", "barred_by"),
}


def of(kind: str, card: Card, fields: Iterable[str]) -> Correction:
    """The correction that gives an imported card these fields of this one."""
    own = {f: msgspec.to_builtins(getattr(card, f)) for f in fields if f not in _NOT_PRINTED}
    return Correction(kind=kind, id=int(card.id), fields=own)


def separated(own: Pack, imported: Pack) -> Pack:
    """The pack without its whole copies of imported cards, each of which becomes a correction.

    Formats 1 and 2 stored only the copy, so what differs in it is taken as the player's.
    """
    originals, known = _by_id(imported), {(each.kind, each.id) for each in own.corrections}
    lacking = SINCE_FORMAT_2 if own.format == 1 else ()
    found = [
        of(kind, copy, _differences(copy, originals[kind, id], lacking))
        for (kind, id), copy in _by_id(own).items()
        if (kind, id) in originals and (kind, id) not in known
    ]
    others = {
        kind: tuple(card for card in getattr(own, kind) if (kind, card.id) not in originals)
        for kind in KINDS.values()
    }
    return structs.replace(own, corrections=(*own.corrections, *found), **others)


def applied(packs: Sequence[Pack], imported: Pack) -> list[Pack]:
    """The packs, each with the cards that it corrects. Two that correct one card both count."""
    if not any(pack.corrections for pack in packs):
        return list(packs)
    cards, found = _by_id(imported), []
    for pack in packs:
        for each in pack.corrections:
            if (each.kind, each.id) in cards:  # or else it waits for an import that has its card
                card = cards[each.kind, each.id] = _laid_over(cards[each.kind, each.id], each, pack)
                pack = structs.replace(pack, **{each.kind: (*getattr(pack, each.kind), card)})
        found.append(pack)
    weapons = {id: card for (kind, id), card in cards.items() if kind == "weapons"}
    mended = {id: card for id, card in weapons.items() if card.pack != imported.name}
    return [_rearmed(pack, mended) for pack in found] if mended else found


def upsets(own: Pack, before: Pack, now: Pack) -> Iterator[str]:
    """What a new import does to the cards that a pack corrects, where that needs a look."""
    earlier, later = _by_id(before), _by_id(now)
    for each in own.corrections:
        old, new = earlier.get((each.kind, each.id)), later.get((each.kind, each.id))
        if not old:
            continue
        said = f"The pack {own.name} corrects {old.title} ({each.id})"
        if not new:
            yield f"{said}, which the app no longer has."
            continue
        if new.title != old.title:
            yield f"{said}. The app now calls that card {new.title}: check that it is the same one."
        corrected = _laid_over(new, each, own)
        hidden = [f for f in _differences(old, new) if f in _differences(corrected, new)]
        if hidden:
            yield f"{said}. The app has changed its {', '.join(hidden)}, but the correction stands."


def _by_id(pack: Pack) -> dict[tuple[str, Reference], Card]:
    """Only the app's cards have numbers for ids."""
    cards = ((kind, card) for kind in KINDS.values() for card in getattr(pack, kind))
    return {(kind, card.id): card for kind, card in cards if isinstance(card.id, int)}


def _differences(card: Card, other: Card, ignored: Collection[str] = ()) -> list[str]:
    fields = [f for f in card.__struct_fields__ if f not in _NOT_PRINTED and f not in ignored]
    return [field for field in fields if getattr(card, field) != getattr(other, field)]


def _laid_over(card: Corrected, correction: Correction, pack: Pack) -> Corrected:
    fields = msgspec.to_builtins(card) | correction.fields | {"pack": pack.name}
    try:
        return msgspec.convert(fields, type(card))
    except msgspec.ValidationError as error:
        problem = f"The stored pack {pack.name} is damaged: {error}."
        raise Unusable(problem, "Import that pack again.") from None


def _rearmed(pack: Pack, weapons: dict[Reference, Card]) -> Pack:
    """A card holds copies of its weapons, so a corrected one has to reach each of them."""

    def rearmed(card: Character | Purchase) -> Card:
        carried = tuple(weapons.get(weapon.id, weapon) for weapon in card.weapons)
        return structs.replace(card, weapons=carried)

    armed = {kind: tuple(map(rearmed, getattr(pack, kind))) for kind in _ARMED}
    return structs.replace(pack, **armed)
