"""The rules for who may be in a crew: Boss, ranks, affiliation, names, and what traits demand."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from batbox.cards.library import handle
from batbox.cards.model import ANY_CREW
from batbox.cards.names import key
from batbox.compendium.book import folded
from batbox.crews.crew import (
    FREE_AGENT,
    LEADER,
    SIDEKICK,
    STANDARD_REPUTATION,
    VEHICLE,
    Hire,
    Problem,
)
from batbox.crews.legality import links
from batbox.crews.legality.hiring import Who
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Member, Term

REPUTATION_STEP = 150
_NAMELESS = ("unknown", "classified", "")


def problems(lineup: Lineup) -> Iterator[Problem]:
    for rule in (
        _boss,
        _ranks,
        _slots,
        _affiliation,
        _keywords,
        _rivals,
        repeats,
        _eternal,
        _types,
    ):
        yield from rule(lineup)
    yield from links.problems(lineup)
    for term in lineup.terms:
        yield from (Problem(term.title, text) for text in _demands(lineup, term))


def open_ranks(member: Member, terms: Iterable[Term]) -> list[str]:
    """The ranks that it can be hired with, under these clauses."""
    own = [term.clause for term in terms if term.bearer is member]
    ranks: list[str | None] = [clause.rank for clause in own if clause.rank]
    ranks = ranks or [*member.ranks]
    ranks += [clause.may_rank or clause.joins_as for clause in own]
    ranks += [order.items[0].gains_rank for order in member.hire.equipment]
    return [rank for rank in dict.fromkeys(ranks) if rank]


def listed(things: Iterable[object], joint: str = "and") -> str:
    *first, last = map(str, things)
    return f"{', '.join(first)} {joint} {last}" if first else last


def _boss(lineup: Lineup) -> Iterator[Problem]:
    boss = lineup.boss
    leaders = [member for member in lineup.members if member.rank == LEADER]
    due = [member for member in lineup.members if lineup.must_lead(member)]
    if boss is None:
        yield Problem("Boss", "the crew has no Leader or Sidekick to be its Boss.")
    elif due and boss not in due:
        yield Problem("Boss", f"{due[0]} is always the Boss of {lineup.affiliation}.")
    elif due and LEADER not in boss.ranks:  # else no crew that wants a Leader could hire it
        return
    elif lineup.charter.leader_as_boss and boss.rank != LEADER:
        yield Problem("Boss", f"the Boss of {lineup.affiliation} is a Leader, and {boss} is not.")
    elif lineup.may_lead(boss):
        return
    elif leaders and boss not in leaders:
        yield Problem("Boss", f"{boss} cannot be the Boss while {leaders[0]} is the Leader.")
    elif boss.rank not in (LEADER, SIDEKICK):
        yield Problem("Boss", f"{boss} is neither a Leader nor a Sidekick.")


def _ranks(lineup: Lineup) -> Iterator[Problem]:
    for member in lineup.members:
        ranks = open_ranks(member, lineup.terms)
        if member.rank not in (ranks or [""]):
            has = f"its rank is {listed(ranks, 'or')}" if ranks else "it has no rank"
            yield Problem("Rank", f"{member} cannot be hired as a {member.rank}: {has}.")


def _slots(lineup: Lineup) -> Iterator[Problem]:
    if lineup.is_team and not lineup.charter.keeps_ranks:
        return
    over = max(0, lineup.crew.reputation - STANDARD_REPUTATION)
    extra = math.ceil(over / REPUTATION_STEP)
    has_leader = any(member.rank == LEADER for member in lineup.members)
    slots = Counter(
        {LEADER: 1, SIDEKICK: 2 - has_leader, FREE_AGENT: 1 + extra, VEHICLE: 1 + extra}
    )
    slots.update(str(t.clause.slot) for t in lineup.terms if t.clause.slot in slots)
    sharing = _sharing(lineup) + links.unranked(lineup)
    for rank, most in slots.items():
        hired = [
            member
            for member in lineup.members
            if (member.rank == rank and member not in sharing)
            or any(upgrade.gains_rank == rank for upgrade in member.hire.upgrades)
        ]
        if len(hired) > most:
            text = f"{len(hired)} {rank}s ({listed(hired)}), but this crew may have {most}."
            yield Problem("Rank", text)


def _sharing(lineup: Lineup) -> list[Member]:
    """One of each pair whose rank is not counted."""
    paired: list[Member] = []
    for term in lineup.terms:
        if term.clause.shares_slot and term.bearer not in paired:
            partners = [m for m in lineup.others(term.clause.shares_slot, term) if m not in paired]
            paired += [term.bearer, partners[0]] if partners else []
    return paired[::2]


def _affiliation(lineup: Lineup) -> Iterator[Problem]:
    crew = lineup.affiliation
    for member in lineup.members:
        if member is lineup.boss:
            if not member.belongs_to([crew]) and member.affiliations:
                yield Problem("Affiliation", f"the Boss, {member}, is not of {crew}.")
        elif not (lineup.is_native(member) or member.admitted_by):
            own = listed(member.affiliations or ["no crew"])
            text = f"{member} belongs to {own}, but this crew is {crew}."
            full = [
                f" {term.title} lets in only {term.clause.count}."
                for term in lineup.terms
                if term.clause.admits and term.clause.count == len(lineup.affected(term))
            ]
            if member.belongs_to([ANY_CREW]):
                text = f"{member} belongs to {own}, but {crew} hires only its own."
            yield Problem("Affiliation", text + "".join(full))


def _keywords(lineup: Lineup) -> Iterator[Problem]:
    for member in lineup.members:
        own = [keyword for keyword in lineup.charter.model_keywords if member.prints([keyword])]
        if own and lineup.boss and not lineup.boss.prints(own):
            has = listed(keyword.name for keyword in own)
            yield Problem("Keyword", f"{member} has {has}, which the Boss, {lineup.boss}, lacks.")


def _rivals(lineup: Lineup) -> Iterator[Problem]:
    welcome = [t.bearer for t in lineup.terms if t.clause.joins_as]
    members = [member for member in lineup.members if member not in welcome]
    for member in members:
        for rival in member.card.rivals:
            # The app lists the Watchmen as both friends and rivals of Batman.
            if rival != ANY_CREW and rival not in member.card.affiliations:
                foes = [m for m in members if m is not member and m.belongs_to([rival])]
                if foes:
                    text = f"{member} is a rival of {rival}, and cannot join {listed(foes)}."
                    yield Problem("Rivals", text)


def repeats(lineup: Lineup) -> Iterator[Problem]:
    groups: dict[tuple[str, int, str], list[Member]] = defaultdict(list)
    for member in lineup.members:
        card = member.card
        own = [term for term in lineup.terms if term.bearer is member and term.copies > 1]
        if own:
            term = max(own, key=lambda term: term.copies)
            groups[term.title, term.copies, folded(card.alias)].append(member)
        elif folded(card.name) in _NAMELESS or lineup.charter.repeats_names:
            groups["Alias", 1, folded(card.alias)].append(member)
        else:
            groups["Name", 1, folded(card.name)].append(member)
    for (rule, most, _), members in groups.items():
        if len(members) > most:
            first = members[0].card
            who = f"named {first.name} ({listed(members)})" if rule == "Name" else first.alias
            yield Problem(rule, f"{len(members)} models are {who}, but a crew may have {most}.")


def _eternal(lineup: Lineup) -> Iterator[Problem]:
    if lineup.charter.eternal and lineup.by_the_app and not lineup.crew.eternal:
        text = f"{lineup.affiliation} is an Eternal crew. Agree on `eternal = true`."
        yield Problem("Eternal", text)
    for member in () if lineup.crew.eternal else lineup.members:
        names = [card.title for card in member.hire.upgrades if card.eternal]
        for name in [member.card.alias] * member.card.eternal + names:
            yield Problem("Eternal", f"{name} is an Eternal card. Agree on `eternal = true`.")


def _types(lineup: Lineup) -> Iterator[Problem]:
    freed = {(key(term.clause.frees_type), key(str(term.value))) for term in lineup.terms}
    types: dict[tuple[str, str], list[Term]] = defaultdict(list)
    for term in lineup.terms:
        if term.clause.one_of_type:
            types[key(term.rule.short), key(str(term.value))].append(term)
    for kind, terms in types.items():
        if len(terms) > 1 and kind not in freed:
            hired = f"{len(terms)} are hired ({listed(term.bearer for term in terms)})"
            crew = "a crew without their Boss" if terms[0].value else "a crew"
            yield Problem(terms[0].title, f"{hired}, but {crew} may have 1.")


def _demands(lineup: Lineup, term: Term) -> Iterator[str]:
    clause, bearer = term.clause, term.bearer
    if clause.barred:
        where = f" for {lineup.affiliation}" if clause.crew else ""
        yield f"{bearer} cannot be {'the Boss' if clause.boss else 'hired'}{where}."
    if clause.loyal and lineup.boss and not bearer.belongs_to(lineup.boss.affiliations):
        yield f"{bearer} shares no affiliation with the Boss, {lineup.boss}."
    if clause.requires and not lineup.others(clause.requires, term):
        yield f"{bearer} needs the crew to have a model {_described(clause.requires, term)}."
    if clause.forbids and (foes := lineup.others(clause.forbids, term)):
        yield f"{bearer} cannot be in this crew with {listed(foes)}."
    if clause.only:
        for member in lineup.members:
            if not lineup.fits(member, clause.only, term):
                yield f"this crew hires only models {_described(clause.only, term)}: not {member}."
    if clause.brings:
        hired = len(lineup.others(clause.brings, term))
        due = clause.count or len(companions(lineup, term))
        if hired < due:
            who = _described(clause.brings, term)
            yield f"{bearer} comes with {due} models {who}, but the crew has {hired}."


def companions(lineup: Lineup, term: Term) -> list[Member]:
    """The library's other cards that a `brings` clause speaks of."""
    bearer, known = term.bearer, lineup.reader.companions
    asked = (
        handle(bearer.card),
        bearer.rank,
        term.title,
        str(term.clause.brings),
        lineup.affiliation,
    )
    if asked not in known:
        cards = [card for card in lineup.library.characters if card != bearer.card]
        members = [lineup.enlist(Hire(card), next(iter(card.ranks), "")) for card in cards]
        who = term.clause.brings
        known[asked] = [member for member in members if who and lineup.fits(member, who, term)]
    return known[asked]


def _described(who: Who, term: Term) -> str:
    tests = {
        "named": who.named,
        "of rank": who.rank,
        "with": who.trait,
        "of": who.affiliation,
        "without": who.not_trait,
        "not of": who.not_affiliation,
    }
    parts = [f"{how} {listed(term.words(w) or ['?'], 'or')}" for how, w in tests.items() if w]
    return " ".join(parts + ["as the Boss"] * who.boss)
