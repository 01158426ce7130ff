"""The Miniature Game. `batdevice.flows.GameFlows` says what these functions are for."""

from __future__ import annotations

from batdevice.flows.skirmish import attack, board, corrections, move, new_game, results
from batdevice.tasks import FLOWS, Task
from batrules.shapes import cast
from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Option, Question
    from batrules.skirmish.activation.movement import Move
    from batrules.skirmish.combat.aim import Aim


def setting_up() -> Task[None]:
    return Task(new_game.new_game)


def main_screen() -> Task[None]:
    return Task(board.main)


def side_button(side: str) -> Task[None]:
    return Task(board.side, side)


def result_screen(record: Record, question: Question[object] | None) -> Task[None]:
    return Task(results.show, record, question)


def own_screen(question: Question[object]) -> Task[Any] | None:
    if question.key == "aim":
        return Task(attack.order, cast("Aim", question))
    if question.key == "move":
        return Task(move.hindrances, cast("Move", question))
    return None


def menu_entries(game: Game) -> list[Option[Task[None]]]:
    from batdevice.flows.skirmish.menu import entries

    return entries(game)


def correcting(game: Game, side: str) -> Task[None] | None:
    return Task(corrections.add_to_a_model, side) if game.text("game", Match.phase) else None


def at_hand(game: Game) -> list[str]:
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
