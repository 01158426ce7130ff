"""What a round deals each side, and dealing it again for a model that should not have been down."""

from __future__ import annotations

from batrules.calls import call_to
from batrules.game import SIDES
from batrules.shapes import Count, Listed, Slot
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model, Side
from batrules.skirmish.round import audacity, execute, lead

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


class Allowance(Listed):
    side: Slot[str]
    field: Slot[Count]  # the side's count that it is added to
    amount: Slot[int]


def dealt(game: Game, since: str) -> list[Allowance]:
    """Those dealt since this phase, as they come out for the models that are standing now."""
    phase, found = game.text("game", Match.phase), []
    if not (game.get("A", Side.counted) or game.get("B", Side.counted)):
        return []  # no round has been played, or none since a release that kept no count
    for side in SIDES:
        if phase in (roster.EXECUTE, roster.RECOUNT):
            found.append(Allowance(side, Side.passes, execute.passes_due(game, side)))
        if since != roster.RECOUNT:
            continue
        found.append(Allowance(side, Side.resources, lead.resources_due(game, side)))
        if phase == roster.EXECUTE:
            able = game.get(side, Side.counted)
        elif phase == roster.PLAN and call_to(audacity.place, side) not in game.under_way():
            able = len(roster.ready(game, side))
        else:
            continue
        found.append(Allowance(side, Side.held, audacity.markers(game, side, able)))
    return found


def catch_up(game: Draft, model: str, since: str, without: list[Allowance]) -> None:
    """The model stands again. `without` is what `dealt` gave while it was down."""
    counts = game.text("game", Match.phase) in (roster.EXECUTE, roster.RECOUNT)
    if without and counts and not game.get(model, Model.uncounted):
        game.add(roster.side_of(game, model), Side.counted, 1)
    for old, new in zip(without, dealt(game, since)):
        side, field = new[Allowance.side], new[Allowance.field]
        more = max(new[Allowance.amount] - old[Allowance.amount], -game.get(side, field))
        if more:
            game.add(side, field, more)
            what = {Side.passes: "pass", Side.resources: "Resource"}.get(field, "Audacity held")
            game.note("%s %+d %s" % (roster.name(game, side), more, what))
