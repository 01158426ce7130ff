"""Building a crew by question and answer, from nothing but legal offers."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from batbox.compendium.book import folded
from batbox.crews.building.offers import Offer, Offers
from batbox.crews.crew import Crew
from batbox.crews.legality import deck
from batbox.errors import Failed

_MOST_SHOWN = 40
_UNDO = "undo"


class Interview:
    def __init__(
        self, offers: Offers, ask: Callable[[str], str], say: Callable[[str], None]
    ) -> None:
        self._offers, self._ask, self._say = offers, ask, say

    def build(self, empty: Crew) -> Crew:
        offers = self._offers
        self._say("Answer with a number, or with words to narrow the list.")
        self._say(f"An empty line moves on, and `{_UNDO}` takes back the last pick.")
        bosses = list(offers.bosses(empty))
        if not bosses:
            raise Failed(f"No Boss can be hired for {empty.reputation} Rep.", "Agree on more.")
        crew = None
        while not isinstance(crew, Crew):
            crew = self._choose("Boss", bosses)
        crew = self._grow(crew, "Hire", offers.models)
        for place, hire in enumerate(crew.models):
            crew = self._grow(crew, f"Buy for {hire.card.alias}", self._purchases(place))
        return self._with_deck(crew)

    def _purchases(self, place: int) -> Callable[[Crew], Iterable[Offer]]:
        return lambda crew: self._offers.purchases(crew, place)

    def _with_deck(self, crew: Crew) -> Crew:
        while True:
            crew = self._grow(crew, "Objective card", self._offers.objectives)
            problems = self._offers.verdict(crew).problems
            if not problems:
                return crew
            self._say(str(problems[0]))
            if not folded(self._ask("Start the deck again? (y/N)")).startswith("y"):
                return crew
            crew = replace(crew, deck=None)

    def _grow(self, crew: Crew, question: str, offered: Callable[[Crew], Iterable[Offer]]) -> Crew:
        history = [crew]
        while choices := list(offered(history[-1])):
            self._say("")
            self._say(self._standing(history[-1]))
            choice = self._choose(question, choices)
            if choice is None:
                break
            if isinstance(choice, Crew):
                history.append(choice)
            elif history[1:]:
                history.pop()
        return history[-1]

    def _standing(self, crew: Crew) -> str:
        verdict = self._offers.verdict(crew)
        if not crew.deck:
            return verdict.totals
        return f"{verdict.totals}, {deck.held(verdict.lineup)} of {deck.size(verdict.lineup)} cards"

    def _choose(self, question: str, offers: list[Offer]) -> Crew | str | None:
        """The crew with the pick, `_UNDO`, or None to move on."""
        shown = offers
        while True:
            for number, offer in enumerate(shown[:_MOST_SHOWN], 1):
                self._say(f"{number:>3}  {offer.label}")
            if len(shown) > _MOST_SHOWN:
                self._say(f"     and {len(shown) - _MOST_SHOWN} more: type part of a name.")
            answer = self._ask(question).strip().lower()[:200]
            if answer in ("", _UNDO):
                return answer or None
            if answer.isdecimal() and 1 <= int(answer) <= min(len(shown), _MOST_SHOWN):
                return shown[int(answer) - 1].crew
            words = [] if answer.isdecimal() else [folded(word) for word in answer.split()]
            found = [o for o in offers if words and all(w in folded(o.label) for w in words)]
            if len(found) == 1:
                self._say(f"     {found[0].label}")
                return found[0].crew
            if not found:
                self._say("Nothing like that is legal and affordable now. These are:")
            shown = found or offers
