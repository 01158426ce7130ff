"""A model's menu, when it has a card."""

from __future__ import annotations

from batdevice.flows.skirmish import corrections, model_card
from batdevice.tasks import Call, Task
from batdevice.ui.menu import Menu
from batrules.calls import StepCall, id_of
from batrules.shapes import cast
from batrules.skirmish import actions, next_model
from batrules.skirmish.activation import acting
from batrules.skirmish.activation.acting import ActCall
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

    Entry = Action | Task[None]
    Spells = Iterator[Menu[Entry] | None]  # gives None after each spell, until the menu is made

_ACTS = (id_of(acting.act), id_of(next_model.act))
_BEGINS = (id_of(acting.begin), id_of(next_model.begin))
_SPENDS = {"free": "Costs no action", "any": "Costs any action"}


async def menu(table: Table, model: str, attacks: bool) -> None:
    """If it `attacks`, the menu is skipped, unless it has to show why the model cannot."""
    game, cursor = table.game, 0
    records = game.records
    while game.records == records:
        choice, cursor = await _choose(table, model, cursor, attacks)
        attacks = False
        if isinstance(choice, Task):
            await choice
        elif not choice:
            return
        elif await table.begin(choice):
            table.menu_due = model if choice.call[StepCall.step] in _BEGINS else ""
            return


async def _choose(table: Table, model: str, cursor: int, attacks: bool) -> tuple[Entry | None, int]:
    """The entry and its place. The menu is large, and goes with this call before the rules run."""
    screen = await Call(_finished, table, model)
    first, label, _ = screen.options[0]
    if attacks and label in ("Attack", "Activate"):
        return first, 0
    screen.cursor = cursor
    return await screen, screen.cursor


def prepare(table: Table, model: str) -> bool:
    """A short spell of work on the menu, while another screen shows. True once it is ready."""
    spells = _begun(table, model)
    ready = next(spells)
    table.heap.keep_ahead((table.game.records, model), spells)
    return bool(ready)


def _finished(table: Table, model: str) -> Menu[Entry]:
    spells = _begun(table, model)
    while not (screen := next(spells)):
        pass
    return screen


def _begun(table: Table, model: str) -> Spells:
    kept = table.heap.take_ahead((table.game.records, model))
    return cast("Spells | None", kept) or _spells(table.game, model)


def _spells(game: Game, model: str) -> Spells:
    """What it can do now, its card, what can befall it, and what the rules refuse.

    Corrections come last, where they are always a click or two back from the top.
    """
    own: list[Option[Entry]] = []
    other: list[Option[Entry]] = []
    refused: list[Option[Entry]] = []
    Scene(game).rules(model, affects.ACTIONS | affects.TURN)  # reads them from flash
    yield None
    active = game.text("game", Match.active)
    as_next: list[Action] = []
    if active and active != model:
        as_next = next_model.options(game, model)
    for action in as_next or actions.with_card(game, model):
        if action.rule:
            yield None
        about = _about(game, action)
        if action.refusal:
            refused.append((action, "(%s)" % action.label, "%s. %s" % (action.refusal, about)))
        else:
            # Beginning leads the menu only when there are no actions to show without it.
            step = action.call[StepCall.step]
            leads = step in _ACTS or (step in _BEGINS and not own)
            (own if leads else other).append((action, action.label, about))
    own.append((Task(model_card.card, model), "Card", "Skills, markers, weapons and traits"))
    rulebook, entries = rulebooks.of(game), own + other + refused
    entries.append((Task(corrections.add_effect, model), "Add " + rulebook.an_effect, ""))
    about = "Damage, %s, counts, the Boss" % rulebook.effects
    entries.append((Task(corrections.model, model), "Correct", about))
    screen = Menu(roster.name(game, model), entries)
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
    if action.call[StepCall.step] in _BEGINS:
        return "Its actions come next"
    if action.call[StepCall.step] not in _ACTS:
        return ""
    kind = cast("ActCall", action.call)[ActCall.kind]
    return _SPENDS.get(kind) or "%s%s action" % (kind[0].upper(), kind[1:])
