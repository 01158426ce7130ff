"""Models leaving the table, coming back and arriving."""

from __future__ import annotations

from batrules.skirmish.combat import interrupted, knockouts
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def leave(game: Draft, model: str) -> None:
    game.set(model, Model.away, 1)
    interrupted.drop_actions(game, model)
    if game.packs:
        game.then(knockouts.bereave, model)


def come_back(game: Draft, model: str) -> None:
    game.set(model, Model.away, 0)
    game.set(model, Model.casualty, 0)


def arrive(game: Draft, side: str) -> None:
    game.add(side, Side.models, 1)
    game.note(roster.name(game, roster.models(game, side)[-1]) + " arrives")
