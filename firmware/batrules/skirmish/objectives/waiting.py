"""A card that waits for the Recount. Few presses need this, so it does not stay loaded."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.engine import marks, roster, rulebooks, skills
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Side
from batrules.skirmish.objectives import card_list, plays, scoring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft

_NOT_MET, _MET, _NOT_DUE = 0, 1, 2


def check(game: Draft, side: str, claim: Claim) -> None:
    """Ask whether a card that is waiting has been met, and score or discard it."""
    if claim not in game.items(side, Side.waiting):
        return
    face = card_list.listed(game, side)[claim[Claim.card]]
    options = [
        (_MET, "Met: %d VP" % claim[Claim.vp], face[Objective.objective]),
        (_NOT_MET, "Not met: discard", face[Objective.objective]),
    ]
    twins = claim[Claim.card] and rulebooks.of(game).card_keywords
    if skills.of_side(game, side, "no_scoring"):
        options = [(_NOT_MET, "Discard", "A rule bars it from scoring")]
    elif twins and marks.times_used(game, "game", plays.name_key(game, side, claim[Claim.card])):
        options = [(_NOT_MET, "Discard", "One of that name scores at a time")]
    options.append((_NOT_DUE, "Not due yet", ""))
    question = Choice("objective", side, face[Objective.name], options)
    question.text = roster.name(game, side)
    answer = game.ask(question)
    if answer == _MET:
        scoring.try_to_score(game, side, claim, Side.waiting)
    elif answer == _NOT_MET:
        scoring.give_up(game, side, claim)
