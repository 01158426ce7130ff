"""Take the Lead: the roll-off that opens each round."""

from __future__ import annotations

from batrules.dice import row
from batrules.game import SIDES, opponent
from batrules.questions import Choice, Roll
from batrules.skirmish.combat import drawing
from batrules.skirmish.engine import affects, roster
from batrules.skirmish.engine.state import Match, Side
from batrules.skirmish.round import audacity, execute, moments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.game import Game

    Bonus = tuple[int, str]  # what it adds to a side's die, and what it is for


RESOURCE_POINTS = 3


def new_round(game: Draft, counted: Sequence[int] = ()) -> None:
    """For round 1, `counted` is each side's Resource points as setup began."""
    game.add("game", Match.round, 1)
    game.set("game", Match.phase, roster.LEAD)
    moments.come(game, "round")
    if counted:
        game.then(count_again, counted)
    game.then(take)
    moments.come(game, "led")
    game.then(audacity.raise_the_plan)
    game.then(execute.execute_the_plan)


def resources_due(game: Game, side: str) -> int:
    gained = moments.bonus(game, side, "resources")
    taken = moments.bonus(game, opponent(side), "rival_resources")
    return max(0, RESOURCE_POINTS + gained + taken)


def count_again(game: Draft, counted: Sequence[int]) -> None:
    """Only now is it known which models are deployed. Points that the players corrected stand."""
    for side, points in zip(SIDES, counted):
        if game.get(side, Side.resources) == points:
            game.set(side, Side.resources, resources_due(game, side))


def take(game: Draft) -> None:
    bonuses, on_tie = [_bonuses(game, side) for side in SIDES], game.text("game", Match.lost_lead)
    lines = [
        "%s %s" % (roster.name(game, side), _named(each))
        for side, each in zip(SIDES, bonuses)
        if each
    ]
    if on_tie:
        lines.append("A tie goes to " + roster.name(game, on_tie))
    else:
        lines.append("The higher roll picks who goes first.")
    winner, result = roll_off(game, "Take the Lead", "\n".join(lines), bonuses, on_tie)
    first = choose_first(game, winner, result, "Who goes first?", "go")
    game.set("game", Match.lost_lead, opponent(winner))
    game.set("game", Match.initiative, first)
    for side in SIDES:
        game.set(side, Side.passes, 0)


def _bonuses(game: Draft, side: str) -> list[Bonus]:
    passes = game.get(side, Side.passes)
    found = [(passes, "passes" if passes > 1 else "pass")] if passes else []
    if moments.bonus(game, side, "lead"):
        from batrules.skirmish.engine.scene import Scene  # only with cards is it loaded

        scene = Scene(game)
        for bearer in [side] + roster.crew(game, side):
            found += [(n, rule) for rule, _, n in scene.modifiers(bearer, affects.SIDE, ("lead",))]
    return found


def _named(bonuses: Sequence[Bonus]) -> str:
    return " ".join(["%+d %s" % bonus for bonus in bonuses])


def roll_off(
    game: Draft, title: str, text: str, bonuses: Sequence[Sequence[Bonus]], on_tie: str
) -> tuple[str, str]:
    """The winning side, and how it won. A tie goes to `on_tie`, or with none is rolled again."""
    roll = Roll("roll_off", "", title, SIDES)
    roll.held, roll.text = True, text
    while True:
        faces = drawing.faces(game, roll, SIDES)
        a, b = [face + sum([n for n, _ in each]) for face, each in zip(faces, bonuses)]
        winner = on_tie if a == b else "A" if a > b else "B"
        game.show(*[row(side, [face], [side == winner]) for side, face in zip(SIDES, faces)])
        if winner:
            how = "Tie at %d goes to" % a if a == b else "%d to %d for" % (max(a, b), min(a, b))
            lines = ["%s %s" % (how, roster.name(game, winner))]
            for side, face, each in zip(SIDES, faces, bonuses):
                if each:
                    lines.append("%s %d%s" % (roster.name(game, side), face, _named(each)))
            for line in lines:
                game.note(line)
            return winner, "\n".join(lines)
        game.note("A tie at %d, rolled again" % a)
        roll = Roll("roll_off", "", "A tie: again", SIDES)


def choose_first(game: Draft, winner: str, result: str, title: str, doing: str) -> str:
    """The winner of the roll-off just made picks a side. Each option repeats how it went."""
    options = [(side, roster.name(game, side), result) for side in (winner, opponent(winner))]
    first = game.ask(Choice("initiative", winner, title, options))
    game.note("First to %s: %s" % (doing, roster.name(game, first)))
    return first
