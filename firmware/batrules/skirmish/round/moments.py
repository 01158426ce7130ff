"""Where the round makes room for cards. With numbered models, none of this does anything."""

from __future__ import annotations

from batrules.skirmish.engine import windows
from batrules.skirmish.objectives import schedule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


def come(game: Draft, moment: str) -> None:
    """Give every model's rules, and then the objective cards, this moment of the round."""
    if game.packs:
        game.then(windows.phase, moment)
        game.then(schedule.moment, moment)


def never_activates(game: Game, model: str) -> bool:
    if not game.packs:
        return False
    from batrules.skirmish.engine.skills import never_activates  # only with cards is it loaded

    return never_activates(game, model)


def bonus(game: Game, side: str, stat: str) -> int:
    """What a crew's rules add to one of its numbers."""
    if not game.packs:
        return 0
    from batrules.skirmish.engine.skills import of_side

    return of_side(game, side, stat)
