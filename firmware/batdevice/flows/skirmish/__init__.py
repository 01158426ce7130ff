"""The Miniature Game. Shared flows call `board.main`, `board.side`, `menu.entries` and these."""

from __future__ import annotations

from batdevice.tasks import FLOWS
from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game

# Questions that have a screen of their own, by key.
SCREENS = {"aim": "skirmish.attack.order", "move": "skirmish.move.hindrances"}


def at_hand(game: Game) -> list[str]:
    """The modules that no press should have to wait for."""
    flows, rules = ["skirmish.board", "skirmish.menu", "tray"], []
    if game.packs:
        flows = [
            "skirmish.attack",
            "skirmish.menu",
            "skirmish.objective_cards",
            "skirmish.move",
            "prompts",
        ]
        if game.text("game", Match.phase) == "recount":  # its last press runs into the next round
            rules = ["round.recount", "round.upkeep", "round.lead", "combat.effects", "ops.models"]
    return [FLOWS + name for name in flows] + ["batrules.skirmish." + name for name in rules]
