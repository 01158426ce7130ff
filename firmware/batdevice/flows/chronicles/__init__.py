"""Wayne Manor. `batdevice.flows.GameFlows` says what these functions are for."""

from __future__ import annotations

from batdevice.flows.chronicles import board, dice, new_game, results
from batdevice.tasks import FLOWS, Task
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.chronicles.rolls import Gathering, Reroll
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Choice, Option, Question


def setting_up() -> Task[None]:
    return Task(new_game.new_game)


def main_screen() -> Task[None]:
    return Task(board.main)


def side_button(side: str) -> Task[None]:
    return Task(board.side, side)


def result_screen(record: Record, question: Question[object] | None) -> Task[None]:
    return Task(results.show, record, question)


def own_screen(question: Question[object]) -> Task[Any] | None:
    if question.key == "pool":
        return Task(dice.pool, cast("Gathering", question))
    if question.key == "reroll":
        return Task(dice.reroll, cast("Reroll", question))
    if question.key == "rule":
        return Task(results.rule, cast("Choice[int]", question))
    return None


def menu_entries(game: Game) -> list[Option[Task[None]]]:
    from batdevice.flows.chronicles.menu import entries

    return entries(game)


def correcting(game: Game, side: str) -> None:
    return None


def at_hand(game: Game) -> list[str]:
    return [FLOWS + "chronicles.board", FLOWS + "chronicles.menu"] if game.packs else []
