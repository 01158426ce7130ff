"""This game's part of the menu: models, the clock, the ending and corrections."""

from __future__ import annotations

from batdevice.flows import prompts
from batdevice.flows.skirmish import amending, model_card, objective_cards
from batdevice.flows.skirmish.board import Crews, act
from batdevice.flows.skirmish.corrections import model as correct_model
from batdevice.flows.skirmish.corrections import side as correct_side
from batdevice.tasks import Task
from batdevice.ui.menu import Menu
from batrules.game import SIDES
from batrules.skirmish import actions
from batrules.skirmish.combat import arrivals
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.state import Match, Side
from batrules.skirmish.round import corrections, recount, stepping_down
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option


def entries(game: Game) -> list[Option[Task[None]]]:
    found: list[Option[Task[None]]] = []

    def offer(label: str, about: str, task: Task[None]) -> None:
        found.append((task, label, about))

    def offer_action(about: str, action: Action) -> None:
        offer(action.label, about, Task(play, action))

    about = "Any model's card" if game.packs else "KO, Casualty, leaving the table"
    offer("Models", about, Task(models))
    if game.text("game", Match.over):
        return found
    if game.packs:
        for side in SIDES:
            label = roster.name(game, side) + " cards"
            offer(label, "Objectives and Resources", Task(objective_cards.cards, side))
        effects = rulebooks.of(game).effects
        offer("Correct a model", "Damage, %s, counts, the Boss" % effects, Task(correct))
        offer("Correct a side", "Counters, Suspects, held Audacity", Task(correct_side))
        offer("Rules in force", "Rulebook, Event, crews", Task(model_card.in_force))
    else:
        offer("A model arrives", "Adds the next number", Task(arrive))
        offer("Correct a model", "Has acted, Audacity", Task(correct))
    if game.text("game", Match.phase) == roster.EXECUTE:
        offer_action("Go to the Recount now", actions.end_phase(game))
    number = max(1, game.get("game", Match.round))
    if game.get("game", Match.last_round) > number:
        offer_action(
            "End at this round's Recount", Action.of("Last round", corrections.last_round, number)
        )
    else:
        last = max(recount.ROUNDS, number + 1)
        offer_action("Until round %d" % last, Action.of("Play on", corrections.last_round, last))
    paused = game.get("game", Match.paused)
    label = "Start the clock" if paused else "Stop the clock"
    offer_action("The match clock", Action.of(label, corrections.pause, 1 - paused))
    if game.packs and game.text("game", Match.initiative):
        offer("Step down to rounds", "Stop tracking cards", Task(step_down))
    offer("Concede", "The other side wins", Task(concede))
    return found


async def play(table: Table, action: Action) -> None:
    if await table.begin(action):
        table.banner = table.banner or action.label


async def step_down(table: Table) -> None:
    text = "The box will keep only rounds, Audacity and VP. Put damage and %s on the cards."
    text %= rulebooks.of(table.game).effects
    if await Task(prompts.confirm, "Step down", text, "go on"):
        await play(table, Action.of("Stepped down to rounds", stepping_down.step_down))


def _sides(game: Game, title: str, about: str = "") -> Menu[str]:
    return Menu(title, [(side, roster.name(game, side), about) for side in SIDES])


async def arrive(table: Table) -> None:
    side = await _sides(table.game, "Whose model?")
    if side and table.game.get(side, Side.models) >= roster.MOST_MODELS:
        table.banner = "A side has at most %d models" % roster.MOST_MODELS
    elif side:
        await table.begin(actions.by(table.game, side, "New model", arrivals.arrive))


async def concede(table: Table) -> None:
    side = await _sides(table.game, "Who concedes?", "Ends the game. Undo takes that back.")
    if side:
        await table.begin(actions.by(table.game, side, "Concedes", recount.concede))


async def models(table: Table) -> None:
    chosen = ""
    while True:
        screen = Crews(table, chosen, passes=False)
        if not await screen:
            return
        chosen, records = screen.chosen, table.game.records
        await act(table, chosen)
        if table.game.packs and table.game.records != records:  # it may have more to ask or show
            return


async def correct(table: Table) -> None:
    screen = Crews(table, passes=False)
    screen.title = "Correct"
    if not await screen:
        return
    if table.game.packs:
        await Task(correct_model, screen.chosen)
    else:
        await Task(amending.amend, screen.chosen)
