"""Setup, the steps of a turn, and the end. The entity `turn` lasts for one side's turn."""

from __future__ import annotations

from batrules.chronicles import cubes, mission, river, special
from batrules.chronicles.mission import HEROES, PHASES, VILLAIN
from batrules.game import opponent
from batrules.questions import Checklist, Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game


def set_up(game: Draft, answers: list[list[Any]]) -> None:
    """`answers` are `[entity, field, value]`: the players' choices and their diagram's figures."""
    for entity, field, value in mission.pack(game).aside("opening") + answers:
        game.set(entity, field, value)
    for tile in mission.facts(game)["tiles"]:  # a character's life is asked for its first tile
        river.set_left(game, tile, game.get(river.twins(game, tile)[0], "left"))
    mission.limit_counters(game)
    game.then(lay_out)


def lay_out(game: Draft) -> None:
    heroes = game.items(HEROES, "heroes")
    items = [
        item[1:] for item in mission.pack(game).aside("setup") if item[0] in ("",) + tuple(heroes)
    ]
    game.ask(Checklist("setup", "Set up", items))
    game.then(special.fire_all, "setup")
    game.then(upkeep)


def upkeep(game: Draft) -> None:
    game.add("game", "round", 1)
    game.set("game", "phase", "upkeep")
    game.then(special.fire_all, "upkeep")
    game.then(begin, game.get("game", "first"))


def begin(game: Draft, side: str) -> None:
    game.set("game", "phase", PHASES[side])
    for field in ("used", "tiles", "elevator"):
        game.set("turn", field, 0)
    if _is_last(game, side):
        game.note("This is the last turn")
    game.then(cubes.tire, side)
    game.then(special.fire_all, "start", side)
    game.then(cubes.recover, side)


def end(game: Draft) -> None:
    side = mission.playing(game)
    river.wake(game, "")
    game.then(special.fire_all, "end", side)
    game.then(check, side)


def check(game: Draft, side: str) -> None:
    """Check End-game Conditions, which follows each side's turn."""
    early, facts = _early_end(game), mission.facts(game)
    if early or _is_last(game, side):
        winner = HEROES if mission.holds(game, facts["heroes_win"]) else VILLAIN
        why = early or "The last turn is over"
        _finish(game, winner, "%s. %s" % (why, facts[PHASES[winner]]))
    elif side == game.get("game", "first"):
        game.then(begin, opponent(side))
    else:
        game.then(upkeep)


def announce(game: Draft) -> None:
    """An early end is told as soon as it is met, and waits for the next check."""
    early = _early_end(game)
    if early and not game.get("game", "ending"):
        notice = Choice("rule", "", "The game ends early", [(1, "Go on", "")])
        notice.text = early + ". Play out this side's turn."
        game.ask(notice)
        game.note(early)
    game.set("game", "ending", bool(early))


def concede(game: Draft, side: str) -> None:
    game.abandon_steps()
    _finish(game, opponent(side), game.get(side, "name") + " conceded")


def correct(game: Draft, values: list[list[Any]]) -> None:
    """Set `[entity, field, value]` outright. A tile's "place" is its position, or 0 for out."""
    for entity, field, value in values:
        if field == "place":
            river.place(game, entity, value)
        elif field == "left":
            river.set_left(game, entity, value)
        else:
            game.set(entity, field, value)
    mission.limit_counters(game)
    game.mark()
    game.then(announce)


def switch(game: Draft, field: str, on: int) -> None:
    """The game's "cubes" or "paused"."""
    game.set("game", field, on)


def _is_last(game: Game, side: str) -> bool:
    last = game.get("game", "round") >= game.get("game", "last_round")
    return bool(last and side == mission.facts(game)["ends_after"])


def _early_end(game: Game) -> str:
    for condition, text in mission.facts(game)["ends_early"]:
        if mission.holds(game, condition):
            return str(text)
    return ""


def _finish(game: Draft, winner: str, why: str) -> None:
    game.set("game", "phase", 0)
    game.set("game", "winner", winner)
    game.set("game", "over", why)
