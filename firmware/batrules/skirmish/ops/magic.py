"""The Magic Counters that lead to a Conflux."""

from __future__ import annotations

from batrules.skirmish import roster
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def tally(script: Script, who: str, *traits: Any) -> None:
    """Later ops know, as `roll`, the counters on all models with these traits, Casualties too."""
    game, names = script.game, [script.amount(trait) for trait in traits]
    casters = [model for model in roster.everyone(game) if cards.has(game, model, names)]
    script.roll = sum([game.get(model, "magic") for model in casters])
