"""Before round 1: the sides, setup initiative and the pre-game steps."""

from __future__ import annotations

from batrules.game import SIDES, opponent
from batrules.questions import Checklist
from batrules.shapes import Listed, Slot
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Side
from batrules.skirmish.objectives import dealing
from batrules.skirmish.round import lead, moments, recount, scenario

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


class NumberedCrew(Listed):
    """A side whose models have no cards."""

    name: Slot[str]
    models: Slot[int]  # how many


def numbered(
    game: Draft, sides: list[NumberedCrew], hidden: int, minutes: int, rulebook: str = ""
) -> None:
    """Start at the rounds level. `minutes` is the time limit, or 0 for none."""
    game.set("game", Match.level, "rounds")
    game.set("game", Match.rulebook, rulebook)
    for side, crew in zip(SIDES, sides):
        game.set(side, Side.name, crew[NumberedCrew.name])
        game.set(side, Side.models, crew[NumberedCrew.models])
    game.then(prepare, hidden, minutes)


def prepare(
    game: Draft, hidden: int, minutes: int, encounter: int | str = 0, event: int | str = 0
) -> None:
    """`encounter` and `event` are each "draw", "pick", or 0 to leave that card to the players.

    In a journal of 0.2 they are the number of cards to draw from.
    """
    game.set("game", Match.phase, roster.SETUP)
    game.set("game", Match.last_round, recount.ROUNDS)
    game.set("game", Match.hidden, hidden)
    game.set("game", Match.minutes, minutes)
    recount.refill(game)
    game.then(initiative)
    for kind, way in (("Encounter", encounter), ("Event", event)):
        if way and isinstance(way, str):
            game.then(scenario.choose, kind, way)
        elif way and isinstance(way, int):
            game.then(scenario.draw, kind, way)
    moments.come(game, "scenery")
    game.then(checklist)
    moments.come(game, "setup")
    game.then(lead.new_round, [game.get(side, Side.resources) for side in SIDES])


def initiative(game: Draft) -> None:
    text = "Lay out the scenery, then roll off."
    winner, result = lead.roll_off(game, "Setup initiative", text, ((), ()), "")
    first = lead.choose_first(game, winner, result, "Who places first?", "place")
    game.set("game", Match.initiative, first)


def checklist(game: Draft) -> None:
    side = game.text("game", Match.initiative)
    first, second = roster.name(game, side), roster.name(game, opponent(side))
    encounter = game.text("game", Match.encounter)
    zone = "%s to draw it and pick a zone" % first
    if encounter:
        zone = "%s to pick a zone. %s" % (first, encounter)
    halves = "By halves: %s, then %s" % (first, second)
    items = [
        ("Streetlamps", '2 each, %s first. 8" apart, 2" from any edge' % first),
        ("Sewers", '2 each, %s first. 8" apart, 2" from any edge' % first),
        ("Encounter card", zone),
        ("Event (optional)", game.text("game", Match.event) or "%s to draw it" % first),
    ]
    if game.get("game", Match.decks):  # the box deals, and deployment has to wait for that
        game.then(dealing.deal)
        game.then(deploy, halves)
    else:
        items += [("Objective hands", "Draw 4. Swap any of them, once"), ("Deploy", halves)]
    game.ask(Checklist("pregame", "Before the game", items))


def deploy(game: Draft, text: str) -> None:
    game.ask(Checklist("deploy", "Deploy", (("Deploy", text),)))
