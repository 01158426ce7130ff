"""A side's objective cards: playing one as an Objective or as a Resource."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import can_stay
from batdevice.tasks import Task
from batdevice.ui.menu import Menu
from batdevice.ui.page import Page
from batdevice.ui.text import KNOB, WIDTH, spread
from batrules.calls import StepCall, id_of
from batrules.skirmish import actions
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Match, Side
from batrules.skirmish.objectives import card_list, piles, plays, resources, scoring
from batrules.skirmish.objectives.card_list import UNLISTED
from batrules.skirmish.objectives.plays import AS_OBJECTIVE, AS_RESOURCE
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option

    Entry = Action | Task[None] | list[str] | None  # see `_Cards`

_MORE = 0
_PAGES = (AS_OBJECTIVE, AS_RESOURCE, _MORE)
_TITLES = ("Objective", "Resource", "More")


async def cards(table: Table, side: str) -> None:
    await Task(browse, side).only_for(side if piles.dealt(table.game, side) else "")


async def browse(table: Table, side: str) -> None:
    game = table.game
    page = cursor = 0
    while True:
        screen = _Cards(game, side, page, cursor)
        chosen = await screen
        if screen.key in screen.exits:
            page = (page + 1) % len(_PAGES)
            cursor = screen.cursor if _PAGES[page] == AS_RESOURCE else 0
        elif isinstance(chosen, list):
            await Page(screen.label(screen.cursor), chosen, "BACK close", keys.OK, keys.NEXT)
        else:
            break
    if isinstance(chosen, Task):
        await chosen
    elif isinstance(chosen, Action) and await table.begin(chosen, quiet=True):
        record = table.journal.last if table.journal else None
        spent = chosen.call[StepCall.step] == id_of(resources.spend)
        if not (spent and record and can_stay(record, record.waiting)):
            table.moved = True


class _Cards(Menu["Entry"]):
    """Gives an action, a task or lines to read. The side's button also closes it."""

    def __init__(self, game: Game, side: str, page: int, cursor: int) -> None:
        faces, use = card_list.listed(game, side), _PAGES[page]
        if use:
            options = _plays(game, side, faces, use)
        else:
            from batdevice.flows.skirmish.more_cards import entries  # seldom, so loaded now

            options = entries(game, side, faces, _held(game, side, faces))
        if not game.get("game", Match.decks):
            options.insert(0, _points(side, use))
        super().__init__(_TITLES[page], options or [(None, "No cards left", "")])
        self.snug = not game.get("game", Match.decks)
        self.cursor, self.exits = cursor, (side.lower(),)
        self.corner = lambda: (
            "%d VP %d RP" % (game.get(side, Side.vp), game.get(side, Side.resources))
        )
        following = "%s: %s" % (side, _TITLES[(page + 1) % len(_PAGES)])
        self.hints = spread(KNOB + (" play" if use else " pick"), following)


def _points(side: str, use: int) -> Option[Entry]:
    """With printed cards, each page starts with what the side's button does at the rounds level."""
    from batdevice.flows.skirmish.board import add_points

    if use == AS_OBJECTIVE:
        return Task(add_points, side, (Side.vp, "VP", 1)), "+1 VP, no card", "Turn for the cards"
    if use == AS_RESOURCE:
        spend = Task(add_points, side, (Side.resources, "Resource", -1))
        return spend, "Spend 1 RP, no card", "Turn for the cards"
    return Task(add_points, side), "Set points", "VP, Resource, passes"


def _held(game: Game, side: str, faces: list[Objective]) -> list[int]:
    """The hand; with printed cards, any that it might hold."""
    if piles.dealt(game, side):
        return list(game.items(side, Side.hand))
    return list(range(1, len(faces))) + [UNLISTED]


def _plays(game: Game, side: str, faces: list[Objective], use: int) -> list[Option[Entry]]:
    options: list[Option[Entry]] = []
    number = Objective.vp if use == AS_OBJECTIVE else Objective.cost
    text = Objective.objective if use == AS_OBJECTIVE else Objective.resource
    for card in _held(game, side, faces):
        face = faces[card]
        name = "A card" if piles.dealt(game, side) else face[Objective.name]  # Redo shows the label
        label = "%s %s" % (name, "as Objective" if use == AS_OBJECTIVE else "as Resource")
        figure = "" if face[number] is None else str(face[number])
        if use == AS_OBJECTIVE and face[Objective.when] == card_list.RECOUNT:
            figure = "(%s)" % (figure or "?")
        elif use == AS_RESOURCE and plays.is_free(game, side):
            figure = "free"
        is_cut = len(face[Objective.name]) > WIDTH - 5
        about = plays.why_not(game, side, card, use, face) or face[text]
        about = about or face[Objective.name if is_cut else Objective.type]
        action = actions.by(
            game, side, label, scoring.play if use == AS_OBJECTIVE else resources.spend, card
        )
        options.append((action, spread(face[Objective.name], figure, WIDTH - 1), about))
    return options
