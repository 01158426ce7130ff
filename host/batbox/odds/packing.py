"""A fighter's pack. Compiling one costs more than the odds, so those alike in rules share it."""

from copy import copy
from dataclasses import replace
from functools import lru_cache

from batbox.compendium.book import Compendium
from batbox.crews.packs import compile_pack, open_pack
from batbox.crews.profiles import Profile, Roster
from batbox.odds.situation import Fighter
from batrules.formats.packs import Pack
from batrules.skirmish.engine import cards

# A profile's fields, in the order of a card's skills in a pack.
_SKILLS = [skill.replace("attacks", "attack") for skill in cards.SKILL_NAMES]


def pack_of(fighter: Fighter) -> Pack:
    profile = fighter.profile
    unskilled = replace(profile, **dict.fromkeys(_SKILLS, 0))  # type: ignore[arg-type]
    pack = copy(_compiled(unskilled, fighter.book))
    card = list(pack.cards[0])
    card[cards.SKILLS] = [getattr(profile, skill) for skill in _SKILLS]
    pack.cards = [card]
    return pack


@lru_cache(16)
def _compiled(profile: Profile, book: Compendium) -> Pack:
    return open_pack(compile_pack(Roster("Odds", (profile,), boss=0), book))
