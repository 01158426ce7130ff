"""Judging a crew by every rule at once."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from batbox.cards.library import Library
from batbox.cards.model import ANY_CREW, Card, Character, Upgrade
from batbox.cards.names import key
from batbox.compendium.book import Compendium
from batbox.compendium.editions import UNREVIEWED
from batbox.crews.crew import FREE_AGENT, HENCHMAN, LEADER, SIDEKICK, VEHICLE, Crew, Problem
from batbox.crews.edition import book_of
from batbox.crews.legality import deck, forming, links, old_library, shopping, unread
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Member, Reader

FUNDING_A_STEP = 500
_LIKELIEST_FIRST = (LEADER, SIDEKICK, HENCHMAN, FREE_AGENT, VEHICLE, "")
_MOST_READINGS = 256  # of the ranks left open: eight models with two each


@dataclass(frozen=True)
class Verdict:
    lineup: Lineup
    reputation: int
    funding_spent: int
    funding_limit: int
    problems: list[Problem]

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def totals(self) -> str:
        count = len(self.lineup.members)
        return (
            f"{self.lineup.affiliation}, {count} model{'s' * (count != 1)}, "
            f"{self.reputation} of {self.lineup.crew.reputation} Rep, "
            f"${self.funding_spent} of ${self.funding_limit}"
        )

    @property
    def news(self) -> list[str]:
        """Of its cards that have another name or cost than when it was saved."""
        since = self.lineup.crew.since
        used = cards_of(self.lineup) if since.changed else []
        return [*dict.fromkeys(text for card, text in since.changed if card in used), *since.notes]

    @property
    def notes(self) -> list[str]:
        """What has changed since the crew was saved, and what could not be checked."""
        lineup, notes = self.lineup, self.news
        if lineup.charter.team and not lineup.is_team:
            lacking = "whose rules the rulebook lacks, so it is checked as an ordinary crew"
            notes.append(f"{lineup.affiliation} is a Team, {lacking}.")
        texts = [lineup.reader.wording.of(t) for m in lineup.members for t in m.card.traits]
        if names := {text.partition(UNREVIEWED)[0]: 0 for text in texts if UNREVIEWED in text}:
            notes.append(f"Not reviewed, so left out of this check: {forming.listed(names)}.")
        return notes


def check(crew: Crew, library: Library, book: Compendium | Reader) -> Verdict:
    """Where the crew leaves ranks or its affiliation open, the reading with the fewest problems."""
    best: Verdict | None = None
    reader = book if isinstance(book, Reader) else Reader(book, library)
    for lineup in _readings(crew, library, reader):
        verdict = _judge(lineup)
        if best is None or _drawbacks(verdict) < _drawbacks(best):
            best = verdict
        if best.legal:
            break
    assert best  # there is always one reading
    return best


def _drawbacks(verdict: Verdict) -> tuple[bool, bool, int]:
    """A reading that a new import might make legal is better than one that is plainly not."""
    return not verdict.legal, not old_library.problem(verdict.lineup), len(verdict.problems)


def judged(crew: Crew, library: Library) -> Verdict:
    """By the edition that its cards are written for."""
    return check(crew, library, book_of(crew, library))


def report(verdict: Verdict) -> list[str]:
    headline = f"{verdict.lineup.crew.name} is {'legal' if verdict.legal else 'not legal'}"
    problems = [f"  {problem}" for problem in verdict.problems]
    return [f"{headline}: {verdict.totals}.", *problems, *verdict.notes]


def cards_of(lineup: Lineup) -> list[Card]:
    """Every card that a judged crew holds, with its namesakes settled."""
    cards: list[Card] = [card for card, _ in deck.cards(lineup)]
    for member in lineup.members:
        cards += [member.card, *member.hire.upgrades, *(one.item for one in member.equipment)]
    return cards


def cost(lineup: Lineup, member: Member) -> tuple[int, int]:
    """Reputation and Funding, with all that the model bought."""
    free = [t.clause.free for t in lineup.terms if t.clause.free and member in lineup.affected(t)]
    free += ["reputation", "funding"] if links.is_free(lineup, member) else []
    extras: list[Character | Upgrade] = [*shopping.paid_upgrades(lineup, member)]
    extras += links.unpaid(member.card, lineup.library)
    reputation = [card.reputation for card in extras]
    reputation += [bought.item.reputation for bought in member.equipment]
    reputation.append(-shopping.rebate(lineup, member))
    funding = [card.funding for card in extras] + [b.funding for b in member.equipment]
    return (
        sum(reputation, 0 if "reputation" in free else member.card.reputation),
        sum(funding, 0 if "funding" in free else member.card.funding),
    )


def _judge(lineup: Lineup) -> Verdict:
    shopping.buy(lineup)
    limit = lineup.crew.reputation
    costs = [cost(lineup, member) for member in lineup.members]
    reputation, spent = sum(rep for rep, _ in costs), sum(dollars for _, dollars in costs)
    stash = FUNDING_A_STEP * math.ceil(limit / forming.REPUTATION_STEP)
    stash += sum(term.clause.funding for term in lineup.terms)
    problems = [Problem("Gone", text) for text in lineup.crew.since.gone]
    if reputation > limit:
        text = (
            f"the crew costs {reputation}, which is {reputation - limit} over the limit of {limit}."
        )
        problems.append(Problem("Reputation", text))
    if spent > stash:
        text = f"the crew spends ${spent}, which is ${spent - stash} more than its ${stash}."
        problems.append(Problem("Funding", text))
    if doubt := old_library.problem(lineup):  # the other rules could find faults that are none
        problems.append(doubt)
    else:
        problems += [*forming.problems(lineup), *shopping.problems(lineup), *deck.problems(lineup)]
    problems += unread.problems(lineup)
    return Verdict(lineup, reputation, spent, stash, list(dict.fromkeys(problems)))


def _readings(crew: Crew, library: Library, reader: Reader) -> Iterator[Lineup]:
    draft = Lineup(crew, [hire.rank for hire in crew.models], crew.affiliation, library, reader)
    choices = [_rank_choices(draft, member) for member in draft.members]
    for ranks in islice(product(*choices), _MOST_READINGS):
        ranked = Lineup(crew, ranks, crew.affiliation, library, reader)
        if crew.affiliation:
            yield ranked
        else:
            yield from (
                Lineup(crew, ranks, name, library, reader) for name in _affiliations(ranked)
            )


def _rank_choices(draft: Lineup, member: Member) -> list[str]:
    if member.rank:
        return [member.rank]
    terms = draft.terms_of(member)
    printed = forming.open_ranks(member, [term for term in draft.terms if term.clause.rank])
    # Whether the other clauses hold can depend on the reading, so each one's rank is tried.
    lent = [term.clause.may_rank or term.clause.joins_as or term.clause.rank for term in terms]
    lent += [rank for posting in member.card.postings for rank in posting.ranks]
    ranks = [*sorted(printed, key=_LIKELIEST_FIRST.index), *filter(None, lent)]
    return list(dict.fromkeys(ranks if printed else ["", *ranks]))


def _affiliations(lineup: Lineup) -> list[str]:
    """The Boss's, or without one the commonest. Teams go last."""
    members = [lineup.boss] if lineup.boss else lineup.members
    counts = Counter(name for m in members for name in m.affiliations if name != ANY_CREW)
    names = [name for name, _ in counts.most_common(None if lineup.boss else 2)]
    return sorted(names, key=lambda name: _is_team(lineup.library, name)) or [ANY_CREW]


def _is_team(library: Library, name: str) -> bool:
    return any(crew.team and key(crew.name) == key(name) for crew in library.affiliations)
