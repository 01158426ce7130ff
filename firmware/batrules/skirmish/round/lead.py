"""Take the Lead: the roll-off that opens each round."""

from __future__ import annotations

from batrules.dice import row
from batrules.game import SIDES, opponent
from batrules.questions import Choice, Roll
from batrules.skirmish.combat import drawing
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Side
from batrules.skirmish.round import audacity, execute, moments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft


def new_round(game: Draft) -> None:
    game.add("game", Match.round, 1)
    game.set("game", Match.phase, roster.LEAD)
    moments.come(game, "round")
    game.then(take)
    moments.come(game, "led")
    game.then(audacity.raise_the_plan)
    game.then(execute.execute_the_plan)


def take(game: Draft) -> None:
    bonuses = [game.get(side, Side.passes) + moments.bonus(game, side, "lead") for side in SIDES]
    on_tie = game.text("game", Match.lost_lead)
    lines = [
        "%s %+d" % (roster.name(game, side), bonus) + ("" if game.packs else " (passes)")
        for side, bonus in zip(SIDES, bonuses)
        if bonus
    ]
    if on_tie:
        lines.append("A tie goes to " + roster.name(game, on_tie))
    else:
        lines.append("The higher roll picks who goes first.")
    winner = roll_off(game, "Take the Lead", "\n".join(lines), bonuses, on_tie)
    first = choose_first(game, winner, "Who goes first?", "go")
    game.set("game", Match.lost_lead, opponent(winner))
    game.set("game", Match.initiative, first)
    for side in SIDES:
        game.set(side, Side.passes, 0)


def roll_off(game: Draft, title: str, text: str, bonuses: Sequence[int], on_tie: str) -> str:
    """The winning side. A tie goes to `on_tie`, or is rolled again if that is empty."""
    roll = Roll("roll_off", "", title, SIDES)
    roll.held, roll.text = True, text
    while True:
        faces = drawing.faces(game, roll, SIDES)
        a, b = [face + bonus for face, bonus in zip(faces, bonuses)]
        winner = on_tie if a == b else "A" if a > b else "B"
        game.show(*[row(side, [face], [side == winner]) for side, face in zip(SIDES, faces)])
        if winner:
            how = "Tie at %d goes to" % a if a == b else "%d to %d for" % (max(a, b), min(a, b))
            game.note("%s %s" % (how, roster.name(game, winner)))
            return winner
        game.note("A tie at %d, rolled again" % a)
        roll = Roll("roll_off", "", "A tie: again", SIDES)


def choose_first(game: Draft, winner: str, title: str, doing: str) -> str:
    """The winner of the roll-off just made picks a side. Each option repeats how it went."""
    result = game.record.notes[-1]
    options = [(side, roster.name(game, side), result) for side in (winner, opponent(winner))]
    first = game.ask(Choice("initiative", winner, title, options))
    game.note("First to %s: %s" % (doing, roster.name(game, first)))
    return first
