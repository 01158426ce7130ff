"""Wayne Manor. Shared flows call `board`, `menu`, `new_game`, `results` and these."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game

# Questions that have a screen of their own, by key.
SCREENS = {
    "pool": "chronicles.dice.pool",
    "reroll": "chronicles.dice.reroll",
    "rule": "chronicles.results.rule",
}


def resident(game: Game) -> list[str]:
    """What stays loaded when the heap runs low."""
    return ["batdevice.flows.chronicles.board"] if game.packs else []
