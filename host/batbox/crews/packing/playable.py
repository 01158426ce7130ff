"""The last check before a crew goes to the box, for cards and rules from wherever they came."""

from itertools import accumulate

from batbox.cards import pack_files
from batbox.cards.library import BUNDLED, Library
from batbox.compendium import own_rules
from batbox.compendium.soundness import Soundness
from batbox.crews.packing.crew_pack import open_pack, traits_of
from batbox.crews.packing.fielding import Fielded
from batbox.crews.packing.profiles import Roster
from batbox.errors import Unusable
from batbox.validation import Mistakes
from batrules.formats.packs import LARGEST_PACK
from batrules.skirmish.engine.compiled import Card
from batrules.skirmish.engine.lookup import cards_in
from batrules.skirmish.round.scenario import DECKS

MOST_DECK = 99  # cards, for the box's memory
MOST_TRAITS = 60  # on a model, with all that it bought and all that those grant
MOST_WEAPONS = 12
# In bytes. The box keeps a pack's index in memory. It reads any other line whole, which takes
# about four times its length, and all the Events at once when the players pick one. The heaviest
# legal crews that `tests/soak/crews_of_twenty.py` finds have an index of 12,700 and lines of 1,850.
LONGEST_INDEX = 16_000
LONGEST_DECK = 6_000  # of objective cards, of Encounters or of Events
LONGEST_LINE = 2_500


def pack_of(crew: Fielded, library: Library) -> bytes:
    """Raises `Unusable` if the box could not play it."""
    roster, book, mistakes = crew.roster, crew.book, Mistakes()
    soundness = Soundness(book)
    own = [r for p in library.packs if p.name not in BUNDLED for r in pack_files.rules_of(p)]
    for rule in own:  # an earlier release may have imported them
        own_rules.check_shape(rule)
    for card in (*roster.models, *roster.reserves):
        place = f"{roster.name}, {card.alias}"
        values = [(rule.short, value) for rule, value in traits_of(card, book)]
        _at_most(MOST_TRAITS, len(values), "traits", place)
        _at_most(MOST_WEAPONS, len(card.weapons), "weapons", place)
        for text in (text for weapon in card.weapons for text in weapon.rules):
            mistakes.noting(place, soundness.check_weapon_rule, book.weapon_rule(text))
        for short, value in values:
            mistakes.noting(place, soundness.check_value, short, value)
    for event in (card for card in roster.scenarios if card.rule):
        mistakes.noting(event.name, soundness.check_event, event.rule)
    mistakes.raise_any()
    _at_most(MOST_DECK, sum(c.copies for c in roster.objectives), "objective cards", roster.name)
    pack = crew.pack()
    carried = set(open_pack(pack).names)
    soundness.check_rules(book.by_short(rule.short) for rule in own if rule.short in carried)
    _check_memory(pack, crew.roster)
    return pack


def _check_memory(pack: bytes, roster: Roster) -> None:
    _, index, *lines = pack.splitlines(keepends=True)
    opened = open_pack(pack)
    if len(index) > LONGEST_INDEX:
        raise Unusable(
            f"{roster.name} has too much for the box's memory: its {len(opened.cards)} cards and"
            f" {len(opened.names)} rules make an index of {len(index):,} bytes, and the box holds"
            f" {LONGEST_INDEX:,}.",
            "Take out some models, or some of their traits and upgrades.",
        )
    if len(pack) > LARGEST_PACK:
        raise Unusable(
            f"{roster.name} has too much for the box's flash: its cards and rules take"
            f" {len(pack):,} bytes, and the box stores {LARGEST_PACK:,} for a crew.",
            "Take out some models, or some of their traits and upgrades.",
        )

    def check(part: str, length: int, most: int) -> None:
        if length > most:
            raise Unusable(
                f"{roster.name} has too much for the box's memory: {part} take {length:,}"
                f" bytes, and the box reads {most:,} at a time.",
                "Shorten their texts, or take some out.",
            )

    line_at = dict(zip(accumulate(map(len, lines), initial=0), lines, strict=False))
    del line_at[opened.title["profiles"]]  # which is read in pieces
    check("its objective cards", len(line_at.pop(opened.title["deck"])), LONGEST_DECK)
    for kind, offsets in opened.aside(DECKS).items():
        check(f"the {kind}s", sum(len(line_at[at]) for at in offsets), LONGEST_DECK)
    for profile, card in zip((*roster.models, *roster.reserves), cards_in(opened), strict=True):
        check(f"the weapons of {profile.alias}", len(line_at[card[Card.weapons]]), LONGEST_LINE)
    for line in line_at.values():
        start = line[9:60].decode(errors="ignore").lstrip("[")
        check(f"the words that start {start}", len(line), LONGEST_LINE)


def _at_most(most: int, count: int, what: str, place: str) -> None:
    if count > most:
        raise Unusable(f"{place} has {count} {what}; the box plays {most}.", "Take some out.")
