"""The Miniature Game. Shared flows call `board.main`, `board.side`, `menu.entries` and these."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game

# Questions that have a screen of their own, by key.
SCREENS = {"aim": "skirmish.attack.order", "move": "skirmish.move.hindrances"}


def resident(game: Game) -> list[str]:
    """What stays loaded when the heap runs low. The other phases need the attack path's room."""
    if not game.packs:
        return ["batdevice.flows.skirmish.board"]
    if game.get("game", "phase") == "execute":
        return ["batdevice.flows.skirmish.model"]
    return ["batdevice.flows.skirmish.results"]
