"""A model's menu, when it has a card."""

from __future__ import annotations

from batdevice.flows.skirmish import corrections, model_card
from batdevice.table import AHEAD
from batdevice.tasks import Call, Task
from batdevice.ui.menu import Menu
from batrules.calls import id_of
from batrules.skirmish import actions, next_model
from batrules.skirmish.activation import acting
from batrules.skirmish.engine import affects, lookup, roster, rulebooks
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option
    from batrules.steps import Action

_ACTS = (id_of(acting.act), id_of(next_model.act))
_SPENDS = {"free": "Costs no action", "any": "Costs any action"}


async def menu(table: Table, model: str) -> None:
    game, cursor = table.game, 0
    records = game.records
    while game.records == records:
        screen = await Call(_finished, game, model)
        screen.cursor = cursor
        choice, cursor = await screen, screen.cursor
        screen.options = ()  # the rules need their room
        if isinstance(choice, Task):
            await choice
        elif not choice or await table.begin(choice):
            return


def prepare(game: Game, model: str) -> Menu | None:
    """A short spell of work on the model's menu, while the players look at another screen."""
    begun = game.memo.pop(AHEAD, None)  # and so dropped if the spell fails
    if not begun or begun[0] != (game.records, model):
        begun = (game.records, model), _spells(game, model)
    screen: Menu | None = next(begun[1])
    game.memo[AHEAD] = begun
    return screen


def _finished(game: Game, model: str) -> Menu:
    while not (screen := prepare(game, model)):
        pass
    del game.memo[AHEAD]
    return screen


def _spells(game: Game, model: str) -> Iterator[Menu | None]:
    """What it can do now, its card, what can befall it, and last what the rules refuse."""
    own: list[Option] = []
    other: list[Option] = []
    refused: list[Option] = []
    Scene(game).rules(model, affects.ACTIONS | affects.TURN)  # reads them from flash
    yield None
    active = game.text("game", Match.active)
    as_next: list[Action] = []
    if active and active != model:
        as_next = next_model.options(game, model)
    for action in as_next or actions.options(game, model):
        if action.rule:
            yield None
        about = _about(game, action)
        if action.refusal:
            refused.append((action, "(%s)" % action.label, "%s. %s" % (action.refusal, about)))
        else:
            (own if action.call[0] in _ACTS else other).append((action, action.label, about))
    own.append((Task(model_card.card, model), "Card", "Skills, markers, weapons and traits"))
    own.append(
        (
            Task(corrections.model, model),
            "Correct",
            "Damage, %s, counts, the Boss" % rulebooks.of(game).effects,
        )
    )
    screen = Menu(roster.name(game, model), own + other + refused)
    screen.snug = True
    if as_next:
        screen.corner = lambda: "goes next"
    if game.get("game", Match.counting) and active == model:
        left = max(0, len(game.items(model, Model.slots)) - game.get(model, Model.lost))
        screen.corner = lambda: "%d left" % left
    while True:
        yield screen


def _about(game: Game, action: Action) -> str:
    if action.rule:
        return lookup.summary(game, *action.rule)
    if action.call[0] not in _ACTS:
        return ""
    kind: str = action.call[2]
    return _SPENDS.get(kind) or "%s%s action" % (kind[0].upper(), kind[1:])
