"""The rules for an Objective deck."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from batbox.cards.model import Character, Objective, Trait
from batbox.cards.names import By, is_among, key
from batbox.compendium.book import folded
from batbox.crews.crew import Problem
from batbox.crews.legality.forming import listed
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Member
from batrules.skirmish.engine import rulebooks


class Tally(NamedTuple):
    """Of the cards that count towards a deck's `size`."""

    total: int
    general: int
    singles: int


def size(lineup: Lineup) -> int:
    usual = rulebooks.named(lineup.rulebook).deck_size
    return lineup.crew.deck_size or lineup.charter.deck_size or usual


def character_cards_extra(lineup: Lineup) -> bool:
    """Whether they come on top of its `size`."""
    return rulebooks.named(lineup.rulebook).character_cards_extra


def cards(lineup: Lineup) -> list[tuple[Objective, int]]:
    """Each card and its copies. Of several with one name, it is the one that this crew may use."""

    def drawbacks(card: Objective) -> tuple[bool, bool]:
        own = any(is_among(member.card, card.characters) for member in lineup.members)
        return bool(refusal(lineup, card)), lineup.by_the_app and not own

    return [
        (min(pick.cards, key=drawbacks) if pick.cards[1:] else pick.cards[0], pick.copies)
        for pick in lineup.crew.deck or ()
    ]


def tally(lineup: Lineup, deck: Iterable[tuple[Objective, int]]) -> Tally:
    extra = character_cards_extra(lineup)
    main = [(card, copies) for card, copies in deck if not (extra and card.characters)]
    return Tally(
        total=sum(copies for _, copies in main),
        general=sum(copies for card, copies in main if _is_general(card)),
        singles=sum(copies for card, copies in main if card.copies == 1),
    )


def held(lineup: Lineup) -> int:
    """How many cards count towards its `size`."""
    return tally(lineup, cards(lineup)).total


def limits_singles(lineup: Lineup) -> bool:
    """Not for a crew that may use only its own cards, if all of those are single."""
    return not lineup.charter.own_cards_only or any(
        card.copies > 1 and lineup.is_of([card.affiliation]) for card in lineup.library.objectives
    )


def refusal(lineup: Lineup, card: Objective) -> str:
    """Why this crew's deck cannot hold the card, or ""."""
    for term in lineup.terms:
        if key(card.name) in map(key, term.words(term.clause.bans_objective)):
            return f"is ruled out by {term.title}, which {term.bearer} has"
    if not card.copies:
        return "only enters play through a rule"
    if card.affiliation and not lineup.is_of([card.affiliation]):
        return f"is for {card.affiliation} crews"
    if _is_general(card) and lineup.charter.own_cards_only:
        return f"is a general card, and {lineup.affiliation} uses none"
    return _refused_by_traits(lineup, card) or _refused_by_owners(lineup, card)


def problems(lineup: Lineup) -> Iterator[Problem]:
    if lineup.crew.deck is not None:
        yield from (Problem("Objective deck", text) for text in _faults(lineup))


def _is_general(card: Objective) -> bool:
    return not (card.affiliation or card.characters)


def _refused_by_traits(lineup: Lineup, card: Objective) -> str:
    def names(traits: Iterable[Trait]) -> str:
        return listed((trait.name for trait in traits), "or")

    for member in lineup.members if card.barred_by else ():
        if member.prints(card.barred_by):
            return f"is ruled out by {names(card.barred_by)}, which {member} has"
    if not card.needs_traits:
        return ""
    keywords = [
        trait for trait in card.needs_traits if trait.is_among(lineup.charter.card_keywords)
    ]
    if keywords and not (lineup.boss and lineup.boss.prints(keywords)):
        return f"needs the Boss to have {names(keywords)}"
    bearers = [member for member in lineup.members if member.prints(card.needs_traits)]
    if not any(_has_rank(member, card) for member in bearers):
        return f"needs a {listed(card.ranks or ['model'], 'or')} with {names(card.needs_traits)}"
    return ""


def _refused_by_owners(lineup: Lineup, card: Objective) -> str:
    if not card.characters:
        return ""
    owners = [
        member
        for member in lineup.members
        if any(is_among(one, card.characters) for one in _counts_as(lineup, member))
    ]
    if not owners:
        known = [owner.names[-1] for owner in lineup.library.among(card.characters)]
        whose = listed(list(dict.fromkeys(known or card.characters))[:3], "or")
        return f"is a character card of {whose}, who is not in the crew"
    if not any(_has_rank(owner, card) for owner in owners):
        return f"needs {owners[0]} to be a {listed(card.ranks, 'or')}"
    return ""


def _counts_as(lineup: Lineup, member: Member) -> list[Character]:
    aliases = [
        t.clause.counts_as for t in lineup.terms if t.bearer is member and t.clause.counts_as
    ]
    others = lineup.library.characters if aliases else []
    return [member.card, *(card for card in others if is_among(card, aliases, By.TITLE))]


def _has_rank(member: Member, card: Objective) -> bool:
    return not card.ranks or any(rank in card.ranks for rank in (member.rank, *member.ranks))


def _faults(lineup: Lineup) -> Iterator[str]:
    deck = cards(lineup)
    for card, copies in deck:
        if why := refusal(lineup, card):
            yield f"{card.name} {why}."
        elif copies != card.copies:
            yield f"{card.name} comes as exactly {card.copies}, but the deck has {copies}."
    names = Counter(folded(card.name) for card, _ in deck)
    for card, _ in deck if lineup.by_the_app else ():
        if names[folded(card.name)] > 1:
            yield f"it has different cards called {card.name}, but may have one."
    (total, general, singles), due = tally(lineup, deck), size(lineup)
    if total != due:
        besides = " besides character cards" * character_cards_extra(lineup)
        yield f"it has {total} cards{besides}, but must have {due}."
    if general > total - general:
        yield f"its {general} general cards outnumber the crew's own {total - general}."
    if 2 * singles > max(total, due) and limits_singles(lineup):
        yield f"{singles} are single cards, but at most {max(total, due) // 2} may be."
