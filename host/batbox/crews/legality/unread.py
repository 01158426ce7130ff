"""The texts on a crew's cards that no one has reviewed, and whether its legality rests on them."""

import re
from collections.abc import Iterator

from batbox.cards import rewording
from batbox.cards.model import Character, Purchase, Trait
from batbox.cards.rewording import Rewording
from batbox.compendium import editions
from batbox.crews.crew import Problem
from batbox.crews.legality.lineup import Lineup

_OF_HIRING = re.compile(
    r"recruit|\bhir(e|ing)|includ|affiliat|funding|\$|reputation|purchas|\bbuy|configur|forming"
    r"|\bcost|gains the rank",
    re.IGNORECASE,
)


def rewordings(lineup: Lineup) -> list[Rewording]:
    """Those on its cards, and those of the Statuses that its rules give."""
    found = list(_on_cards(lineup))
    given = _brought_into_play(lineup)
    edition = editions.name_of(lineup.reader.book)
    for text in lineup.library.texts if edition else ():
        change = rewording.of(text, edition) if "status" in text.text[:20].casefold() else None
        if change and change.old and change.old.short in given:
            found.append(change)
    return list({change.text.id: change for change in found}.values())


def problems(lineup: Lineup) -> Iterator[Problem]:
    for change in _on_cards(lineup):
        old = change.old.declared if change.old else {}
        if "hiring" in old or "keyword" in old or _OF_HIRING.search(change.text.text):
            text = "its text has not been reviewed, and may bear on who can be hired."
            keep = (
                f" Keep its old rule on the page Cards, or by: batbox rules keep {change.text.id}"
            )
            yield Problem(change.name, text + keep * bool(change.old))


def _cited(lineup: Lineup) -> Iterator[tuple[Trait, bool]]:
    """Each rule on the crew's cards, and whether it is a weapon's."""
    for member in lineup.members:
        cards: list[Character | Purchase] = [member.card, *member.hire.upgrades]
        for card in (*cards, *(bought.item for bought in member.equipment)):
            yield from ((trait, False) for trait in card.traits)
            yield from ((rule, True) for weapon in card.weapons for rule in weapon.rules)


def _on_cards(lineup: Lineup) -> Iterator[Rewording]:
    edition = editions.name_of(lineup.reader.book)
    for trait, of_weapon in _cited(lineup):
        if editions.UNREVIEWED in lineup.reader.wording.of(trait, of_weapon):
            text = lineup.library.text_of(trait)
            if text and (change := rewording.of(text, edition)):
                yield change


def _brought_into_play(lineup: Lineup) -> set[str]:
    book = lineup.reader.book
    shorts = [rule.short for member in lineup.members for rule, _ in member.traits]
    for short in shorts:  # grows as it goes
        shorts += [name for name in book.compiled(book.by_short(short)).needs if name not in shorts]
    return set(shorts)
