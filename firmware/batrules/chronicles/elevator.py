"""The elevator, which moves between boards at most once in a side's turn."""

from __future__ import annotations

from batrules.chronicles import mission
from batrules.chronicles.compiled import Facts
from batrules.chronicles.state import Elevator, Turn
from batrules.questions import Checklist, Choice
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game

_MOVED = "The elevator has moved this turn"


def where(game: Game) -> str:
    return mission.facts(game)[Facts.boards][game.get("elevator", Elevator.at) - 1]


def why_not(game: Game, side: str, automatic: bool) -> str:
    if game.get("turn", Turn.elevator):
        return _MOVED
    locked = side == mission.HEROES and not mission.holds(game, mission.facts(game)[Facts.control])
    return "The villain controls it: hack it" if automatic and locked else ""


def can_move(game: Game) -> bool:
    return bool(game.get("elevator", Elevator.at)) and not game.get("turn", Turn.elevator)


def move(game: Draft, allowed: bool) -> None:
    """`allowed` is for an action, which was held to the limit, or overruled, when it began."""
    at = game.get("elevator", Elevator.at)
    if not (can_move(game) or (at and allowed)):
        game.note(_MOVED if at else "This game has no elevator")
        return
    boards, about = mission.facts(game)[Facts.boards], "It is at " + where(game)
    options = [(n, board, about) for n, board in enumerate(boards, 1) if n != at]
    target = game.ask(Choice("shaft", mission.playing(game), "Elevator to", options))
    steps = cast("list[tuple[str, str]]", mission.pack(game).aside("elevator"))
    game.ask(Checklist("ride", "Elevator", steps))
    game.set("elevator", Elevator.at, target)
    game.set("turn", Turn.elevator, 1)
    game.note("Elevator at " + where(game))
