"""How a mission ends: early, after its last turn, or when a side concedes."""

from __future__ import annotations

from batrules.chronicles import mission
from batrules.chronicles.compiled import Facts, Outcome
from batrules.chronicles.mission import HEROES, VILLAIN
from batrules.chronicles.state import Match
from batrules.fields import Named
from batrules.game import opponent
from batrules.questions import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.game import Game


class Notice(Choice[int]):
    """News of what has happened, which leaves nothing to call off."""


def is_last_turn(game: Game, side: str) -> bool:
    last = game.get("game", Match.round) >= game.get("game", Match.last_round)
    return last and side == mission.facts(game)[Facts.ends_after]


def why_early(game: Game) -> str:
    """The text of the first early end that is met, or "" if none is."""
    return _first_met(game, mission.facts(game)[Facts.ends_early])


def _first_met(game: Game, outcomes: Sequence[Outcome]) -> str:
    for outcome in outcomes:
        if mission.holds(game, outcome[Outcome.condition]):
            return outcome[Outcome.text]
    return ""


def announce(game: Draft) -> None:
    """Tell of an early end as soon as it is met. The side still plays out its turn."""
    early = why_early(game)
    if early and not game.get("game", Match.ending):
        notice = Notice("rule", "", "The game ends early", [(1, "Go on", "")])
        notice.text = early + ". Play out this side's turn."
        game.ask(notice)
        game.note(early)
    elif game.get("game", Match.ending) and not early:
        game.note("The game no longer ends early")
    game.set("game", Match.ending, bool(early))


def give_verdict(game: Draft, why: str) -> None:
    facts = mission.facts(game)
    winner, ways, usual = VILLAIN, Facts.villain_ways, Facts.villain_verdict
    if mission.holds(game, facts[Facts.heroes_win]):
        winner, ways, usual = HEROES, Facts.heroes_ways, Facts.heroes_verdict
    _finish(game, winner, "%s. %s" % (why, _first_met(game, facts.get(ways, ())) or facts[usual]))


def concede(game: Draft, side: str) -> None:
    game.abandon_steps()
    _finish(game, opponent(side), game.text(side, Named.name) + " conceded")


def _finish(game: Draft, winner: str, why: str) -> None:
    game.set("game", Match.phase, 0)
    game.set("game", Match.winner, winner)
    game.set("game", Match.over, why)
