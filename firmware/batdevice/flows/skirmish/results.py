"""What came of a step, with crews: its dice, its notes and the rules to be reminded of."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import FIRST
from batdevice.flows.skirmish.board import ROLL_ATTACKS, yet_to_attack
from batdevice.ui.dice import dice_lines
from batdevice.ui.lights import on_leds
from batdevice.ui.page import Page
from batdevice.ui.text import BANNER, BODY, KNOB, WIDTH, spread, terse, wrap
from batrules.dice import Row
from batrules.formats.records import Answer, Change
from batrules.game import SIDES
from batrules.questions import DECLINED, Choice
from batrules.shapes import cast
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.roster import RECOUNT, to_act
from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Question, Reminder, Roll
    from batrules.skirmish.combat.aim import Aim

_PAYS = " pays "  # in the note of an Effort or another cost
_OF_AN_ATTACK = ("attack", "strength", "defense")


async def show(table: Table, record: Record, question: Question[object] | None) -> None:
    """As a banner where that will do. `question` is the one that comes next."""
    game = table.game
    title, notes, dice = _news(game, record)
    if question and question.dice:  # its screen shows the dice, and may say what they came to
        said = [question.text] + [about for _, _, about in getattr(question, "options", ())]
        notes = [note for note in notes if note not in said and note.split(": ")[-1] not in said]
        if not notes or list(dice) == list(question.dice):
            title, dice = _take_names(notes) or title, []
    reminders: list[str] = []
    if record.reminders:
        from batdevice.flows.skirmish.reminders import last_page, room, texts

        reminders = texts(table, record, unmuted(table, record.reminders))
    news = "\n".join([table.banner] + notes + reminders).strip()
    counted, most = (news, room(table, question)) if reminders else ("\n".join(notes), BANNER)
    # An offer has shown the dice, but the damage that follows it must not pass by as a banner.
    hurts = " takes " in news and game.text("game", Match.active) and not record.action
    if not dice and (question or not hurts) and len(wrap(counted)) <= most:
        table.banner = news
        return
    attack = _take_names(notes)
    rolled, lines = dice_lines(game, dice, packed=True), wrap("\n".join(notes))
    if attack and len(rolled + lines) > BODY:  # or a KO might be out of sight below
        lines = wrap(terse("\n".join(notes)))
    if attack and question and _can_share(question, rolled, lines) and not reminders:
        question.dice, table.banner = dice, lines[0]
        return
    # These are the last roll's dice, and a Recount may have made many before it.
    lines = lines + rolled if dice and dice[0][Row.kind] not in _OF_AN_ATTACK else rolled + lines
    title = attack or ("Recount" if _in_the_recount(game, record) else title)
    if reminders:
        title, lines = await last_page(table, title, lines, reminders)
    page = _Result(title, lines, "NEXT go on", keys.NEXT, keys.OK, keys.ROLL)
    page.dice = on_leds(dice) if dice else None
    passed_on = page.lead_into(table, question)
    page.exits += passed_on
    key = await page
    if key in passed_on:
        table.carried = key


def _news(game: Game, record: Record) -> tuple[str, list[str], list[Row]]:
    """A title, the notes and the dice, less what the players have only just seen or chosen."""
    title, notes, dice = record.label, list(record.notes), record.dice
    first = record.answers[0] if record.answers else Answer("", "", 0)
    key = first[Answer.key]
    if key == "audacity" and not record.secret:
        notes = [note for note in notes if not note.startswith(title + ":")]
    elif key == "initiative":  # the roll-off's notes end with the choice
        notes = notes[[note.startswith(FIRST) for note in notes].index(True) + 1 :]
        dice = [row for row in dice if row[Row.kind] not in SIDES]
        number = game.get("game", Match.round)
        title = "Round %d" % number if number else "Setup"
    elif notes and notes[0].endswith(": " + title) and len(wrap("\n".join(notes))) > BANNER:
        notes.pop(0)  # it names the trait picked, and would cost a page and a press
    elif title.startswith(DECLINED):
        title = "Result"
    # What was paid goes last, so that it cannot push a KO out of sight.
    notes = [note for note in notes if _PAYS not in note] + [
        note for note in notes if _PAYS in note
    ]
    if len(title) >= WIDTH:  # keep the action's name, or the card's
        title = title.split(": ")[-1].split(" as ")[0]
    return title, notes, dice


def _in_the_recount(game: Game, record: Record) -> bool:
    """An answer there runs on through other models' upkeep, so its question makes no title."""
    if record.action or game.text("game", Match.active):
        return False
    ended = "game", Match.phase, RECOUNT
    return game.text("game", Match.phase) == RECOUNT or any(
        (change[Change.entity], change[Change.field], change[Change.old]) == ended
        for change in record.changes
    )


def _take_names(notes: list[str]) -> str:
    """An attack's first note starts by naming both models. Cuts that off it, and returns it."""
    for place, note in enumerate(notes):
        if 0 < note.find(" v ") < note.find(": "):
            names, _, notes[place] = note.partition(": ")
            return names
    return ""


class _Result(Page):
    _coming: str | Aim

    def lead_into(self, table: Table, question: Question[object] | None) -> tuple[str, ...]:
        """Offer the next screen's keys here, so that reading costs no press. Says which."""
        game, lines = table.game, self.lines
        acting = not question and game.text("game", Match.active)
        turns: tuple[str, ...] = () if lines[BODY:] else (keys.LEFT, keys.RIGHT)
        if acting:  # the board comes next, with the same model highlighted
            self._table, self._coming, self.unfinished = table, acting, True
            self.hints = KNOB + " actions   NEXT done"
            if len(lines) < BODY and yet_to_attack(game, acting):
                lines += [""] * (BODY - 1 - len(lines)) + [spread("", ROLL_ATTACKS)]
                turns += (keys.ROLL,)
            return (keys.OK, keys.NEXT) + turns
        if not question:
            if turns and to_act(game):
                self.hints = "Turn or NEXT: go on"
                return turns
        elif question.key == "aim":
            self._table, self._coming, self.unfinished = table, cast("Aim", question), True
        elif question.key == "roll_off" and game.get("game", Match.round):
            roll = cast("Roll", question)
            if roll.held and not roll.entered:
                self.hints = "NEXT go on  ROLL lead" if turns else "Turn: more  ROLL lead"
                self.throws = roll.kinds
                return (keys.ROLL,)
        return ()

    def finish(self) -> bool:
        """While this is read, make the next screen: a model's menu, or else an attack's."""
        if isinstance(self._coming, str):
            from batdevice.flows.skirmish.model import prepare as prepare_menu

            self.unfinished = not prepare_menu(self._table, self._coming)
        else:
            from batdevice.flows.skirmish.attack import prepare as prepare_attack

            prepare_attack(self._table, self._coming)
        return False


def _can_share(question: Question[object], rolled: list[str], lines: list[str]) -> bool:
    """Whether an attack's dice and a one-line result leave a choice room on the same screen."""
    return (
        isinstance(question, Choice)
        and len(lines) == 1
        and 0 < len(rolled) < 3
        and len(question.text) <= 2 * WIDTH
    )


def unmuted(table: Table, rules: Sequence[Reminder]) -> list[Reminder]:
    kept = []
    for rule in rules:
        name, _, _ = rule
        if lookup.title(name) not in table.settings["muted"]:
            kept.append(rule)
    return kept
