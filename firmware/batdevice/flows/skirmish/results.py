"""What came of a step, with crews: its dice, its notes and the rules to be reminded of."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import FIRST
from batdevice.tasks import load
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.page import Page
from batdevice.ui.text import BANNER, BODY, KNOB, WIDTH, wrap
from batrules.questions import Choice
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Question

_OF_AN_ATTACK = ("attack", "strength", "defense")
_TERSE = ((", Critical", " CRT"), (" takes ", ": "), (" Injury", " Inj"), (" is a Cas", ": Cas"))


async def show(table: Table, record: Record, question: Question | None) -> None:
    """As a banner where that will do. `question` is the one that comes next."""
    game, notes, dice = table.game, list(record.notes), record.dice
    if record.answers[:1] and record.answers[0][0] == "audacity" and not record.secret:
        # Picks made in the open need no repeating.
        notes = [note for note in notes if not note.startswith(record.label + ":")]
    elif record.answers[:1] and record.answers[0][0] == "initiative":
        # Nor does the roll-off, whose notes end with the choice just made.
        notes = notes[[note.startswith(FIRST) for note in notes].index(True) + 1 :]
    if question and question.dice:  # its screen shows the dice, and may say what they came to
        said = [question.text] + [option[2] for option in getattr(question, "options", ())]
        notes = [note for note in notes if note not in said and note.split(": ")[-1] not in said]
        dice = dice if notes else []
    reminders = [
        "%s: %s" % (cards.title(name, value), cards.summary(game, name, value, bearer))
        for name, value, bearer in unmuted(table, record.reminders)
    ]
    if not dice and len(wrap("\n".join(notes))) <= BANNER:
        table.banner = "\n".join([table.banner] + notes + reminders).strip()
        return
    title = record.label
    for place, note in enumerate(notes):
        if 0 < note.find(" v ") < note.find(": "):  # an attack's first note names both models
            title, _, notes[place] = note.partition(": ")
            break
    rolled, lines = dice_lines(game, dice, packed=True), wrap("\n".join(notes))
    if title != record.label and len(rolled + lines) > BODY:
        lines = wrap(_terse("\n".join(notes)))
    if question and _can_share(question, rolled, lines) and title != record.label and not reminders:
        question.dice, table.banner = dice, lines[0]
        return
    # Only the last roll's dice are kept, and a Recount may have made many before it.
    lines = lines + rolled if dice and dice[0][0] not in _OF_AN_ATTACK else rolled + lines
    lines += wrap("\n".join(reminders))
    page = _Result(title, lines, "NEXT go on", keys.NEXT, keys.OK, keys.ROLL)
    page.dice = on_leds(dice) if dice else None
    acting = not question and game.get("game", "active")
    if acting:  # the board comes next, with the same model highlighted, so its keys work here
        page.next_menu, page.unfinished = (game, acting), True
        page.hints = KNOB + " actions   NEXT done"
        page.exits += () if lines[BODY:] else (keys.LEFT, keys.RIGHT)
    key = await page
    if acting and key != keys.ROLL:
        table.carried = key


class _Result(Page):
    next_menu: tuple[Game, str]

    def finish(self) -> bool:
        self.unfinished = not load("skirmish.model.prepare")(*self.next_menu)
        return False


def _terse(text: str) -> str:
    """An attack's notes in fewer lines, so that a KO is not out of sight below them."""
    for long, short in _TERSE:
        text = text.replace(long, short)
    return text


def _can_share(question: Question, rolled: list[str], lines: list[str]) -> bool:
    """Whether an attack's dice and a one-line result leave a choice room on the same screen."""
    return (
        isinstance(question, Choice)
        and len(lines) == 1
        and 0 < len(rolled) < 3
        and len(question.text) <= 2 * WIDTH
    )


def unmuted(table: Table, rules: Sequence[tuple[str, Any, str]]) -> list[tuple[str, Any, str]]:
    return [rule for rule in rules if cards.title(rule[0]) not in table.settings["muted"]]
