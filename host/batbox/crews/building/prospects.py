"""A first look at who might join a crew, which spares most cards the whole check."""

from msgspec import structs

from batbox.cards.model import ANY_CREW, Character
from batbox.crews.crew import HENCHMAN, Hire
from batbox.crews.legality.check import Verdict
from batbox.crews.legality.hiring import Who
from batbox.crews.legality.members import Member, Term


class Prospects:
    """It errs only one way: a card that it passes may yet be refused by the check."""

    def __init__(self, verdict: Verdict) -> None:
        self._lineup = lineup = verdict.lineup
        # With those that do not hold now, since a newcomer can make them hold.
        self._terms = [term for member in lineup.members for term in lineup.terms_of(member)]
        rebates = sum(each.item.rebate for member in lineup.members for each in member.equipment)
        self._spare = lineup.crew.reputation - verdict.reputation + rebates
        self._boss_is_settled = lineup.crew.boss is not None
        self._welcome = [ANY_CREW, *(lineup.boss.card.affiliations if lineup.boss else ())]
        self._welcome.append(lineup.affiliation)

    def might_join(self, card: Character) -> bool:
        newcomer = self._lineup.enlist(Hire(card), "")
        own = self._lineup.terms_of(newcomer)
        return self._might_be_paid_for(newcomer, own) and self._might_be_let_in(newcomer, own)

    def _might_be_paid_for(self, newcomer: Member, own: list[Term]) -> bool:
        card = newcomer.card
        if card.reputation <= max(0, self._spare) or card.link or card.linked:
            return True
        return any(term.clause.free == "reputation" for term in own) or any(
            self._might_free(term, newcomer) for term in self._terms
        )

    def _might_free(self, term: Term, newcomer: Member) -> bool:
        clause = term.clause
        named = filter(None, (clause.to, clause.admits, clause.brings, clause.with_))
        return clause.free == "reputation" and any(
            self._might_fit(newcomer, who, term) for who in named
        )

    def _might_be_let_in(self, newcomer: Member, own: list[Term]) -> bool:
        card = newcomer.card
        if newcomer.belongs_to(self._welcome) or card.postings:
            return True
        if not self._boss_is_settled and set(card.ranks) != {HENCHMAN}:  # it could take over
            return True
        clauses = [term.clause for term in own]
        if any(c.joins_as or c.loyal or c.affiliation or c.admits for c in clauses):
            return True
        doors = ((term, term.clause.admits) for term in self._terms)
        return any(who and self._might_fit(newcomer, who, term) for term, who in doors)

    def _might_fit(self, newcomer: Member, who: Who, term: Term) -> bool:
        """Its rank is not settled yet, so that is taken on trust."""
        return self._lineup.fits(newcomer, structs.replace(who, rank=(), same_rank=False), term)
