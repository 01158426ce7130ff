"""A model's menu, when it has a card."""

from __future__ import annotations

from batdevice.tasks import Call, Task
from batdevice.ui.menu import Menu
from batrules.draft import rules_function
from batrules.skirmish import actions, roster
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option
    from batrules.steps import Action

_ACTS = ("turn.act", "next_model.act")
_SPENDS = {"free": "Costs no action", "any": "Costs any action"}


async def menu(table: Table, model: str) -> None:
    """What it can do now, its card, what can befall it, and last what the rules refuse."""
    game = table.game
    own: list[Option] = []
    other: list[Option] = []
    refused: list[Option] = []
    active = game.get("game", "active")
    as_next: list[Action] = []
    if active and active != model:
        as_next = await Call(rules_function(game, "next_model.options"), game, model)
    for action in as_next or await Call(actions.options, game, model):
        about = _about(game, action)
        if action.refusal:
            refused.append((action, "(%s)" % action.label, "%s. %s" % (action.refusal, about)))
        else:
            (own if action.call[0] in _ACTS else other).append((action, action.label, about))
    own.append(("card.card", "Card", "Skills, markers, weapons and traits"))
    own.append(("corrections.model", "Correct", "Damage, effects, counts, the Boss"))
    screen = Menu(roster.name(game, model), own + other + refused)
    screen.snug = True
    if as_next:
        screen.corner = lambda: "goes next"
    if game.get("game", "counting") and active == model:
        left = max(0, len(game.items(model, "slots")) - game.get(model, "lost"))
        screen.corner = lambda: "%d left" % left
    while True:
        choice = await screen
        if isinstance(choice, str):
            records = game.records
            await Task("skirmish." + choice, model)
            if game.records != records:
                return
        elif not choice or await table.begin(choice):
            return


def _about(game: Game, action: Action) -> str:
    if action.rule:
        return cards.summary(game, *action.rule)
    if action.call[0] not in _ACTS:
        return ""
    kind: str = action.call[2]
    return _SPENDS.get(kind) or "%s%s action" % (kind[0].upper(), kind[1:])
