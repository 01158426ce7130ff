"""Linked characters: one model with several profiles, or several models that are hired as one."""

from collections.abc import Iterator
from dataclasses import replace

from batbox.cards.library import Library
from batbox.cards.model import Character, Link
from batbox.crews.crew import Crew, Hire, Problem
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Member


def terms(card: Character) -> Link:
    return card.link or Link()


def is_for_hire(card: Character) -> bool:
    """Whether it can be chosen, as well as come with another."""
    return not card.link or card.link.alone


def completed(crew: Crew, library: Library) -> Crew:
    """With the models that are deployed along with those listed, so a list need name only one."""
    listed = [hire.card for hire in crew.models]
    along = [other for card in listed for other in deployed_with(card, library)]
    return replace(crew, models=(*crew.models, *(Hire(c) for c in along if c not in listed)))


def deployed_with(card: Character, library: Library) -> list[Character]:
    return [other for other in library.linked_with(card) if terms(other).deployed]


def hired_together(crew: Crew, place: int, library: Library) -> list[int]:
    """The places of a model and of those that are hired as one with it."""
    cards = [hire.card for hire in crew.models]
    groups = [[card, *deployed_with(card, library)] for card in cards]
    group = next((group for group in groups if group[1:] and cards[place] in group), [])
    return [at for at, card in enumerate(cards) if at == place or card in group]


def kept_aside(card: Character, library: Library) -> list[Character]:
    """Its other profiles, and models that only a rule brings into play."""
    return [other for other in library.linked_with(card) if not terms(other).deployed]


def came_along(lineup: Lineup, member: Member) -> bool:
    return terms(member.card).deployed and any(
        member.card in lineup.library.linked_with(other.card) for other in lineup.members
    )


def is_free(lineup: Lineup, member: Member) -> bool:
    return terms(member.card).free and came_along(lineup, member)


def unranked(lineup: Lineup) -> list[Member]:
    """Those whose ranks do not count against the crew's limits."""
    return [m for m in lineup.members if came_along(lineup, m) and not terms(m.card).fills_rank]


def unpaid(card: Character, library: Library) -> list[Character]:
    """Cards kept aside whose own costs are added to this one's."""
    return [other for other in kept_aside(card, library) if not terms(other).free]


def problems(lineup: Lineup) -> Iterator[Problem]:
    library, hired = lineup.library, [member.card for member in lineup.members]
    for member in lineup.members:
        for other in library.linked_with(member.card):
            if terms(other).deployed and other not in hired:
                yield Problem("Linked", f"{member} is hired along with {other.alias}.")
            elif not terms(other).deployed and other in hired:
                yield Problem("Linked", f"{other.alias} comes with {member}, and is not hired too.")
        if not is_for_hire(member.card):
            owners = library.bringing(member.card)
            if owners and not any(owner in hired for owner in owners):
                yield Problem("Linked", f"{member} comes only with {owners[0].alias}.")
