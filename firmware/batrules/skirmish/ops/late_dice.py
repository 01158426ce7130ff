"""Dice that a rule adds to a skill roll once its Efforts have been made."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script


def add(script: Script, who: str, count: Any) -> None:
    game, event = script.draft, script.event_name
    kinds = list(game.items(event, "kinds")) + ["kept"] * script.amount(count)
    game.set(event, "kinds", kinds)
    game.set(event, "faces", [0] * len(kinds))
