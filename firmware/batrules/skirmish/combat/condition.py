"""Models dropping and getting up, with or without a card."""

from __future__ import annotations

from batrules.shapes import Count
from batrules.skirmish.combat import interrupted
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def drop(game: Draft, model: str, how: str) -> None:
    """Make the model "ko" or a "casualty". Losing its activation earns its side a pass."""
    executing = game.text("game", Match.phase) == roster.EXECUTE
    acting = game.text("game", Match.active) == model
    lost_activation = executing and roster.is_ready(game, model) and not acting
    game.set(model, Model.ko, 0)
    game.set(model, Count(how), 1)
    interrupted.drop_actions(game, model)
    if not executing:
        game.set(model, Model.audacity, 0)
    if lost_activation:
        roster.give_passes(game, roster.side_of(game, model), 1)


def wake(game: Draft, model: str) -> None:
    """End a KO. Ahead of the Recount, the model still sits this round out."""
    game.set(model, Model.ko, 0)
    if game.text("game", Match.phase) in (roster.LEAD, roster.PLAN, roster.EXECUTE):
        # A journal that names no rulebook is from before `sat_out`, and has to replay as it is.
        if game.text("game", Match.rulebook) and not game.get(model, Model.done):
            game.set(model, Model.sat_out, 1)
        game.set(model, Model.done, 1)
