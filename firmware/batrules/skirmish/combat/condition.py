"""Models dropping and getting up, with or without a card."""

from __future__ import annotations

from batrules.skirmish.engine import roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def drop(game: Draft, model: str, how: str) -> None:
    """Make the model "ko" or a "casualty". Losing its activation earns its side a pass."""
    lost_activation = game.get("game", "phase") == roster.EXECUTE and roster.is_ready(game, model)
    lost_activation = lost_activation and game.get("game", "active") != model
    game.set(model, "ko", 0)
    game.set(model, how, 1)
    if game.get("game", "phase") != roster.EXECUTE:
        game.set(model, "audacity", 0)
    if lost_activation:
        roster.give_passes(game, roster.side_of(game, model), 1)


def wake(game: Draft, model: str) -> None:
    """End a KO. Ahead of the Recount, the model still sits this round out."""
    game.set(model, "ko", 0)
    if game.get("game", "phase") in (roster.LEAD, roster.PLAN, roster.EXECUTE):
        # A journal that names no rulebook is from before `sat_out`, and has to replay as it is.
        if game.get("game", "rulebook") and not game.get(model, "done"):
            game.set(model, "sat_out", 1)
        game.set(model, "done", 1)
