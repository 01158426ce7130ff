"""A crew's Boss, and the Inspire that comes with the post.

`knockouts` calls this module when a Boss falls, so nothing here may take a mark off a card, which
can knock a model out. The players' correction does that, and is `card_corrections.appoint`.
"""

from __future__ import annotations

from batrules.questions import Choice
from batrules.shapes import cast
from batrules.skirmish.engine import affects, marks, roster
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Mark, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


INSPIRE = "Inspire"
BOSS_INSPIRES = 8  # inches
HEIR_INSPIRES = 4  # for one who takes over in play


def crown(game: Draft, side: str, model: str, inches: int = HEIR_INSPIRES) -> None:
    """With no `model`, the crew is left without a Boss."""
    game.set(side, Side.boss, model)
    if model:
        marks.put(game, model, INSPIRE, inches, "game", "")


def choose_heir(game: Draft, side: str) -> None:
    """The Boss is a Casualty, and its player picks who takes over."""
    scene = Scene(game)
    heirs = [heir for heir in roster.models(game, side) if roster.in_play(game, heir)]
    heirs = [heir for heir in heirs if not scene.modifiers(heir, affects.TURN, ("never_boss",))]
    options = [(heir, roster.name(game, heir), "") for heir in heirs] + [("", "No one", "")]
    crown(game, side, game.choose(Choice("boss", side, "The new Boss", options)))


def inspire_range(game: Game, boss: str) -> int:
    """The inches that it was crowned with, or an heir's if there is no such Boss."""
    inches = HEIR_INSPIRES
    for mark in game.items(boss, Model.marks):
        if mark[Mark.rule] == INSPIRE:
            inches = cast("int", mark[Mark.value])
    return inches
