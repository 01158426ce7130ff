"""Models leaving the table, coming back and arriving."""

from __future__ import annotations

from batrules.skirmish.combat import knockouts
from batrules.skirmish.engine import roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def leave(game: Draft, model: str) -> None:
    game.set(model, "away", 1)
    if game.packs:
        game.then(knockouts.bereave, model)


def come_back(game: Draft, model: str) -> None:
    game.set(model, "away", 0)
    game.set(model, "casualty", 0)


def arrive(game: Draft, side: str) -> None:
    game.add(side, "models", 1)
    game.note(roster.name(game, roster.models(game, side)[-1]) + " arrives")
