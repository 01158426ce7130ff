"""Short interruptions: overruling the rules, confirming, and entering physical dice."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.form import Form
from batdevice.ui.page import Page
from batdevice.ui.text import KNOB, WIDTH, spread, wrap
from batrules.chronicles.state import Colour
from batrules.fields import Named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.questions import Roll
    from batrules.steps import Action

_DICE = {"attack": "Attack", "strength": "Strength", "defense": "Defense", "coin": "1 heads"}


async def overrule(table: Table, action: Action, reason: str) -> bool:
    return await anyway(table, action.subject or action.label, reason)


async def anyway(table: Table, title: str, reason: str) -> bool:
    text = "%s.\n\nYou can do it anyway. The log will say so." % reason
    return await confirm(table, title, text, "anyway")


async def confirm(table: Table, title: str, text: str, verb: str) -> bool:
    """Only the knob confirms, so pressing the same button twice never does."""
    return bool(await Page(title, wrap(text), spread(KNOB + " " + verb, "BACK no"), keys.OK))


def die_label(table: Table, roll: Roll, place: int, plain: str) -> str:
    kind = roll.kinds[place]
    label = table.game.text(kind, Named.name) or _DICE.get(kind, plain)
    if roll.kinds.count(kind) > 1:
        label += " %d" % (roll.kinds[:place].count(kind) + 1)
    return label


async def enter_dice(table: Table, roll: Roll) -> list[int] | None:
    middle = (roll.sides + 1) // 2
    fields, words = [], {}
    for place, kind in enumerate(roll.kinds):
        label = die_label(table, roll, place, "Die")
        marked = sorted(set(table.game.items(kind, Colour.faces)))  # if it has no pips
        fields.append((label, 0, len(marked) - 1, 0) if marked else (label, 1, roll.sides, middle))
        if marked:
            words[place] = [str(value) for value in marked]
    form = Form("Enter: " + roll.title, fields, "NEXT done", keys.NEXT, keys.ROLL)
    if len(form.title) > WIDTH:
        form.title, form.below = "Enter: your dice", lambda: wrap(roll.title)
    form.words.update(words)
    if not await form:
        return None
    for place, marks in words.items():
        faces = table.game.items(roll.kinds[place], Colour.faces)
        form.values[place] = 1 + faces.index(int(marks[form.values[place]]))
    return form.values
