"""Where the round makes room for cards. With numbered models, none of this does anything."""

from __future__ import annotations

from batrules.draft import rules_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


def come(game: Draft, moment: str) -> None:
    """Give every model's rules, and then the objective cards, this moment of the round."""
    if game.packs:
        game.then("engine.windows.phase", moment)
        game.then("objectives.moment", moment)


def never_activates(game: Game, model: str) -> bool:
    return bool(game.packs and rules_module(game, "skills").never_activates(game, model))


def bonus(game: Game, side: str, stat: str) -> int:
    """What a crew's rules add to one of its numbers."""
    return int(rules_module(game, "skills").of_side(game, side, stat)) if game.packs else 0
