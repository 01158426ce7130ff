"""Telling the box a card's keywords, for those that it has no reason to ask about."""

from __future__ import annotations

from batdevice.ui.menu import Menu
from batdevice.ui.text import KNOB, WIDTH, spread
from batrules.skirmish import actions
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.objectives import card_list, keywords

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

_SHOWN = {None: "?", True: "yes", False: "no"}


async def tell(table: Table, side: str) -> None:
    game = table.game
    faces = card_list.listed(game, side)
    card = await Menu(
        "Which card?", [(n, faces[n][Objective.name], "") for n in range(1, len(faces))]
    )
    if not card:
        return
    options = []
    for word, meaning in keywords.MEANINGS:
        has = card_list.keyword(game, side, card, word, faces[card])
        label = "A card: %s%s" % ("no " if has else "", word)  # its name may be a secret
        action = actions.by(game, side, label, keywords.mark, card, word, int(not has))
        options.append((action, spread(word, _SHOWN[has], WIDTH - 1), meaning))
    screen = Menu(faces[card][Objective.name], options)
    screen.hints = KNOB + " change  BACK close"
    chosen = await screen
    if chosen and await table.begin(chosen):
        table.banner = chosen.label
